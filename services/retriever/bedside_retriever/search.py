"""Rank a release's items for a question, and decide whether any of them fits."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bedside_encoder import Encoder
from bedside_packs.items import Item
from bedside_packs.vocabulary import load_vocabulary
from bedside_releases.release import Release
from bedside_retriever.calibration import Calibration
from bedside_retriever.catalogue import Catalogue
from bedside_retriever.index import Index
from bedside_retriever.settings import RetrieverSettings
from bedside_retriever.terms import Kind
from bedside_text import Language, detect_language, split_sentences, squeeze

_EXACT_BONUS = 8.0
_NEARLY = 0.9
_MOST_WITH_ASIDE = 0.6
"""Low enough that the patient is asked: the other illness may be the point of the question."""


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


class _Ranking(NamedTuple):
    ranked: list[tuple[int, float]]
    """Item numbers with their scores, best first."""
    confidence: float
    close_match: bool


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
        size = max(limit, self._settings.retriever_candidates)
        rank = self._by_cosine if self._settings.profile == "paper" else self._by_evidence
        ranked, confidence, close_match = rank(text, context, size)
        hits = tuple(
            Hit(self.catalogue.translated(self.catalogue.items[number], language), score)
            for number, score in ranked[:limit]
        )
        answerable = confidence >= self._settings.retriever_min_confidence
        return Results(hits, answerable, confidence, close_match)

    def _by_cosine(self, text: str, context: str, size: int) -> _Ranking:
        """As published: it never declines."""
        nearest = self._index.nearest_questions(f"{context} {text}".strip(), self._reach(size))
        places = self.catalogue.distinct((number for number, _ in nearest), size)
        return _Ranking([nearest[place] for place in places], confidence=1, close_match=False)

    def _by_evidence(self, text: str, context: str, size: int) -> _Ranking:
        exact = [] if context else self.catalogue.worded_as(text)[:size]
        evidence = self._index.evidence(text, context=context, count=self._reach(size), also=exact)
        numbers = evidence.pool.items
        features = evidence.features()
        scores = features @ self._calibration.features
        scores[numbers.searchsorted(exact)] += _EXACT_BONUS
        order = np.argsort(-scores, kind="stable")
        order = order[self.catalogue.distinct(numbers[order].tolist(), size)]
        shares = np.exp(scores[order] - scores.max())
        ranked = list(zip(numbers[order].tolist(), (shares / shares.sum()).tolist(), strict=True))
        if exact:
            return _Ranking(ranked, confidence=1, close_match=self._whole(text, ranked[0][0]))
        confidence = self._calibration.confidence(evidence.signs(features, scores))
        if Kind.ASIDE in evidence.query.kinds:
            confidence = min(confidence, _MOST_WITH_ASIDE)
        question = evidence.pool.firsts[order[0]]
        nearly = min(evidence.cosines[question], evidence.terms()[question]) >= _NEARLY
        return _Ranking(ranked, confidence if squeeze(text) else 0, bool(nearly) and not context)

    def _reach(self, size: int) -> int:
        """How many items to fetch, for `size` to be left without translations and copies."""
        return size * self.catalogue.languages * 5 // 4

    def _whole(self, text: str, number: int) -> bool:
        """A short phrasing can be as vague in the pack as it is from a patient."""
        item, wording = self.catalogue.items[number], squeeze(text)
        phrased = wording != squeeze(item.question) and wording in map(squeeze, item.phrasings)
        return not phrased or len(split_sentences(text)) > 1
