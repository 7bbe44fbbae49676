"""One release's extractors, and the fall from each to the next."""

import asyncio
import logging
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from bedside_encoder import Encoder, EncoderError
from bedside_encoder.pretrained import Pretrained
from bedside_llm import Failure, LlmError
from bedside_releases.release import Release
from bedside_reviewer.extractors.curated import load_curated
from bedside_reviewer.extractors.interface import Extractor
from bedside_reviewer.extractors.llm import LlmExtractor
from bedside_reviewer.extractors.local import LocalExtractor
from bedside_reviewer.extractors.qa import QaExtractor
from bedside_reviewer.extractors.rules import RulesExtractor
from bedside_reviewer.learning.models import Models
from bedside_reviewer.learning.tuned import tuned_model
from bedside_reviewer.metrics import FALLBACKS
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.schema import Analysis, Exchange, ExtractorName, Question
from bedside_reviewer.settings import ReviewerSettings
from bedside_serving.errors import BedsideError

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

_log = logging.getLogger(__name__)
_REMEMBERED_REPLIES = 1024
_LONGEST_REMEMBERED = 4000


@cache
def qa_model(name: str) -> Pretrained:
    """One for all releases. Raises `EncoderError`."""
    return Pretrained(name, "QuestionAnswering")


class Reviewer:
    def __init__(
        self,
        release: Release,
        encoder: Encoder,
        settings: ReviewerSettings,
        model: "LanguageModel | None" = None,
    ) -> None:
        """Blocks while it loads. Raises `BedsideError` if the release cannot be used."""
        release.require_encoder(encoder.identity)
        self._settings = settings
        try:
            tuned_model()
        except EncoderError:
            _log.exception("the tuned model cannot be loaded, so the rules stand in")
        reader = SubjectReader.load(release.pack)
        self._rules = RulesExtractor(reader.patterns)
        self._local = LocalExtractor(
            Models.load(release.part("reviewer")),
            reader,
            encoder,
            load_curated(release.part("reviewer.answers")),
        )
        self._extractors: dict[ExtractorName, Extractor] = {
            "rules": self._rules,
            "local": self._local,
        }
        if settings.extractor == "qa":
            self._extractors["qa"] = QaExtractor(
                qa_model(settings.review_qa_model),
                self._local,
                reader.patterns,
                settings.review_qa_least,
            )
        if model:
            self._extractors["llm"] = LlmExtractor(model, release.pack, reader.patterns)
        self._marked: dict[tuple[str, ExtractorName], Analysis] = {}

    def extractor(self, name: ExtractorName | None = None) -> Extractor:
        """With no fall back, for measuring it."""
        if found := self._extractors.get(name or self._settings.extractor):
            return found
        raise BedsideError("the llm extractor needs BEDSIDE_LLM_URL and BEDSIDE_LLM_MODEL")

    def find_questions(self, text: str) -> list[Question]:
        """Each distinct question once, with a text to search with. Blocks; raises `LimitError`."""
        exchange = Exchange(messages=(text,))
        finder = self._rules if self._settings.extractor == "rules" else self._local
        try:
            found = finder.questions(exchange)
        except EncoderError:
            FALLBACKS.labels("encoder").inc()
            found = self._rules.questions(exchange)
        distinct: dict[int, Question] = {}
        for question in found:
            distinct.setdefault(question.id, question)
        return [
            replace(one, search_text=text if len(distinct) == 1 else one.search_text or one.text)
            for one in distinct.values()
        ]

    async def review(
        self, exchange: Exchange, wanted: ExtractorName | None = None, seconds: float | None = None
    ) -> Analysis:
        """`seconds` shortens the language model's time. Raises `LimitError`."""
        wanted = wanted or self._settings.extractor
        key = exchange.reply, wanted
        # Curated answers come again and again, with no message.
        recurs = not (exchange.title or exchange.messages) and len(key[0]) <= _LONGEST_REMEMBERED
        if recurs and key in self._marked:
            return self._marked[key]
        analysis = await self._analyse(exchange, wanted, seconds)
        if recurs and not analysis.fallback:
            self._marked[key] = analysis
            if len(self._marked) > _REMEMBERED_REPLIES:
                del self._marked[next(iter(self._marked))]
        return analysis

    async def _analyse(
        self, exchange: Exchange, wanted: ExtractorName, seconds: float | None
    ) -> Analysis:
        allowed = self._settings.review_llm_seconds
        instead: ExtractorName = "local"
        cause = "no_model"
        try:
            if extractor := self._extractors.get(wanted):
                limit = min(allowed, seconds or allowed) if wanted == "llm" else None
                async with asyncio.timeout(limit):
                    return await extractor.analyse(exchange)
        except TimeoutError:
            cause = Failure.TIMEOUT.value
        except LlmError as error:
            cause = error.failure.value
        except EncoderError:
            instead, cause = "rules", "encoder"
        FALLBACKS.labels(cause).inc()
        return replace(await self._analyse(exchange, instead, None), fallback=cause)
