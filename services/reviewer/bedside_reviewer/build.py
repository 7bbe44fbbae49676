"""The reviewer's part of a release: the local extractor's models."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.review import CONCEPTS, EXAMPLES, read_concepts, read_examples
from bedside_reviewer.learning.lessons import Lesson
from bedside_reviewer.reading.subjects import Glossary
from bedside_reviewer.schema import LimitError

INPUTS = (EXAMPLES, CONCEPTS)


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


def _lessons(pack: Pack) -> list[Lesson]:
    glossary = Glossary(read_concepts(pack))
    return [Lesson.read(example, glossary) for example in read_examples(pack)]


def _texts(lessons: Sequence[Lesson]) -> list[str]:
    return sorted({text for lesson in lessons for text in lesson.texts})
