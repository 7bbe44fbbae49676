"""A hospital's end of the webhooks. It checks signatures with the standard's own library."""

import base64
import json
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"a secret that only tests use").decode()


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.attempts = []
        """Each payload, with `to` (the path), `status` and `arrived` (Unix time) added."""
        self.statuses = {}
        """What to answer on a path, if not 204; None hangs."""
        self.gates = {}
        """An event for a path, which is waited for before answering."""
        self.trusts_any_clock = False
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def url(self, name):
        return f"http://127.0.0.1:{self.server_port}/{name}"

    def pages(self, **wanted):
        """Those that were taken, and have these values."""
        wanted = {"status": 204} | wanted
        return [page for page in list(self.attempts) if wanted.items() <= page.items()]

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        length = int(self.headers["content-length"])
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionError
        page = self._verified(body)
        status = self.server.statuses.get(self.path[1:], 204)
        self.server.attempts.append(
            page | {"to": self.path[1:], "status": status, "arrived": time.time()}
        )
        if gate := self.server.gates.get(self.path[1:]):
            gate.wait(300)
        if status is None:
            self.server.closing.wait()
            raise ConnectionError
        self.send_response(status)
        self.send_header("content-length", "0")
        self.send_header("location", self.server.url("elsewhere"))
        self.end_headers()

    def _verified(self, body):
        if not self.server.trusts_any_clock:
            return Webhook(SECRET).verify(body, dict(self.headers))
        at = datetime.fromtimestamp(int(self.headers["webhook-timestamp"]), UTC)
        signature = Webhook(SECRET).sign(self.headers["webhook-id"], at, body.decode())
        assert signature == self.headers["webhook-signature"]
        return json.loads(body)

    def log_message(self, *_):
        pass
