"""Latency over a run, as SVG. The scale is logarithmic, since overload spans several decades."""

import math
from collections import defaultdict
from collections.abc import Iterator
from html import escape

from bedside_loadtest.report import percentiles
from bedside_loadtest.running import Run

_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 780, 60, 370
_MOST_STEPS = 60
_LEAST_MS = 0.1
# Colours that stay apart under the common kinds of colour blindness.
_SERIES = (
    ("served, median", "served", "p50", "#0072b2"),
    ("served, p99", "served", "p99", "#d55e00"),
    ("shed, p99", "shed", "p99", "#009e73"),
    ("errors, p99", "error", "p99", "#000000"),
)


def latency_plot(run: Run, title: str) -> str:
    lines = {name: list(_points(run, outcome, rank)) for name, outcome, rank, _ in _SERIES}
    logs = [math.log10(ms) for points in lines.values() for _, ms in points]
    low, high = math.floor(min(logs)), math.floor(max(logs)) + 1

    def x(seconds: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * seconds / run.plan.seconds, 1)

    def y(ms: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (math.log10(ms) - low) / (high - low), 1)

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 420" font-family="sans-serif" '
        f'font-size="12" role="img"><title>{escape(title)}</title>',
        '<rect width="800" height="420" fill="white"/>',
        f'<text x="{_LEFT}" y="22" font-size="15">{escape(title)}</text>',
        f'<text x="{(_LEFT + _RIGHT) / 2}" y="410" text-anchor="middle">Seconds of load</text>',
    ]
    for ms in (10.0**power for power in range(low, high + 1)):
        parts += [
            f'<path d="M{_LEFT} {y(ms)}H{_RIGHT}" stroke="#ddd"/>',
            f'<text x="{_LEFT - 6}" y="{y(ms) + 4}" text-anchor="end">{ms:,g} ms</text>',
        ]
    for seconds in (run.plan.seconds * fifth / 5 for fifth in range(6)):
        parts.append(f'<text x="{x(seconds)}" y="388" text-anchor="middle">{seconds:g}</text>')
    drawn = [(name, colour) for name, _, _, colour in _SERIES if lines[name]]
    for number, (name, colour) in enumerate(drawn):
        points = [(x(seconds), y(ms)) for seconds, ms in lines[name]]
        path = " ".join(f"{across},{down}" for across, down in points)
        parts += [
            f'<g fill="{colour}"><text x="{_LEFT + 130 * number}" y="44">● {name}</text>',
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="1.5"/>',
            *(f'<circle cx="{across}" cy="{down}" r="2.5"/>' for across, down in points),
            "</g>",
        ]
    return "\n".join([*parts, "</svg>\n"])


def _points(run: Run, outcome: str, rank: str) -> Iterator[tuple[float, float]]:
    steps = min(_MOST_STEPS, math.ceil(run.plan.seconds))
    width = run.plan.seconds / steps
    by_step: dict[int, list[float]] = defaultdict(list)
    for each in run.samples:
        if each.response.outcome == outcome:
            by_step[min(int(each.at / width), steps - 1)].append(each.seconds)
    for step, seconds in sorted(by_step.items()):
        yield (step + 0.5) * width, max(_LEAST_MS, getattr(percentiles(seconds), rank))
