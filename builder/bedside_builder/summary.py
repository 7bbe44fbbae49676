"""What an editor is told before a release goes into service."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from bedside_builder.curation import located, new_doubts
from bedside_packs.pack import Pack
from bedside_packs.problems import Problem
from bedside_packs.safety import read_cues, read_examples
from bedside_releases.activation import Note

Hazard = Literal["removal", "examples", "restriction", "shifted", "stale"]
"""Each takes a second step."""

_MUCH = 10
_MUCH_OF_ALL = 0.1


@dataclass(frozen=True, kw_only=True)
class Summary:
    added: int
    changed: int
    removed: int
    before: int
    """How many items the active release has."""
    examples_removed: int
    warnings: list[Problem]
    hazards: list[Hazard]
    note: Note = field(repr=False)


def summarise(old: Pack | None, new: Pack, note: Note, *, stale: bool) -> Summary:
    """`stale`: another release has gone into service since this one was made."""
    was, now = ({item.id: item for item in pack.items} if pack else {} for pack in (old, new))
    removed, doubts = len(was.keys() - now.keys()), new_doubts(old, new)
    examples = len({*_examples(old)} - {*_examples(new)}) if old else 0
    hazards: dict[Hazard, bool] = {
        "removal": removed >= min(_MUCH, max(1, _MUCH_OF_ALL * len(was))),
        "examples": examples > 0,
        "restriction": any(doubt.evidence for doubt in doubts),
        "shifted": sum(doubt.shifted for doubt in doubts) > 1,
        "stale": stale,
    }
    return Summary(
        added=len(now.keys() - was.keys()),
        changed=sum(was[name] != now[name] for name in was.keys() & now.keys()),
        removed=removed,
        before=len(was),
        examples_removed=examples,
        warnings=[located(doubt, note.places) for doubt in doubts],
        hazards=[name for name, holds in hazards.items() if holds],
        note=note,
    )


def _examples(pack: Pack) -> Iterable[str]:
    yield from (example.text for example in read_examples(pack, "pack"))
    for cues in read_cues(pack, "pack"):
        yield from (*cues.suicidal_ideation, *cues.distress)
