"""Searches to fit the calibration on: messages that the reader has not learnt, in several packs.

A hospital's pack has other items, and no phrasings. Topics that the reader has never seen stand
in for those.
"""

import random
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from bedside_packs.pack import STARTER, Pack
from bedside_packs.vocabulary import load_vocabulary
from bedside_retriever.evidence import Evidence
from bedside_retriever.index import Index, write_index
from bedside_retriever.question import Question
from bedside_retriever.spelling import Speller
from bedside_text import squeeze
from bench.retrieval.turns import Turn, Variations, held_out

_UNSEEN_TOPICS, _HELD_CONVERSATIONS = 0.18, 0.22
_POOL = 48
_LEFT_OUT = {"starter": 14, "extended": 8, "chinese": 3, "english": 4}
"""Each pack lacks one topic in so many, so that questions on it are near misses."""
_ELSEWHERE = Path(__file__).with_name("elsewhere.txt")


def is_unseen(topic):
    return held_out(topic, _UNSEEN_TOPICS)


def is_held(turn):
    """A phrasing, whose group is its topic, is held back only with that topic."""
    unseen = any(is_unseen(thing[0]) for thing in turn.wants if thing)
    return unseen or (turn.group != turn.best and held_out(turn.group, _HELD_CONVERSATIONS))


@dataclass(frozen=True)
class Case:
    pack: str
    later: bool
    evidence: Evidence
    topics: np.ndarray
    """Of the pool's items."""
    wanted: tuple[str, ...]
    """The topics in the pack that answer it, best first."""


class RememberingReader:
    def __init__(self, reader):
        self._one = cache(lambda text: reader.read([text]))

    def read(self, texts):
        read = [self._one(text) for text in texts]
        return np.concatenate([it[0] for it in read]), [it[1][0] for it in read]


class Cases:
    def __init__(self, corpus, encoder, reader):
        self._corpus, self._encoder, self._reader = corpus, encoder, RememberingReader(reader)
        self._vocabulary, self._words = load_vocabulary(Pack(STARTER)), reader.words

    def searches(self, tuned):
        for name, items, turns in self._packs():
            index, speller = self._index(items)
            topics = np.array([item.topic for item in items])
            for turn in turns:
                question, last = self._question(turn, speller, set(topics), tuned)
                given = np.flatnonzero(topics == (last and last.topic)).tolist()
                evidence = index.evidence(question, count=_POOL, last=given)
                wanted = tuple(topic for topic in turn.wants[0] if topic in topics)
                yield Case(name, bool(turn.earlier), evidence, topics[evidence.pool.items], wanted)

    def follow_ups(self, tuned):
        """For each: the features of its item's sentences, and which of them answer it."""
        index, speller = self._index(self._corpus.items)
        for turn in self._corpus.turns:
            item = self._corpus.titles.get((turn.best, turn.english))
            if item and turn.earlier and turn.says is not None and len(turn.wants) == 1:
                question, _ = self._question(turn, speller, None, tuned)
                sentences, features = index.sentence_evidence(question, item)
                right = [bool(turn.says) and squeeze(turn.says) in squeeze(it) for it in sentences]
                if any(right) == bool(turn.says):
                    yield features, np.array(right)

    def _packs(self):
        corpus = self._corpus
        held = [it for it in corpus.turns if is_held(it) and len(it.wants) == 1]
        variations = Variations(held, (), random.Random(0))
        held = [it if it.earlier else variations.after_another(it, 0.1) for it in held]
        familiar = [it for it in held if not is_unseen(it.best) or not it.best]
        tidy = [it for it in corpus.phrasings if is_unseen(it.best)]
        strange = [it for it in held if is_unseen(it.best) or not it.best] + familiar[::4]
        chinese = [it for it in corpus.items if it.language != "en"]
        english = [it for it in corpus.items if it.language == "en"]

        def bare(items, share=1.0):
            return [
                it.model_copy(update={"phrasings": ()}) if held_out(it.topic[::-1], share) else it
                for it in items
            ]

        packs = {
            "starter": (corpus.items, familiar),
            "extended": (bare(corpus.items, 0.4), strange[::2]),
            "chinese": (
                bare(chinese),
                [it for at, it in enumerate(strange + tidy) if not it.english or at % 3 == 0],
            ),
            "english": (bare(english), [it for it in strange + tidy if it.english]),
        }
        lines = _ELSEWHERE.read_text(encoding="utf-8").splitlines()
        elsewhere = [Turn(line, ((),)) for line in lines if not line.startswith("#")]
        topics = sorted({it.topic for it in corpus.items})
        for number, (name, (items, turns)) in enumerate(packs.items()):
            lacking = topics[number :: _LEFT_OUT[name]]
            far = [it for it in elsewhere if it.english or name != "english"]
            yield name, [it for it in items if it.topic not in lacking], turns + far

    def _index(self, items):
        with tempfile.TemporaryDirectory() as folder:
            write_index(items, self._vocabulary, self._encoder, Path(folder))
            index = Index(Path(folder), self._vocabulary, self._encoder)
        return index, Speller(self._vocabulary, self._words, index.has)

    def _question(self, turn, speller, known, tuned):
        texts, last = self._corpus.context(turn, random.Random(turn.text), known)
        context = f"{speller.mend(' '.join(texts))} {last.question if last else ''}".strip()
        text = speller.mend(turn.text)
        return Question.read(text, context, self._encoder, self._reader, tuned), last
