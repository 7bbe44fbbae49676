"""Fit the models. Imports scikit-learn, so only a build imports this."""

import random
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from bedside_encoder import Vectors
from bedside_reviewer.learning.evidence import link_inputs
from bedside_reviewer.learning.lessons import Labelled, Lesson
from bedside_reviewer.learning.models import Models, affine, sigmoid
from bedside_reviewer.learning.readings import TYPES
from bedside_reviewer.reading.cues import MARKS

_EXCHANGES = 3000
_STRAY = 0.05
"""The share of replies with a sentence on something that was not asked."""
_ELSEWHERE = 0.12
"""The share of replies that are wholly about another question."""
_PENALTY = 2e-4


def fit(lessons: Sequence[Lesson], vectors: Mapping[str, Vectors]) -> Models:
    """The same lessons and vectors give the same bytes."""
    sentences = [one for lesson in lessons for one in lesson.sentences]
    said = np.array([one.said.mark_inputs(vectors[one.said.text]) for one in sentences])
    asked = np.array([lesson.asked.type_inputs(vectors) for lesson in lessons])
    with threadpool_limits(1):
        marks = _heads(said, [[name in one.sentence.marks for one in sentences] for name in MARKS])
        types = _heads(asked, [[lesson.type == name for lesson in lessons] for name in TYPES])
        chances = dict(zip(sentences, sigmoid(affine(said, marks)), strict=True))
        subjects, kinds, links = [], [], []
        for questions, reply in _exchanges(lessons):
            subject, kind = link_inputs(
                [lesson.asked for lesson in questions],
                [one.said for one in reply],
                vectors,
                np.array([chances[one] for one in reply]),
            )
            for row, lesson in enumerate(questions):
                for column, one in enumerate(reply):
                    if _is_known(lesson, one):
                        subjects.append(subject[row, column])
                        kinds.append(kind[row, column])
                        links.append(one in lesson.answers)
        return Models(types, marks, *_gates(np.array(subjects), np.array(kinds), np.array(links)))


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
        if draw.random() < _ELSEWHERE:
            reply = list(others[0].sentences)
        elif not reply:
            reply += questions[0].misses[:1]
        if not reply or draw.random() < _STRAY:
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
    fitted = [LogisticRegression(C=6, max_iter=500).fit(inputs, column) for column in labels]
    return np.array([[*head.coef_[0], *head.intercept_] for head in fitted], dtype=np.float32).T


def _gates(subject: Vectors, kind: Vectors, links: Vectors) -> tuple[Vectors, Vectors]:
    """Two logistic models whose product is the chance of an answer.

    One free model learns from the near misses that shared words speak against an answer. Here
    the weights on subject cannot be negative, so near misses must be explained by kind.
    """
    first, second = (np.hstack([part, np.ones((len(part), 1))]) for part in (subject, kind))
    split = first.shape[1]
    penalty = np.full(split + second.shape[1], _PENALTY)
    penalty[[split - 1, -1]] = 0

    def loss(weights: Vectors) -> tuple[float, Vectors]:
        about, gives = expit(first @ weights[:split]), expit(second @ weights[split:])
        chance = np.clip(about * gives, 1e-9, 1 - 1e-9)
        cost = -np.log(np.where(links, chance, 1 - chance)).mean() + penalty @ weights**2
        slope = (chance - links) / (1 - chance) / len(links)
        gradient = np.concatenate([(slope * (1 - about)) @ first, (slope * (1 - gives)) @ second])
        return cost, gradient + 2 * penalty * weights

    bounds = [(0 if at < split - 1 else None, None) for at in range(len(penalty))]
    found = minimize(loss, np.zeros(len(penalty)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return found[:split], found[split:]
