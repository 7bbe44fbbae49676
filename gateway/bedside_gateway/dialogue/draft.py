"""A turn under way: what it was given, and what it has decided so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bedside_gateway.dialogue.facts import Profile, Verdict
from bedside_gateway.dialogue.instructions import (
    with_instructions,
)
from bedside_gateway.dialogue.outcome import Outcome, Reason, Referral
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.protective import after_crisis, crisis_reply
from bedside_gateway.dialogue.reply import HelpLine, Menu, Option, Part, Reply
from bedside_gateway.dialogue.state import Fact, Inquiry, State, merge
from bedside_gateway.dialogue.trace import Decision, Result, Trace
from bedside_packs.facets import TREATMENT_PHASE
from bedside_text import Language


@dataclass(kw_only=True)
class Draft:
    """Private to one turn, which is why it alone may change."""

    book: Phrasebook
    patient: Profile
    verdict: Verdict
    release: str
    language: Language
    state: State
    reading: str = ""
    parts: list[Part] = field(default_factory=list)
    menu: Menu | None = None
    actions: list[Option] = field(default_factory=list)
    help_lines: tuple[HelpLine, ...] = ()
    calm: bool = False
    referrals: list[Referral] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    model_fault: bool = False

    def text(self, name: str, **values: str) -> str:
        return self.book.say(name, self.language, 0, **values)

    def say(self, *names: str, about: Inquiry | None = None, **values: str) -> None:
        """Add one part, made of these messages."""
        space = " " if self.language == "en" else ""
        text = space.join(self.text(name, **values) for name in names)
        self.parts.append(Part(text=text, heading=self.heading(about) if about else ""))

    def heading(self, inquiry: Inquiry) -> str:
        return self.text("heading", question=inquiry.heading) if inquiry.heading else ""

    def offer(self, *actions: str) -> None:
        self.actions += [self.book.action(name, self.language) for name in actions]

    def refer(self, reason: Reason, question: str) -> None:
        self.referrals.append(Referral(reason=reason, question=question))

    def remember(self, facts: Iterable[Fact]) -> None:
        lasting = tuple(fact for fact in facts if fact.lasting)
        self.state = replace(self.state, facts=merge(self.state.facts, lasting))

    def known(self, inquiry: Inquiry) -> tuple[Fact, ...]:
        """The record outranks earlier remarks, and what was said of this question outranks both."""
        phase = self.patient.treatment_phase
        enrolled = (Fact(facet=TREATMENT_PHASE, values=(phase,)),) if phase else ()
        return merge(merge(self.state.facts, enrolled), inquiry.facts)

    def decision(self, result: Result, inquiry: Inquiry) -> Decision:
        return Decision(
            result=result,
            release=inquiry.release or self.release,
            candidates=inquiry.leaders,
            rounds=inquiry.rounds,
            reason=inquiry.reason,
            followed_up=bool(inquiry.context),
        )

    def finish(self) -> Outcome:
        state = replace(self.state, turns=self.state.turns + 1, language=self.language)
        reply = Reply(
            language=self.language,
            parts=tuple(self.parts),
            help_lines=self.help_lines,
            menu=self.menu,
            actions=tuple(dict.fromkeys(self.actions)),
            calm=self.calm,
        )
        if self.model_fault:
            # The patient did not write what tripped, so a fault gets the gentler of the replies.
            verdict = replace(self.verdict, distress=True)
            reply = crisis_reply(self.book, verdict, self.patient, state=state)
            state = after_crisis(self.state, verdict, reply)
        else:
            reply = with_instructions(self.book, reply, self.verdict, self.patient, state)
        return Outcome(
            state=state,
            reply=reply,
            referrals=tuple(self.referrals),
            gaps=tuple(self.gaps),
            verdict=self.verdict,
            trace=Trace(
                release=self.release,
                reading=self.reading,
                decisions=tuple(self.decisions),
                model_faults=int(self.model_fault),
            ),
        )
