"""Whose texts an encoder takes next. Writers share it equally, by work and not by messages.

This is self-clocked fair queueing: each writer has a count of the tokens it has been served, which
never lags behind the queue's clock, and whoever would have the lowest count afterwards goes next.
"""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Generic, TypeVar

from bedside_text import is_han

Owner = TypeVar("Owner")


class Rank(IntEnum):
    FLAGGED = 0
    """Cues or rules have found something in it already."""
    SUSPECTED = 1
    """Its words are like those of a crisis."""
    PATIENT = 2
    SPARE = 3


@dataclass(frozen=True)
class Share:
    """On whose account something is encoded."""

    writer: str = ""
    rank: Rank = Rank.PATIENT
    suspects_only: bool = False
    """The caller has too much waiting already, so nothing else of its is encoded."""

    def raised(self, rank: Rank) -> "Share":
        return self if self.rank is Rank.SPARE else replace(self, rank=min(rank, self.rank))


@dataclass(frozen=True)
class QueueLimits:
    """Sizes are rough counts of tokens."""

    short_messages: int
    long_characters: int
    spare_messages: int = 8
    short: int = 64
    """A message up to this size is encoded whole, in a batch with others."""
    batch: int = 128
    slice: int = 96
    """Of a longer one. It is what a short message may find ahead of it."""


class Job(Generic[Owner]):
    def __init__(self, owner: Owner, texts: Sequence[str], share: Share, limits: QueueLimits):
        self.owner = owner
        self.writer: Hashable = share.writer or object()
        self.long = sum(map(size_of, texts)) > limits.short
        # Or a few long messages with a cue in them could keep everyone else waiting.
        self.rank = max(share.rank, Rank.PATIENT) if self.long else share.rank
        self.characters = sum(map(len, texts))
        self.slices: deque[Slice[Owner]] = deque()
        for at, text in enumerate(texts):
            if not self.slices or self.slices[-1].size + size_of(text) > limits.slice:
                self.slices.append(Slice(self, at, [], 0))
            self.slices[-1].texts.append(text)
            self.slices[-1].size += size_of(text)


@dataclass(eq=False)
class Slice(Generic[Owner]):
    job: Job[Owner]
    first: int
    """The place of its first text in the job."""
    texts: list[str]
    size: int


def size_of(text: str) -> int:
    return 2 + (len(text) * 3 // 4 if is_han(text[:1]) else len(text) // 4)


class FairQueue(Generic[Owner]):
    """Not thread-safe."""

    def __init__(self, limits: QueueLimits) -> None:
        self._limits = limits
        self._jobs: list[Job[Owner]] = []
        self._served: dict[Hashable, int] = {}
        self._clock = 0

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def waiting(self, *, long: bool, spare: bool = True) -> int:
        return sum(it.long == long and (spare or it.rank < Rank.SPARE) for it in self._jobs)

    def add(self, job: Job[Owner]) -> bool:
        """False if there is no room for it. A writer can fill only a part of the queue."""
        if not self._has_room(job):
            return False
        if all(other.writer != job.writer for other in self._jobs):
            self._served[job.writer] = max(self._served.get(job.writer, 0), self._clock)
        self._jobs.append(job)
        return True

    def drop(self, job: Job[Owner]) -> None:
        if job in self._jobs:
            self._jobs.remove(job)

    def take(self) -> list[Slice[Owner]]:
        """One slice of a long message, or several short messages."""
        taken: list[Slice[Owner]] = []
        room = self._limits.batch
        for job in self._in_turn():
            first = taken[0].job if taken else job
            if taken and (room <= 0 or job.long or first.long or job.rank > first.rank):
                break
            self._served[job.writer] = after = self._after(job)
            self._clock = max(self._clock, after)
            taken.append(job.slices.popleft())
            room -= taken[-1].size
            if not job.slices:
                self._jobs.remove(job)
        # Those with nothing waiting are at the clock or behind it, and would start from it anyway.
        self._served = {job.writer: self._served[job.writer] for job in self._jobs}
        return taken

    def _in_turn(self) -> Iterator[Job[Owner]]:
        """One of each writer's in a round. Its short messages do not wait for its long ones."""
        while self._jobs:
            first: dict[Hashable, Job[Owner]] = {}
            for job in sorted(self._jobs, key=lambda job: (job.rank, job.long)):
                first.setdefault(job.writer, job)
            yield from sorted(first.values(), key=lambda job: (job.rank, self._after(job)))

    def _after(self, job: Job[Owner]) -> int:
        return self._served[job.writer] + job.slices[0].size

    def _has_room(self, job: Job[Owner]) -> bool:
        if job.rank is Rank.SPARE and len(self._jobs) >= self._limits.spare_messages:
            return False
        lane = [it for it in self._jobs if it.long == job.long and it.rank <= job.rank]
        most = self._limits.long_characters if job.long else self._limits.short_messages
        loads = [(it.writer, it.characters if job.long else 1) for it in lane]
        own = sum(load for writer, load in loads if writer == job.writer)
        if own * (len({it.writer for it in lane}) + 1) >= most:
            return False
        # A writer can pass its part by a whole message, which must not keep the next one out.
        spill = 2 if job.long and not own and isinstance(job.writer, str) else 1
        return sum(load for _, load in loads) < spill * most
