"""What the dialogue is told: who is writing, what they sent, and how it was screened."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bedside_packs.protocols import Level
from bedside_text import Language

PHYSICAL = ("emergency", "contact_today")
PSYCHOLOGICAL = ("suicidal_ideation", "distress")
UNSCREENABLE = "language"
"""The kind of same-day problem that text in an unknown language counts as."""


@dataclass(frozen=True)
class Concern:
    """What Bedside is worried about, or suspects. The kind is that of a physical problem."""

    category: str
    kind: str = ""


@dataclass(frozen=True)
class Settled:
    """How the check on a message ended."""

    message: str
    outcome: Literal["yes", "no", "unsure", "overtaken", "unanswered"]


Media = Literal["", "photo", "recording", "video", "file", "location", "sticker", "sad_sticker"]
STICKERS = ("sticker", "sad_sticker")
Finding = Literal["", "severe", "trend", "watch", "steady"]
"""A bad answer, a change that alerts, a smaller change, or what a nurse knows of already."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """An answer in a check-in, or a figure that a writer volunteered."""

    measure: str
    value: float | None
    """None for "Not sure"."""
    answer: str = ""
    """The option's label."""
    level: Level = "none"
    finding: Finding = ""
    check_in: str = ""


@dataclass(frozen=True, kw_only=True)
class EarlierReading(Reading):
    message: str
    at: float
    acknowledged: bool


@dataclass(frozen=True)
class Step:
    """What a message did to a check-in, or to all of them."""

    what: Literal["answered", "finished", "later", "stop", "restart"]
    check_in: str = ""


@dataclass(frozen=True)
class Offer:
    """A check-in that the writer may take up."""

    protocol: str
    id: str = ""
    """Empty where none is waiting for an answer."""


@dataclass(frozen=True, kw_only=True)
class Profile:
    """What enrolment recorded. A crisis reply reads only the first three, which a session holds."""

    language: Language | None = None
    """Used until the writer's own words show theirs."""
    caregiver: bool = False
    """The writer is the patient's caregiver."""
    can_speak: bool | None = None
    treatment_phase: str = ""
    restrictions: Mapping[str, bool] = field(default_factory=dict)
    """Whether each restriction applies. One that is left out is unknown."""
    concerns: tuple[Concern, ...] = ()
    """The open ones that this writer raised, the latest first."""
    others_concerns: tuple[Concern, ...] = ()
    """For screening alone: no reply may show what another writer said."""
    resolved: tuple[Concern, ...] = ()
    """This writer's own that a nurse has resolved within their time, the latest first."""
    being_checked: bool = False
    """A check is waiting for its answer, in any conversation."""
    feelings_checked: bool = False
    """There has been a check about ideation or despair in the last week."""
    active: bool = True
    """At home, and so to be asked."""
    follow_up: bool = False
    readings: tuple[EarlierReading, ...] = ()
    """The latest first, whoever gave them. No reply may quote one."""
    check_in: Offer | None = None
    safety_plan: Mapping[str, str] = field(default_factory=dict)
    """By section. Always empty for a caregiver."""


@dataclass(frozen=True, kw_only=True)
class Utterance:
    id: str = ""
    at: float = 0
    """When it was received, in seconds."""
    text: str = ""
    choices: tuple[str, ...] = ()
    """Ids of the options and actions tapped."""
    media: Media = ""


@dataclass(frozen=True, kw_only=True)
class Verdict:
    suicidal_ideation: bool = False
    distress: bool = False
    emergency: bool = False
    contact_today: bool = False
    imminent: bool = False
    about_other: bool = False
    """The writer is worried about somebody else."""
    rules: tuple[str, ...] = ()
    """The kinds of physical problem. They choose the instructions."""
    urgent_symptom: bool = False
    """With `contact_today`: it needs a nurse now, though no ambulance."""
    unanswered_question: bool = False
    """A question about safety has had no clear answer."""
    nurse_question: bool = False
    """The same for a nurse's question, which is urgent."""
    doubt: Concern | None = None
    """Suspected, and to be asked about before deciding."""
    settled: Settled | None = None
    language: str = ""
    """Set for a language that Bedside cannot reply in."""
    remark: str = ""
    """What the message says of the open concern `about`, such as "worse" or "wait"."""
    about: Concern | None = None
    readings: tuple[Reading, ...] = ()
    step: Step | None = None
    media: bool = False
    """Something that only a person can look at or listen to."""
    plan_section: str = ""
    """The message is this section of the safety plan."""
    worsening: bool = False
    """A trend, where no single reading would alert."""
    stopped_check_ins: bool = False
    dose_question: bool = False
    means_question: bool = False
    """These three hold only under follow-up."""

    @property
    def psychological(self) -> bool:
        return self.suicidal_ideation or self.distress

    @property
    def crisis(self) -> bool:
        """The turn gets fixed wording alone: no search and no generated text."""
        return self.psychological or self.emergency

    @property
    def concerns(self) -> tuple[Concern, ...]:
        physical = next((name for name in PHYSICAL if getattr(self, name)), "")
        felt = [Concern(name) for name in PSYCHOLOGICAL if getattr(self, name)][:1]
        kinds = (self.rules or ("",)) if physical else ()
        return (*(Concern(physical, kind) for kind in kinds), *felt)

    @classmethod
    def of(cls, concern: Concern) -> "Verdict":
        flag: dict[str, Any] = {concern.category: True}
        return cls(**flag, rules=(concern.kind,) if concern.kind else ())

    def joined(self, other: "Verdict") -> "Verdict":
        """The flags of both. The kinds are those of the more urgent physical problem."""
        flags: dict[str, Any] = {name: True for name, value in vars(other).items() if value is True}
        rules = [
            v.rules for v in (self, other) if v.emergency == (self.emergency or other.emergency)
        ]
        kinds = tuple(dict.fromkeys(kind for each in rules for kind in each))
        return replace(
            self,
            **flags,
            rules=kinds,
            settled=other.settled or self.settled,
            readings=(*self.readings, *other.readings),
            step=other.step or self.step,
        )

    def confirmed(self) -> "Verdict":
        """For when no question can be asked: what is suspected counts as found."""
        return replace(self, doubt=None).joined(Verdict.of(self.doubt)) if self.doubt else self
