"""The student's side of the API. It needs only the standard library."""

import http.client
import json
import secrets
import time
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import quote

from grader.errors import InputError, InternalError
from grader.model import Result, SourceFile
from grader.text import one_line

_REQUEST_SECONDS = 120
_FIRST_PAUSE_SECONDS = 0.2
_LONGEST_PAUSE_SECONDS = 5.0


class Unreachable(InternalError):
    """The server did not answer, which may pass."""


class Client:
    def __init__(self, server: str, token: str) -> None:
        self._server = server
        self._token = token

    def submit(self, assignment: str, file: SourceFile) -> str:
        boundary = secrets.token_hex(16)
        name = one_line(file.path).replace("\\", "_").replace('"', "_")
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="{name}"'
        body = f"{head}\r\n\r\n".encode() + file.data + f"\r\n--{boundary}--\r\n".encode()
        path = f"assignments/{quote(assignment, safe='', errors='replace')}/submissions"
        content_type = f"multipart/form-data; boundary={boundary}"
        return str(self._call(path, "id", body, {"Content-Type": content_type}))

    def wait(self, id: str, seconds: float) -> Result | None:
        """The result, if it comes in time. A server that restarts meanwhile is waited for."""
        deadline = time.monotonic() + seconds
        pause = _FIRST_PAUSE_SECONDS
        while (left := deadline - time.monotonic()) > 0:
            time.sleep(min(pause, left))
            pause = min(pause * 1.3, _LONGEST_PAUSE_SECONDS)
            try:
                if result := self._call(f"submissions/{quote(id)}", "result", None, {}):
                    return Result.from_dict(result)
            except Unreachable:
                continue
        return None

    def _call(self, path: str, key: str, body: bytes | None, headers: dict[str, str]) -> Any:
        request = urllib.request.Request(f"{self._server}/api/v1/{path}", body, headers)
        # A redirect must not carry the token to another host.
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urllib.request.urlopen(request, timeout=_REQUEST_SECONDS) as response:
                return json.load(response)[key]
        except urllib.error.HTTPError as refusal:
            with refusal:
                raise (InputError if refusal.code < 500 else Unreachable)(
                    self._reason(refusal)
                ) from None
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise Unreachable(f"No answer from {self._server} ({cause}).") from None
        except (KeyError, TypeError, ValueError):
            raise InputError(f"{self._server} did not answer as a grader service does.") from None

    def _reason(self, refusal: urllib.error.HTTPError) -> str:
        try:
            return str(json.load(refusal)["detail"])
        except (KeyError, OSError, TypeError, ValueError):
            return f"{self._server} answered {refusal.code} {refusal.reason}."
