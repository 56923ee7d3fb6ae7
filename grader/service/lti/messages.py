"""The shapes of what an LMS sends, and the names that LTI gives to their parts."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

SPEC = "https://purl.imsglobal.org/spec"
CLAIM = f"{SPEC}/lti/claim"
DEEP_LINKING = f"{SPEC}/lti-dl/claim"
VERSION = "1.3.0"
OPEN_LINK = "LtiResourceLinkRequest"
PICK = "LtiDeepLinkingRequest"

SCORES = f"{SPEC}/lti-ags/scope/score"
RESULTS = f"{SPEC}/lti-ags/scope/result.readonly"
COLUMNS = f"{SPEC}/lti-ags/scope/lineitem"
READ_COLUMNS = f"{SPEC}/lti-ags/scope/lineitem.readonly"
ROSTER = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
SCOPES = (SCORES, RESULTS, COLUMNS, READ_COLUMNS, ROSTER)

# What we ask the LMS to fill in at each launch.
VARIABLES = {
    "login": "$User.username",
    "copied_from": "$Context.id.history",
    "due": "$ResourceLink.submission.endDateTime",
    "canvas_due": "$Canvas.assignment.dueAt.iso8601",
    "sections": "$com.instructure.User.sectionNames",
    "own_sections_only": "$Canvas.course.sectionRestricted",
}


class Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Canvas writes null for what it lacks, and PHP writes an empty object as a list."""
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value not in (None, "", [])}


def _filled_in(custom: Any) -> Any:
    """A variable that the LMS has no value for arrives as its own name."""
    if not isinstance(custom, dict):
        return custom
    texts = {key: str(value).strip() for key, value in custom.items() if value is not None}
    return {key: text for key, text in texts.items() if not text.startswith("$")}


Custom = Annotated[dict[str, str], BeforeValidator(_filled_in)]
Texts = Annotated[list[str], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]


class Named(Shape):
    id: str = ""
    title: str = ""
    label: str = ""


class GradeService(Shape):
    lineitem: str = ""
    lineitems: str = ""


class RosterService(Shape):
    context_memberships_url: str = ""


class PickSettings(Shape):
    deep_link_return_url: str
    accept_types: Texts = ["ltiResourceLink"]
    data: Any = None


class _Lis(Shape):
    person_sourcedid: str = ""


class _MoodleExtras(Shape):
    user_username: str = ""


class Personal(Shape):
    name: str = ""
    given_name: str = ""
    family_name: str = ""
    email: str = ""


class Launch(Personal):
    iss: str = ""
    aud: Texts = []
    azp: str = ""
    exp: float
    iat: float
    nbf: float = 0
    nonce: str = ""
    sub: str = ""
    version: str = Field("", validation_alias=f"{CLAIM}/version")
    kind: str = Field("", validation_alias=f"{CLAIM}/message_type")
    deployment: str = Field("", validation_alias=f"{CLAIM}/deployment_id")
    target: str = Field("", validation_alias=f"{CLAIM}/target_link_uri")
    roles: Texts = Field([], validation_alias=f"{CLAIM}/roles")
    course: Named = Field(Named(), validation_alias=f"{CLAIM}/context")
    link: Named = Field(Named(), validation_alias=f"{CLAIM}/resource_link")
    custom: Custom = Field({}, validation_alias=f"{CLAIM}/custom")
    lis: _Lis = Field(_Lis(), validation_alias=f"{CLAIM}/lis")
    moodle: _MoodleExtras = Field(_MoodleExtras(), validation_alias=f"{CLAIM}/ext")
    grades: GradeService = Field(GradeService(), validation_alias=f"{SPEC}/lti-ags/claim/endpoint")
    roster: RosterService = Field(
        RosterService(), validation_alias=f"{SPEC}/lti-nrps/claim/namesroleservice"
    )
    pick: PickSettings | None = Field(
        None, validation_alias=f"{DEEP_LINKING}/deep_linking_settings"
    )


class _MemberMessage(Shape):
    custom: Custom = Field({}, validation_alias=f"{CLAIM}/custom")


class Member(Personal):
    user_id: str
    roles: Texts = []
    status: str = "Active"
    lis_person_sourcedid: str = ""
    ext_user_username: str = ""
    message: list[_MemberMessage] = []


class RosterPage(Shape):
    members: list[Member] = []
    # Some LMSs put this in the body, though the standard has it in a header.
    next: str = ""


class LineItem(Shape):
    id: str
    label: str = ""
    resource: str = Field("", validation_alias="resourceId")
    link: str = Field("", validation_alias="resourceLinkId")
    due: str = Field("", validation_alias="endDateTime")


class LmsResult(Shape):
    user: str = Field(validation_alias="userId")
    score: float | None = Field(None, validation_alias="resultScore")
    maximum: float = Field(1, validation_alias="resultMaximum")
    comment: str = ""
