"""`review/`: the examples and concepts from which the reviewer learns to read replies."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem, collecting

EXAMPLES = "review/examples/*.yaml"
CONCEPTS = "review/concepts/*.yaml"

QuestionType = Literal["advice", "assessment", "identification", "outcome_prediction"]
Directive = Literal["problem", "test", "treatment", "followup"]
Mark = Literal["problem", "test", "treatment", "followup", "severe", "conditional", "prognosis"]
Value = Literal["yes", "no"]
_Short = Annotated[Text, Field(max_length=600)]


class Sentence(Record):
    text: _Short
    marks: tuple[Mark, ...] = ()


class Example(Record):
    question: _Short
    """One question, with the statement that leads up to it, if any."""
    type: QuestionType
    answers: Annotated[tuple[Sentence, ...], Field(min_length=1)]
    """Each would answer the question alone."""
    misses: tuple[Sentence, ...] = ()
    """Each is close to the question and leaves it open."""


class Concept(Record):
    id: Text
    terms: Annotated[tuple[Annotated[Text, Field(max_length=60)], ...], Field(min_length=1)]
    """In any language and script. English terms also match with their regular endings."""
    within: tuple[Text, ...] = ()
    """Broader concepts. Advice on one of those covers this one too."""
    background: bool = False
    """Named by so many messages and replies that sharing it tells little."""


class _Examples(Record):
    format: Literal[1]
    examples: tuple[Example, ...]


class _Concepts(Record):
    format: Literal[1]
    concepts: tuple[Concept, ...]


_File = TypeVar("_File", bound=Record)


def read_examples(pack: Pack) -> list[Example]:
    """The base's, then the pack's. Raises `PackError`."""
    return [example for file in _read(pack, EXAMPLES, _Examples) for example in file.examples]


def read_concepts(pack: Pack) -> list[Concept]:
    """A pack adds terms to one of the base's concepts by repeating its id. Raises `PackError`."""
    concepts = [concept for file in _read(pack, CONCEPTS, _Concepts) for concept in file.concepts]
    known = {concept.id for concept in concepts}
    if problems := [
        Problem(f"review concept {concept.id}", f"is within {name}, which is not a concept")
        for concept in concepts
        for name in concept.within
        if name not in known
    ]:
        raise PackError(problems)
    return concepts


def _read(pack: Pack, pattern: str, kind: type[_File]) -> list[_File]:
    files: list[_File] = []
    problems: list[Problem] = []
    for path in pack.files(pattern):
        with collecting(problems):
            files.append(read_yaml(path, kind))
    if problems:
        raise PackError(problems)
    return files
