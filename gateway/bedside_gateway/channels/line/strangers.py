"""What is said to someone who is not linked, or of whom that cannot be told just now."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Literal

from bedside_gateway.channels.line.events import Event
from bedside_gateway.channels.line.sender import Sender, remember
from bedside_gateway.conversations.screening import within_budget
from bedside_gateway.conversations.turn import Turns
from bedside_gateway.dialogue import Part, Phrasebook, Profile, Reply, Verdict
from bedside_gateway.dialogue.instructions import in_their_language, physical_parts
from bedside_gateway.dialogue.protective import fitting_lines
from bedside_gateway.identifiers import derive
from bedside_gateway.identity.control import Access
from bedside_text import Language, detect_language

Standing = Literal["stranger", "cannot_tell", "bad_code", "unlinked"]


@dataclass(kw_only=True)
class Strangers:
    access: Access
    sender: Sender
    turns: Turns
    _told: OrderedDict[str, bool] = field(default_factory=OrderedDict)
    """Of each message from someone unknown that has had its reply, whether it is a crisis."""

    async def tell(self, event: Event, standing: Standing) -> tuple[bool, bool]:
        """Whether it is a crisis, and whether they were told. Only a crisis is worth a push."""
        if (key := derive(event.id, standing)) in self._told:
            return self._told[key], True
        verdict = Verdict()
        if event.text.strip() and not self.access.limits.messages.take(event.user):
            text, spare_only = within_budget(event.text), standing != "cannot_tell"
            screening = await self.turns.safety.screen(
                text, (), Profile(), derive("line", event.user), spare_only=spare_only
            )
            verdict = screening.verdict
        book = self.turns.releases.current.book
        language = detect_language(event.text, book.manifest.language)
        reply = reply_to(book, standing, verdict, language)
        sent = await self.sender.say(
            event.user, reply, token=event.reply_token, key=key * verdict.crisis
        )
        if told := sent != "unavailable" or not verdict.crisis:
            remember(self._told, key, verdict.crisis)
        return verdict.crisis, told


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
