"""A stand-in for Canvas or Moodle, with their quirks. It can also lose and delay replies."""

import itertools
import json
import re
import secrets
import threading
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import urlencode

import httpx
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

from tests.service.lti.gradebook import Column, canvas_takes, moodle_takes
from tests.service.lti.listener import Answer, Listener, posting_page

SPEC = "https://purl.imsglobal.org/spec"
CLAIM = f"{SPEC}/lti/claim"
TOOL = f"{SPEC}/lti-tool-configuration"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, TEACHER = [f"{ROLE}#Learner"], [f"{ROLE}#Instructor"]
ASSISTANT = [*TEACHER, f"{ROLE}/Instructor#TeachingAssistant"]
FAULTS = ("refuse", "throttle", "lose the request", "lose the reply", "arrive late", "answer late")
_AGS = f"{SPEC}/lti-ags/scope"
_ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
_STORAGE_PAGE = """<script>
const kept = {};
addEventListener("message", ({ data, source, origin }) => {
  if (data.subject === "lti.put_data") kept[data.key] = data.value;
  const reply = { ...data, subject: `${data.subject}.response`, value: kept[data.key] };
  source.postMessage(reply, origin);
});
</script>"""
_CLOSER = """<script>addEventListener("message", ({ data }) => {
  if (data.subject === "org.imsglobal.lti.close") document.title = "closed";
});</script>"""
_numbers = itertools.count(1)


@cache
def key(kid):
    return RSAKey.generate_key(2048, {"kid": kid})


@dataclass
class User:
    sub: str
    roles: list
    name: str = ""
    login: str | None = None
    number: str | None = None
    email: str | None = None
    sections: tuple = ()
    own_sections_only: bool = False
    # Moodle's roster goes by the right to edit, and its launch by the right to grade.
    edits: bool = True


@dataclass
class Link:
    id: str
    custom: dict
    url: str | None = None
    column: Column | None = None


@dataclass
class Course:
    id: str
    title: str
    users: dict = field(default_factory=dict)
    links: list = field(default_factory=list)
    columns: dict = field(default_factory=dict)
    history: tuple = ()

    def enrol(self, sub, roles=LEARNER, **details):
        self.users[sub] = User(sub, roles, **{"login": sub, "name": sub.title(), **details})
        return self.users[sub]

    def add_column(self, maximum, label, resource=None, link=None):
        column = Column(next(_numbers), maximum, label, resource, link)
        self.columns[column.id] = column
        return column

    def add_link(self, custom, url=None, column=None):
        link = Link(f"link{next(_numbers)}", custom, url)
        if column:
            details = column["scoreMaximum"], column["label"], column.get("resourceId")
            link.column = self.add_column(*details, link.id)
        self.links.append(link)
        return link


