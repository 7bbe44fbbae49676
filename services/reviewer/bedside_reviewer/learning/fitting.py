"""Fit the models. Imports scikit-learn, so only a build imports this."""

import random
import warnings
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from bedside_encoder import Vectors
from bedside_reviewer.learning.evidence import link_inputs
from bedside_reviewer.learning.lessons import Labelled, Lesson
from bedside_reviewer.learning.models import Models, affine, sigmoid
from bedside_reviewer.learning.readings import TYPES
from bedside_reviewer.reading.cues import MARKS

_EXCHANGES = 4000
_NETWORKS = 3
_HIDDEN = 16


def fit(lessons: Sequence[Lesson], vectors: Mapping[str, Vectors]) -> Models:
    """The same lessons and vectors give the same bytes."""
    sentences = [one for lesson in lessons for one in lesson.sentences]
    said = np.array([one.said.mark_inputs(vectors[one.said.text]) for one in sentences])
    asked = np.array([lesson.asked.type_inputs(vectors) for lesson in lessons])
    with threadpool_limits(1):
        marks = _heads(said, [[name in one.sentence.marks for one in sentences] for name in MARKS])
        types = _heads(asked, [[lesson.type == name for lesson in lessons] for name in TYPES])
        chances = dict(zip(sentences, sigmoid(affine(said, marks)), strict=True))
        inputs, links = [], []
        for questions, reply in _exchanges(lessons):
            found = link_inputs(
                [lesson.asked for lesson in questions],
                [one.said for one in reply],
                vectors,
                np.array([chances[one] for one in reply]),
            )
            for row, lesson in enumerate(questions):
                for column, one in enumerate(reply):
                    if _is_known(lesson, one):
                        inputs.append(found[row, column])
                        links.append(one in lesson.answers)
        return Models(types, marks, *_network(np.array(inputs), links))


def _exchanges(lessons: Sequence[Lesson]) -> Iterator[tuple[list[Lesson], list[Labelled]]]:
    """Messages of several examples' questions, with replies that answer some and miss others."""
    draw = random.Random(0)
    pools = {key: [one for one in lessons if one.english == key] for key in (True, False)}
    for number in range(_EXCHANGES):
        questions = [lessons[number % len(lessons)]]
        pool = pools[questions[0].english]
        others = draw.sample(pool, min(len(pool), 3))
        questions += [one for one in others[1 : draw.choice((1, 2, 2, 3))] if one not in questions]
        draw.shuffle(questions)
        reply: list[Labelled] = []
        for lesson in questions:
            if lesson.misses and draw.random() < 0.3:
                reply.append(draw.choice(lesson.misses))
            if draw.random() < 0.65:
                reply.append(draw.choice(lesson.answers))
        if not reply or draw.random() < 0.3:
            reply.append(draw.choice(others[0].sentences))
        yield questions, reply


def _is_known(lesson: Lesson, sentence: Labelled) -> bool:
    """Another example's sentence is taken as no answer, unless it may well be one by chance."""
    if sentence in lesson.sentences:
        return True
    asked, said = lesson.asked, sentence.said
    if asked.want.name not in said.gives:
        return True
    same = asked.subject.concepts and asked.subject.concepts <= said.subject.concepts
    return bool(asked.around.focus) and not same


def _heads(inputs: Vectors, labels: Sequence[Sequence[bool]]) -> Vectors:
    fitted = [LogisticRegression(C=8, max_iter=500).fit(inputs, column) for column in labels]
    return np.array([[*head.coef_[0], *head.intercept_] for head in fitted], dtype=np.float32).T


def _network(inputs: Vectors, links: Sequence[bool]) -> tuple[Vectors, Vectors]:
    """Several small networks, joined into one that averages them: a single one varies by seed."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        networks = [
            MLPClassifier(
                (_HIDDEN,), alpha=0.3, learning_rate_init=0.005, max_iter=20, random_state=seed
            ).fit(inputs, links)
            for seed in range(_NETWORKS)
        ]
    hidden = np.hstack([np.vstack([one.coefs_[0], one.intercepts_[0]]) for one in networks])
    bias = sum(one.intercepts_[1] for one in networks)
    return hidden, np.vstack([*(one.coefs_[1] for one in networks), bias]) / _NETWORKS
