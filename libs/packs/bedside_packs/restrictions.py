"""`restrictions.yaml`: conditions under which ordinary advice can harm a patient."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from bedside_packs.files import Record, Text, Wording, read_yaml
from bedside_packs.language import read_patterns
from bedside_packs.pack import Pack
from bedside_text import fold, split_sentences

FILE = "restrictions.yaml"
_CLAUSE_END = read_patterns(None, "breaks")["warning_end"]


class Restriction(Record):
    id: Text
    label: Wording
    """As staff see it at enrolment."""
    caution: Wording
    """Shown with a conflicting item when nobody has said whether the restriction applies."""
    advice: tuple[Text, ...] = ()
    """Words by which an answer advises what the restriction forbids."""
    unless: tuple[Text, ...] = ()
    """Words that, earlier in the same clause, turn such advice into a warning against it."""


class Restrictions(Record):
    restrictions: tuple[Restriction, ...] = ()


@dataclass(frozen=True)
class Proposal:
    restriction: str
    evidence: str
    """The sentence of the answer that gives the advice."""


def load_restrictions(pack: Pack) -> dict[str, Restriction]:
    """The base's restrictions by id. A pack adds its own, or replaces one. Raises `PackError`."""
    files = (read_yaml(path, Restrictions) for path in pack.files(FILE))
    return {found.id: found for file in files for found in file.restrictions}


def propose_conflicts(answer: str, restrictions: Iterable[Restriction]) -> list[Proposal]:
    """The restrictions that an answer seems to conflict with, for a clinician to review.

    It errs towards proposing: a needless tag costs a referral, a missing one can cost a flap.
    """
    folded = fold(answer)
    proposals = []
    for restriction in restrictions:
        if not _any_of(restriction.advice).search(folded):
            continue
        sentences = (span.of(answer) for span in split_sentences(answer))
        if evidence := next((each for each in sentences if _advises(each, restriction)), None):
            proposals.append(Proposal(restriction.id, evidence))
    return proposals


def _advises(sentence: str, restriction: Restriction) -> bool:
    for clause in _CLAUSE_END.split(fold(sentence)):
        found = _any_of(restriction.advice).search(clause)
        if found and not _any_of(restriction.unless).search(clause, 0, found.start()):
            return True
    return False


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """Latin words match whole; Chinese has no spaces to match between."""
    folded = [fold(word) for word in words]
    latin = "|".join(re.escape(word) for word in folded if word.isascii())
    patterns = [re.escape(word) for word in folded if not word.isascii()]
    if latin:
        patterns.append(rf"(?<![a-z])(?:{latin})(?![a-z])")
    return re.compile("|".join(patterns) or "(?!)")
