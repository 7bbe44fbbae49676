"""What the gateway remembers of a turn. The spool writes these as JSON, under `Progress.format`."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from bedside_gateway.dialogue import Reply, Settled, Utterance, Verdict
from bedside_gateway.dialogue.facts import Media
from bedside_gateway.identifiers import derive
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_text import Language

MAX_MESSAGE_CHARACTERS = 4000
CATEGORIES = (
    *("suicidal_ideation", "distress", "emergency", "contact_today"),
    *("urgent_symptom", "unanswered_question", "nurse_question"),
    *("worsening", "stopped_check_ins", "dose_question", "means_question", "media"),
)


class Status(StrEnum):
    """How far a turn has come. It only ever moves down this list."""

    UNSCREENED = "unscreened"
    UNANSWERED = "unanswered"
    RESCREEN = "rescreen"
    """Answered, but a screening channel had failed."""
    DONE = "done"

    @property
    def rank(self) -> int:
        return list(Status).index(self)

    @property
    def pending(self) -> bool:
        return self in (Status.UNSCREENED, Status.UNANSWERED)


@dataclass(frozen=True, kw_only=True)
class Conversation:
    """All of it is in the signed session."""

    id: str
    patient_id: str
    writer_id: str
    relation: Literal["patient", "caregiver", "application"]
    language: Language
    synthetic: bool = False


@dataclass(frozen=True, kw_only=True)
class Incoming:
    """One message from a patient. Its turn has the same id."""

    id: str
    conversation: Conversation
    text: str = ""
    choices: tuple[str, ...] = ()
    received_at: datetime
    synthetic_run: str = ""
    ward: str = ""
    key: str = ""
    """The sender's own name for it."""
    channel: str = ""
    """Empty for the web."""
    media: Media = ""

    @property
    def utterance(self) -> Utterance:
        at, text = self.received_at.timestamp(), self.text[:MAX_MESSAGE_CHARACTERS]
        return Utterance(id=self.id, at=at, text=text, choices=self.choices, media=self.media)

    def says(self, text: str, choices: tuple[str, ...]) -> bool:
        return (self.text, self.choices) == (text, choices)

    def renamed(self) -> "Incoming":
        """With an id of its own, for when its key already stands for another message."""
        return replace(self, id=derive(self.id, self.text, *self.choices))


@dataclass(frozen=True, kw_only=True)
class Signal:
    channel: str
    category: str
    score: float = 1.0
    start: int = 0
    end: int = 0
    kind: str = ""
    rationale: str = ""
    unsure: bool = False


@dataclass(frozen=True, kw_only=True)
class Screening:
    verdict: Verdict
    signals: tuple[Signal, ...] = ()
    incomplete: bool = False
    """Too little ran to call the text safe, though any flag stands."""
    degraded: bool = False
    release: str = ""

    @property
    def categories(self) -> tuple[str, ...]:
        return tuple(name for name in CATEGORIES if getattr(self.verdict, name))

    @property
    def after_reply(self) -> Status:
        return Status.RESCREEN if self.degraded else Status.DONE

    def read_as(self, verdict: Verdict) -> "Screening":
        """With a signal for each flag that came from the conversation, so that staff see why."""
        known = {signal.category for signal in self.signals}
        new = [name for name in CATEGORIES[:4] if getattr(verdict, name) and name not in known]
        added = (Signal(channel="disclosure", category=name) for name in new)
        return replace(self, verdict=verdict, signals=(*self.signals, *added))

    def confirmed(self) -> "Screening":
        return self.read_as(self.verdict.confirmed())

    def finds_more_than(self, old: "Screening") -> bool:
        covered = old.verdict.emergency or old.verdict.language == "other"
        known = {*old.categories, *["contact_today"] * covered}
        return not known.issuperset(self.categories) or self.verdict.imminent > old.verdict.imminent


@dataclass(frozen=True, kw_only=True)
class Event:
    id: str
    patient_id: str
    payload: bytes
    """The protobuf message."""
    urgent: bool
    created_at: datetime


@dataclass(frozen=True, kw_only=True)
class Posting:
    """A reply for the transcript."""

    id: str
    reply: Reply

    @classmethod
    def to(cls, incoming: Incoming, purpose: str, reply: Reply) -> "Posting":
        """A turn has at most one reply for each purpose, however often it is worked on."""
        return cls(id=derive(incoming.id, purpose), reply=reply)


@dataclass(frozen=True, kw_only=True)
class DialogueResult:
    """The dialogue's result, valid only while the conversation is still at `version`."""

    version: int
    state: dict[str, Any]
    trace: dict[str, Any]
    release: str


@dataclass(frozen=True, kw_only=True)
class Progress:
    """One step of a turn. Storing it twice, late or out of order does no harm."""

    format: Literal[1] = 1
    incoming: Incoming
    status: Status
    due_at: datetime | None = None
    screening: Screening | None = None
    posting: Posting | None = None
    events: tuple[Event, ...] = ()
    handed_over: bool = False
    answered: DialogueResult | None = None
    referrals: tuple[str, ...] = ()
    """Why the message goes to the care team: a `dialogue.Referral`'s reason, or "paused"."""
    concerns: tuple[ConcernRecord, ...] = ()
    check_due: datetime | None = None
    """The reply is a check, with this deadline. Such a step is never spooled."""

    @property
    def settled(self) -> Settled | None:
        return self.screening.verdict.settled if self.screening else None


@dataclass(frozen=True, kw_only=True)
class Message:
    """A line of the transcript, as the patient may see it."""

    id: str
    position: int | None
    """Counts from 1. Null for a reply that is not in the database yet."""
    author: Literal["patient", "bedside", "nurse"]
    text: str
    tapped: tuple[str, ...] = ()
    """The labels of the choices that the patient tapped."""
    reply: Reply | None = None
    in_reply_to: str | None = None
    helpful: bool | None = None
    key: str | None = None
    """The `Idempotency-Key` that the patient's message was sent with."""
    media: str | None = None
    """What it is in place of text: photo, recording, video, file, location or sticker."""
    unsent: bool = False
    """Its writer took it back, so it has no content."""
    created_at: datetime
