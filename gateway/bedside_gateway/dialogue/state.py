"""What a conversation remembers between turns. It holds the patient's words."""

from dataclasses import dataclass
from typing import Literal

from bedside_gateway.dialogue.facts import Concern
from bedside_gateway.dialogue.reply import Menu
from bedside_gateway.dialogue.trace import Round, Scored
from bedside_text import Language

Check = Literal["thoughts", "acting"]


@dataclass(frozen=True, kw_only=True)
class Fact:
    facet: str
    values: tuple[str, ...] = ()
    """Empty where the patient was asked and could not say."""
    lasting: bool = False


@dataclass(frozen=True, kw_only=True)
class Inquiry:
    """One question on its way to an answer. Its candidates are found again on each turn."""

    text: str
    """What is searched for."""
    heading: str = ""
    """The question as written, where it was one of several."""
    context: str = ""
    """The question that it follows up."""
    earlier: str = ""
    """The messages before it, which search reads whether or not it follows from them."""
    last_item: str = ""
    """The item that had just been given."""
    sentence: str = ""
    """That item's sentence which is closest to answering."""
    not_said: bool = False
    """That item may well not say."""
    release: str = ""
    """Set by the first search, so that a clarification finishes on the release it began on."""
    facts: tuple[Fact, ...] = ()
    rounds: tuple[Round, ...] = ()
    rejected: tuple[str, ...] = ()
    leaders: tuple[Scored, ...] = ()
    """The best candidates when last ranked."""
    reason: str = ""
    """The rule behind the last decision."""

    @property
    def in_full(self) -> str:
        return f"{self.context} {self.text}".strip()


@dataclass(frozen=True, kw_only=True)
class Asked:
    """The open menu. Its first options stand for `round.shown`, in order."""

    inquiry: Inquiry
    menu: Menu
    round: Round
    lasting: bool = False
    missed: bool = False
    """The last typed reply matched nothing."""


@dataclass(frozen=True, kw_only=True)
class LastAnswer:
    inquiry: Inquiry
    item: str


@dataclass(frozen=True, kw_only=True)
class Support:
    """Protective mode."""

    check: Check | None = None
    """The question about safety that awaits a reply."""
    denied: bool = False
    """The reply to it was no."""
    has_concern: bool = False
    """It began with a concern, and eases when that ends. Older states have none."""
    reported: bool = False
    """A nurse has been told that it was passed over."""
    about_other: bool = False
    involves_other: bool = False
    """Some message was about somebody else, so a later one could be about either."""
    psychological: bool = True
    urgent: bool = False
    """The patient was told to call an ambulance."""
    rules: tuple[str, ...] = ()
    """The physical rules behind that."""
    held: str = ""
    """A remark that was listened to, and can be looked up on request."""


@dataclass(frozen=True, kw_only=True)
class Run:
    """A protocol under way, with its question open."""

    suspected: Concern
    protocol: str
    question: str
    points: int = 0
    message: str = ""
    """For a check: the message that screening was unsure of."""
    at: float = 0
    """When that message came."""
    lapsed: bool = False
    """It has passed its deadline, or been settled outside the dialogue."""
    text: str = ""
    """What the writer asked, to be taken up afterwards."""
    check_in: str = ""
    """The id of the check-in that this is."""
    repeats: int = 0
    """How often a check-in's question has been put again."""

    @property
    def timed(self) -> bool:
        return bool(self.message) and not self.lapsed


@dataclass(frozen=True, kw_only=True)
class SameDay:
    """A problem to report today, as a state held it before there were concerns. Only read."""

    turn: int
    rules: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Nurse:
    """A nurse has written, so what the writer sends is for her."""

    wrote_at: float
    question: str = ""
    """What she last asked, as the writer would say it."""
    about: Literal["", "feelings", "body"] = ""
    """Set if that is a question about safety."""
    no_worries: bool = False
    """As in "are you safe?", where a no is the answer to worry about."""
    reply: str = ""
    """The id of the writer's last message since."""
    replied_at: float = 0
    waiting: str = ""
    """What they have written since, for Bedside to answer if they ask."""


@dataclass(frozen=True, kw_only=True)
class State:
    version: Literal[1] = 1
    turns: int = 0
    language: Language | None = None
    facts: tuple[Fact, ...] = ()
    asked: Asked | None = None
    topics: bool = False
    """The last reply listed the common questions."""
    waiting: tuple[Inquiry, ...] = ()
    """The rest of a message with several questions."""
    shown: tuple[str, ...] = ()
    """Items already given in answer to that message."""
    last: LastAnswer | None = None
    recent: tuple[str, ...] = ()
    """The last messages that were searched for."""
    offered: str = ""
    """The question that the patient was offered to have passed on."""
    for_nurse: bool = False
    """The last reply invited a note for the nurse."""
    nurse: Nurse | None = None
    support: Support | None = None
    run: Run | None = None
    check_in: Run | None = None
    """Where a check-in has got to, while other questions come between."""
    figure: str = ""
    """The measure that the last message gave, so that "now 6" is understood."""
    same_day: SameDay | None = None
    supportive_replies: int = 0
    reassurances: int = 0
    """These two choose the next variants, so that none is said twice running."""

    @property
    def promised(self) -> tuple[Inquiry, ...]:
        """Those of several questions that have had no answer yet."""
        opened = self.asked.inquiry if self.asked else None
        return (opened, *self.waiting) if opened and opened.heading else self.waiting

    @property
    def subject(self) -> str:
        """The question that a follow-up would lean on."""
        inquiry = self.asked.inquiry if self.asked else self.last.inquiry if self.last else None
        return (inquiry.context or inquiry.text) if inquiry else self.offered


def merge(older: tuple[Fact, ...], newer: tuple[Fact, ...]) -> tuple[Fact, ...]:
    return tuple({fact.facet: fact for fact in (*older, *newer)}.values())
