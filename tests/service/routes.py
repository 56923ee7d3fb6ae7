"""Every route, who may use it, and a request that it accepts."""

import io
import zipfile

from tests.service.running import RIGHT

EXPORT = b"Student,ID,SIS Login ID,Section,Doubling (5)\nPoints Possible,,,,10\nOne,1,owner,A,\n"
# The outsider is an assistant for a section that the owner of the work is not in.
ROLES = ("nobody", "student", "owner", "outsider", "assistant", "instructor")


def everyone(status):
    return (401, status, status, status, status, status)


def owner_and_staff(status):
    return (401, 404, status, 404, status, status)


def staff(status):
    return (401, 403, 403, status, status, status)


def own_staff(status):
    return (401, 403, 403, 404, status, status)


def instructors(status):
    return (401, 403, 403, 403, 403, status)


ROUTES = {
    "GET /healthz": (200,) * 6,
    "GET /openapi.json": (200,) * 6,
    "GET /login": (200,) * 6,
    "POST /login": (401,) * 6,
    "POST /logout": everyone(303),
    "GET /": (303, 303, 303, 200, 200, 200),
    "GET /assignments/{id}": everyone(200),
    "POST /assignments/{id}/submissions": everyone(303),
    "GET /submissions/{id}": owner_and_staff(200),
    "GET /submissions/{id}/file": owner_and_staff(200),
    "GET /submissions/{id}/runs/{check}": owner_and_staff(200),
    "POST /submissions/{id}/requests": (401, 404, 303, 404, 403, 403),
    "GET /assignments/{id}/class": staff(200),
    "GET /assignments/{id}/students/{person}": own_staff(200),
    "GET /assignments/{id}/marking": staff(200),
    "GET /assignments/{id}/marking/{check}": staff(200),
    "POST /assignments/{id}/marking/{check}": staff(303),
    "GET /assignments/{id}/marking/{check}/next": staff(303),
    "GET /assignments/{id}/requests": staff(200),
    "GET /submissions/{id}/marks/{check}": own_staff(200),
    "GET /submissions/{id}/marks/{check}/state": own_staff(200),
    "POST /submissions/{id}/marks/{check}": own_staff(200),
    "POST /submissions/{id}/marks/{check}/comments": own_staff(200),
    "POST /submissions/{id}/marks/{check}/items": own_staff(200),
    "POST /submissions/{id}/marks/{check}/requests/{number}": own_staff(303),
    "POST /assignments/{id}/settings": instructors(303),
    "POST /assignments/{id}/students/{person}": instructors(303),
    "GET /assignments/{id}/teams": instructors(200),
    "POST /assignments/{id}/teams": instructors(303),
    "GET /assignments/{id}/spec": instructors(200),
    "POST /assignments/{id}/spec": instructors(303),
    "POST /assignments/{id}/regrade": instructors(303),
    "GET /assignments/{id}/regrade": instructors(200),
    "POST /assignments/{id}/regrade/{number}": instructors(303),
    "GET /assignments/{id}/download": instructors(200),
    "POST /assignments/{id}/download": instructors(200),
    "GET /assignments/{id}/report": instructors(200),
    "GET /assignments/{id}/similar": instructors(200),
    "GET /assignments/{id}/grades.csv": instructors(200),
    "GET /assignments/{id}/feedback.zip": instructors(200),
    "POST /assignments/{id}/gradebook": instructors(200),
    "GET /roster": instructors(200),
    "POST /roster": instructors(200),
    "GET /roster/links": instructors(200),
    "POST /roster/links": instructors(200),
    "GET /roster/{person}": instructors(200),
    "POST /roster/{person}": instructors(303),
    "POST /roster/{person}/link": instructors(200),
    "POST /roster/{person}/revoke": instructors(303),
    "POST /roster/{person}/remove": instructors(303),
    "POST /staff": instructors(200),
    "GET /log": instructors(200),
    "GET /api/v1/assignments": everyone(200),
    "POST /api/v1/assignments/{id}/submissions": everyone(202),
    "GET /api/v1/assignments/{id}/submissions": everyone(200),
    "GET /api/v1/submissions/{id}": owner_and_staff(200),
    "GET /api/v1/submissions/{id}/file": owner_and_staff(200),
    "GET /api/v1/assignments/{id}/rubrics": staff(200),
    "GET /api/v1/submissions/{id}/marks": own_staff(200),
    "PUT /api/v1/submissions/{id}/marks/{check}": own_staff(200),
    "GET /api/v1/assignments/{id}/settings": instructors(200),
    "PUT /api/v1/assignments/{id}/settings": instructors(200),
    "GET /api/v1/assignments/{id}/options": instructors(200),
    "PATCH /api/v1/assignments/{id}/options": instructors(200),
    "GET /api/v1/assignments/{id}/spec": instructors(200),
    "POST /api/v1/assignments/{id}/spec": instructors(200),
    "POST /api/v1/assignments/{id}/regrade": instructors(202),
    "GET /api/v1/assignments/{id}/regrade": instructors(200),
    "DELETE /api/v1/assignments/{id}/regrade": instructors(204),
    "GET /api/v1/assignments/{id}/results": instructors(200),
    "GET /api/v1/assignments/{id}/grades.csv": instructors(200),
    "GET /api/v1/assignments/{id}/feedback.zip": instructors(200),
    "POST /api/v1/assignments/{id}/gradebook": instructors(200),
    "POST /api/v1/assignments/{id}/download": instructors(200),
    "GET /api/v1/assignments/{id}/teams": instructors(200),
    "PATCH /api/v1/assignments/{id}/teams": instructors(200),
    "GET /api/v1/roster": instructors(200),
    "POST /api/v1/roster": instructors(200),
    "DELETE /api/v1/roster": instructors(204),
    "POST /api/v1/tokens": instructors(201),
    "DELETE /api/v1/tokens": instructors(204),
    "GET /api/v1/staff": instructors(200),
    "GET /api/v1/log": instructors(200),
}
# By the end of the route.
_JSON = {
    "/settings": {"counts": "latest", "released": True, "adjustments": {"format": 1}},
    "/tokens": {"name": "spare"},
}
_FORMS = {
    "/requests": {"check": "design", "reason": "Line 1 is clear."},
    "/requests/{number}": {"answer": "So it is."},
    "/comments": {"id": "comment-1", "file": "main.py", "line": "1", "text": "Neat."},
    "/items": {"title": "No comments", "points": "-1"},
    "/settings": {"released": "on"},
    "/teams": {"team": "Red", "members": "spare"},
    "/regrade/{number}": {"discard": ""},
    "/staff": {"name": "helper"},
}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return packed.getvalue()


def call(client, route, submission, csrf=None, check=None, **options):
    """Person 1 is a spare, whose links may be ended, and person 2 owns `submission`."""
    method, path = route.split()
    own_check = check or ("large" if "/runs/" in path else "design")
    id = submission if "submissions/{id}" in path else "double"
    address = path.format(id=id, person=1 if "roster" in path else 2, check=own_check, number=1)
    if method in ("PUT", "PATCH") or route == "POST /api/v1/tokens":
        options["json"] = next((body for end, body in _JSON.items() if path.endswith(end)), {})
    elif method == "POST":
        fields = next((body for end, body in _FORMS.items() if path.endswith(end)), {})
        options["data"] = {"csrf": getattr(client, "csrf", "") if csrf is None else csrf, **fields}
        download = "class.zip", zipped({"loaded/main.py": RIGHT})
        if not fields:
            options["files"] = {"file": download if "download" in path else ("export.csv", EXPORT)}
    return client.request(method, address, params={"name": "spare"}, **options)
