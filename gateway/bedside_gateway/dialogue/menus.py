"""Build a menu, and read a tap, a number or a stock phrase against it."""

import re
from dataclasses import replace

from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.reply import Menu, Option
from bedside_gateway.dialogue.smalltalk import Talk
from bedside_gateway.dialogue.state import Asked, Inquiry
from bedside_gateway.dialogue.steps import Move
from bedside_gateway.dialogue.trace import Round
from bedside_text import fold, squeeze

_NUMERALS = {
    numeral: number
    for numerals in (
        "one two three four five six seven eight nine",
        "first second third fourth fifth sixth seventh eighth ninth",
        "一 二 三 四 五 六 七 八 九",
    )
    for number, numeral in enumerate(numerals.split(), 1)
}
_TOKEN = re.compile(r"[0-9]{1,4}(?:st|nd|rd|th)?|[a-z]+|[^\W_]")
_AROUND_NUMBERS = re.compile(
    r"\b(?:i|it|is|the|and|or|both|also|number|numbers|option|options|choose|pick|please|thanks)\b"
    r"|\b(?:think|guess|suppose|maybe|probably|mostly|mainly)\b|应该|大概|可能|好像|比较像"
    r"|\bno\.|(?<=st|nd|rd|th) one\b|[我选择第个项号是和跟与及或还有都的吧啦喔啊耶谢]"
)


def open_menu(draft: Draft, inquiry: Inquiry, move: Move) -> None:
    """Ids hold the turn, so that a tap on an old menu is never read against a new one."""
    labels = [option.label for option in move.options]
    if move.kind == "ask":
        prompt, hint = move.prompt, draft.text("menu.hint_several")
        labels += [draft.text("option.other"), draft.text("option.skip")]
    else:
        prompt = draft.text("menu.closest" if len(labels) > 1 else "menu.only")
        if any(not earlier.facet and not earlier.chosen for earlier in inquiry.rounds):
            prompt = draft.text("menu.further")
        hint = draft.text("menu.hint_one")
        labels.append(draft.text("option.none"))
    draft.menu = Menu(
        prompt=prompt,
        options=tuple(
            Option(id=f"{draft.state.turns + 1}.{number}", label=label)
            for number, label in enumerate(labels, 1)
        ),
        multiple=move.kind == "ask",
        hint=hint,
        heading=draft.heading(inquiry),
    )
    shown = Round(facet=move.facet, gain=move.gain, shown=tuple(each.id for each in move.options))
    asked = Asked(inquiry=inquiry, menu=draft.menu, round=shown, lasting=move.lasting)
    draft.state = replace(draft.state, asked=asked)
    so_far = replace(inquiry, rounds=(*inquiry.rounds, shown))
    draft.decisions.append(draft.decision("asked", so_far))


def numbers(text: str) -> tuple[int, ...]:
    """The positions in a text such as "1, 3" or "第二個" that names nothing else."""
    tokens = _TOKEN.findall(_AROUND_NUMBERS.sub(" ", fold(text)))
    if not all(token in _NUMERALS or token[0] in "0123456789" for token in tokens):
        return ()
    return tuple(_NUMERALS.get(token) or int(token.rstrip("stndrh")) for token in tokens)


def typed_choices(menu: Menu, text: str) -> tuple[str, ...]:
    """The ids that a text names by position or label. A position past the end gives ""."""
    for number, option in enumerate(menu.options, 1):
        if squeeze(text) in (squeeze(option.label), squeeze(f"{number}{option.label}")):
            return (option.id,)
    ids = {number: option.id for number, option in enumerate(menu.options, 1)}
    positions = numbers(text)
    if len(positions) == 1 and positions[0] not in ids and menu.multiple:
        digits = str(positions[0])
        if len(set(digits)) == len(digits):  # "13" is 1 and 3, typed without the space.
            positions = tuple(map(int, digits))
    return tuple(ids.get(position, "") for position in positions)


def read_choices(asked: Asked, choices: tuple[str, ...]) -> Round | None:
    """None if any of them is not on the menu."""
    ids = [option.id for option in asked.menu.options]
    if not set(choices) <= set(ids):
        return None
    shown = asked.round.shown
    chosen = tuple(value for value, choice in zip(shown, ids, strict=False) if choice in choices)
    other = ids[len(shown)] in choices
    return replace(asked.round, chosen=chosen, other=other, skipped=not chosen and not other)


def read_talk(asked: Asked, talk: Talk) -> Round | None:
    """The reply that a stock phrase gives, if it gives one."""
    shown = asked.round.shown
    if talk.only("both"):
        return replace(asked.round, chosen=shown[:2])
    if talk.only("all") or (len(shown) == 1 and talk.only("yes")):
        return replace(asked.round, chosen=shown)
    if talk.only("unsure"):
        return replace(asked.round, skipped=True)
    if talk.only("none", "no", "not_helped"):
        return replace(asked.round, other=True)
    return None
