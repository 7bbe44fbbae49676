"""Several questions under one opening: "Can I shower, drive and work?"."""

import re
from dataclasses import dataclass

from bedside_text import Span

_ACTIVITY = re.compile(
    r"(?:eat|drink|drive|work|shower|bathe|swim|fly|travel|exercise|walk|run|jog|cycle|lift|shave"
    r"|smoke|vape|talk|speak|swallow|chew|sing|cook|garden|brush|floss|wash|wear|play|go|ride"
    r"|return|visit|sleep|take|have|use)\b"
    r"|[吃喝洗开骑上出游运跑爬搭坐抽刷戴打做泡说讲唱工旅散化染刮提下回嚼]"
)
_ENGLISH = re.compile(
    r"(?P<opening>\W*(?:(?:and|also|so) )?(?:(?:when |how soon )?(?:can|could|may) (?:i|we|he|she)"
    r"|is it (?:ok|okay|safe|alright) to|am i allowed to|(?:when )?will (?:i|he|she) be able to)"
    r"(?: still)? )(?P<verb>(?:eat|drink|have|take|use) )?(?P<rest>[a-z ,'-]+?)"
    r"(?P<closing>(?: (?:after|before|during|while|yet|now|again|today|tomorrow|this|next)\b"
    r"[^,]*)?\W*)"
)
_CHINESE = re.compile(
    r"(?P<opening>[^、,]{0,16}?(?:可不可以|能不能|可以|能否|可否|(?<![可功])能))(?P<verb>[吃喝用])?"
    r"(?P<rest>[\u4e00-\u9fff、]+?)(?P<closing>[吗呢]?\W*)"
)
_BETWEEN = re.compile(r",? (?:and|or) |, ?|、|以及|(?<![温缓暖饱柔])和|跟|或是?")
# These ask about a combination, or lead into another thought. Split, they would lose their point.
_ONE_QUESTION = re.compile(
    r"\b(?:together|same time|both|mix\w*|with|then|if|but|because|since|instead|not|is|it|i|my"
    r"|please|thanks?|nurse|doctor)\b|一起|同时|混|配|还是|然后"
)
_TAKEN = re.compile(r"(?:take|have|use|drink|eat)\b|[吃喝用打]")
_LONGEST = 160
_MOST_WORDS = 4
_MOST_CHARACTERS = 6


@dataclass(frozen=True)
class Entry:
    span: Span
    """Its own words. The first entry has the opening too, and the last the closing."""
    wording: tuple[Span, ...]
    """The pieces that make it a whole question."""


def list_entries(text: str, clause: Span) -> list[Entry]:
    """Nothing, unless the clause of folded `text` is such a list."""
    if clause.end - clause.start > _LONGEST:
        return []
    found = _ENGLISH.fullmatch(text, *clause) or _CHINESE.fullmatch(text, *clause)
    if not found or _ONE_QUESTION.search(found["rest"]):
        return []
    opening, closing = Span(*found.span("opening")), Span(*found.span("closing"))
    joints = list(_BETWEEN.finditer(text, opening.end, closing.start))
    starts = [opening.end, *(joint.end() for joint in joints)]
    items = list(map(Span, starts, [*(joint.start() for joint in joints), closing.start]))
    words = [item.of(text) for item in items]
    if not joints or joints[-1][0].strip() == "," or not all(map(_is_short, words)):
        return []
    acts = [_ACTIVITY.match(word) is not None for word in words]
    # "Can I take morphine and drive?" is one question, and its halves have other answers.
    if (
        len(items) == 2
        and joints[0][0] != "、"
        and (not all(acts) or any(map(_TAKEN.match, words)))
    ):
        return []
    has_verb = bool(found["verb"]) and words[0] != found["verb"].strip()
    if not has_verb and not all(acts):
        return []
    with_verb = Span(opening.start, found.start("rest"))
    return [
        Entry(
            Span(item.start if at else clause.start, item.end if item != items[-1] else clause.end),
            (opening if acts[at] or not at else with_verb, item, closing),
        )
        for at, item in enumerate(items)
    ]


def _is_short(item: str) -> bool:
    return 0 < len(item.split()) <= _MOST_WORDS if item.isascii() else len(item) <= _MOST_CHARACTERS
