"""An event of the webhook, as it is stored and spooled."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from bedside_gateway.identifiers import derive
from bedside_text import clean

_KINDS = ("message", "postback", "follow", "unfollow", "unsend")
_LATEST = timedelta(days=1)
_MOST_KEYWORDS = 15


@dataclass(frozen=True, kw_only=True)
class Event:
    format: Literal[1] = 1
    id: str
    kind: str
    """One of LINE's types of event, or for a message its own type."""
    user: str
    at: datetime
    """When it happened, which a redelivery does not change."""
    received_at: datetime
    reply_token: str = ""
    message_id: str = ""
    text: str = ""
    data: str = ""
    """Of a postback."""
    keywords: tuple[str, ...] = ()
    hosted: bool = True
    """LINE holds its content."""

    @property
    def turn_id(self) -> str:
        """By the message's id where there is one, since unsending names that."""
        return derive("line", self.user, self.message_id or self.id)


def read_events(body: bytes, *, now: datetime) -> list[Event]:
    """In the order that they happened, without those of groups. Raises `ValueError`.

    The SDK's models refuse an event that lacks any field, and it may be a crisis all the same.
    """
    listed = _part(json.loads(body)).get("events")
    if not isinstance(listed, list):
        raise ValueError("no list of events")
    return sorted(_events(map(_part, listed), now), key=lambda event: event.at)


def _events(listed: Iterator[Mapping[str, Any]], now: datetime) -> Iterator[Event]:
    for raw in listed:
        source, message = _part(raw.get("source")), _part(raw.get("message"))
        if (
            source.get("type") != "user"
            or raw.get("type") not in _KINDS
            or not (user := _text(source, "userId"))
        ):
            continue
        keywords = message.get("keywords")
        place = f"{_text(message, 'title')} {_text(message, 'address')}".strip()
        yield Event(
            id=derive(_text(raw, "webhookEventId") or json.dumps(raw, sort_keys=True)),
            kind=_text(message, "type") or raw["type"],
            user=user,
            at=_time(raw.get("timestamp"), now),
            received_at=now,
            reply_token=_text(raw, "replyToken"),
            message_id=_text(message, "id") or _text(_part(raw.get("unsend")), "messageId"),
            text=_text(message, "text") or place,
            data=_text(_part(raw.get("postback")), "data"),
            keywords=tuple(clean(str(each)) for each in keywords[:_MOST_KEYWORDS])
            if isinstance(keywords, list)
            else (),
            hosted=_part(message.get("contentProvider")).get("type", "line") == "line",
        )


def _part(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(part: Mapping[str, Any], name: str) -> str:
    value = part.get(name)
    return clean(value) if isinstance(value, str) else ""


def _time(milliseconds: object, now: datetime) -> datetime:
    """One that cannot be right counts as now, or its concern would have ended before it began."""
    earliest = (now - _LATEST).timestamp()
    if isinstance(milliseconds, int) and earliest * 1000 < milliseconds < now.timestamp() * 1000:
        return datetime.fromtimestamp(milliseconds / 1000, UTC)
    return now
