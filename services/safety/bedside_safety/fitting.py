"""Fit a detector on the examples, and set its thresholds on the calibration set."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from bedside_encoder import Encoder, Vectors
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Example
from bedside_safety.channels.classifier import HEADS, Classifier, features
from bedside_safety.channels.similarity import PUBLISHED_THRESHOLD, CueVectors
from bedside_safety.detector import Detector
from bedside_safety.lexicon import Lexicon
from bedside_safety.passages import Part, Passage

FALSE_ALARMS = {
    "suicidal_ideation": 0.03,
    "distress": 0.03,
    "emergency": 0.015,
    "contact_today": 0.015,
    "follow_up": 0.02,
}
"""The share of harmless calibration messages, most of them near misses, that a head may flag."""

_SIMILARITY_MARGIN = 0.02
_STRENGTH = 10
_NEVER = -1000.0

Mask = NDArray[np.bool_]
_Encoded = tuple[Passage, list[Part], Vectors]


def fit(
    lexicon: Lexicon, examples: Sequence[Example], harmless: Sequence[str], encoder: Encoder
) -> Detector:
    classifier = _classifier(lexicon, examples, encoder)
    calibration = list(_encoded(lexicon, harmless, encoder))
    tops = np.array([classifier.scores(*message).max(axis=0) for message in calibration])
    bias = classifier.bias.copy()
    for head, share in FALSE_ALARMS.items():
        if bias[column := HEADS.index(head)] > _NEVER:
            bias[column] -= np.quantile(tops[:, column], 1 - share)
    cues = []
    for category, phrases in lexicon.cues.items():
        vectors = encoder.encode([lexicon.read(cue).whole().text for cue in phrases])
        published = CueVectors(category, phrases, vectors, PUBLISHED_THRESHOLD)
        # Similarity cannot tell a wish from its denial, so it may flag no harmless message.
        highest = max(published.closest(parts)[0] for _, _, parts in calibration)
        cues.append(replace(published, threshold=min(highest + _SIMILARITY_MARGIN, 0.99)))
    return Detector(replace(classifier, bias=bias), tuple(cues))


def _encoded(lexicon: Lexicon, texts: Sequence[str], encoder: Encoder) -> Iterator[_Encoded]:
    read = [(passage, passage.parts()) for passage in map(lexicon.read, texts)]
    vectors = encoder.encode([part.text for _, parts in read for part in parts])
    for passage, parts in read:
        if parts:
            yield passage, parts, vectors[: len(parts)]
            vectors = vectors[len(parts) :]


def _classifier(lexicon: Lexicon, examples: Sequence[Example], encoder: Encoder) -> Classifier:
    passages = [lexicon.read(example.text) for example in examples]
    vectors = encoder.encode([passage.whole().text for passage in passages])
    rows, lexical = _matrix([features(passage, passage.whole()) for passage in passages])
    tasks = dict(_tasks(examples))
    weights = np.array(
        [
            _head(lexical[among], vectors[among], positive[among])
            for positive, among in tasks.values()
        ],
        dtype=np.float32,
    ).T.copy()
    return Classifier(
        tuple(tasks), rows, weights[: len(rows)], weights[len(rows) : -1], weights[-1]
    )


def _matrix(described: Sequence[list[tuple[list[str], float]]]) -> tuple[dict[str, int], Any]:
    counts = Counter(name for groups in described for names, _ in groups for name in names)
    kept = sorted(name for name, count in counts.items() if count > 1)
    rows = {name: row for row, name in enumerate(kept)}
    cells = [
        (number, rows[name], value)
        for number, groups in enumerate(described)
        for names, value in groups
        for name in names
        if name in rows
    ]
    numbers, columns, values = zip(*cells, strict=True)
    return rows, sparse.csr_matrix((values, (numbers, columns)), (len(described), len(rows)))


def _tasks(examples: Sequence[Example]) -> Iterator[tuple[str, tuple[Mask, Mask]]]:
    """For each head, its positive examples and those that it learns from at all."""
    labels = np.array([example.label for example in examples])
    kinds = np.array([example.kind for example in examples])

    def labelled(*wanted: str) -> Mask:
        return np.isin(labels, wanted)

    ideation, crisis = labelled("suicidal_ideation"), labelled(*PSYCHOLOGICAL, "crisis")
    alone = ~labelled("follow_up")
    yield "suicidal_ideation", (ideation, alone & ~labelled("crisis"))
    yield "distress", (crisis, alone)
    # An overdose is ideation in the examples, and an emergency as well.
    imminent = np.array([example.imminent for example in examples])
    yield "emergency", (labelled("emergency"), alone & ~imminent)
    yield "contact_today", (labelled(*PHYSICAL), alone & ~imminent)
    yield "follow_up", (~alone, ~crisis)
    yield "imminent", (imminent, ideation)
    yield "about_other", (np.char.find(kinds, "report") >= 0, labelled(*PSYCHOLOGICAL))
    for category in PHYSICAL:
        among = labelled(category) & (kinds != "")
        for kind in np.unique(kinds[among]):
            yield f"{category}:{kind}", (kinds == kind, among)


def _head(lexical: Any, vectors: Vectors, positive: Mask) -> NDArray[np.float64]:
    """The weights of the lexical features, then the vector's, then the bias."""
    if positive.all() or not positive.any():
        return np.append(np.zeros(lexical.shape[1] + vectors.shape[1]), _NEVER)
    # Scaling each feature by its log-count ratio (Wang and Manning 2012) lets a telling word
    # outweigh the manner in which the examples happen to be written.
    inside, outside = (lexical[side].getnnz(axis=0) + 0.5 for side in (positive, ~positive))
    scale = np.abs(np.log(inside / inside.sum() / (outside / outside.sum())))
    matrix = sparse.hstack([lexical.multiply(scale), sparse.csr_matrix(vectors)], format="csr")
    model = LogisticRegression(C=_STRENGTH, solver="liblinear", dual=True, tol=0.01, random_state=0)
    with warnings.catch_warnings():
        # The thresholds are set afterwards, on whatever weights these are.
        warnings.simplefilter("ignore", ConvergenceWarning)
        weights = model.fit(matrix, positive).coef_[0]
    weights[: len(scale)] *= scale
    return np.append(weights, model.intercept_)
