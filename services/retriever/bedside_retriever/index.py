"""The retriever's files in a release: written once, then asked for evidence."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_packs.items import Item
from bedside_packs.vocabulary import Vocabulary
from bedside_releases.release import ReleaseError
from bedside_retriever.concepts import ConceptIndex, ConceptWriter, concept_names
from bedside_retriever.dense import DenseIndex
from bedside_retriever.evidence import Evidence, Wording
from bedside_retriever.lexical import LexicalIndex, LexicalWriter, Query, occurrences
from bedside_retriever.passages import Floats, Layout, Pool, passages_of
from bedside_retriever.question import Question
from bedside_retriever.sentences import MOST_SENTENCES, sentence_features
from bedside_retriever.terms import Analyser
from bedside_text import fold, split_sentences

FORMAT = 1
_MANIFEST = "index.json"
_ROWS_EACH_HIT = 12
"""An item has several passages, and may have translations."""


def encoded_texts(items: Sequence[Item], vocabulary: Vocabulary) -> Iterator[str]:
    yield from concept_names(vocabulary)
    for item in items:
        yield from passages_of(item)


def write_index(
    items: Sequence[Item], vocabulary: Vocabulary, encoder: Encoder, folder: Path
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    by_item = [passages_of(item) for item in items]
    passages = [passage for each in by_item for passage in each]
    Layout.write([len(each) for each in by_item], folder)
    _write_terms(passages, vocabulary, encoder, folder)
    DenseIndex.write(passages, encoder, folder)
    (folder / _MANIFEST).write_text(json.dumps({"format": FORMAT}), encoding="utf-8")


def _write_terms(
    passages: Sequence[str], vocabulary: Vocabulary, encoder: Encoder, folder: Path
) -> None:
    analyser, lexical, concepts = Analyser(vocabulary), LexicalWriter(), ConceptWriter(vocabulary)
    for passage in passages:
        terms = analyser.terms(passage)
        lexical.add(terms)
        concepts.add(terms)
    lexical.write(folder)
    concepts.write(encoder, folder)


class Index:
    """Items are known by their place in the pack. Searching blocks, and is thread-safe."""

    def __init__(self, folder: Path, vocabulary: Vocabulary, encoder: Encoder) -> None:
        try:
            found = json.loads((folder / _MANIFEST).read_bytes())["format"]
            if found != FORMAT:
                raise ValueError(f"its format is {found}, not {FORMAT}")
            self._layout = Layout(folder)
            self._dense = DenseIndex(folder)
            self._lexical = LexicalIndex(folder)
            self._concepts = ConceptIndex(vocabulary, folder)
        except (OSError, EOFError, ValueError, KeyError, RuntimeError) as error:
            raise ReleaseError(
                f"the search index cannot be read ({error}); publish the pack again"
            ) from None
        self._analyser = Analyser(vocabulary)
        self._encoder = encoder

    def has(self, term: str) -> bool:
        return self._lexical.has(term)

    def evidence(
        self, question: Question, *, count: int, also: Sequence[int] = (), last: Sequence[int] = ()
    ) -> Evidence:
        """For the `count` nearest items of each kind, those in `also`, and those given `last`."""
        own, earlier = map(self._query, (question.text, question.context))
        items = {*self._layout.owners(self._lexical.best(own, count)).tolist(), *also, *last}
        for vector in question.vectors[[0, -1]]:
            near = self._layout.owners(self._dense.nearest(vector, count * _ROWS_EACH_HIT))
            items.update(list(dict.fromkeys(near.tolist()))[:count])
        pool = self._layout.pool(np.array(sorted(items), dtype=np.int32))
        return Evidence(
            question,
            pool,
            cosines=self._cosines(question, self._dense.vectors(pool.rows)),
            own=self._wording(own, pool),
            earlier=self._wording(earlier, pool),
            last=np.isin(pool.items, last).astype(np.float32),
        )

    def sentence_evidence(self, question: Question, item: Item) -> tuple[list[str], Floats]:
        """The sentences of the item's answer, and their features."""
        spans = split_sentences(item.answer)[:MOST_SENTENCES]
        sentences = [span.of(item.answer) for span in spans] or [item.answer]
        title, *terms = map(self._analyser.terms, (item.question, *sentences))
        cosines = self._cosines(question, self._encoder.encode([fold(it) for it in sentences]))
        return sentences, sentence_features(self._query(question.text), title, terms, cosines)

    def _query(self, text: str) -> Query:
        return self._lexical.query(self._analyser.terms(text))

    def _cosines(self, question: Question, passages: Vectors) -> Floats:
        background = self._concepts.background
        return np.asarray((question.vectors @ passages.T - background) / (1 - background))

    def _wording(self, query: Query, pool: Pool) -> Wording:
        found, concepts = occurrences(query, pool.rows), self._concepts.compare(query, pool.rows)
        return Wording(query, found, concepts, self._lexical.norms[pool.rows])

    def nearest_questions(self, text: str, count: int) -> list[tuple[int, float]]:
        """Dense search on the items' own questions alone, as published. Best first."""
        vector = self._encoder.encode([fold(text)])[0]
        rows = self._dense.nearest(vector, count, among=self._layout.starts[:-1])
        cosines = self._dense.vectors(rows) @ vector
        return list(zip(self._layout.owners(rows).tolist(), cosines.tolist(), strict=True))
