"""Replies and taps as plain text, for the terminal and the care team's transcript."""

from collections.abc import Iterable

from bedside_gateway.dialogue import protocols, topics
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import Part, Reply
from bedside_gateway.dialogue.state import State
from bedside_text import Language, localise


def plain_text(reply: Reply) -> str:
    """Options are numbered and actions bracketed: the patient can type either back."""
    blocks = [_part(part) for part in reply.parts]
    blocks.append(
        "\n".join(
            f"  {line.number}  {line.name}" + (f" ({line.note})" if line.note else "")
            for line in reply.help_lines
        )
    )
    if menu := reply.menu:
        options = [
            f"  {number}. {option.label}" if menu.numbered else f"  [{option.label}]"
            for number, option in enumerate(menu.options, 1)
        ]
        blocks.append("\n".join([menu.heading, menu.prompt, *options, menu.hint]).strip())
    blocks.append(" ".join(f"[{action.label}]" for action in reply.actions))
    return "\n\n".join(block for block in blocks if block)


def tapped(book: Phrasebook, state: State | None, choices: Iterable[str]) -> str:
    """The labels of what was tapped. An id that stands for nothing is left out."""
    language = (state.language if state else None) or book.manifest.language
    labels = {
        topics.PREFIX + item.id: localise({item.language: item.question}, language)
        for item in book.common
    }
    if state and state.asked:
        labels |= {option.id: option.label for option in state.asked.menu.options}
    found = []
    for choice in choices:
        action = f"action.{choice.partition('.')[0]}"
        if answer := protocols.label(book, choice, language):
            found.append(answer)
        elif choice in labels or action in book.messages:
            found.append(labels.get(choice) or book.say(action, language))
    return listed(book, found, language)


def listed(book: Phrasebook, labels: Iterable[str], language: Language) -> str:
    return (book.say("list_separator", language) + " " * (language == "en")).join(labels)


def _part(part: Part) -> str:
    sources = ["— " + f"{source.title} {source.url}".strip() for source in part.sources]
    lines = [
        part.heading,
        f"» {part.item_question}" if part.item_question else "",
        f"! {part.caution}" if part.caution else "",
        f"! {part.text}" if part.kind == "important" else part.text,
        *sources,
        f"({part.notice})" if part.notice else "",
    ]
    return "\n".join(line for line in lines if line)
