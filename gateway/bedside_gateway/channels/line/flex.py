"""A reply as LINE's messages.

All are Flex messages. Their buttons stay in the chat, whereas quick replies vanish with the next
message, and a locked screen shows their neutral `altText` in place of their words.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bedside_gateway.dialogue import HelpLine, Menu, Option, Part, Phrasebook, Reply, plain_text
from bedside_gateway.dialogue.transcript import listed

Block = dict[str, Any]

MESSAGES_A_CALL = 5
PICKING = "pick "
"""Starts the data of a tap that adds to several choices, which follow it between spaces."""
SEVERAL = "choices "
"""Starts the data of the tap that sends them."""

_BUBBLE_BYTES = 28_000
_TEXT_CHARACTERS = 1000
_PLAIN_CHARACTERS = 2500
_LABEL_CHARACTERS = 40
_DATA_CHARACTERS = 300
_STANDING_ALONE = 2
_URI = re.compile(r"tel:\+?[0-9]+|https://[!-~]{1,990}")
_BRAND, _DANGER, _MUTED = "#0B5D5B", "#B3261E", "#55615F"


def messages(book: Phrasebook, reply: Reply) -> list[Block]:
    lines = [_help_line(each) for each in reply.help_lines]
    asks = list(_menu(book, reply, reply.menu)) if reply.menu else []
    actions = [_button(each.label, each.id, filled=each.id == "nurse") for each in reply.actions]
    # A question stays next to its buttons, at the bottom, where the chat comes to rest.
    texts = [part for part in reply.parts if part.kind == "text"]
    asked = texts[-1:] if any(each.id.startswith("yes.") for each in reply.actions) else []
    said = [block for part in reply.parts if part not in asked for block in _part(part)]
    asks += [block for part in asked for block in _text(part.text, weight="bold")]
    alt_text = book.say("line.notification", reply.language)
    return [
        {
            "type": "flex",
            "altText": alt_text,
            "contents": {
                "type": "bubble",
                "size": "giga",
                "body": {"type": "box", "layout": "vertical", "spacing": "md", "contents": blocks},
            },
        }
        for blocks in _within_limit([*said, *lines, *asks, *actions])
    ]


def plain(reply: Reply) -> list[Block]:
    """For when LINE refuses the layout. An emoji counts twice towards its 5,000."""
    text = plain_text(reply)
    pieces = (text[at : at + _PLAIN_CHARACTERS] for at in range(0, len(text), _PLAIN_CHARACTERS))
    return [{"type": "text", "text": piece} for piece in pieces][:MESSAGES_A_CALL]


def picking(book: Phrasebook, asked: Reply, picked: Sequence[str]) -> Reply:
    """The menu again, each tap adding to what has been picked so far."""
    assert asked.menu
    language, values = asked.language, asked.menu.options[:-_STANDING_ALONE]
    chosen = [each for each in values if each.id in picked]
    ids = [each.id for each in chosen]
    so_far = book.say(
        "line.chosen", language, labels=listed(book, (it.label for it in chosen), language)
    )
    rest = (
        Option(id=PICKING + " ".join([*ids, it.id]), label=it.label)
        for it in values
        if it not in chosen
    )
    done = Option(id=SEVERAL + " ".join(ids), label=book.say("line.done", language))
    prompt = so_far if chosen else book.say("line.pick", language)
    return replace(
        asked, menu=Menu(prompt=prompt, options=(*rest, *[done] * bool(chosen)), numbered=False)
    )


def _part(part: Part) -> Iterator[Block]:
    yield from _text(part.heading, size="sm", color=_MUTED)
    yield from _text(part.item_question, weight="bold", color=_BRAND)
    yield from _text(part.caution, color=_DANGER)
    styles: dict[str, dict[str, str]] = {
        "important": {"weight": "bold", "color": _DANGER},
        "note": {"size": "md", "color": _MUTED},
    }
    yield from _text(part.text, **styles.get(part.kind, {}))
    for source in part.sources:
        for block in _text(f"— {source.title or source.url}", size="sm", color=_MUTED):
            yield block | _opening(source.title, source.url)
    yield from _text(part.notice, size="sm", color=_MUTED)


def _menu(book: Phrasebook, reply: Reply, menu: Menu) -> Iterator[Block]:
    yield from _text(menu.heading, size="sm", color=_MUTED)
    yield from _text(menu.prompt, weight="bold", color=_BRAND)
    for number, option in enumerate(menu.options, 1):
        yield _button(option.label, option.id, number=number if menu.numbered else 0)
    if menu.multiple:
        yield _button(book.say("line.several", reply.language), PICKING + menu.options[-1].id)
    elif not menu.numbered:
        yield from _text(menu.hint, size="sm", color=_MUTED)


def _help_line(line: HelpLine) -> Block:
    label = f"{line.number} {line.name}"
    contents = [
        *_text(label, weight="bold", color=_DANGER),
        *_text(line.note, size="sm", color=_MUTED),
    ]
    return _box(contents, _DANGER) | _opening(label, line.url)


def _button(label: str, data: str, *, number: int = 0, filled: bool = False) -> Block:
    """A box, since a button would cut a long label short."""
    shown = label[:_DATA_CHARACTERS]
    action = {
        "type": "postback",
        "label": label[:_LABEL_CHARACTERS],
        "data": data,
        "displayText": shown,
    }
    if len(data) > _DATA_CHARACTERS:
        action = {"type": "message", "label": label[:_LABEL_CHARACTERS], "text": shown}
    contents = list(
        _text(f"{number}. {shown}" if number else shown, color="#FFFFFF" if filled else _BRAND)
    )
    return (
        _box(contents, _BRAND)
        | {"action": action}
        | ({"backgroundColor": _BRAND} if filled else {})
    )


def _opening(label: str, url: str) -> Block:
    """One address that LINE does not take would have it refuse the whole message."""
    url = url.partition(",")[0] if url.startswith("tel:") else url
    action = {"type": "uri", "label": (label or url)[:_LABEL_CHARACTERS], "uri": url}
    return {"action": action} if _URI.fullmatch(url) else {}


def _box(contents: list[Block], colour: str) -> Block:
    frame = {
        "borderColor": colour,
        "borderWidth": "1px",
        "cornerRadius": "8px",
        "paddingAll": "12px",
    }
    return {"type": "box", "layout": "vertical", "contents": contents, **frame}


def _text(text: str, **style: str) -> Iterator[Block]:
    for at in range(0, len(text), _TEXT_CHARACTERS):
        if (piece := text[at : at + _TEXT_CHARACTERS]).strip():
            yield {"type": "text", "text": piece, "wrap": True, "size": "lg", **style}


def _within_limit(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    bubble: list[Block] = []
    size = 0
    for block in blocks:
        # As the SDK sends it, with six bytes for each Chinese character.
        length = len(json.dumps(block))
        if bubble and size + length > _BUBBLE_BYTES:
            yield bubble
            bubble, size = [], 0
        bubble, size = [*bubble, block], size + length
    if bubble:
        yield bubble
