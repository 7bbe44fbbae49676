"""Rank a release's items for a question, and decide whether any of them fits."""

from dataclasses import dataclass

import numpy as np

from bedside_encoder import Encoder
from bedside_packs.items import Item
from bedside_packs.lexicon import Lexicon
from bedside_packs.release import Release
from bedside_packs.vocabulary import load_vocabulary
from bedside_retriever.catalogue import Catalogue
from bedside_retriever.dense import DenseIndex
from bedside_retriever.evidence import weigh
from bedside_retriever.lexical import LexicalIndex
from bedside_retriever.passages import Layout
from bedside_retriever.terms import terms_of
from bedside_text import Language, detect_language, fold


@dataclass(frozen=True, slots=True)
class Hit:
    item: Item
    score: float


@dataclass(frozen=True, slots=True)
class Results:
    hits: tuple[Hit, ...]
    answerable: bool
    confidence: float
    close_match: bool


class Searcher:
    def __init__(self, release: Release, encoder: Encoder, settings: object = None) -> None:
        release.require_encoder(encoder.identity)
        folder = release.part("retriever")
        self.release_id = release.id
        self.language = release.pack.manifest.language
        self.catalogue = Catalogue(release.pack.items)
        self._encoder = encoder
        self._lexicon = Lexicon(load_vocabulary(release.pack))
        self._layout = Layout(folder)
        self._dense = DenseIndex(folder)
        self._lexical = LexicalIndex(folder)

    def search(
        self, text: str, *, language: Language | None = None, context: str = "", limit: int = 5
    ) -> Results:
        language = language or detect_language(text, self.language)
        text = f"{context} {text}".strip()
        vector = self._encoder.encode([fold(text)])[0]
        query = self._lexical.query(terms_of(text, self._lexicon))
        rows = np.concatenate([self._dense.nearest(vector, 200), self._lexical.best(query, 100)])
        pool = self._layout.pool(np.unique(self._layout.owners(rows)))
        features = weigh(
            pool,
            query,
            self._lexical.contains(query, pool.rows),
            self._dense.vectors(pool.rows) @ vector,
            self._lexical.lengths[pool.rows],
        )
        exact = np.isin(pool.items, self.catalogue.worded_as(text))
        scores = features @ np.array([8, 3, 3, 4, 2]) + 10 * exact
        hits: dict[str, tuple[Item, float]] = {}
        for at in np.argsort(-scores):
            item = self.catalogue.translated(self.catalogue.items[pool.items[at]], language)
            hits.setdefault(item.id, (item, float(np.exp(scores[at] - scores.max()))))
        total = sum(score for _, score in hits.values())
        confidence = float(1 / (1 + np.exp(9 - scores.max())))
        ranked = tuple(Hit(item, score / total) for item, score in hits.values())
        return Results(ranked[:limit], confidence > 0.5, confidence, bool(exact.any()))
