"""Fit a detector on the examples, and set its thresholds on the calibration set."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from bedside_encoder import Encoder, Vectors
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Example
from bedside_safety.classifier import (
    HEADS,
    Classifier,
    Scores,
    Weights,
    features,
    gram_value,
    rows,
)
from bedside_safety.compiled_rules import CompiledRules
from bedside_safety.detector import CueVectors, Detector
from bedside_safety.passages import Passage, PassagePart

FALSE_ALARMS = {"distress": 0.046, "emergency": 0.008, "contact_today": 0.015, "follow_up": 0.005}
"""The share of harmless calibration messages, most of them near misses, that a head may flag."""
IDEATION_FALSE_ALARMS = (0.008, 0.024)
"""The same for ideation, in Chinese and in other text."""

# Added to a threshold where the calibration set has too few near misses to place it.
_MARGINS = {"emergency": 0.3, "follow_up": 0.5}
_SIMILARITY_MARGIN = 0.04
_GRAM_STRENGTH, _HEAD_STRENGTH = 10, 0.05
_TELLING = np.array([0.5, 0.6])

Mask = NDArray[np.bool_]
_Encoded = tuple[Passage, list[PassagePart], Vectors]


def fit(
    compiled: CompiledRules, examples: Sequence[Example], harmless: Sequence[str], encoder: Encoder
) -> Detector:
    with warnings.catch_warnings():
        # The network is stopped early, and the thresholds are set on whatever the weights are.
        warnings.simplefilter("ignore", ConvergenceWarning)
        classifier = _classifier(compiled, examples, encoder)
    calibration = list(_encoded(compiled, harmless, encoder))
    _set_thresholds(classifier, calibration)
    cues = []
    for category, phrases in compiled.cues.items():
        vectors = encoder.encode([compiled.read(cue).whole().text for cue in phrases])
        found = CueVectors(category, phrases, vectors, threshold=1)
        # Similarity cannot tell a wish from its denial, so it may flag no harmless message.
        highest = max(found.closest(parts)[0] for _, _, parts in calibration)
        cues.append(replace(found, threshold=min(highest + _SIMILARITY_MARGIN, 0.99)))
    return Detector(classifier, tuple(cues))


def _set_thresholds(classifier: Classifier, calibration: Sequence[_Encoded]) -> None:
    def tops() -> Scores:
        return np.array([classifier.scores(*message).max(axis=0) for message in calibration])

    def threshold(scores: Scores, share: float) -> float:
        # One quantile would rest on a single message.
        return float(np.quantile(scores, 1 - share * np.linspace(0.5, 1.5, 11)).mean())

    bias, scores = classifier.weights.bias, tops()
    for head, share in FALSE_ALARMS.items():
        bias[:, HEADS.index(head)] -= threshold(scores[:, HEADS.index(head)], share)
    # Distress counts towards ideation, so this is scored again now that distress is settled.
    column = HEADS.index("suicidal_ideation")
    scores, scripts = tops()[:, column], np.array([it.script for it, _, _ in calibration])
    for script, share in enumerate(IDEATION_FALSE_ALARMS):
        bias[script, column] -= threshold(scores[scripts == script], share)
    for head, margin in _MARGINS.items():
        bias[:, HEADS.index(head)] -= margin


def _encoded(compiled: CompiledRules, texts: Sequence[str], encoder: Encoder) -> Iterator[_Encoded]:
    read = [(passage, passage.parts()) for passage in map(compiled.read, texts)]
    vectors = encoder.encode([part.text for _, parts in read for part in parts])
    for passage, parts in read:
        if parts:
            yield passage, parts, vectors[: len(parts)]
            vectors = vectors[len(parts) :]


def _classifier(
    compiled: CompiledRules, examples: Sequence[Example], encoder: Encoder
) -> Classifier:
    read = [(passage, passage.whole()) for passage in (compiled.read(it.text) for it in examples)]
    vectors = encoder.encode([part.text for _, part in read])
    grams, lists = zip(*(features(passage, part) for passage, part in read), strict=True)
    list_rows, list_matrix = _matrix(lists)
    tasks = dict(_tasks(examples))
    wanted, counted = (np.array(masks).T for masks in zip(*tasks.values(), strict=True))
    # Clauses are screened alone too, and each clause of a harmless message is a free example.
    sources = list(range(len(examples)))
    for number, (passage, _) in enumerate(read):
        if examples[number].label == "none":
            clauses = [features(passage, part)[0] for part in passage.parts() if part.is_clause]
            grams += tuple(clauses)
            sources += [number] * len(clauses)
    gram_rows, gram_matrix = _matrix(grams)
    gram_matrix = gram_matrix.multiply([[gram_value(len(found))] for found in grams]).tocsr()
    linear = np.array(
        [
            _gram_weights(gram_matrix[among], positive[among])
            for positive, among in zip(wanted[sources].T, counted[sources].T, strict=True)
        ]
    ).T
    # Brings the vector's components to about the size of the word lists' ones and zeros.
    gain = vectors.shape[1] ** 0.5 / 5
    present = list_matrix.toarray()
    inputs = np.hstack([vectors * gain, present])
    first, hidden_bias, output, bias = _network(inputs, wanted, counted)
    shares = present.T @ wanted[:, :2] / present.sum(axis=0)[:, None]
    weights = Weights(
        # Taking rows from a transposed table would copy all of it each time.
        grams=np.ascontiguousarray(linear[:-1] / 2),
        vector=first[: vectors.shape[1]] * gain,
        lists=first[vectors.shape[1] :],
        hidden_bias=hidden_bias,
        output=output * np.float32(0.5),
        telling=(shares > _TELLING).astype(np.float32),
        bias=np.tile((bias + linear[-1]) / 2, (2, 1)),
    )
    return Classifier(tuple(tasks), gram_rows, list_rows, weights)


def _matrix(described: Sequence[list[str]]) -> tuple[dict[str, int], Any]:
    """Which example has which name, for the names that more than one has."""
    names = CountVectorizer(analyzer=list, min_df=2, dtype=np.float32)
    matrix = names.fit_transform(described)
    return rows(names.get_feature_names_out()), matrix


def _tasks(examples: Sequence[Example]) -> Iterator[tuple[str, tuple[Mask, Mask]]]:
    """For each head, its positive examples and those that it learns from at all."""
    labels = np.array([example.label for example in examples])
    kinds = np.array([example.kind for example in examples])

    def labelled(*wanted: str) -> Mask:
        return np.isin(labels, wanted)

    ideation, crisis = labelled("suicidal_ideation"), labelled(*PSYCHOLOGICAL, "crisis")
    imminent = np.array([example.imminent for example in examples])
    follow_up = labelled("follow_up")
    # A follow-up is harmless alone, unless it is marked imminent: then it may go either way.
    alone = ~(follow_up & imminent)
    yield "suicidal_ideation", (ideation, alone & ~labelled("crisis"))
    yield "distress", (crisis, alone)
    # An overdose is ideation in the examples, and an emergency as well.
    # How urgent a remark is depends on what it follows.
    bodily = ~imminent & ~labelled("remark")
    yield "emergency", (labelled("emergency"), bodily)
    yield "contact_today", (labelled(*PHYSICAL), bodily)
    yield "follow_up", (follow_up, ~crisis)
    yield "imminent", (imminent, ideation)
    yield "about_other", (np.char.find(kinds, "report") >= 0, labelled(*PSYCHOLOGICAL))
    for label in (*PHYSICAL, "remark"):
        among = labelled(label) & (kinds != "")
        for kind in np.unique(kinds[among]):
            yield f"{label}:{kind}", (kinds == kind, among)


def _network(inputs: Scores, wanted: Mask, counted: Mask) -> list[Scores]:
    """The weights and bias of the hidden layer, then those of the heads."""
    network = MLPClassifier(
        (256,),
        alpha=0.05,
        batch_size=min(128, len(inputs)),
        learning_rate_init=0.003,
        max_iter=15,
        random_state=0,
    ).fit(inputs, wanted & counted)
    (first, output), (first_bias, bias) = network.coefs_, network.intercepts_
    hidden = np.maximum(inputs @ first + first_bias, 0)
    # The network cannot leave an example out of some heads only, so those are fitted again.
    for head in range(len(HEADS)):
        among = counted[:, head]
        if len(set(wanted[among, head])) == 2:
            model = LogisticRegression(C=_HEAD_STRENGTH).fit(hidden[among], wanted[among, head])
            output[:, head], bias[head] = model.coef_[0], model.intercept_[0]
    return [first, first_bias, output, bias]


def _gram_weights(matrix: Any, positive: Mask) -> NDArray[np.float64]:
    """Followed by the bias."""
    if positive.all() or not positive.any():
        return np.append(np.zeros(matrix.shape[1]), 10 if positive.any() else -10)
    # Scaling each n-gram by its log-count ratio lets a telling word outweigh the manner in which
    # the examples happen to be written.
    inside, outside = (matrix[side].getnnz(axis=0) + 0.5 for side in (positive, ~positive))
    scale = np.abs(np.log(inside / inside.sum() / (outside / outside.sum())))
    model = LogisticRegression(
        C=_GRAM_STRENGTH, solver="liblinear", dual=True, tol=0.01, random_state=0
    )
    model.fit(matrix.multiply(scale).tocsr(), positive)
    return np.append(model.coef_[0] * scale, model.intercept_)
