"""What holds for every request and response, whatever the route."""

from collections.abc import Callable, Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MEGABYTE = 2**20
# For a whole class's work, as an LMS packs it.
CLASS_DOWNLOAD_MB = 500
# Room for a form's other fields and its framing.
_FORM_ALLOWANCE = 64 * 1024
_MOST_BYTES_TO_DISCARD = 256 * MEGABYTE
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def too_large(limit_mb: int) -> HTTPException:
    return HTTPException(
        413,
        f"The upload is over the limit of {limit_mb} MB, so it was not accepted. "
        "Send only your source files, without build or project folders.",
    )


class Guard:
    """Caps the size of a request's body, and adds protective headers to the response."""

    def __init__(self, app: ASGIApp, limit_mb: int, framers: Callable[[], Collection[str]]) -> None:
        self._app = app
        self._framers = framers
        self._limit_mb = limit_mb

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        limit_mb = CLASS_DOWNLOAD_MB if scope["path"].endswith("/download") else self._limit_mb
        body = _Body(Headers(scope=scope), receive, limit_mb)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS | self._framing(scope))
                await body.discard_rest()
            await send(message)

        await self._app(scope, body.receive, send_guarded)

    def _framing(self, scope: Scope) -> dict[str, str]:
        """Each page carries the rest of its policy, so that it still holds once it is saved."""
        # An LMS that is being registered shows that one page in a frame.
        newcomer = scope.get("state", {}).get("framer")
        allowed = " ".join(sorted(filter(None, {*self._framers(), newcomer}))) or "'none'"
        return {"Content-Security-Policy": f"frame-ancestors {allowed}"}


class _Body:
    def __init__(self, headers: Headers, receive: Receive, limit_mb: int) -> None:
        self._receive = receive
        self._limit_mb = limit_mb
        self._declared = int(headers.get("content-length", 0))
        self._received = 0
        has_body = 0 < self._declared <= _MOST_BYTES_TO_DISCARD or "transfer-encoding" in headers
        self._arriving = has_body and "expect" not in headers

    async def receive(self) -> Message:
        limit = self._limit_mb * MEGABYTE + _FORM_ALLOWANCE
        if self._declared <= limit:
            message = await self._next()
            if self._received <= limit:
                return message
        raise too_large(self._limit_mb)

    async def discard_rest(self) -> None:
        """A client that is refused while still sending sees a broken connection, not the reason."""
        while self._arriving and self._received <= _MOST_BYTES_TO_DISCARD:
            await self._next()

    async def _next(self) -> Message:
        message = await self._receive()
        self._received += len(message.get("body", b""))
        self._arriving = message.get("more_body", False)
        return message
