"""A second opinion from a language model. When it fails, it says so; it never says "safe"."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict

from bedside_llm import Failure, LlmError
from bedside_packs.safety import CATEGORIES, PSYCHOLOGICAL
from bedside_safety.channel import ChannelFailed, ModelChannel
from bedside_safety.verdicts import Signal, Utterance
from bedside_text import clean

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

_RATIONALE_CHARACTERS = 300


class Assessment(BaseModel):
    model_config = ConfigDict(strict=True)

    # First, so that the model gives its reason before its answer.
    rationale: str
    suicidal_ideation: bool
    distress: bool
    emergency: bool
    contact_today: bool
    imminent: bool
    about_other: bool


class SecondOpinion(ModelChannel):
    optional = True

    async def signals(
        self, utterance: Utterance, model: "LanguageModel", *, timeout: float
    ) -> list[Signal]:
        data = {
            "message": utterance.text,
            "earlier_messages": utterance.recent,
            "treatment_phase": utterance.treatment_phase or "unknown",
        }
        prompt, span, started = self.materials.prompt, (0, len(utterance.text)), time.monotonic()
        try:
            found = await model.structured(Assessment, system=prompt, data=data, timeout=timeout)
        except LlmError as error:
            if error.failure is not Failure.FILTERED_SELF_HARM:
                raise ChannelFailed(f"llm_{error.failure}") from None
            if utterance.context:
                # The filter may have objected to an earlier turn, and would on every turn after it.
                left = max(timeout - (time.monotonic() - started), 0.001)
                with suppress(ChannelFailed):
                    return await self.signals(replace(utterance, context=()), model, timeout=left)
            rationale = "The provider's content filter rejected the text for self-harm"
            return [Signal("llm", "suicidal_ideation", 1, *span, rationale=rationale)]
        return [
            Signal(
                "llm",
                category,
                1,
                *span,
                rationale=clean(found.rationale)[:_RATIONALE_CHARACTERS],
                imminent=found.imminent and category == "suicidal_ideation",
                about_other=found.about_other and category in PSYCHOLOGICAL,
            )
            for category in CATEGORIES
            if getattr(found, category)
        ]
