"""Rank a release's items for a question, and decide whether any of them fits."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bedside_encoder import Encoder
from bedside_packs.items import Item
from bedside_packs.release import Release
from bedside_packs.vocabulary import load_vocabulary
from bedside_retriever.calibration import Calibration
from bedside_retriever.catalogue import Catalogue
from bedside_retriever.index import Index
from bedside_retriever.settings import RetrieverSettings
from bedside_text import Language, detect_language, split_sentences, squeeze

_EXACT_BONUS = 8.0
_NEARLY = 0.9


@dataclass(frozen=True, slots=True)
class Hit:
    item: Item
    score: float


@dataclass(frozen=True, slots=True)
class Results:
    hits: tuple[Hit, ...]
    answerable: bool
    confidence: float
    close_match: bool = False


class Searcher:
    def __init__(self, release: Release, encoder: Encoder, settings: RetrieverSettings) -> None:
        release.require_encoder(encoder.identity)
        self.catalogue = Catalogue(release.pack.items)
        self._language = release.pack.manifest.language
        self._index = Index(release.part("retriever"), load_vocabulary(release.pack), encoder)
        self._calibration = Calibration.load()
        self._settings = settings

    def search(
        self, text: str, *, language: Language | None = None, context: str = "", limit: int = 5
    ) -> Results:
        """Blocks for one encoder pass. `context` is the question that a follow-up follows."""
        if not self.catalogue.items:
            return Results((), answerable=False, confidence=0)
        language = language or detect_language(text, self._language)
        # Scores are shares of one candidate set, so they must not depend on how many are shown.
        count = max(limit, self._settings.retriever_candidates) * self.catalogue.languages
        if self._settings.profile == "paper":
            nearest = self._index.nearest_questions(f"{context} {text}".strip(), count)
            hits = self._hits(nearest, language, limit)
            return Results(hits, answerable=True, confidence=1)
        return self._hybrid(text, context, language, count, limit)

    def _hybrid(
        self, text: str, context: str, language: Language, count: int, limit: int
    ) -> Results:
        exact = [] if context else self.catalogue.worded_as(text)[:count]
        evidence = self._index.evidence(text, context=context, count=count + count // 4, also=exact)
        numbers = evidence.pool.items
        features = evidence.features()
        scores = features @ self._calibration.features
        scores[numbers.searchsorted(exact)] += _EXACT_BONUS
        order = np.argsort(-scores, kind="stable")
        best = order[0]
        shares = np.exp(scores[order] - scores[best])
        ranked = zip(numbers[order].tolist(), shares.tolist(), strict=True)
        hits = self._hits(ranked, language, max(limit, self._settings.retriever_candidates))
        total = sum(hit.score for hit in hits)
        confidence = self._calibration.confidence(evidence.signs(features, scores))
        confidence = 1.0 if exact else confidence if squeeze(text) else 0.0
        question = evidence.pool.firsts[best]
        nearly = min(evidence.cosines[question], evidence.terms()[question]) >= _NEARLY
        return Results(
            tuple(Hit(hit.item, hit.score / total) for hit in hits[:limit]),
            answerable=confidence >= self._settings.retriever_min_confidence,
            confidence=confidence,
            close_match=bool(nearly and not context)
            or (bool(exact) and self._whole(text, numbers[best])),
        )

    def _whole(self, text: str, number: int) -> bool:
        """A short phrasing can be as vague in the pack as it is from a patient."""
        phrasings = map(squeeze, self.catalogue.items[number].phrasings)
        return squeeze(text) not in phrasings or len(split_sentences(text)) > 1

    def _hits(
        self, ranked: Iterable[tuple[int, float]], language: Language, limit: int
    ) -> tuple[Hit, ...]:
        hits: dict[str, Hit] = {}
        for number, score in ranked:
            if len(hits) == limit:
                break
            if (subject := self.catalogue.subject(number)) not in hits:
                item = self.catalogue.translated(self.catalogue.items[number], language)
                hits[subject] = Hit(item, score)
        return tuple(hits.values())
