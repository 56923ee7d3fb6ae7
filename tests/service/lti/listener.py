"""A web server on loopback, for an LMS that a test makes."""

import html
import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def bearer(self):
        return self.headers.get("Authorization", "").removeprefix("Bearer ")


@dataclass
class Answer:
    # Text is a page, and bytes are sent as they come from an iterator. All else is JSON.
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


def posting_page(address, fields):
    inputs = "".join(
        f'<input type="hidden" name="{name}" value="{html.escape(value)}">'
        for name, value in fields.items()
    )
    form = f'<form method="post" action="{html.escape(address)}">{inputs}</form>'
    return Answer(f"{form}<script>document.forms[0].submit()</script>")


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        # A client that has given up is what some tests are about.
        if not isinstance(sys.exc_info()[1], ConnectionError):
            self.faults.append(sys.exc_info()[1])


class Listener:
    """`respond` gives an Answer, or None to drop the connection.

    To a browser, `localhost` is another site than the grader's 127.0.0.1.
    """

    def __init__(self, respond):
        self.asked = []
        asked = self.asked

        class Handler(BaseHTTPRequestHandler):
            def handle_any(self):
                url = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = Asked(
                    self.command, url.path, dict(parse_qsl(url.query)), self.headers, body
                )
                asked.append(request)
                if answer := respond(request):
                    _send(self, answer)

            do_GET = do_POST = handle_any

            def log_message(self, *_):
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        self._server.faults = []
        self.url = f"http://localhost:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        for fault in self._server.faults:
            raise fault


def _send(handler, answer):
    body = answer.body
    handler.send_response(answer.status)
    handler.send_header(
        "Content-Type", "text/html" if isinstance(body, str) else "application/json"
    )
    for name, value in answer.headers.items():
        handler.send_header(name, value)
    handler.end_headers()
    if isinstance(body, str):
        body = [body.encode()]
    elif isinstance(body, dict | list):
        body = [json.dumps(body).encode()]
    for part in body:
        handler.wfile.write(part)
