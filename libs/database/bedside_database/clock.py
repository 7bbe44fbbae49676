"""The time that everything stored is stamped with, and that schedules are read against."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

_ahead = timedelta()


def now() -> datetime:
    return datetime.now(UTC) + _ahead


@contextmanager
def movable() -> Iterator[Callable[[datetime], None]]:
    """For a simulation: gives the way to set this process's clock, which runs on from there."""
    global _ahead

    def move_to(moment: datetime) -> None:
        global _ahead
        _ahead = moment - datetime.now(UTC)

    try:
        yield move_to
    finally:
        _ahead = timedelta()
