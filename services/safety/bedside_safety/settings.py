"""The safety service's settings."""

from typing import Literal

from pydantic import Field

from bedside_serving.settings import Settings


class SafetySettings(Settings):
    profile: Literal["default", "paper"] = "default"
    """`paper` selects the published methods."""
    safety_queue_short: int = Field(default=64, ge=1)
    """Short messages that may wait for each encoder thread. More are refused at once."""
    safety_queue_long_characters: int = Field(default=32_000, ge=1)
    """Characters of long messages that may wait for each encoder thread."""
    safety_encoder_seconds: float = Field(default=20, gt=0)
    """The longest wait for the encoder, if the caller's deadline is later still."""
    safety_flagged_seconds: float = Field(default=0.5, gt=0)
    """The longest that a crisis found by cues or rules waits for the encoder's opinion."""
    safety_llm_seconds: float = Field(default=4, gt=0)
    """The longest wait for the language model, if the caller's deadline is later still."""
