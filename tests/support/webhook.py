"""A hospital's end of the webhooks. It checks signatures with the standard's own library."""

import base64
import threading
import time
from contextlib import suppress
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
        page = Webhook(SECRET).verify(body, dict(self.headers))
        status = self.server.statuses.get(self.path[1:], 204)
        self.server.attempts.append(
            page | {"to": self.path[1:], "status": status, "arrived": time.time()}
        )
        if status is None:
            self.server.closing.wait()
            raise ConnectionError
        self.send_response(status)
        self.send_header("content-length", "0")
        self.send_header("location", self.server.url("elsewhere"))
        self.end_headers()

    def log_message(self, *_):
        pass
