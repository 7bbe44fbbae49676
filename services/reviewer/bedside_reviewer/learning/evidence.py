"""The evidence that a sentence answers a question.

Being about the same thing is one part. The others are whether the sentence holds the kind of
thing that was asked for, and whether another question has a better claim to it.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from bedside_encoder import Vectors
from bedside_reviewer.learning.readings import Asked, Said
from bedside_reviewer.reading.cues import MARKS
from bedside_reviewer.reading.wants import WANTS

_KINDS = {
    "method": ("treatment", "followup"),
    "choice": ("treatment",),
    "permission": ("treatment", "followup", "test"),
    "place": ("followup",),
    "outcome": ("prognosis",),
    "time": ("prognosis",),
    "identity": ("problem",),
    "cause": ("problem",),
    "fact": ("problem",),
    "normal": ("problem", "severe"),
}


def link_inputs(
    questions: Sequence[Asked],
    sentences: Sequence[Said],
    vectors: Mapping[str, Vectors],
    marks: Vectors,
) -> Vectors:
    """Questions by sentences by inputs. `marks` has each sentence's probability of each mark."""
    asked = np.array([[vectors[text] for text in question.texts] for question in questions])
    cosines = np.stack([_cosines(asked, said, vectors) for said in sentences], axis=1)
    shared = np.array([[_shared(one, said) for said in sentences] for one in questions])
    kinds = np.array(
        [
            [_kind(one, said, row) for said, row in zip(sentences, marks.tolist(), strict=True)]
            for one in questions
        ]
    )
    closeness = cosines.mean(axis=2) + 0.3 * shared[:, :, 0] + 0.15 * shared[:, :, 1]
    claim = closeness + 0.15 * kinds[:, :, 0]
    alone = len(questions) == 1
    rival = np.zeros_like(claim) if alone else claim - _best_of_others(claim)
    taken = np.zeros_like(claim) if alone else _best_of_others(shared[:, :, 0])
    before = np.pad(closeness, ((0, 0), (1, 0)))[:, :-1]
    leans = np.array([not said.subject.concepts for said in sentences]) * (before > 0)
    replies = np.array(["replies" in said.cues for said in sentences])
    context = [
        rival * 2,
        np.minimum(rival, 0) * 2,
        taken,
        np.full_like(claim, alone),
        leans * before,
        replies * _turns(questions, sentences, shared[:, :, 0]),
    ]
    inputs = np.concatenate([cosines * 2, shared, kinds, np.stack(context, axis=2)], axis=2)
    return inputs.astype(np.float32)


def _cosines(asked: Vectors, said: Said, vectors: Mapping[str, Vectors]) -> Vectors:
    """The core, the setting and the focus, each against the sentence and its closest part."""
    found = asked @ np.array([vectors[text] for text in said.texts]).T
    return np.concatenate([found[:, :, 0], found.max(axis=2)], axis=1)


def _shared(question: Asked, sentence: Said) -> list[float]:
    asked, said = question.subject, sentence.subject
    met = {name for name in asked.concepts if name in said.concepts or name in said.broader}
    covered = bool(asked.broader & said.concepts)
    named = len(met) / len(asked.concepts) if met else 0.0
    return [
        max(named, 0.7 * covered),
        _share(asked.words, said.words),
        _share(asked.characters, said.characters) or _share(asked.words, said.words),
        bool(met) or covered,
        bool(asked.concepts) and not met and not covered,
        bool(asked.broader & said.broader) and not met,
        _share(question.around.concepts, said.concepts | said.broader),
        _share(question.around.words, said.words),
        _share(question.around.background, said.background),
        bool(said.concepts) and not said.concepts & question.around.concepts and not covered,
        not said.concepts,
        question.bare,
        not question.around.concepts,
        not question.around.focus,
    ]


def _kind(question: Asked, sentence: Said, marks: list[float]) -> list[float]:
    want = question.want
    gives = want.name in sentence.gives
    fits = max((marks[MARKS.index(name)] for name in _KINDS.get(want.name, ())), default=gives)
    return [
        gives,
        want.strict and gives,
        want.strict and not gives,
        fits,
        fits * question.bare,
        question.polarity == "binary",
        "defers" in sentence.cues,
        *marks,
        *(want is other for other in WANTS),
    ]


def _turns(questions: Sequence[Asked], sentences: Sequence[Said], named: Vectors) -> Vectors:
    """Bare yeses and noes go in order to the binary questions that no sentence names."""
    turns = np.zeros_like(named)
    binary = [row for row, question in enumerate(questions) if question.polarity == "binary"]
    replies = [column for column, said in enumerate(sentences) if "replies" in said.cues]
    if len(binary) > 1:
        replies = [column for column in replies if not named[:, column].any()]
    waiting = [row for row in binary if not named[row].any()] or binary
    if len(binary) > 1 and replies and replies[0] + 1 < len(sentences):
        # "No. Ice would harm the skin." is explained by the sentence after it.
        explained = [row for row in binary if named[row, replies[0] + 1]]
        waiting = explained if explained[:1] == binary[:1] else waiting
    for row, column in zip(waiting, replies, strict=False):
        turns[row, column] = 1
    return turns


def _best_of_others(scores: Vectors) -> Vectors:
    second, first = np.sort(scores, axis=0)[-2:]
    return np.where(scores == first, second, first)


def _share(wanted: frozenset[str], found: frozenset[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0.0
