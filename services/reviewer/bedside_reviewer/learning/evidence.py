"""The evidence that a sentence answers a question.

It has two parts, and an answer needs both: the sentence is about the question's subject, and it
holds the kind of thing that was asked for. Shared words count only towards the first.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from bedside_encoder import Vectors
from bedside_reviewer.learning.readings import Asked, Said
from bedside_reviewer.reading.cues import MARKS
from bedside_reviewer.reading.wants import WANTS

_MANY_CONCEPTS = 6
_EACH_WANT = 4 + len(MARKS)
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
) -> tuple[Vectors, Vectors]:
    """The inputs on subject and on kind, each as questions by sentences by inputs.

    A higher input on subject never makes an answer less likely. `marks` has each sentence's
    chance of each mark.
    """
    asked = np.array([[vectors[text] for text in question.texts] for question in questions])
    cosines = np.stack([_cosines(asked, said, vectors) for said in sentences], axis=1)
    shared = np.array([[_shared(one, said) for said in sentences] for one in questions])
    kinds = np.array(
        [
            [_kind(one, said, row) for said, row in zip(sentences, marks.tolist(), strict=True)]
            for one in questions
        ]
    )
    closeness = cosines.mean(axis=2) + 0.3 * shared[:, :, 0] + 0.2 * shared[:, :, 1]
    claim = closeness + 0.2 * kinds[:, :, 0] + 0.1 * kinds[:, :, 1]
    alone = len(questions) == 1
    lead = np.zeros_like(claim) if alone else claim - _best_of_others(claim)
    # "Is it serious?" and "What should I do?" do not compete: one sentence can answer both.
    lead *= np.array([bool(one.around.focus) for one in questions])[:, None]
    named = np.maximum(shared[:, :, 0], shared[:, :, 1])
    taken = np.zeros_like(claim) if alone else _best_of_others(named) * (named == 0)
    before = np.pad(closeness, ((0, 0), (1, 0)))[:, :-1]
    leans = np.array(["refers_back" in said.cues for said in sentences])
    turns = _turns(questions, sentences, named)
    # A reply that names many things, and none that the question does, is about something else.
    astray = np.array([_astray(one, sentences) for one in questions])[:, None] * (named == 0)
    rivalry = [
        -astray,
        np.clip(lead, 0, 0.3) * 3,
        np.clip(lead, -0.3, 0) * 3,
        -taken,
        np.full_like(claim, alone),
        leans * before,
        turns * 2,
    ]
    subject = np.concatenate([cosines * 3, shared, np.stack(rivalry, axis=2)], axis=2)
    kind = np.concatenate([kinds, turns[:, :, None] * 2, cosines[:, :, 3:4] * 2], axis=2)
    return subject.astype(np.float32), kind.astype(np.float32)


def _cosines(asked: Vectors, said: Said, vectors: Mapping[str, Vectors]) -> Vectors:
    """The core, the setting and the focus, each against the sentence and its closest part."""
    found = asked @ np.array([vectors[text] for text in said.texts]).T
    return np.concatenate([found[:, :, 0], found.max(axis=2)], axis=1)


def _shared(question: Asked, sentence: Said) -> list[float]:
    asked, said = question.subject, sentence.subject
    met = {name for name in asked.concepts if name in said.concepts or name in said.broader}
    covered = bool(asked.broader & said.concepts)
    named = len(met) / len(asked.concepts) if met else 0.0
    gives = question.want.name in sentence.gives
    return [
        max(named, 0.7 * covered),
        share(asked.words, said.words),
        share(asked.characters, said.characters) or share(asked.words, said.words),
        bool(met) or covered,
        bool(asked.words & said.words),
        bool(met) or covered or not asked.concepts,
        bool(met) or not asked.broader & said.broader,
        share(question.around.concepts, said.concepts | said.broader),
        share(question.around.words, said.words),
        share(question.around.background, said.background),
        not said.concepts or bool(said.concepts & question.around.concepts) or covered,
        not said.concepts,
        question.bare,
        not question.around.concepts,
        not question.around.focus,
        # A figure, a place or a remedy is often given without naming its subject again.
        *(gives and question.want is want for want in WANTS),
        gives and question.want.strict,
        question.want.name == "time" and _says_how_long(sentence),
        question.refers,
    ]


def _kind(question: Asked, sentence: Said, marks: list[float]) -> list[float]:
    want = question.want
    gives = want.name in sentence.gives
    chances: dict[str, float] = dict(zip(MARKS, marks, strict=True))
    # The time to heal counts as a problem in the schema, yet does not say what the problem is.
    chances["problem"] *= 1 - chances["prognosis"]
    fits = max((chances[name] for name in _KINDS.get(want.name, ())), default=gives)
    repeats = "frequency" in sentence.gives
    timed = want.name == "time" and _says_how_long(sentence)
    own = [0.0] * (len(WANTS) * _EACH_WANT)
    at = WANTS.index(want) * _EACH_WANT
    own[at : at + _EACH_WANT] = [1, gives, repeats, "reassures" in sentence.cues, *marks]
    return [
        gives,
        fits,
        want.strict and gives,
        want.strict and not gives,
        timed,
        fits * question.bare,
        question.bare,
        question.polarity == "binary",
        3 * ("defers" in sentence.cues),
        *own,
    ]


def _astray(question: Asked, sentences: Sequence[Said]) -> float:
    asked = question.around
    said = {name for one in sentences for name in one.subject.concepts}
    broader = {name for one in sentences for name in one.subject.broader}
    if not asked.concepts or asked.concepts & (said | broader) or asked.broader & said:
        return 0.0
    return min(len(said), _MANY_CONCEPTS) / 2


def _says_how_long(sentence: Said) -> bool:
    """In "normal in the first week" and "ten minutes daily", the period is only a setting."""
    incidental = "reassures" in sentence.cues or "frequency" in sentence.gives
    return "period" in sentence.cues and ("prognosis" in sentence.cues or not incidental)


def _turns(questions: Sequence[Asked], sentences: Sequence[Said], named: Vectors) -> Vectors:
    """Bare yeses and noes go in order to the binary questions that no sentence names."""
    turns = np.zeros_like(named)
    binary = [row for row, question in enumerate(questions) if question.polarity == "binary"]
    replies = [column for column, said in enumerate(sentences) if "replies" in said.cues]
    if len(binary) > 1:
        replies = [column for column in replies if not named[:, column].any()]
    waiting = [row for row in binary if not named[row].any()] or binary
    if len(replies) == 1 and "all" in sentences[replies[0]].cues:
        turns[waiting, replies[0]] = 1
    if len(binary) > 1 and replies and replies[0] + 1 < len(sentences):
        # "No. Ice would harm the skin." is explained by the sentence after it.
        explained = [row for row in binary if named[row, replies[0] + 1]]
        waiting = explained if explained[:1] == binary[:1] else waiting
    for row, column in zip(waiting, replies, strict=False):
        turns[row, column] = 1
    return turns


def _best_of_others(scores: Vectors) -> Vectors:
    second, first = np.sort(scores, axis=0)[-2:]
    return np.asarray(np.where(scores == first, second, first))


def share(wanted: frozenset[str], found: frozenset[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0.0
