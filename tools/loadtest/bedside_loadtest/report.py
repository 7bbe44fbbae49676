"""A run's figures, held against the objectives."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bedside_loadtest.running import Run, Sample
from bedside_loadtest.target import DEPENDS


@dataclass(frozen=True, kw_only=True)
class Objectives:
    """Beside these: no error, no changed verdict, no lost event, and recovery."""

    p99_ms: float
    shed_share: float = 0
    alert_p99_ms: float = 2000


@dataclass(frozen=True, kw_only=True)
class Percentiles:
    """Milliseconds, by nearest rank."""

    p50: float
    p90: float
    p99: float
    max: float

    def __str__(self) -> str:
        return "  ".join(f"{name} {value:,.1f}" for name, value in vars(self).items()) + " ms"


@dataclass(frozen=True, kw_only=True)
class Events:
    sent: int
    received: int
    paged: int
    delay: Percentiles | None


@dataclass(frozen=True, kw_only=True)
class Report:
    format: int = 1
    target: str
    run: str
    rate: float
    seconds: float
    sent: int
    served: int
    served_per_second: float
    shed: dict[str, int]
    errors: dict[str, int]
    latency: Percentiles | None
    shed_latency: Percentiles | None
    generator_lag: Percentiles | None
    verdicts_compared: int
    verdicts_differing: int
    recovered: bool
    events: Events | None


def percentiles(seconds: Iterable[float]) -> Percentiles | None:
    if not (ordered := sorted(seconds)):
        return None

    def at(share: float) -> float:
        return round(1000 * ordered[math.ceil(share * len(ordered)) - 1], 2)

    return Percentiles(p50=at(0.5), p90=at(0.9), p99=at(0.99), max=at(1))


def summarise(run: Run, *, target: str, name: str) -> Report:
    served, shed, failed = (
        [each for each in run.samples if each.response.outcome == outcome]
        for outcome in ("served", "shed", "error")
    )
    compared = [each for each in served if run.at_rest.get(each.text) not in (None, DEPENDS)]
    return Report(
        target=target,
        run=name,
        rate=run.plan.rate,
        seconds=run.plan.seconds,
        sent=len(run.samples),
        served=len(served),
        served_per_second=round(len(served) / run.elapsed, 1),
        shed=_causes(shed),
        errors=_causes(failed),
        latency=percentiles(each.seconds for each in served),
        shed_latency=percentiles(each.seconds for each in shed),
        generator_lag=percentiles(each.lag for each in run.samples),
        verdicts_compared=len(compared),
        verdicts_differing=sum(run.at_rest[each.text] != each.response.detail for each in compared),
        recovered=None not in run.at_rest.values(),
        events=_events(run),
    )


def missed(report: Report, objectives: Objectives) -> Iterator[str]:
    if not report.latency:
        yield "no message was served"
    elif report.latency.p99 > objectives.p99_ms:
        yield f"p99 is {report.latency.p99:,.1f} ms, over {objectives.p99_ms:,g}"
    if (share := sum(report.shed.values()) / report.sent) > objectives.shed_share:
        yield f"{share:.1%} was shed, over {objectives.shed_share:.1%}"
    if report.errors:
        yield f"{sum(report.errors.values()):,} messages met an error"
    if report.verdicts_differing:
        yield f"{report.verdicts_differing:,} verdicts differ from those at rest"
    if not report.recovered:
        yield "screening did not recover after the load"
    if events := report.events:
        if events.received < events.sent:
            yield f"{events.sent - events.received:,} events did not arrive"
        if events.paged < events.received:
            yield f"{events.received - events.paged:,} events did not reach the pager"
        if events.delay and events.delay.p99 > objectives.alert_p99_ms:
            limit = objectives.alert_p99_ms
            yield f"message to alert p99 is {events.delay.p99:,.1f} ms, over {limit:,g}"


def as_text(report: Report) -> str:
    rows = {
        "Target": report.target,
        "Sent": f"{report.sent:,}, at {report.rate:g} a second for {report.seconds:g} s",
        "Served": f"{report.served:,}, or {report.served_per_second:g} a second",
        "Latency": report.latency,
        "Shed": _listed(report.shed),
        "Shed latency": report.shed_latency,
        "Errors": _listed(report.errors),
        "Generator lag": report.generator_lag,
        "Verdicts": f"{report.verdicts_differing:,} of {report.verdicts_compared:,} differ at rest",
    }
    if events := report.events:
        rows["Events"] = (
            f"{events.sent:,} sent, {events.received:,} received, {events.paged:,} paged"
        )
        rows["Message to alert"] = events.delay
    return "\n".join(f"{name:<18}{value}" for name, value in rows.items() if value)


def _causes(samples: Iterable[Sample]) -> dict[str, int]:
    return dict(Counter(each.response.detail for each in samples).most_common())


def _listed(causes: dict[str, int]) -> str:
    return "; ".join(f"{count:,} ({cause})" for cause, count in causes.items()) or "0"


def _events(run: Run) -> Events | None:
    if run.arrivals is None:
        return None
    arrived = [run.arrivals[message] for message in run.owed if message in run.arrivals]
    return Events(
        sent=len(run.owed),
        received=len(arrived),
        paged=sum(each.paged for each in arrived),
        delay=percentiles(each.seconds for each in arrived),
    )
