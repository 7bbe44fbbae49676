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


class OtherRoute(Record):
    """A way to follow some advice without breaking the restriction, such as a feeding tube."""

    names: tuple[Text, ...] = ()
    advice: tuple[Text, ...] = ()
    """Words of advice that fit either route. They conflict unless this one is meant."""
    unless: tuple[Text, ...] = ()
    """Words that show this route to be refused, over, or not the only one."""


class Site(Record):
    """The part of the body that a restriction protects."""

    names: tuple[Text, ...] = ()
    advice: tuple[Text, ...] = ()
    """Words of advice that conflict only with the site in the question, or in their sentence
    or the one before."""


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
    harmless: tuple[Text, ...] = ()
    """Phrases that hold a word of advice and advise no such thing."""
    other_route: OtherRoute = OtherRoute()
    site: Site = Site()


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


def propose_conflicts(
    answer: str, restrictions: Iterable[Restriction], *, question: str = ""
) -> list[Proposal]:
    """The restrictions that following an answer seems to break, for a clinician to review.

    It errs towards proposing: a needless tag costs a referral, a missing one can cost a flap.
    """
    found = ((each.id, _evidence(fold(question), answer, each)) for each in restrictions)
    return [Proposal(name, evidence) for name, evidence in found if evidence]


def _evidence(asked: str, answer: str, restriction: Restriction) -> str | None:
    route, site, answered = restriction.other_route, restriction.site, fold(answer)
    if not _any_of(restriction.advice + route.advice + site.advice).search(answered):
        return None
    # The question alone is not enough: an answer that ignores the tube may mean the mouth.
    on_route = _takes(route, asked) and bool(_any_of(route.names).search(answered))
    before = ""
    for span in split_sentences(answer):
        sentence = fold(span.of(answer))
        at_site = _any_of(site.names).search(f"{asked}\n{before}\n{sentence}")
        advice = restriction.advice + (site.advice if at_site else ())
        if _advises(sentence, advice, restriction, on_route=on_route):
            return span.of(answer)
        before = sentence
    return None


def _takes(route: OtherRoute, text: str) -> bool:
    return bool(_any_of(route.names).search(text)) and not _any_of(route.unless).search(text)


def _advises(
    sentence: str, advice: tuple[str, ...], restriction: Restriction, *, on_route: bool
) -> bool:
    sentence = _any_of(restriction.harmless).sub("~", sentence)
    route = restriction.other_route
    if _any_of(route.unless).search(sentence):
        off_route = sentence
    else:
        # "Have high-protein foods, or you may need a feeding tube" starts with the mouth.
        off_route = "" if on_route else _any_of(route.names).split(sentence)[0]
    return _urges(sentence, advice, restriction) or _urges(off_route, route.advice, restriction)


def _urges(text: str, advice: tuple[str, ...], restriction: Restriction) -> bool:
    for clause in _CLAUSE_END.split(text):
        found = _any_of(advice).search(clause)
        warning = _any_of(restriction.unless).search(clause)
        # The two may overlap, as 不能 and 能吃 do.
        if found and not (warning and warning.start() < found.start()):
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
