"""The reviewer's parts of a release: the local extractor's models, and the answers' vectors."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bedside_encoder import Encoder
from bedside_packs import language
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.review import CONCEPTS, EXAMPLES, read_examples
from bedside_reviewer.extractors.curated import curated_texts, save_curated
from bedside_reviewer.learning.lessons import Lesson
from bedside_reviewer.reading.subjects import LANGUAGE, SubjectReader
from bedside_reviewer.schema import LimitError

_READING = (CONCEPTS, *map(language.FILE.format, LANGUAGE))
INPUTS = (EXAMPLES, *_READING)


def check(pack: Pack) -> list[Problem]:
    try:
        _lessons(pack)
    except PackError as error:
        return list(error.problems)
    except LimitError as error:
        return [Problem(EXAMPLES, f"an example has {error}")]
    return []


def texts(pack: Pack) -> Iterable[str]:
    return _texts(_lessons(pack))


def build(pack: Pack, encoder: Encoder, out: Path) -> None:
    from bedside_reviewer.learning.fitting import fit

    lessons = _lessons(pack)
    wanted = _texts(lessons)
    fit(lessons, dict(zip(wanted, encoder.encode(wanted), strict=True))).save(out)


class _Answers:
    """A part of its own, so that editing an item does not fit the models again."""

    INPUTS: tuple[str, ...] = (*_READING, "items/*.jsonl")

    def check(self, pack: Pack) -> list[Problem]:
        return []

    def texts(self, pack: Pack) -> list[str]:
        return curated_texts(pack.items, SubjectReader.load(pack))

    def build(self, pack: Pack, encoder: Encoder, out: Path) -> None:
        if wanted := self.texts(pack):
            save_curated(wanted, encoder.encode(wanted), out)


answers = _Answers()


def _lessons(pack: Pack) -> list[Lesson]:
    reader = SubjectReader.load(pack)
    return [Lesson.read(example, reader) for example in read_examples(pack)]


def _texts(lessons: Sequence[Lesson]) -> list[str]:
    return sorted({text for lesson in lessons for text in lesson.texts})
