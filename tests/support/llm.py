"""A local server that follows the chat completion API, its errors included."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Reply:
    status: int = 200
    body: object = None
    hang: bool = False


def says(content, *, finish_reason="stop", refusal=None, **extra):
    """A completion. Content that is not text is sent as JSON."""
    if isinstance(content, dict | list):
        content = json.dumps(content)
    message = {"role": "assistant", "content": content, "refusal": refusal}
    choice = {"index": 0, "finish_reason": finish_reason, "message": message, **extra}
    return Reply(body={"id": "1", "object": "chat.completion", "model": "m", "choices": [choice]})


def fails(status, **error):
    return Reply(status, {"error": {"message": "failed", "type": None, **error}})


def filters(category):
    result = {name: {"filtered": name == category} for name in ("self_harm", "violence")}
    return fails(400, code="content_filter", innererror={"content_filter_result": result})


HANGS = Reply(hang=True)
REFUSES = says(None, refusal="I cannot help with that.")


class LlmServer(ThreadingHTTPServer):
    """Set `reply` to a `Reply`, or to a function from the request's body to one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reply = fails(500)
        self.requests = []
        self.paths = []
        self.closing = threading.Event()

    def settings(self, **overrides):
        from bedside_llm import LlmSettings

        unhurried = {"timeout_seconds": 120, "breaker_seconds": 3600}
        return LlmSettings(**{"url": self.url, "model": "m", **unhurried, **overrides})

    def handle_error(self, request, client_address):
        """A client that gave up has closed its socket."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.paths.append(self.path)
        reply = self.server.reply(request) if callable(self.server.reply) else self.server.reply
        if reply.hang:
            self.server.closing.wait()
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
