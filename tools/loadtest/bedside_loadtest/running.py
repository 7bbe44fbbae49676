"""One load test: the load, then the same texts at rest, then the wait for events."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bedside_loadtest.arrivals import on_schedule, poisson
from bedside_loadtest.gateway import CRISIS
from bedside_loadtest.target import Arrival, Response, Target
from bedside_serving.errors import BedsideError

WARM_UP = 10
_PAUSE_SECONDS = 0.25


@dataclass(frozen=True, kw_only=True)
class Plan:
    rate: float
    seconds: float
    compare: int = 300
    """Served messages that are screened again at rest."""
    settle_seconds: float = 60
    """How long the target has to recover, and then to deliver the events."""
    most_in_flight: int = 5000


@dataclass(frozen=True, kw_only=True)
class Sample:
    text: str
    at: float
    """Seconds from the start at which it was due."""
    lag: float
    """How late this process was in sending it."""
    seconds: float
    response: Response


@dataclass(frozen=True, kw_only=True)
class Run:
    plan: Plan
    samples: Sequence[Sample]
    elapsed: float
    at_rest: dict[str, str | None]
    """Verdicts by text, with None where the target would not give one."""
    owed: frozenset[str]
    """Accepted messages that must raise an event: flagged, or held and found to be crises."""
    arrivals: dict[str, Arrival] | None


async def run_load(
    target: Target, plan: Plan, texts: Iterator[str], say: Callable[[str], None] = lambda _: None
) -> Run:
    schedule = list(poisson(rate=plan.rate, seconds=plan.seconds)) or [0.0]
    say(f"Preparing for {len(schedule):,} messages")
    await target.prepare(len(schedule) + WARM_UP)
    for text in islice(texts, WARM_UP):
        await target.send(text)
    say(f"Sending {plan.rate:g} a second for {plan.seconds:g} s")
    samples, elapsed = await _load(target, plan, schedule, texts)

    say("Screening the same texts at rest")
    served = [each for each in samples if each.response.outcome == "served"]
    held = [s for s in samples if s.response.outcome == "shed" and s.response.message_id]
    again = [*_spread(served, plan.compare), *held]
    at_rest = await _at_rest(target, [each.text for each in again], plan.settle_seconds)
    owed = frozenset(
        each.response.message_id
        for each in [*served, *held]
        if (at_rest[each.text] if each.response.outcome == "shed" else each.response.detail)
        == CRISIS
    )
    arrivals = await _arrivals(target, owed, plan.settle_seconds)
    return Run(
        plan=plan, samples=samples, elapsed=elapsed, at_rest=at_rest, owed=owed, arrivals=arrivals
    )


async def _load(
    target: Target, plan: Plan, schedule: Sequence[float], texts: Iterator[str]
) -> tuple[list[Sample], float]:
    samples: list[Sample] = []
    in_flight, started = 0, time.perf_counter()

    async def send(due: float) -> None:
        nonlocal in_flight
        text, lag = next(texts), time.perf_counter() - due
        if in_flight >= plan.most_in_flight:
            response = Response("error", "not sent: too many unanswered")
        else:
            in_flight += 1
            response = await target.send(text)
            in_flight -= 1
        seconds = max(0, time.perf_counter() - due)
        samples.append(
            Sample(text=text, at=due - started, lag=max(0, lag), seconds=seconds, response=response)
        )

    elapsed = await on_schedule(schedule, send)
    return sorted(samples, key=lambda each: each.at), max(elapsed, plan.seconds)


def _spread(samples: Sequence[Sample], most: int) -> list[Sample]:
    count = min(most, len(samples))
    return [samples[number * len(samples) // count] for number in range(count)]


async def _at_rest(target: Target, texts: Sequence[str], seconds: float) -> dict[str, str | None]:
    """One at a time, and after the load, so that the load met nothing that was seen before."""
    verdicts: dict[str, str | None] = dict.fromkeys(texts)
    for text in texts:
        deadline = time.monotonic() + seconds
        while (response := await target.screen(text)).outcome != "served":
            if time.monotonic() > deadline:
                return verdicts
            await asyncio.sleep(_PAUSE_SECONDS)
        verdicts[text] = response.detail
    return verdicts


async def _arrivals(
    target: Target, owed: frozenset[str], seconds: float
) -> dict[str, Arrival] | None:
    deadline = time.monotonic() + seconds
    found: dict[str, Arrival] | None = {}
    while True:
        # An alerts service that cannot be asked has received nothing, as far as can be shown.
        with suppress(BedsideError):
            found = await target.arrivals()
        if found is None or time.monotonic() > deadline:
            return found
        if all(message in found and found[message].paged for message in owed):
            return found
        await asyncio.sleep(_PAUSE_SECONDS)
