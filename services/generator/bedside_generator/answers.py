"""The answer to one question: generated and checked, or else the curated text."""

import asyncio
import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bedside_encoder import Encoder, EncoderError
from bedside_generator.checks.grounding import Grounding
from bedside_generator.generation import read_generation
from bedside_llm import LlmError
from bedside_packs.items import Item, Source
from bedside_packs.pack import Pack
from bedside_text import Language, convert, localise

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

_LANGUAGE_NAMES = {"zh-Hant": "繁體中文", "zh-Hans": "简体中文", "en": "English"}
# A pack's prompt may have slots for the question and the item. Filling them would give a
# patient's text the authority of the system prompt, so they point to the data instead.
_SLOT = re.compile(r"\{\{[^{}]*\}\}")
_SHARE_FOR_THE_MODEL = 0.85


@dataclass(frozen=True, kw_only=True)
class Answer:
    text: str
    language: Language
    sources: tuple[Source, ...]
    generated: bool = False
    fallback_reason: str = ""


def curated(item: Item, language: Language, pack: Pack) -> Answer:
    title = pack.manifest.title
    own = Source(title=localise(title, language) if title else pack.manifest.name)
    other_script = "en" not in (item.language, language) and item.language != language
    return Answer(
        text=convert(item.answer, language) if other_script else item.answer,
        language=language if other_script else item.language,
        sources=item.sources or (own,),
    )


class Author:
    """Has a language model word one pack's answers."""

    def __init__(self, pack: Pack, model: "LanguageModel", encoder: Encoder) -> None:
        self._pack = pack
        self._model = model
        self._generation = read_generation(pack)
        self._grounding = Grounding(pack, encoder)
        prompt = _SLOT.sub("(see the user message)", pack.prompt("generation"))
        self._system = f"{prompt}\n\n{pack.prompt('generation_rules')}"

    async def answer(
        self, item: Item, utterance: str, language: Language, *, seconds: float
    ) -> Answer:
        fallback = curated(item, language, self._pack)
        try:
            async with asyncio.timeout(seconds):
                text = await self._model.text(
                    system=self._system,
                    data=self._brief(item, utterance, language),
                    timeout=seconds * _SHARE_FOR_THE_MODEL,
                )
                text = convert(text.replace("**", ""), language)
                fault = await asyncio.to_thread(self._grounding.fault, text, item.answer, language)
        except LlmError as error:
            return replace(fallback, fallback_reason=error.failure.value)
        except (EncoderError, TimeoutError):
            return replace(fallback, fallback_reason="unchecked")
        if fault:
            return replace(fallback, fallback_reason=fault.value)
        return replace(fallback, text=text, language=language, generated=True)

    def _brief(self, item: Item, utterance: str, language: Language) -> dict[str, object]:
        tones = [
            tone
            for facet, by_value in self._generation.tones.items()
            for value, tone in by_value.items()
            if value in item.facets.get(facet, ())
        ]
        return {
            "language": _LANGUAGE_NAMES[language],
            "tone": " ".join(tones),
            "courtesies": [
                line for line in self._generation.courtesies if line.isascii() == (language == "en")
            ],
            "item": item.model_dump(include={"question", "answer", "facets", "sources"}),
            "utterance": utterance,
        }
