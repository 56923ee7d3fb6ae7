"""Checking that a launch is the LMS's own word, meant for us, and current."""

import json
import time

from joserfc import jws
from joserfc.errors import JoseError
from pydantic import ValidationError

from grader.service.lti import messages
from grader.service.lti.addresses import origin
from grader.service.lti.errors import LmsError, Refusal
from grader.service.lti.keys import ALGORITHM, PlatformKeys
from grader.service.lti.messages import Launch
from grader.service.lti.platforms import Platform
from grader.text import listed, one_line, shorten

AGAIN = "Go back to your LMS, reload its page and open the assignment again."
TELL = "Show this page to your instructor."
_CLOCK_ALLOWANCE_SECONDS = 60
_RULES = jws.JWSRegistry(algorithms=[ALGORITHM], strict_check_header=False)


def verify(token: str, platform: Platform, keys: PlatformKeys, own_address: str) -> Launch:
    """The caller checks the nonce and the deployment, for which it takes the database."""
    launch = _parse(_signed_payload(token, platform, keys))
    _check_parties(launch, platform)
    _check_times(launch)
    _check_contents(launch, own_address)
    return launch


def quoted(text: str) -> str:
    return f"'{shorten(one_line(text), 100)}'"


def _unreadable(what: str) -> Refusal:
    return Refusal("The LMS's message cannot be used", f"{what} {TELL}", 400)


def _signed_payload(token: str, platform: Platform, keys: PlatformKeys) -> bytes:
    try:
        signed = jws.extract_compact(token.encode())
        algorithm, kid = signed.protected["alg"], signed.protected.get("kid")
    except (JoseError, ValueError, TypeError, AttributeError):
        raise _unreadable("It is not a signed token.") from None
    if algorithm != ALGORITHM:
        raise Refusal(
            "The sign-in is not signed in the agreed way",
            f"It uses the algorithm {quoted(str(algorithm))}, and only {ALGORITHM} is accepted. "
            f"{TELL}",
        )
    try:
        candidates = keys.find(platform, kid)
    except LmsError as error:
        reason = f"Its keys are needed to check your sign-in. {error} Try again in a minute."
        raise Refusal("The LMS cannot be reached", reason, 502) from None
    for key in candidates:
        try:
            if jws.validate_compact(signed, key, registry=_RULES):
                return signed.payload
        except (JoseError, ValueError, TypeError):
            continue
    raise Refusal(
        "The sign-in does not have the LMS's signature",
        f"None of the keys that {platform.name} publishes signed it. {AGAIN}",
    )


def _parse(payload: bytes) -> Launch:
    try:
        return Launch.model_validate(json.loads(payload))
    except ValidationError as error:
        place = [str(step).rpartition("/")[2] for step in error.errors()[0]["loc"]]
        part = quoted(".".join(place) or "payload")
        raise _unreadable(f"Its {part} is missing or malformed.") from None
    except (ValueError, RecursionError):
        raise _unreadable("It is not JSON.") from None


def _check_parties(launch: Launch, platform: Platform) -> None:
    if launch.iss != platform.issuer:
        raise Refusal(
            "The sign-in comes from another LMS",
            f"Its issuer is {quoted(launch.iss)}, and not {quoted(platform.issuer)}. {TELL}",
        )
    chosen = launch.azp or (launch.aud[0] if len(launch.aud) == 1 else "")
    if platform.client_id not in launch.aud or chosen != platform.client_id:
        meant = listed(map(quoted, dict.fromkeys(filter(None, [*launch.aud, launch.azp]))))
        raise Refusal(
            "The sign-in is meant for another tool",
            f"Its audience is {meant or 'not given'}, and the grader's client id is "
            f"{quoted(platform.client_id)}. {TELL}",
        )


def _check_times(launch: Launch) -> None:
    now = time.time()
    clocks = "If this keeps happening, the grader's clock or the LMS's is wrong."
    if launch.exp < now - _CLOCK_ALLOWANCE_SECONDS:
        raise Refusal("The sign-in has expired", f"{AGAIN} {clocks}")
    if max(launch.iat, launch.nbf) > now + _CLOCK_ALLOWANCE_SECONDS:
        raise Refusal("The sign-in is dated in the future", f"{AGAIN} {clocks}")


def _check_contents(launch: Launch, own_address: str) -> None:
    if launch.version != messages.VERSION:
        raise _unreadable(f"Its LTI version is {quoted(launch.version)}, not {messages.VERSION}.")
    if launch.kind not in (messages.OPEN_LINK, messages.PICK):
        raise _unreadable(f"The grader takes no message of the type {quoted(launch.kind)}.")
    if launch.kind == messages.OPEN_LINK and not launch.link.id:
        raise _unreadable("It does not say which link was opened.")
    if launch.kind == messages.PICK and not launch.pick:
        raise _unreadable("It does not say where to send the chosen assignment.")
    if origin(launch.target) != own_address:
        raise _unreadable(f"It is for {quoted(launch.target)}, and this is {own_address}.")
    if not launch.sub:
        raise Refusal("You are not signed in to the LMS", "Sign in there, then open this again.")
    if not launch.course.id:
        raise Refusal("No course was named", "Open the grader from inside a course.", 400)
