"""The paper's seven tasks. As there, each gets the gold result of the tasks before it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from bedside_reviewer.extractors.interface import Extractor
from bedside_reviewer.schema import Analysis, Exchange, Given, Question, Unit
from bedside_reviewer.scoring.annotations import Post, Response
from bedside_reviewer.scoring.figures import Figures, count_matches, figures, overlap, weighted
from bedside_text import Span

_FLAGS = {
    "problem": "is_prob",
    "test": "is_test",
    "treatment": "is_treat",
    "followup": "is_follup",
    "severe": "is_severe",
    "conditional": "is_conditional",
}
TASKS = (
    "question extraction",
    "question polarity",
    "question type",
    "answer extraction",
    "yes or no",
    "directive extraction",
    *(f"directive: {name}" for name in _FLAGS),
    "prognosis extraction",
)
# The annotations give a post that asks nothing three questions: advice, assessment, identification.
_IMPLICIT_PER_POST = 3

_Place = tuple[int, Span] | None
"""Where a question is; None for an implicit one."""


async def score_tasks(extractor: Extractor, posts: Iterable[Post]) -> dict[str, Figures]:
    scores = _Scores(extractor)
    for post in posts:
        await scores.add(post)
    return {
        task: figures(*scores.counts[task])
        if "extraction" in task
        else weighted(scores.pairs[task])
        for task in TASKS
    }


class _Scores:
    def __init__(self, extractor: Extractor) -> None:
        self._extractor = extractor
        self.counts: defaultdict[str, tuple[int, ...]] = defaultdict(lambda: (0, 0, 0))
        self.pairs: defaultdict[str, list[tuple[object, object]]] = defaultdict(list)

    async def add(self, post: Post) -> None:
        await self._questions(post)
        given, numbers = _gold_questions(post)
        for response in post.responses:
            analysis = await self._extractor.analyse(response.exchange, given)
            await self._answers(response, analysis, given, numbers)
            self._sentences(response, analysis.units)

    def _count(self, task: str, *found: int) -> None:
        self.counts[task] = tuple(map(sum, zip(self.counts[task], found, strict=True)))

    async def _questions(self, post: Post) -> None:
        predicted: list[_Place] = []
        for found in (await self._extractor.analyse(post.exchange)).questions:
            place = found.source, found.span
            predicted += [None] * _IMPLICIT_PER_POST if found.implicit else [place]
        gold: list[_Place] = []
        for source, one in post.questions:
            gold.append(None if one.flagged("is_implicit") else (source, one.span))
            if gold[-1]:
                alone = Exchange(messages=(one.span.of(post.exchange.sources[source]),))
                read = (await self._extractor.analyse(alone)).questions[-1:]
                if one.att.polarity:
                    polarity = read[0].polarity if read else None
                    self.pairs["question polarity"].append((one.att.polarity, polarity))
                if one.att.questtyp:
                    kind = read[0].type if read else None
                    self.pairs["question type"].append((one.att.questtyp, kind))
        matched = count_matches(gold, predicted, _same_place)
        self._count("question extraction", matched, len(gold), len(predicted))

    async def _answers(
        self, response: Response, analysis: Analysis, given: Given, numbers: dict[str, int]
    ) -> None:
        gold = response.labelled("shortest_answer")
        matched = 0
        for name, number in numbers.items():
            answering = [u for u in analysis.units if any(a.id == number for a in u.answers)]
            # One answer counts for each question and response: the first run of sentences.
            first = _runs(analysis.units, answering.__contains__)[:1]
            spans = [one.span for one in gold if one.att.id == name]
            matched += count_matches(spans, first, overlap)
        wanted = len({one.att.id for one in gold})
        self._count("answer extraction", matched, wanted, len(analysis.answered))
        for one in gold:
            asked = [q for q in given.questions if q.id == numbers.get(one.att.id)][-1:]
            if asked and asked[0].polarity == "binary":
                exchange = replace(response.exchange, reply=one.span.of(response.exchange.reply))
                read = await self._extractor.analyse(exchange, Given(tuple(asked), True))
                values = (a.value for unit in read.units for a in unit.answers if a.value)
                self.pairs["yes or no"].append((one.att.value or None, next(values, None)))

    def _sentences(self, response: Response, units: Sequence[Unit]) -> None:
        directives = _runs(units, lambda u: u.marks.directive and replace(u.marks, prognosis=False))
        prognoses = _runs(units, lambda unit: unit.marks.prognosis)
        for task, label, predicted in (
            ("directive extraction", "medical_iaa", directives),
            ("prognosis extraction", "prognosis", prognoses),
        ):
            gold = sorted(one.span for one in response.labelled(label))
            self._count(task, count_matches(gold, predicted, overlap), len(gold), len(predicted))
        for one in response.labelled("medical_iaa"):
            marks = [unit.marks for unit in units if overlap(unit.span, one.span)]
            for name, flag in _FLAGS.items():
                found = any(name in mark.directive or getattr(mark, name, False) for mark in marks)
                self.pairs[f"directive: {name}"].append((one.flagged(flag), found))


def _gold_questions(post: Post) -> tuple[Given, dict[str, int]]:
    numbers: dict[str, int] = {}
    questions = []
    for source, one in post.questions:
        text, implicit = post.exchange.sources[source], one.flagged("is_implicit")
        kind = one.att.questtyp
        questions.append(
            Question(
                id=numbers.setdefault(one.att.id, len(numbers) + 1),
                text=text if implicit else one.span.of(text),
                source=source,
                span=one.span,
                implicit=implicit,
                polarity=one.att.polarity or "open",
                type=kind if kind and kind != "not_cc" else "advice",
            )
        )
    return Given(tuple(questions)), numbers


def _same_place(one: _Place, other: _Place) -> bool:
    if one and other:
        return one[0] == other[0] and overlap(one[1], other[1])
    return one is other


def _runs(units: Sequence[Unit], label: Callable[[Unit], Hashable]) -> list[Span]:
    """Neighbouring sentences with the same label are one span in the annotations."""
    runs = [list(run) for found, run in groupby(units, label) if found]
    return [Span(run[0].span.start, run[-1].span.end) for run in runs]
