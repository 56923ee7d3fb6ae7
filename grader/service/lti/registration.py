"""Describing ourselves to an LMS: in a file for Canvas, or by dynamic registration."""

from typing import Any

from pydantic import Field

from grader.errors import InputError
from grader.service.lti import messages, outgoing
from grader.service.lti.addresses import checked, origin
from grader.service.lti.messages import Shape
from grader.service.lti.platforms import Platform
from grader.service.lti.verify import quoted

_NAME = "Grader"
_DESCRIPTION = "Grades programming assignments, and explains every lost point."
_TOOL = f"{messages.SPEC}/lti-tool-configuration"
_PLACEMENTS = ("assignment_selection", "link_selection")
_HOSTED_CANVAS = tuple(f"https://canvas.{site}instructure.com" for site in ("", "beta.", "test."))


class _Configuration(Shape):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    registration_endpoint: str
    authorization_server: str = ""
    scopes_supported: tuple[str, ...] = messages.SCOPES


class _Deployed(Shape):
    deployment_id: str = ""


class _Registered(_Deployed):
    client_id: str
    tool: _Deployed = Field(_Deployed(), validation_alias=_TOOL)


def canvas_configuration(own_address: str) -> dict[str, Any]:
    launch = f"{own_address}/lti/launch"
    placements = [
        {"placement": name, "message_type": messages.PICK, "target_link_uri": launch}
        for name in _PLACEMENTS
    ]
    return {
        "title": _NAME,
        "description": _DESCRIPTION,
        "oidc_initiation_url": f"{own_address}/lti/login",
        "target_link_uri": launch,
        "public_jwk_url": f"{own_address}/lti/jwks",
        "scopes": messages.SCOPES,
        "custom_fields": messages.VARIABLES,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": own_address.partition("://")[2],
                # Canvas's default withholds every name and id.
                "privacy_level": "public",
                "settings": {"text": _NAME, "placements": placements},
            }
        ],
    }


def register(configuration_url: str, token: str, site: str, own_address: str) -> Platform:
    """`site` is the LMS that the instructor made the code for, and no other can use the code."""
    source = origin(checked(configuration_url, "The LMS's configuration", own_address))
    # Hosted Canvas registers every school through its issuer, not through the school's address.
    if source not in (site, *_HOSTED_CANVAS):
        raise InputError(f"This registration address was made for {site}, not for {source}.")
    reply = outgoing.request("GET", configuration_url, {source}, token)
    offered = reply.read(_Configuration, "an LTI configuration")
    if origin(offered.issuer) not in (source, *_HOSTED_CANVAS):
        raise InputError(f"{source} claims to be another LMS, {quoted(offered.issuer)}.")

    def platform(client_id: str, deployment: str = "") -> Platform:
        return Platform(
            offered.issuer,
            client_id,
            offered.authorization_endpoint,
            offered.token_endpoint,
            offered.jwks_uri,
            # Canvas names the school's own address only here, and its gradebook is there.
            sites=(site, offered.registration_endpoint),
            deployments=(deployment,) if deployment else (),
            token_audience=_audience(offered),
        ).checked(own_address)

    # The addresses are checked first, so that a refusal leaves nothing behind in the LMS.
    origins = platform("pending").origins
    body = _description(own_address, [s for s in messages.SCOPES if s in offered.scopes_supported])
    reply = outgoing.request("POST", offered.registration_endpoint, origins, token, json=body)
    registered = reply.read(_Registered, "a registration")
    return platform(registered.client_id, registered.tool.deployment_id or registered.deployment_id)


def _audience(offered: _Configuration) -> str:
    """Canvas names its bare host here, yet documents its token address as the audience."""
    return offered.authorization_server if origin(offered.authorization_server) else ""


def _description(own_address: str, scopes: list[str]) -> dict[str, Any]:
    launch = f"{own_address}/lti/launch"
    picker = {
        "type": messages.PICK,
        "target_link_uri": launch,
        "label": _NAME,
        "placements": [f"https://canvas.instructure.com/lti/{name}" for name in _PLACEMENTS],
    }
    return {
        "application_type": "web",
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "client_name": _NAME,
        "initiate_login_uri": f"{own_address}/lti/login",
        "redirect_uris": [launch],
        "jwks_uri": f"{own_address}/lti/jwks",
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join(scopes),
        _TOOL: {
            "domain": own_address.partition("://")[2],
            "description": _DESCRIPTION,
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [picker],
            "custom_parameters": messages.VARIABLES,
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }
