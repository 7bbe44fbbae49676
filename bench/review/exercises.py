"""One pass over the exchanges, each changed a little, as the model's inputs and targets."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bedside_encoder.local import END, MAX_TOKENS, START
from bedside_packs.review import Example
from bedside_reviewer.learning.inputs import AROUND_TOKENS, Page, Query, Tokeniser, pages
from bedside_reviewer.learning.tuned import BEGINS, GOES_ON, OUTSIDE
from bedside_reviewer.reading.askings import IMPLIED
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.reading.wants import want_of
from bedside_text import Span, fold
from bench.review.exchanges import Line, Written

UNTAGGED = -1
_PUNCTUATION = re.compile(r"[?!,;。、]|\.(?!\d)")
# Writers differ on which side of the bracket these go.
_JOINER = re.compile(r"(?:(?:and|also|plus|but|so),? )+|另外|还有(?!没有|救|多|什么|哪|几)|顺便")
_JOINTS = {True: (" ", " ", " and ", ", ", " also "), False: ("", "", " ", " ", ",", "还有")}
_UNPUNCTUATED, _SHORTENED, _ALONE, _RUN_TOGETHER, _OTHER_SUBJECT = 0.25, 0.2, 0.1, 0.5, 0.3


@dataclass(frozen=True)
class Tagging:
    ids: list[int]
    tags: list[int]
    """For each id but the first and the last."""


@dataclass(frozen=True)
class Linking:
    page: Page
    answers: dict[int, str]
    """The sentences of the page that answer, each with "y", "n" or neither."""

    @property
    def ids(self) -> list[int]:
        return self.page.ids


def from_example(example: Example) -> Written:
    answers = [(Line(it.text, {0: ""}),) for it in example.answers]
    misses = [(Line(it.text, {}),) for it in example.misses]
    return Written(example.question, (Span(0, len(example.question)),), (*answers, *misses))


class Course:
    def __init__(
        self,
        exchanges: Sequence[Written],
        examples: Sequence[Written],
        tokeniser: Tokeniser,
        reader: SubjectReader,
    ) -> None:
        self._exchanges, self._examples = exchanges, examples
        self._tokeniser, self._reader = tokeniser, reader
        self._chance = random.Random(0)
        self._whole_questions = defaultdict(list)
        self._answers_by_kind = defaultdict(list)
        for written in exchanges:
            for number, core in enumerate(_parts(written)[1::2]):
                if len(core.split()) >= 3 or (not core.isascii() and len(core) >= 5):
                    self._whole_questions[core.isascii()].append(core)
                for reply in written.replies if self._subject(core) else ():
                    if any(number in line.answers for line in reply):
                        self._answers_by_kind[self._kind(core)].append((written, reply))

    def one_pass(self) -> Iterator[Linking | Tagging]:
        chance = self._chance
        for written in self._exchanges:
            yield self._tagging(_parts(written))
            if chance.random() < _RUN_TOGETHER:
                english = written.message.isascii()
                cores = chance.sample(self._whole_questions[english], chance.choice((2, 2, 3)))
                cores = [it.rstrip("?.。") for it in cores]
                parts = [it for core in cores for it in (chance.choice(_JOINTS[english]), core)]
                yield self._tagging(["", *parts[1:], chance.choice(("", "", "?"))])
        for written in (*self._exchanges, *self._examples):
            for number, query in enumerate(_queries(written)):
                for reply in self._replies(written, number, query):
                    yield from self._linkings(query, number, reply)

    def _tagging(self, parts: list[str]) -> Tagging:
        """A question mark alone may make a question, so only longer ones lose theirs."""
        if self._chance.random() < _UNPUNCTUATED and all(len(it) > 5 for it in parts[1::2]):
            gap = " " if "".join(parts).isascii() else self._chance.choice(("", " "))
            parts = [_PUNCTUATION.sub(gap, part) for part in parts]
        owners = [at if at % 2 else 0 for at, part in enumerate(parts) for _ in part]
        text = "".join(parts)
        ids, spans = self._tokeniser.aligned(text)
        tags, previous = [], 0
        for span in spans:
            if not (word := span.of(text).strip()) or not any(map(str.isalnum, word)):
                tags.append(OUTSIDE if word and not previous else UNTAGGED)
                continue
            owner = owners[span.end - 1]
            tags.append(OUTSIDE if not owner else GOES_ON if owner == previous else BEGINS)
            previous = owner
        most = MAX_TOKENS - 2
        return Tagging([START, *ids[:most], END], tags[:most])

    def _replies(self, written: Written, number: int, query: Query) -> Iterator[Sequence[Line]]:
        chance = self._chance
        if written.leaflet:
            neighbours = [it for at, it in enumerate(written.replies) if at != number]
            yield from (written.replies[number], chance.choice(neighbours))
        else:
            yield from (self._varied(reply, number) for reply in written.replies)
        # The right kind of answer, on another subject. Without these, any advice would do.
        subject = self._subject(query.core)
        if written.replies and subject and chance.random() < _OTHER_SUBJECT:
            other, reply = chance.choice(
                self._answers_by_kind[self._kind(query.core)] or [(written, ())]
            )
            texts = [other.message, *(line.text for line in reply)]
            named = [line for line in reply if len(self._subject(fold(line.text))) > 2]
            if other is not written and not subject & self._subject(fold(" ".join(texts))):
                yield [Line(line.text, {}) for line in named]

    def _varied(self, reply: Sequence[Line], question: int) -> list[Line]:
        """Now and then without a sentence that answers nothing, or with the answer alone."""
        lines, luck = list(reply), self._chance.random()
        idle = [it for it in lines if not it.answers]
        if luck < _SHORTENED and idle and len(lines) > 1:
            lines.remove(self._chance.choice(idle))
        elif luck > 1 - _ALONE and lines[0].answers.keys() == {question}:
            return lines[:1]
        return lines

    def _linkings(self, query: Query, number: int, reply: Sequence[Line]) -> Iterator[Linking]:
        around = self._chance.randint(AROUND_TOKENS // 2, AROUND_TOKENS)
        sentences = [self._tokeniser.ids(fold(it.text)) for it in reply]
        for page in pages(self._tokeniser.heading(query, around), sentences):
            found = {at: reply[at].answers.get(number) for at in page.places}
            yield Linking(page, {at: it for at, it in found.items() if it is not None})

    def _subject(self, folded: str) -> frozenset[str]:
        """Empty for what names too little to rule out a stranger's answer."""
        found = self._reader.subject(folded)
        return (
            found.words | found.concepts if found.concepts or len(found.words) > 1 else frozenset()
        )

    def _kind(self, core: str) -> tuple[bool, str]:
        return core.isascii(), want_of(core, self._reader.patterns).name


def _queries(written: Written) -> list[Query]:
    parts = _parts(written)
    if written.leaflet:
        return list(map(Query, parts[1::2]))
    return [
        Query(parts[at], "".join(parts[:at]), "".join(parts[at + 1 :]))
        for at in range(1, len(parts), 2)
    ] or [Query(IMPLIED["advice"], parts[0])]


def _parts(written: Written) -> list[str]:
    """Folded: what stands before the first question, that question, what follows it, and so on."""
    cuts = [0, *(cut for span in written.questions for cut in span), len(written.message)]
    parts = [fold(written.message[start:end]) for start, end in pairwise(cuts)]
    for at in range(1, len(parts), 2):
        if (joiner := _JOINER.match(parts[at])) and joiner.end() < len(parts[at]):
            parts[at - 1], parts[at] = parts[at - 1] + joiner[0], parts[at][joiner.end() :]
    return parts
