"""A stand-in for LINE's Messaging API on loopback, which holds its clients to the documentation."""

import base64
import hmac
import json
import re
import secrets
import threading
import time
import uuid
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET, TOKEN, ACCOUNT = "a-channel-secret", "an-access-token", "@123abcde"
TOKEN_SECONDS = 60
_RETRY_KEY_SECONDS = 24 * 3600


def signed(body):
    return {"x-line-signature": base64.b64encode(hmac.digest(SECRET.encode(), body, "sha256"))}


def nodes(value):
    """Every object inside a message, in reading order."""
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value:
        if isinstance(child, dict | list):
            yield from nodes(child)


class Line(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.chats = defaultdict(list)
        """For each user, the calls that reached their phone: the way, and the messages."""
        self.blocked = set()
        self.lapsed = set()
        """Those who have not added the account, and have not written for a week."""
        self.contents = {}
        """By message id: the bytes, or a status."""
        self.limit, self.used = 100_000, 0
        self.statuses = []
        """What each reply and push was answered."""
        self.refused = 0
        self.broken_rules = []
        self.answers_to_lose = 0
        """So many pushes are carried out, and answered with a 500 all the same."""
        self.webhook = {"endpoint": "https://ward.example/channels/line", "active": True}
        self.down = self.redelivering = False
        self.token_seconds = TOKEN_SECONDS
        self._awake = threading.Event()
        self._awake.set()
        self._tokens, self._retry_keys, self._lock = {}, {}, threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def settings(self):
        return {
            "line_channel_secret": SECRET,
            "line_access_token": TOKEN,
            "line_api_url": f"http://127.0.0.1:{self.server_port}",
        }

    def stop(self):
        self.down = True

    def hang(self):
        self._awake.clear()

    def repeat(self):
        self.redelivering = True

    def start(self):
        self.down = self.redelivering = False
        self._awake.set()

    def close(self):
        self.start()
        self.shutdown()
        self.server_close()

    def event(self, user, kind, **fields):
        event = {
            "type": kind,
            "mode": "active",
            "timestamp": int(time.time() * 1000),
            "source": {"type": "user", "userId": user},
            "webhookEventId": secrets.token_hex(13).upper(),
            "deliveryContext": {"isRedelivery": False},
            **fields,
        }
        if kind not in ("unfollow", "unsend"):
            event["replyToken"] = secrets.token_hex(16)
            self._tokens[event["replyToken"]] = (user, time.monotonic())
        return event

    def answer(self, method, path, headers, body):
        if not self._awake.is_set():
            self._awake.wait()
            raise ConnectionError
        if self.down:
            self.refused += method == "POST"
            return 500, {"message": "Internal Server Error"}
        if headers["authorization"] != f"Bearer {TOKEN}":
            return 401, {"message": "Authentication failed"}
        if method == "GET":
            return self._look_up(path.removeprefix("/v2/bot/"))
        request, key = json.loads(body), headers["x-line-retry-key"]
        with self._lock:
            broken = list(broken_rules(request["messages"]))
            if path.endswith("/reply") == bool(key):
                broken.append("a push has a retry key, and a reply has none")
            self.broken_rules += broken
            status, said = (
                (400, broken[0])
                if broken
                else self._push(request, uuid.UUID(key))
                if key
                else self._reply(request)
            )
            self.statuses.append(status)
        sent = [{"id": secrets.token_hex(8)} for _ in request["messages"]]
        return status, {"sentMessages": sent} if status == 200 else {"message": said}

    def _reply(self, request):
        user, issued = self._tokens.pop(request["replyToken"], (None, 0))
        if not user or time.monotonic() - issued >= self.token_seconds:
            return 400, "Invalid reply token"
        self._show(user, "reply", request)
        return 200, ""

    def _push(self, request, key):
        if self._retry_keys.get(key, 0) > time.monotonic():
            return 409, "The retry key is already accepted"
        if self.used >= self.limit:
            return 429, "You have reached your monthly limit."
        self._retry_keys[key] = time.monotonic() + _RETRY_KEY_SECONDS
        self.used += request["to"] not in self.blocked
        self._show(request["to"], "push", request)
        lost, self.answers_to_lose = self.answers_to_lose, max(0, self.answers_to_lose - 1)
        return (500, "Internal Server Error") if lost else (200, "")

    def _show(self, user, way, request):
        if user not in self.blocked | self.lapsed:
            self.chats[user].append((way, request["messages"]))

    def _look_up(self, path):
        if found := re.fullmatch(r"message/(\w+)/content", path):
            content = self.contents.get(found[1], 404)
            return (200, content) if isinstance(content, bytes) else (content, {})
        user = path.removeprefix("profile/")
        known = {
            "info": {
                **{"userId": "U0", "basicId": ACCOUNT, "displayName": "Ward"},
                **{"chatMode": "bot", "markAsReadMode": "auto"},
            },
            "message/quota": {"type": "limited", "value": self.limit},
            "message/quota/consumption": {"totalUsage": self.used},
            "channel/webhook/endpoint": self.webhook,
            f"profile/{user}": user not in self.blocked and {"userId": user, "displayName": "A"},
        }
        return (200, known[path]) if known.get(path) else (404, {"message": "Not found"})


def broken_rules(messages):
    def units(text):
        return len(text.encode("utf-16-le")) // 2

    if not 1 <= len(messages) <= 5:
        yield "five messages a call"
    for message in messages:
        if message["type"] == "flex" and not 0 < units(message["altText"]) <= 1500:
            yield "1,500 units of altText"
        if len(message.get("quickReply", {}).get("items", ())) > 13:
            yield "thirteen quick replies"
    for node in nodes(messages):
        kind = node.get("type")
        if kind == "text" and not 0 < units(node.get("text", "")) <= 5000:
            yield "a text has 1 to 5,000 units"
        if kind == "bubble" and len(json.dumps(node)) > 30_000:
            yield "30 KB a bubble"
        if kind == "box" and not node.get("contents"):
            yield "a box has contents"
        if kind == "postback" and not 0 < len(node["data"]) <= 300:
            yield "300 characters of postback data"
        if len(node.get("label", "")) > 40 or len(node.get("displayText", "")) > 300:
            yield "40 characters of label, and 300 of displayText"
        if kind == "uri" and not re.fullmatch(r"(https?|line|tel):\S{1,990}", node["uri"]):
            yield "a URI is http, https, line or tel"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        length = int(self.headers.get("content-length", 0))
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionError
        status, said = self.server.answer(self.command, self.path, self.headers, body)
        content = said if isinstance(said, bytes) else json.dumps(said).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *_):
        pass
