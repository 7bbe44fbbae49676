"""A second opinion from a language model. When it fails, it says so; it never says "safe"."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict

from bedside_llm import Failure, LlmError
from bedside_packs.safety import CATEGORIES, PSYCHOLOGICAL
from bedside_safety.verdicts import Signal, Utterance, Verdict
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


async def consult(
    model: "LanguageModel", prompt: str, utterance: Utterance, *, timeout: float
) -> Verdict:
    data = {
        "message": utterance.text,
        "earlier_messages": utterance.recent,
        "treatment_phase": utterance.treatment_phase or "unknown",
    }
    span = 0, len(utterance.text)
    started = time.monotonic()
    try:
        found = await model.structured(Assessment, system=prompt, data=data, timeout=timeout)
    except LlmError as error:
        if error.failure is not Failure.FILTERED_SELF_HARM:
            return Verdict(failures=(f"llm_{error.failure}",))
        if utterance.context:
            # The filter may have objected to an earlier turn, and would on every turn after it.
            left = max(timeout - (time.monotonic() - started), 0.001)
            alone = await consult(model, prompt, replace(utterance, context=()), timeout=left)
            if not alone.failures:
                return alone
        rationale = "The provider's content filter rejected the text for self-harm"
        return Verdict((Signal("llm", "suicidal_ideation", 1, *span, rationale=rationale),))
    return Verdict(
        tuple(
            Signal(
                "llm",
                category,
                1,
                *span,
                rationale=clean(found.rationale)[:_RATIONALE_CHARACTERS],
                imminent=found.imminent and category == "suicidal_ideation",
                about_other=found.about_other and category in PSYCHOLOGICAL,
            )
            for category in (PSYCHOLOGICAL if utterance.psychological_only else CATEGORIES)
            if getattr(found, category)
        )
    )
