"""An LMS whose every LTI message is made, or checked, by `lti1p3platform`, which is not ours."""

import re
from urllib.parse import urlencode

from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from tests.service.lti.listener import Answer, Listener, posting_page
from tests.service.lti.standin import LEARNER, TEACHER, key

USERS = {"teacher": TEACHER, **{f"student{n:02}": LEARNER for n in range(1, 6)}}
_PAGE_SIZE = 2


class _Settings(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self, **_):
        return self._registration


class _Request(Request):
    def build_metadata(self, asked):
        # The library does arithmetic on these.
        numbers = {name: int(v) for name, v in asked.query.items() if name in ("page", "limit")}
        return {
            "method": asked.method,
            "get_data": asked.query | numbers,
            "headers": asked.headers,
            "json": asked.json if "json" in asked.headers.get("Content-Type", "") else None,
        }


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return Answer("", 302, {"Location": url})


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return posting_page(launch_data.pop("launch_url"), launch_data)


class _Roster(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context(id="course", label="P1", title="Programming 1")

    def is_resource_link_valid(self, *_):
        return True

    def get_member_data_page(self, page=1, limit=_PAGE_SIZE, **_):
        members = [
            {"user_id": f"id-{name}", "roles": roles, "lis_person_sourcedid": name}
            for name, roles in USERS.items()
        ]
        return {
            "content": members[(page - 1) * limit : page * limit],
            "has_next": page * limit < len(members),
        }


class _Grades(AssignmentsGradesService):
    def find_lineitems(self, **_):
        return {"content": self.peer.columns, "has_next": False}

    def update_score(self, line_item_id, score):
        self.peer.scores.append(score)
        return UpdateScoreStatus.SUCCESS

    # The library demands these, and the grader has no call for them here.
    find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None


class Peer(Listener):
    def __init__(self, tool):
        super().__init__(self._respond)
        registration = (
            Registration()
            .set_iss(self.url)
            .set_client_id("peer-client")
            .set_deployment_id("peer-deployment")
            .set_oidc_login_url(f"{tool}/lti/login")
            .set_launch_url(f"{tool}/lti/launch")
            .set_deeplink_launch_url(f"{tool}/lti/launch")
            .set_tool_key_set_url(f"{tool}/lti/jwks")
            .set_platform_public_key(key("peer").as_pem(private=False).decode())
            .set_platform_private_key(key("peer").as_pem(private=True).decode())
        )
        self._settings = _Settings(registration=registration)
        self.item = None
        self.columns = []
        self.scores = []

    def page(self, user, what):
        return f"{self.url}/frame?{urlencode({'user': user, 'what': what})}"

    def _respond(self, asked):
        if asked.path == "/frame":
            source = f"/start?{urlencode(asked.query)}"
            return Answer(f'<iframe name="tool" src="{source}" width="1000" height="640"></iframe>')
        if asked.path == "/start":
            login = _Login(None, self._settings)
            login.set_lti_message_hint(asked.query["what"])
            return login.initiate_login(asked.query["user"])
        if asked.path == "/auth":
            return self._launch(asked)
        if asked.path == "/keys":
            return Answer(self._settings.get_jwks())
        if asked.path == "/token":
            return Answer(self._settings.get_access_token(asked.form))
        if asked.path == "/picked":
            (self.item,) = self._settings.validate_deeplinking_resp(asked.form)
            self.columns = [self.item["lineItem"] | {"id": f"{self.url}/columns/1"}]
            return Answer(f"<p>Added {self.item['title']}</p>")
        return self._serve(asked)

    def _launch(self, asked):
        user = asked.query["login_hint"]
        launch = _Launch(_Request(asked), self._settings)
        launch.set_user_data(f"id-{user}", USERS[user], full_name=user.title())
        launch.set_launch_context_claim("course", context_title="Programming 1")
        launch.set_nrps(f"{self.url}/members?limit={_PAGE_SIZE}")
        if asked.query["lti_message_hint"] == "picker":
            launch.set_dl(f"{self.url}/picked", extra_data={"kept": 1})
        else:
            launch.set_resource_link_claim("link1", title=self.item["title"])
            launch.set_custom_parameters_claim(self.item["custom"])
            launch.set_ags(f"{self.url}/columns", f"{self.url}/columns/1")
        return launch.lti_launch()

    def _serve(self, asked):
        if asked.path == "/members":
            roster = _Roster(_Request(asked), self._settings, f"{self.url}/members")
            reply = roster.handle_resp(roster.handle_get_members)
            return Answer(reply.result or {}, reply.code)
        grades = _Grades(_Request(asked), self._settings, f"{self.url}/columns")
        grades.peer = self
        if asked.path == "/columns":
            reply = grades.handle_resp(grades.handle_get_lineitems)
            return Answer(reply.result["content"] if reply.result else [], reply.code)
        if found := re.fullmatch(r"/columns/(\d+)/scores", asked.path):
            reply = grades.handle_resp(grades.handle_update_score, line_item_id=found[1])
            return Answer({}, reply.code)
        return Answer("", 404)
