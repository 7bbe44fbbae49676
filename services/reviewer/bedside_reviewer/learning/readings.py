"""A question or a sentence, with everything about it that the models look at."""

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
from bedside_reviewer.reading.subjects import Subject, SubjectReader
from bedside_reviewer.reading.wants import WANTS, Want, polarity_of, type_of, want_of, wants_met
from bedside_reviewer.schema import Polarity
from bedside_text import fold, split_sentences

TYPES: tuple[QuestionType, ...] = get_args(QuestionType)
_MOST_CLAUSES = 6
_LONGEST_READ = 1000


@dataclass(frozen=True)
class Asked:
    asking: Asking
    core: str
    setting: str
    """The question after the statement that leads up to it."""
    own: Subject
    """Of the asking clause."""
    around: Subject
    """Of the setting."""
    want: Want
    polarity: Polarity
    worded: QuestionType
    """The type that its wording suggests."""
    refers: bool
    """It points at something named earlier, as in "can I put ice on it?"."""

    @classmethod
    def read(cls, asking: Asking, reader: SubjectReader) -> "Asked":
        core = asking.core[-_LONGEST_READ:].strip(" ,;")
        setting = fold((asking.completed or asking.text)[-_LONGEST_READ:])
        if not reader.subject(setting).concepts and asking.context:
            setting = f"{fold(split_sentences(asking.context)[-1].of(asking.context))} {setting}"
        wording = "what should i do" if is_plea(core, reader.patterns) else core
        own, around = reader.subject(wording), reader.subject(setting)
        want, polarity = want_of(wording, reader.patterns), polarity_of(wording, reader.patterns)
        refers = reader.patterns["pronoun"].search(core) is not None
        worded = type_of(core, reader.patterns)
        return cls(asking, core, setting, own, around, want, polarity, worded, refers)

    @property
    def bare(self) -> bool:
        """It names nothing itself, as in "what should I do?"."""
        return not self.own.concepts and len(self.own.words) < 2

    @property
    def subject(self) -> Subject:
        return self.around if self.bare else self.own

    @property
    def texts(self) -> tuple[str, str, str]:
        return self.core, self.setting, self.subject.focus or self.core

    def type_inputs(self, vectors: Mapping[str, Vectors]) -> Vectors:
        cues = [self.worded == name for name in TYPES] + [self.want is want for want in WANTS]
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
    def read(cls, sentence: str, reader: SubjectReader) -> "Said":
        text = fold(sentence[:_LONGEST_READ])
        clauses = split_statements(text, reader.patterns) or [text]
        size = -(-len(clauses) // _MOST_CLAUSES)
        grouped = [" ".join(clauses[at : at + size]) for at in range(0, len(clauses), size)]
        gives = wants_met(text, reader.patterns)
        return cls(
            text, tuple(grouped), reader.subject(text), cues_in(text, reader.patterns), gives
        )

    @property
    def texts(self) -> tuple[str, ...]:
        return self.text, self.subject.focus or self.text, *self.clauses

    def mark_inputs(self, vector: Vectors) -> Vectors:
        cues = np.array([name in self.cues for name in CUES], dtype=np.float32)
        return np.concatenate([vector, cues])
