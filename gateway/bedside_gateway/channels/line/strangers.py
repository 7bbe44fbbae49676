"""What is said to someone who is not linked, or of whom that cannot be told just now."""

from typing import Literal

from bedside_gateway.dialogue import Part, Phrasebook, Reply, Verdict
from bedside_gateway.dialogue.instructions import in_their_language, physical_parts
from bedside_gateway.dialogue.protective import fitting_lines
from bedside_text import Language

Standing = Literal["stranger", "cannot_tell", "bad_code", "unlinked"]


def reply_to(book: Phrasebook, standing: Standing, verdict: Verdict, language: Language) -> Reply:
    """It always has the help lines, since screening may have missed something or been down."""
    parts = [*in_their_language(book, verdict, language), *physical_parts(book, verdict, language)]
    if verdict.psychological:
        parts.append(Part(kind="important", text=book.say("line.stranger_support", language)))
    names = ["bad_code", "stranger"] if standing == "bad_code" else [standing]
    parts += [Part(text=book.say(f"line.{name}", language)) for name in names]
    urgent = verdict.emergency or verdict.imminent or not verdict.psychological
    lines = fitting_lines(book, language, psychological=True, urgent=urgent)
    return Reply(language=language, parts=tuple(parts), help_lines=lines)