class StandIn:
    def __init__(self, flavour):
        self.canvas = flavour == "canvas"
        self._exits = ExitStack()
        self.site = self._exits.enter_context(Listener(self._respond))
        # Hosted Canvas signs people in at another address than the school's.
        self.sso = self._exits.enter_context(Listener(self._respond)) if self.canvas else self.site
        self.url = self.site.url
        self.issuer = "https://canvas.instructure.com" if self.canvas else self.url
        self.client_id, self.deployment = f"client{next(_numbers)}", "1:abc"
        self.key = key("first")
        self.courses = {}
        self.tool = None
        self.withheld = set()
        self.tokens = {}
        self.registration_token = secrets.token_hex(8)
        # Given a request to a service, it names one of FAULTS, or nothing.
        self.fault = lambda asked: None
        self.faults_made = Counter()
        self.late_seconds = 1.5
        self._launches = {}
        self._assertions = set()
        self._lock = threading.Lock()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._exits.close()

    def add_course(self, title="Programming 1", id=None):
        course = Course(id or f"course{next(_numbers)}", title)
        self.courses[course.id] = course
        return course

    def copy(self, course):
        """The links keep their addresses and custom values, and all the ids are new."""
        copied = self.add_course(f"{course.title}, next term")
        copied.history = (course.id, *course.history)
        for link in course.links:
            column = {"scoreMaximum": link.column.maximum, "label": link.column.label}
            copied.add_link(link.custom, link.url, column)
        return copied

    def registration_query(self):
        configuration = f"{self.url}/configuration"
        return {
            "openid_configuration": configuration,
            "registration_token": self.registration_token,
        }

    def take_canvas_json(self, file):
        self.tool = {
            "initiate_login_uri": file["oidc_initiation_url"],
            "redirect_uris": [file["target_link_uri"]],
            "jwks_uri": file["public_jwk_url"],
            "scope": " ".join(file["scopes"]),
            TOOL: {
                "target_link_uri": file["target_link_uri"],
                "custom_parameters": file["custom_fields"],
                "https://canvas.instructure.com/lti/privacy_level": file["extensions"][0][
                    "privacy_level"
                ],
            },
        }

    def framing(self, address):
        """The address of a page of the LMS's that shows `address` in a frame."""
        return f"{self.url}/frame?{urlencode({'src': address})}"

    def start(self, course, user, link=None):
        """The address that opens `link`, or the picker."""
        query = {"course": course.id, "user": user.sub, "link": link.id if link else ""}
        return f"{self.url}/start?{urlencode(query)}"

    def login_fields(self, course, user, link=None):
        hint = f"{secrets.token_hex(8)} +/="
        self._launches[hint] = course, user, link
        fields = {
            "iss": self.issuer,
            "login_hint": user.sub,
            "lti_message_hint": hint,
            "target_link_uri": (link and link.url) or self.tool[TOOL]["target_link_uri"],
            "client_id": self.client_id,
        }
        return fields | {"lti_storage_target": "post_message_forwarding"} if self.canvas else fields

    def claims(self, asked):
        """What answers a tool's request to sign someone in. Each launch works once."""
        fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
        assert asked.items() >= (fixed | {"prompt": "none", "client_id": self.client_id}).items()
        assert asked["redirect_uri"] in self.tool["redirect_uris"]
        course, user, link = self._launches.pop(asked["lti_message_hint"])
        assert asked["login_hint"] == user.sub
        base = f"{self.url}/courses/{course.id}"
        grades = {"lineitems": self._typed(f"{base}/columns")}
        if link and link.column:
            grades["lineitem"] = self._column_url(course, link.column)
        claims = {
            "iss": self.issuer,
            "aud": self.client_id,
            "sub": user.sub,
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
            "nonce": asked["nonce"],
            **self._personal(user),
            f"{CLAIM}/version": "1.3.0",
            f"{CLAIM}/deployment_id": self.deployment,
            f"{CLAIM}/target_link_uri": (link and link.url) or self.tool[TOOL]["target_link_uri"],
            f"{CLAIM}/roles": user.roles,
            f"{CLAIM}/context": {"id": course.id, "title": course.title, "label": None},
            f"{CLAIM}/custom": self._custom(course, user, link),
            f"{CLAIM}/lis": {"person_sourcedid": user.number},
            f"{SPEC}/lti-ags/claim/endpoint": grades,
            f"{SPEC}/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{base}/members"
            },
        }
        if link:
            return claims | {
                f"{CLAIM}/message_type": "LtiResourceLinkRequest",
                f"{CLAIM}/resource_link": {
                    "id": link.id,
                    "title": link.column and link.column.label,
                },
            }
        return claims | {
            f"{CLAIM}/message_type": "LtiDeepLinkingRequest",
            f"{SPEC}/lti-dl/claim/deep_linking_settings": {
                "deep_link_return_url": f"{base}/picked",
                "accept_types": ["ltiResourceLink"],
                "data": f"for {course.id}",
            },
        }

    def sign(self, claims):
        return jwt.encode({"alg": "RS256", "kid": self.key.kid}, claims, self.key)

    def posts(self):
        return [asked.json for asked in self.site.asked if asked.path.endswith("/scores")]

    def _personal(self, user):
        if self.canvas:
            shared = self.tool[TOOL].get("https://canvas.instructure.com/lti/privacy_level")
            return {"name": user.name, "email": user.email} if shared == "public" else {}
        given = {"name": user.name, "email": user.email}
        return {name: value for name, value in given.items() if name in self.tool[TOOL]["claims"]}

    def _custom(self, course, user, link):
        values = {"$User.username": user.login, "$Context.id.history": ",".join(course.history)}
        if self.canvas:
            values |= {
                "$com.instructure.User.sectionNames": json.dumps(user.sections),
                "$Canvas.course.sectionRestricted": user.own_sections_only,
                "$Canvas.assignment.dueAt.iso8601": link and link.column and link.column.due,
            }
        asked = self.tool[TOOL]["custom_parameters"] | (link.custom if link else {})
        return {name: v if values.get(v) is None else values[v] for name, v in asked.items()}

    def _typed(self, address):
        return address if self.canvas else f"{address}?type_id=1"

    def _column_url(self, course, column):
        return self._typed(f"{self.url}/courses/{course.id}/columns/{column.id}")

    def _from_tool(self, token):
        keys = httpx.get(self.tool["jwks_uri"], trust_env=False, verify=False, timeout=60).json()
        claims = jwt.decode(token, KeySet.import_key_set(keys), ["RS256"]).claims
        assert time.time() - 300 < claims["iat"] <= time.time() < claims["exp"]
        assert claims["iss"] == self.client_id
        return claims

    def _respond(self, asked):
        if found := re.fullmatch(r"/courses/(\w+)/(members|columns)(?:/(\d+)/(\w+))?", asked.path):
            return self._unreliably(asked, lambda: self._serve(asked, *found.groups()))
        if found := re.fullmatch(r"/courses/(\w+)/picked", asked.path):
            return self._picked(asked, self.courses[found[1]])
        handler = getattr(self, f"_at_{asked.path[1:]}", None)
        return handler(asked) if handler else Answer("", 404)

    def _at_frame(self, asked):
        storage = f'<iframe name="post_message_forwarding" src="{self.sso.url}/storage" hidden>'
        tool = f'<iframe name="tool" src="{asked.query["src"]}" width="1000" height="640"></iframe>'
        return Answer(
            f"{_CLOSER}<h1>The LMS</h1>{f'{storage}</iframe>' if self.canvas else ''}{tool}"
        )

    def _at_storage(self, _):
        return Answer(_STORAGE_PAGE)

    def _at_start(self, asked):
        course = self.courses[asked.query["course"]]
        link = next((each for each in course.links if each.id == asked.query.get("link")), None)
        fields = self.login_fields(course, course.users[asked.query["user"]], link)
        return posting_page(self.tool["initiate_login_uri"], fields)

    def _at_auth(self, asked):
        fields = {"error": "launch_no_longer_valid"}
        if asked.query["lti_message_hint"] in self._launches:
            fields = {"id_token": self.sign(self.claims(asked.query))}
        return posting_page(asked.query["redirect_uri"], fields | {"state": asked.query["state"]})

    def _at_keys(self, _):
        return Answer({"keys": [{"kty": "unheard of"}, self.key.as_dict(private=False)]})

    def _at_configuration(self, asked):
        if self.canvas and asked.bearer != self.registration_token:
            return Answer({"error": "Access token missing"}, 401)
        return Answer(
            {
                "issuer": self.issuer,
                "authorization_endpoint": f"{self.sso.url}/auth",
                "token_endpoint": f"{self.sso.url}/token",
                "jwks_uri": f"{self.sso.url}/keys",
                "registration_endpoint": f"{self.url}/register",
                "authorization_server": "sso.example.edu" if self.canvas else None,
            }
        )

    def _at_register(self, asked):
        if asked.bearer != self.registration_token:
            return Answer({"error": "token_already_used"}, 401)
        self.registration_token, self.tool = secrets.token_hex(8), asked.json
        deployed = {} if self.canvas else {"deployment_id": self.deployment}
        return Answer({"client_id": self.client_id, TOOL: deployed})

    def _at_token(self, asked):
        return self._unreliably(asked, lambda: self._grant(asked.form))

    def _grant(self, form):
        try:
            claims = self._from_tool(form["client_assertion"])
        except httpx.TransportError:
            return Answer({"error": "The tool's keys cannot be fetched."}, 500)
        assert (claims["sub"], claims["aud"]) == (self.client_id, f"{self.sso.url}/token")
        assert form["grant_type"] == "client_credentials"
        assert claims["jti"] not in self._assertions
        self._assertions.add(claims["jti"])
        asked = set(form["scope"].split())
        granted = asked & set(self.tool["scope"].split()) - self.withheld
        if self.canvas and granted != asked:
            return Answer({"error": "invalid_scope"}, 400)
        token = secrets.token_hex(12)
        self.tokens[token] = granted
        return Answer({"access_token": token, "expires_in": 3600, "scope": " ".join(granted)})

    def _picked(self, asked, course):
        claims = self._from_tool(asked.form["JWT"])
        assert (claims["aud"], claims[f"{CLAIM}/deployment_id"]) == (self.issuer, self.deployment)
        assert claims[f"{SPEC}/lti-dl/claim/data"] == f"for {course.id}"
        assert claims["nonce"]
        (item,) = claims[f"{SPEC}/lti-dl/claim/content_items"]
        link = course.add_link(item["custom"], item["url"], item.get("lineItem"))
        if self.canvas:
            link.column.due = item.get("submission", {}).get("endDateTime")
        return Answer(f"<p>Added {item['title']}</p>")

    def _unreliably(self, asked, work):
        fault = self.fault(asked)
        self.faults_made[fault] += 1
        if fault == "refuse":
            return Answer("<h1>Down for maintenance</h1>", 503)
        if fault == "throttle":
            return Answer("403 Forbidden (Rate Limit Exceeded)", 403 if self.canvas else 429)
        if fault == "lose the request":
            return None
        if fault == "arrive late":
            timer = threading.Timer(self.late_seconds, work)
            timer.daemon = True
            return timer.start()
        answer = work()
        if fault == "answer late":
            time.sleep(self.late_seconds)
        return None if fault == "lose the reply" else answer

    def _serve(self, asked, course_id, part, column_id, action):
        course = self.courses[course_id]
        listing = f"{_AGS}/lineitem" + (".readonly" if asked.method == "GET" else "")
        scopes = {"scores": f"{_AGS}/score", "results": f"{_AGS}/result.readonly", None: listing}
        needed = _ROSTER_SCOPE if part == "members" else scopes[action]
        if needed not in self.tokens.get(asked.bearer, ()):
            return Answer({"errors": "Invalid access token"}, 401)
        if part == "members":
            return self._members(asked, course)
        if not self.canvas and "type_id" not in asked.query:
            return Answer([], 403)
        if not column_id:
            return self._columns(asked, course)
        if not (column := course.columns.get(int(column_id))):
            return Answer([], 404)
        if action == "results":
            return Answer(_results(column, asked.query["user_id"]))
        assert asked.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        students = {sub for sub, user in course.users.copy().items() if user.roles == LEARNER}
        with self._lock:
            return (canvas_takes if self.canvas else moodle_takes)(column, asked.json, students)

    def _page(self, asked, items, size):
        start = int(asked.query.get("from", 0))
        following = f"{self.url}{asked.path}?{urlencode(asked.query | {'from': start + size})}"
        more = {"Link": f'<{following}>; rel="next"'} if start + size < len(items) else {}
        return items[start : start + size], more

    def _members(self, asked, course):
        assert asked.headers["Accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        users, headers = self._page(
            asked, list(course.users.values()), 50 if self.canvas else 10**6
        )
        members = []
        for user in users:
            member = {"user_id": user.sub, "lis_person_sourcedid": user.number, "roles": user.roles}
            if not self.canvas:
                role = "Instructor" if user.roles == TEACHER and user.edits else "Learner"
                member |= {"roles": [role], "ext_user_username": user.login}
            elif "rlid" in asked.query:
                member["message"] = [{f"{CLAIM}/custom": self._custom(course, user, None)}]
            members.append(member | self._personal(user))
        return Answer({"members": members}, headers=headers)

    def _columns(self, asked, course):
        def described(column):
            return {
                "id": self._column_url(course, column),
                "label": column.label,
                "scoreMaximum": column.maximum,
                "resourceId": column.resource,
                "resourceLinkId": column.link,
            }

        if asked.method == "POST":
            new = asked.json
            column = course.add_column(new["scoreMaximum"], new["label"], new["resourceId"])
            return Answer(described(column), 201)
        columns, headers = self._page(asked, list(course.columns.values()), 2)
        return Answer([described(column) for column in columns], headers=headers)


def _results(column, user):
    if not (cell := column.cells.get(user)):
        return []
    comment = cell.comments[-1] if cell.comments else None
    return [
        {
            "userId": user,
            "resultScore": cell.score,
            "resultMaximum": column.maximum,
            "comment": comment,
        }
    ]
