"""What the tuned model is shown, alike in training and in service. All text is folded."""

from collections.abc import Sequence
from dataclasses import dataclass

from sentencepiece import SentencePieceProcessor

from bedside_encoder.local import END, MAX_TOKENS, START, model_ids
from bedside_text import Span

AROUND_TOKENS = 24
_CORE_TOKENS = 32


@dataclass(frozen=True)
class Query:
    """An asking clause, and the rest of what the patient wrote."""

    core: str
    before: str = ""
    after: str = ""


@dataclass(frozen=True)
class Page:
    """A question, and as many of a reply's sentences as the model reads at once."""

    ids: list[int]
    places: dict[int, slice]
    """Where each sentence lies in `ids`, by its number in the reply."""


class Tokeniser:
    def __init__(self, pieces: SentencePieceProcessor) -> None:
        self._pieces = pieces

    def ids(self, text: str) -> list[int]:
        return model_ids(self._pieces.encode(text))

    def aligned(self, text: str) -> tuple[list[int], list[Span]]:
        found = self._pieces.encode_as_offset_mapping(text)
        return model_ids(found["ids"]), [Span(*offsets) for offsets in found["offsets"]]

    def heading(self, query: Query, around: int = AROUND_TOKENS) -> list[int]:
        """The question, and then its message with a star in the question's place.

        The other questions there tell which of "Yes. No need." is meant for this one.
        """
        before, after = self.ids(query.before), self.ids(query.after)
        before = before[-max(around * 2 // 3, around - len(after)) :]
        message = [*before, *self.ids("*"), *after[: around - len(before)]]
        return [START, *self.ids(query.core)[-_CORE_TOKENS:], END, *message, END, END]


def pages(heading: list[int], sentences: Sequence[list[int]]) -> list[Page]:
    """Whole sentences in order. One that is longer than a page goes on over the next."""
    room = MAX_TOKENS - len(heading) - 1
    made: list[Page] = []
    for number, sentence in enumerate(sentences):
        for start in range(0, len(sentence), room):
            part = sentence[start : start + room]
            if not made or len(made[-1].ids) + len(part) >= MAX_TOKENS:
                made.append(Page([*heading], {}))
            page = made[-1]
            page.places[number] = slice(len(page.ids), len(page.ids) + len(part))
            page.ids.extend(part)
    for page in made:
        page.ids.append(END)
    return made
