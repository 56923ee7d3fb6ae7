"""The two steps of signing in from an LMS, which must be taken by one and the same browser.

The first leaves a proof in a cookie. A frame may be denied cookies, and then its page keeps the
proof in the browser's storage or the LMS's, and hands it in at the second step.
"""

import hmac
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData, QueryParams

from grader.service import access
from grader.service.access import Form
from grader.service.lti import arrival
from grader.service.lti.addresses import origin, with_query
from grader.service.lti.errors import Refusal
from grader.service.lti.platforms import Platform
from grader.service.lti.tickets import SECONDS
from grader.service.lti.tool import OwnAddress, TheTool, Tool
from grader.service.lti.verify import AGAIN, TELL, quoted, verify
from grader.service.transfers import field
from grader.service.views import page

_LOGIN_FIELDS = ("iss", "client_id", "login_hint", "lti_message_hint", "lti_storage_target")
_MOST_BYTES = 16_000

router = APIRouter(prefix="/lti", include_in_schema=False)


@router.get("/login")
def log_in_by_get(request: Request, tool: TheTool, own: OwnAddress) -> Response:
    return _log_in(request, request.query_params, tool, own)


@router.post("/login")
def log_in_by_post(request: Request, form: Form, tool: TheTool, own: OwnAddress) -> Response:
    return _log_in(request, form, tool, own)


def _log_in(request: Request, given: FormData | QueryParams, tool: Tool, own: str) -> Response:
    asked = {name: text for name in _LOGIN_FIELDS if isinstance(text := given.get(name), str)}
    complete = asked.get("iss") and asked.get("login_hint")
    if not complete or len("".join(asked.values()).encode()) > _MOST_BYTES:
        raise _not_from_an_lms()
    platform = _platform(tool, asked["iss"], asked.get("client_id", ""))
    nonce, proof = secrets.token_hex(20), secrets.token_hex(20)
    storage = asked.pop("lti_storage_target", "")[:100]
    state = tool.tickets.issue(
        "login", platform=platform.id, nonce=nonce, proof=proof, storage=storage
    )
    onward = with_query(
        platform.auth_url,
        scope="openid",
        response_type="id_token",
        response_mode="form_post",
        prompt="none",
        client_id=platform.client_id,
        redirect_uri=f"{own}/lti/launch",
        state=state,
        nonce=nonce,
        **{name: text for name, text in asked.items() if name.endswith("_hint")},
    )
    response: Response = RedirectResponse(onward, 302)
    if access.is_framed(request):
        restart = with_query("/lti/login", **asked)
        facts = _storage_facts(state, storage, platform)
        response = page(
            request, "lti/login.html", proof=proof, next=onward, restart=restart, **facts
        )
    # The page's script must be able to see whether the cookie was kept.
    cookie = f"{_key(state)}={proof}; Max-Age={SECONDS['login']}; Path=/lti"
    if access.is_framed(request) or request.url.scheme == "https":
        cookie += f"; {access.CROSS_SITE}"
    response.headers.append("Set-Cookie", cookie)
    return response


def _not_from_an_lms() -> Refusal:
    reason = "This address works only when an LMS sends you. Open the assignment in your course."
    return Refusal("Start from your LMS", reason, 400)


def _platform(tool: Tool, issuer: str, client_id: str) -> Platform:
    found = tool.platforms.find(issuer, client_id)
    if len(found) == 1:
        return found[0]
    if found:
        reason = f"{quoted(issuer)} is registered more than once, and it sent no client id."
    else:
        client = f" with the client id {quoted(client_id)}" if client_id else ""
        reason = f"The issuer {quoted(issuer)}{client} is not registered here."
    raise Refusal("The grader does not know this LMS", f"{reason} {TELL}")


def _key(state: str) -> str:
    """Each sign-in has its own, so that two tabs do not spoil each other's."""
    return f"grader_lti_{state[:16]}"


def _storage_facts(state: str, storage: str, platform: Platform) -> dict[str, Any]:
    return {"key": _key(state), "storage": storage, "origin": origin(platform.auth_url)}


async def _offered_proof(request: Request, form: Form) -> str:
    """Only our own page may offer one: another site would offer the proof of its own sign-in."""
    if proof := field(form, "proof"):
        await access.same_site(request)
    return proof


@router.get("/launch")
def launch_by_get() -> Response:
    raise _not_from_an_lms()


@router.post("/launch")
def launch(
    request: Request,
    form: Form,
    offered: Annotated[str, Depends(_offered_proof)],
    tool: TheTool,
    own: OwnAddress,
) -> Response:
    state, token = field(form, "state"), field(form, "id_token")
    if error := field(form, "error"):
        said = quoted(field(form, "error_description") or error)
        raise Refusal("The LMS did not sign you in", f"It said {said}. {AGAIN}")
    login = tool.tickets.get("login", state)
    platform = login and tool.platforms.get(login.contents["platform"])
    if not (login and platform):
        reason = f"It was not begun here, or it took over ten minutes. {AGAIN}"
        raise Refusal("This sign-in is not known", reason)
    cookie = request.cookies.get(_key(state), "")
    if not (cookie or offered) and access.is_framed(request):
        facts = _storage_facts(state, login.contents["storage"], platform)
        return page(request, "lti/prove.html", token=token, state=state, **facts)
    if not _same(cookie or offered, login.contents["proof"]):
        reason = f"It was begun in another browser, or this one refuses cookies. {AGAIN}"
        raise Refusal("This sign-in is not this browser's", reason)
    message = verify(token, platform, tool.platform_keys, own)
    if not (_same(message.nonce, login.contents["nonce"]) and tool.tickets.use(state)):
        reason = f"Each works once, and only for the visit that asked for it. {AGAIN}"
        raise Refusal("This sign-in has been used already", reason)
    tool.check_deployment(platform, message.deployment)
    return arrival.receive(request, tool, platform, message, own, keeps_cookies=bool(cookie))


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
