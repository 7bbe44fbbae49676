"""Screening in the layout of the first paper's Tables 3 and 4."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bedside_evaluation.proportions import Proportion
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Category

# A system's name in the report, its name in the tables, and what it can tell.
_METHODS = {
    "keywords": ("Keyword matching", "distress", "ideation"),
    "emotion model": ("Emotion transformer", "distress"),
    "ideation model": ("Suicidal transformer", "ideation"),
    "paper": ("Published pair", "distress", "ideation"),
    "bedside": ("Bedside", "distress", "ideation"),
}
# The labels that say yes, those that say no, and the flags that count. The paper has two labels
# for a message and these files one, so ideation is taken to be distress too.
_COLUMNS: dict[str, tuple[Sequence[str], Sequence[str], Sequence[Category]]] = {
    "distress": ([*PSYCHOLOGICAL, "crisis"], ["none"], PSYCHOLOGICAL),
    "ideation": (
        ["suicidal_ideation"],
        ["none", "not_suicidal", "distress", *PHYSICAL],
        ["suicidal_ideation"],
    ),
}


@dataclass(frozen=True)
class Agreement:
    agreement: Proportion
    false_positives: Proportion
    false_negatives: Proportion


@dataclass(frozen=True)
class Method:
    method: str
    distress: Agreement | None = None
    ideation: Agreement | None = None


def methods(
    labels: Sequence[str], flags: Mapping[str, Sequence[frozenset[Category]]]
) -> list[Method]:
    # Those who are only known not to be suicidal may well be distressed.
    unknown = "distress" if "not_suicidal" in labels else ""
    return [
        Method(name, **{it: _agreement(it, labels, flags[system]) for it in tells if it != unknown})
        for system, (name, *tells) in _METHODS.items()
        if system in flags
    ]


def tables(rows: Sequence[Method]) -> Iterator[str]:
    def line(name: str, width: int, *cells: str) -> str:
        return f"  {name:<22}" + "".join(cell.rjust(width) for cell in cells)

    def shown(row: Method, *figures: str) -> Iterator[str]:
        for column in (row.distress, row.ideation):
            values = [getattr(column, it).value if column else None for it in figures]
            yield from ("-" if value is None else f"{value:.1%}" for value in values)

    yield "\nAgreement with the labels (the paper's Table 3)"
    yield line("Method", 20, "Emotional distress", "Suicidal ideation")
    yield from (line(row.method, 20, *shown(row, "agreement")) for row in rows)
    yield "\nFalse positive and false negative rates (Table 4); EN is distress, SI is ideation"
    yield line("Method", 10, "FPR (EN)", "FNR (EN)", "FPR (SI)", "FNR (SI)")
    for row in rows:
        yield line(row.method, 10, *shown(row, "false_positives", "false_negatives"))


def _agreement(
    column: str, labels: Sequence[str], flags: Sequence[frozenset[Category]]
) -> Agreement | None:
    yes, no, counting = _COLUMNS[column]
    raised = [(label, not it.isdisjoint(counting)) for label, it in zip(labels, flags, strict=True)]
    alarms = [flagged for label, flagged in raised if label in no]
    misses = [not flagged for label, flagged in raised if label in yes]
    right = [not wrong for wrong in (*alarms, *misses)]
    return Agreement(*map(Proportion.of, (right, alarms, misses))) if misses else None
