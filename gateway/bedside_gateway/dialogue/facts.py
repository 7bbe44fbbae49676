"""What the dialogue is told: who is writing, what they sent, and how it was screened."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bedside_text import Language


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


@dataclass(frozen=True, kw_only=True)
class Utterance:
    text: str = ""
    choices: tuple[str, ...] = ()
    """Ids of the options and actions tapped."""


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
    """Ids of the physical rules that fired. They choose the instructions."""

    @property
    def psychological(self) -> bool:
        return self.suicidal_ideation or self.distress

    @property
    def crisis(self) -> bool:
        """The turn gets fixed wording alone: no search and no generated text."""
        return self.psychological or self.emergency
