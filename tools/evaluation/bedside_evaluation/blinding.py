"""The first paper's ranking study: hide which system wrote each answer, then score the ranks."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from bedside_serving.errors import BedsideError

CRITERIA = ("Clarity", "Readability", "Suitability", "Professional tone", "Overall")
MAX_SYSTEMS = 10
MAX_QUESTIONS = 1000


class Key(BaseModel):
    """Kept from the raters. An answer's code is the only link back to its system."""

    format: Literal[1]
    questions: list[dict[str, str]]
    """For each question, the system behind each answer's code."""


@dataclass(frozen=True)
class Blinded:
    code: str
    question: str
    answer: str


@dataclass(frozen=True)
class Rating:
    """One row as a rater filled it in."""

    where: str
    code: str
    ranks: Sequence[str]


def blind(answers: Mapping[str, Mapping[str, str]], *, seed: int) -> tuple[list[Blinded], Key]:
    """`answers` holds each system's answer to each question."""
    if not 2 <= len(answers) <= MAX_SYSTEMS:
        raise BedsideError(f"give the answers of 2 to {MAX_SYSTEMS} systems")
    questions = list(dict.fromkeys(question for own in answers.values() for question in own))
    if not 1 <= len(questions) <= MAX_QUESTIONS:
        raise BedsideError(f"give 1 to {MAX_QUESTIONS} questions")
    for system, own in answers.items():
        if missing := [question for question in questions if question not in own]:
            raise BedsideError(f"{system} has no answer to {len(missing)} of the questions")
    # The codes name their study, so that a workbook cannot be scored with another's key.
    study = hashlib.sha256(repr((seed, answers)).encode()).hexdigest()[:4]
    shuffler = random.Random(seed)
    rows: list[Blinded] = []
    key = Key(format=1, questions=[])
    for number, question in enumerate(questions, 1):
        order = shuffler.sample(list(answers), len(answers))
        codes = {f"Q{number}{chr(65 + at)}-{study}": system for at, system in enumerate(order)}
        key.questions.append(codes)
        rows += [Blinded(code, question, answers[name][question]) for code, name in codes.items()]
    return rows, key


def score(key: Key, raters: Iterable[Sequence[Rating]]) -> dict[str, dict[str, tuple[float, int]]]:
    """Mean points and the number of rankings, by criterion and system.

    With n systems the first rank earns n points and the last earns 1. A ranking left wholly blank
    is passed over; any other fault is raised, all at once.
    """
    points: dict[str, dict[str, list[int]]] = {name: defaultdict(list) for name in CRITERIA}
    known = {code for codes in key.questions for code in codes}
    faults: list[str] = []
    for ratings in raters:
        by_code = {rating.code: rating for rating in ratings}
        faults += [
            f"{r.where}: this code is not in the key" for r in ratings if r.code not in known
        ]
        faults += [f"{r.where}: this code is repeated" for r in ratings if by_code[r.code] is not r]
        for codes in key.questions:
            rows = [by_code[code] for code in codes if code in by_code]
            wanted = {str(rank) for rank in range(1, len(codes) + 1)}
            for column, criterion in enumerate(CRITERIA):
                ranks = [row.ranks[column] for row in rows]
                if set(ranks) == wanted:
                    for row, rank in zip(rows, ranks, strict=True):
                        points[criterion][codes[row.code]].append(len(codes) + 1 - int(rank))
                elif any(ranks):
                    faults.append(
                        f"{rows[0].where}, {criterion}: use each rank from 1 to {len(codes)} "
                        "once among this question's answers"
                    )
    if faults:
        raise BedsideError("\n".join(faults))
    if not any(points.values()):
        raise BedsideError("no ranks are filled in")
    return {
        criterion: {system: (fmean(own), len(own)) for system, own in sorted(systems.items())}
        for criterion, systems in points.items()
    }
