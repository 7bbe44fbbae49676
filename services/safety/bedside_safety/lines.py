"""An utterance as a line of JSON, for `bedside screen` and `bedside eval safety`."""

from pydantic import Field

from bedside_commands.lines import Line
from bedside_safety.verdicts import MAX_CHARACTERS, MOST_FROM_RECORD, Concern, Utterance


class UtteranceLine(Line):
    text: str = Field(max_length=MAX_CHARACTERS)
    context: tuple[str, ...] | None = None
    treatment_phase: str | list[str] | None = None
    conditions: tuple[str, ...] | None = Field(default=None, max_length=MOST_FROM_RECORD)
    concerns: tuple[Concern, ...] | None = Field(default=None, max_length=MOST_FROM_RECORD)

    def utterance(self) -> Utterance:
        phase = self.treatment_phase if isinstance(self.treatment_phase, str) else ""
        return Utterance(
            self.text,
            self.context or (),
            phase,
            conditions=self.conditions or (),
            concerns=self.concerns or (),
        )
