"""Someone who uses LINE, and sees only what the stand-in has shown them."""

import json
import secrets
from dataclasses import dataclass

from tests.support.line import nodes, signed
from tests.support.waiting import eventually


@dataclass(frozen=True)
class Shown:
    """What one call brought."""

    way: str
    messages: list

    @property
    def words(self):
        return "\n".join(_texts(self.messages))

    @property
    def actions(self):
        """By the words on each."""
        tappable = (node for node in nodes(self.messages) if "action" in node)
        return {_texts(node)[0]: node["action"] for node in tappable}

    @property
    def numbers(self):
        uris = (action.get("uri", "") for action in self.actions.values())
        return [uri.removeprefix("tel:") for uri in uris if uri.startswith("tel:")]

    def button(self, label):
        (found,) = [it for it in self.actions.values() if it.get("displayText") == label]
        return found


def _texts(value):
    return [node["text"] for node in nodes(value) if node.get("type") == "text"]


class Phone:
    def __init__(self, line, client, url):
        self.line, self._client, self.url = line, client, url
        self.user = f"U{secrets.token_hex(16)}"
        self.read = 0
        self.last = self.sent = None

    @property
    def chat(self):
        return [Shown(*each) for each in list(self.line.chats[self.user])]

    def message(self, kind="text", **fields):
        """An event, not yet delivered."""
        message = {"type": kind, "id": str(secrets.randbits(60)), **fields}
        return self.line.event(self.user, "message", message=message)

    def file(self, content, kind="image"):
        event = self.message(kind, contentProvider={"type": "line"})
        self.line.contents[event["message"]["id"]] = content
        return event

    def post(self, *events, url=None):
        body = json.dumps({"destination": "U0", "events": events}, ensure_ascii=False).encode()
        address = f"{url or self.url}/channels/line"
        return self._client.post(address, content=body, headers=signed(body))

    async def deliver(self, *events):
        self.sent = events[-1]
        assert (await self.post(*events)).status_code == 200

    async def next(self):
        await eventually(lambda: len(self.line.chats[self.user]) > self.read, "a message on LINE")
        self.last, self.read = self.chat[self.read], self.read + 1
        return self.last

    async def send(self, event):
        await self.deliver(event)
        return await self.next()

    def say(self, text):
        return self.send(self.message(text=text))

    async def tap(self, *labels, on=None):
        for label in labels:
            postback = {"data": (on or self.last).button(label)["data"]}
            shown = await self.send(self.line.event(self.user, "postback", postback=postback))
        return shown

    def unsend(self, event):
        return self.line.event(self.user, "unsend", unsend={"messageId": event["message"]["id"]})

    async def block(self, *, tell=True):
        self.line.blocked.add(self.user)
        if tell:
            await self.deliver(self.line.event(self.user, "unfollow"))

    async def unblock(self):
        self.line.blocked.discard(self.user)
        await self.deliver(self.line.event(self.user, "follow", follow={"isUnblocked": True}))
