"""Read annotation files in the layout that Park et al. publish."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bedside_packs.files import read_text
from bedside_packs.review import QuestionType, Value
from bedside_reviewer.schema import TITLE, Exchange, LimitError, Polarity
from bedside_serving.errors import BedsideError
from bedside_text import Span, clean

MAX_FILE_BYTES = 64 * 1024 * 1024


class _Attributes(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    id: str = ""
    polarity: Polarity | Literal[""] | None = None
    questtyp: QuestionType | Literal["not_cc", ""] | None = None
    value: Value | Literal[""] | None = None


class Annotation(BaseModel):
    label: Literal["question", "shortest_answer", "medical_iaa", "prognosis"]
    start: int = Field(ge=0)
    end: int = Field(ge=0)
    att: _Attributes

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def flagged(self, name: str) -> bool:
        """A flag is true by being present, whatever its value."""
        return name in (self.att.model_extra or {})


class _Annotated(BaseModel):
    model_config = ConfigDict(extra="allow")

    annotations: dict[str, list[Annotation]]

    def text(self, prefix: str, language: str) -> str:
        return clean(str((self.model_extra or {}).get(f"{prefix}_{language}") or ""))


class _Post(_Annotated):
    responses: list[_Annotated]


@dataclass(frozen=True)
class Response:
    exchange: Exchange
    annotations: tuple[Annotation, ...]

    def labelled(self, label: str) -> list[Annotation]:
        return [one for one in self.annotations if one.label == label]


@dataclass(frozen=True)
class Post:
    exchange: Exchange
    """Without a reply."""
    questions: tuple[tuple[int, Annotation], ...]
    """Each with the source that it points into."""
    responses: tuple[Response, ...]


def read_posts(path: Path) -> list[Post]:
    """Raises `BedsideError` with the place of the first fault."""
    try:
        rows = json.loads(read_text(path, limit=MAX_FILE_BYTES))
    except (ValueError, RecursionError):
        raise BedsideError(f"{path} is not valid JSON") from None
    if not isinstance(rows, list) or not rows:
        raise BedsideError(f"{path} is not a JSON list of posts")
    posts = []
    for number, row in enumerate(rows, 1):
        try:
            posts.append(_post(row))
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise BedsideError(f"{path}, post {number}: {where}: {first['msg']}") from None
        except (LimitError, ValueError) as error:
            raise BedsideError(f"{path}, post {number}: {error}") from None
    return posts


def _post(row: Any) -> Post:
    post = _Post.model_validate(row)
    languages = [key.removeprefix("query_content_") for key in row if "query_content_" in key]
    if not languages:
        raise ValueError("has no query_content_<language>")
    annotated = [one for one in languages if any(k.endswith(f"_{one}") for k in post.annotations)]
    language = row.get("language") or (annotated or languages)[0]
    title, messages = post.text("query_title", language), (post.text("query_content", language),)
    exchange = Exchange(title=title, messages=messages)
    questions = tuple(
        (source, _inside(one, exchange.sources[source]))
        for key, found in post.annotations.items()
        for source in [TITLE if "title" in key else 0]
        for one in found
        if one.label == "question"
    )
    responses = []
    for response in post.responses:
        reply = response.text("content", language)
        marked = [_inside(one, reply) for found in response.annotations.values() for one in found]
        responses.append(
            Response(Exchange(title=title, messages=messages, reply=reply), tuple(marked))
        )
    return Post(exchange, questions, tuple(responses))


def _inside(annotation: Annotation, text: str) -> Annotation:
    start, end = annotation.span
    if not annotation.flagged("is_implicit") and not start <= min(end, len(text)):
        raise ValueError(f"a {annotation.label} at {start} to {end} lies outside its text")
    return annotation
