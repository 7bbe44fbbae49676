"""What a load test needs of the thing that it drives."""

import ipaddress
from dataclasses import dataclass
from typing import Literal, Protocol

DEADLINE_SECONDS = 30
DEPENDS = "depends on the writer"
"""A verdict at rest that says nothing about the reply under load."""

Outcome = Literal["served", "shed", "error"]


@dataclass(frozen=True)
class Response:
    outcome: Outcome
    detail: str
    """The verdict of a served message, or else the cause."""
    message_id: str = ""
    """Set if the gateway accepted the message."""


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """An event that the alerts service has stored."""

    seconds: float
    """Since the gateway accepted its message."""
    paged: bool


class Target(Protocol):
    async def prepare(self, count: int) -> None:
        """Get ready to send this many. Raises `BedsideError` if the target cannot be used."""

    async def send(self, text: str) -> Response:
        """Never raises for the target's sake."""

    async def screen(self, text: str) -> Response:
        """The verdict alone, in the same terms as `send` gives it, or else `DEPENDS`."""

    async def arrivals(self) -> dict[str, Arrival] | None:
        """By message id. None where no events are raised."""


def is_loopback(host: str) -> bool:
    """By spelling alone: a name is never looked up."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
