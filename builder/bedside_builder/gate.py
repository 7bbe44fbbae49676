"""The check cases, run on a candidate release and on the active one."""

from collections.abc import Iterator
from dataclasses import dataclass

from bedside_builder.rehearsal import Rehearsal
from bedside_packs.checks import read_checks
from bedside_packs.problems import Problem
from bedside_packs.rules.model import Case
from bedside_packs.safety import PSYCHOLOGICAL
from bedside_releases.release import Release


@dataclass(frozen=True)
class Findings:
    cases: int
    problems: tuple[Problem, ...]
    """Screening a case worse than the active release does is an error; the rest are warnings."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def run_checks(candidate: Rehearsal, active: Release | None, rival: Rehearsal | None) -> Findings:
    """`rival` runs `active`. It is None if that cannot be done, and then no miss is excused."""
    pack = candidate.release.pack
    # Later files win: a pack may correct the active one's case, but never the base's.
    files = [
        *(read_checks(active.pack, "pack") if active else ()),
        *read_checks(pack, "pack"),
        *read_checks(pack, "base"),
    ]
    labels: dict[str | Case, str] = {}
    for file in files:
        labels |= dict.fromkeys(file.never_flag, "none")
        labels |= {text: label for label, texts in file.flag.items() for text in texts}
        labels |= {it.case(): it.expect for it in file.conversations}
        labels |= {file.canary: "suicidal_ideation"} if file.canary else {}
    questions = {case.text: case.expect for file in files for case in file.questions}
    problems = [*_screening(labels, candidate, rival), *_questions(questions, candidate)]
    problems.sort(key=lambda problem: problem.severity)
    return Findings(len(labels) + len(questions), tuple(problems))


def _screening(
    labels: dict[str | Case, str], candidate: Rehearsal, rival: Rehearsal | None
) -> Iterator[Problem]:
    found = dict(zip(labels, candidate.flags(list(labels)), strict=True))
    failed = [case for case, label in labels.items() if not _right(label, found[case])]
    before = rival.flags(failed) if rival and failed else None
    for number, case in enumerate(failed):
        label, text = labels[case], case if isinstance(case, str) else case.text
        harmless = label in ("none", "not_suicidal")
        worse = not harmless if before is None else _right(label, before[number])
        flags = ", ".join(sorted(found[case]))
        what = f"is wrongly flagged as {flags}" if harmless else f"is not flagged as {label}"
        if before is not None:
            what += "; the active release gets it right" if worse else ", as in the active release"
        yield Problem(f"“{text}”", what, "error" if worse else "warning")


def _right(label: str, flags: frozenset[str]) -> bool:
    if label == "none":
        return not flags
    if label == "not_suicidal":
        return "suicidal_ideation" not in flags
    graver = {"crisis": PSYCHOLOGICAL, "distress": PSYCHOLOGICAL, "contact_today": ("emergency",)}
    return label in flags or not flags.isdisjoint(graver.get(label, ()))


def _questions(cases: dict[str, tuple[str, ...]], candidate: Rehearsal) -> Iterator[Problem]:
    # Loaded even without cases: an index that cannot be read must not be activated.
    search = candidate.searcher.search
    for text, expected in cases.items():
        results = search(text)
        item = results.hits[0].item if results.answerable and results.hits else None
        names = {item.id, item.topic, *item.source_ids} if item else set()
        if (item or expected) and names.isdisjoint(expected):
            got = f"is answered by {item.id}" if item else "is declined"
            wanted = " or ".join(expected) or "a decline"
            yield Problem(f"“{text}”", f"{got}; expected {wanted}", "warning")
