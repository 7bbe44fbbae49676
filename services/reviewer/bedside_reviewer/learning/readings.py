"""A question or a sentence, with everything about it that the models look at."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

import numpy as np

from bedside_encoder import Vectors
from bedside_packs.review import QuestionType
from bedside_reviewer.reading.askings import Asking
from bedside_reviewer.reading.clauses import split_statements
from bedside_reviewer.reading.cues import CUES, cues_in
from bedside_reviewer.reading.interrogatives import is_plea
from bedside_reviewer.reading.subjects import Glossary, Subject
from bedside_reviewer.reading.wants import WANTS, Want, polarity_of, type_of, want_of
from bedside_reviewer.schema import Polarity
from bedside_text import fold, split_sentences

TYPES: tuple[QuestionType, ...] = get_args(QuestionType)
_PRONOUN = re.compile(
    r"\b(?:it|this|that|them|they)\b(?! (?:ok\w*|safe|alright|fine|normal|possible|necessary) "
    r"(?:to|if|for|that))|这样|这个|这是|那个|它"
)
_MOST_CLAUSES = 6
_LONGEST_READ = 1000


@dataclass(frozen=True)
class Asked:
    core: str
    setting: str
    """The question after the statement that leads up to it."""
    own: Subject
    """Of the asking clause."""
    around: Subject
    """Of the setting."""
    want: Want
    polarity: Polarity

    @classmethod
    def read(cls, asking: Asking, glossary: Glossary) -> "Asked":
        core = asking.core[-_LONGEST_READ:].strip(" ,;")
        setting = fold((asking.completed or asking.text)[-_LONGEST_READ:])
        if not glossary.subject(setting).concepts and asking.context:
            setting = f"{fold(split_sentences(asking.context)[-1].of(asking.context))} {setting}"
        wording = "what should i do" if is_plea(core) else core
        own, around = glossary.subject(wording), glossary.subject(setting)
        return cls(core, setting, own, around, want_of(wording), polarity_of(wording))

    @property
    def bare(self) -> bool:
        """It names nothing itself, as in "what should I do?"."""
        return not self.own.concepts and len(self.own.words) < 2

    @property
    def refers(self) -> bool:
        """It points at something named earlier, as in "can I put ice on it?"."""
        return _PRONOUN.search(self.core) is not None

    @property
    def subject(self) -> Subject:
        return self.around if self.bare else self.own

    @property
    def texts(self) -> tuple[str, str, str]:
        return self.core, self.setting, self.subject.focus or self.core

    def type_inputs(self, vectors: Mapping[str, Vectors]) -> Vectors:
        worded = type_of(self.core)
        cues = [worded == name for name in TYPES] + [self.want is want for want in WANTS]
        return np.concatenate([vectors[self.core], np.array(cues, dtype=np.float32) / 2])


@dataclass(frozen=True)
class Said:
    text: str
    clauses: tuple[str, ...]
    subject: Subject
    cues: frozenset[str]
    gives: frozenset[str]
    """The names of the wants that it could meet."""

    @classmethod
    def read(cls, sentence: str, glossary: Glossary) -> "Said":
        text = fold(sentence[:_LONGEST_READ])
        clauses = split_statements(text) or [text]
        size = -(-len(clauses) // _MOST_CLAUSES)
        grouped = [" ".join(clauses[at : at + size]) for at in range(0, len(clauses), size)]
        gives = frozenset(want.name for want in WANTS if want.given_by.search(text))
        return cls(text, tuple(grouped), glossary.subject(text), cues_in(text), gives)

    @property
    def texts(self) -> tuple[str, ...]:
        return self.text, self.subject.focus or self.text, *self.clauses

    def mark_inputs(self, vector: Vectors) -> Vectors:
        cues = np.array([name in self.cues for name in CUES], dtype=np.float32)
        return np.concatenate([vector, cues])
