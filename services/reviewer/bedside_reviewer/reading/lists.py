"""Several questions under one opening: "Can I shower, drive and work?"."""

from dataclasses import dataclass

from bedside_packs.language import Patterns
from bedside_text import Span

_LONGEST = 160
_MOST_WORDS = 4
_MOST_CHARACTERS = 6


@dataclass(frozen=True)
class ListedQuestion:
    span: Span
    """Its own words. The first entry has the opening too, and the last the closing."""
    wording: tuple[Span, ...]
    """The pieces that make it a whole question."""


def list_entries(text: str, clause: Span, patterns: Patterns) -> list[ListedQuestion]:
    """Nothing, unless the clause of folded `text` is such a list."""
    if clause.end - clause.start > _LONGEST:
        return []
    found = patterns["english_list"].fullmatch(text, *clause) or patterns["chinese_list"].fullmatch(
        text, *clause
    )
    if not found or patterns["one_question"].search(found["rest"]):
        return []
    opening, closing = Span(*found.span("opening")), Span(*found.span("closing"))
    joints = list(patterns["between"].finditer(text, opening.end, closing.start))
    starts = [opening.end, *(joint.end() for joint in joints)]
    items = list(map(Span, starts, [*(joint.start() for joint in joints), closing.start]))
    words = [item.of(text) for item in items]
    if not joints or joints[-1][0].strip() == "," or not all(map(_is_short, words)):
        return []
    acts = [patterns["activity"].match(word) is not None for word in words]
    # "Can I take morphine and drive?" is one question, and its halves have other answers.
    if (
        len(items) == 2
        and joints[0][0] != "、"
        and (not all(acts) or any(map(patterns["taken"].match, words)))
    ):
        return []
    has_verb = bool(found["verb"]) and words[0] != found["verb"].strip()
    if not has_verb and not all(acts):
        return []
    with_verb = Span(opening.start, found.start("rest"))
    return [
        ListedQuestion(
            Span(item.start if at else clause.start, item.end if item != items[-1] else clause.end),
            (opening if acts[at] or not at else with_verb, item, closing),
        )
        for at, item in enumerate(items)
    ]


def _is_short(item: str) -> bool:
    return 0 < len(item.split()) <= _MOST_WORDS if item.isascii() else len(item) <= _MOST_CHARACTERS
