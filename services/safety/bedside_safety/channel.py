"""The kinds of channel, and what a channel is given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from bedside_encoder import Encoder, Vectors
from bedside_safety.materials import Materials
from bedside_safety.passages import Passage, PassagePart
from bedside_safety.verdicts import Note, Signal, Utterance

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel


@dataclass(frozen=True)
class ParsedUtterance:
    utterance: Utterance
    passages: list[Passage]
    """As each layer's word lists read it."""
    parts: list[PassagePart]
    language: str


class Order(NamedTuple):
    """Texts to encode."""

    encoder: Encoder | None
    texts: tuple[str, ...]


class ChannelFailed(Exception):
    """Its message goes into the verdict's `failures`, and into a metric's label."""


class Channel:
    """Made once for each release, off the event loop, and then shared by all requests."""

    optional = False
    """If it fails, the verdict is only degraded. Otherwise it is incomplete."""
    standby = False
    """Its signals count only in an incomplete verdict."""

    def __init__(self, materials: Materials) -> None:
        self.materials = materials


class WordChannel(Channel, ABC):
    """Waits for nothing, so it still flags when all else is down."""

    @abstractmethod
    def signals(self, parsed: ParsedUtterance) -> Iterable[Signal]: ...


class VectorChannel(Channel, ABC):
    """Each encoder gets its own batches. Channels with the same order share vectors."""

    failure = "encoder"
    """What `failures` says when the vectors do not come."""
    second_look = False
    """It runs only for a suggestive message that has earlier turns, and no crisis by itself."""

    @property
    def encoder(self) -> Encoder | None:
        return self.materials.encoder

    def parts(self, parsed: ParsedUtterance) -> list[PassagePart]:
        return parsed.parts

    def orders(self, parsed: ParsedUtterance) -> list[Order]:
        return [Order(self.encoder, tuple(part.text for part in self.parts(parsed)))]

    @abstractmethod
    def signals(self, parsed: ParsedUtterance, *vectors: Vectors) -> Iterable[Signal | Note]:
        """With the vectors of each order, none of which is empty."""


class SiftingChannel(Channel, ABC):
    """Chooses the parts that the vector channels read. If it gets no vectors, they read all."""

    @abstractmethod
    def orders(self, parsed: ParsedUtterance) -> list[Order]:
        """With no texts, if there is nothing to leave out."""

    @abstractmethod
    def kept(self, parsed: ParsedUtterance, *vectors: Vectors) -> list[PassagePart]: ...


class ModelChannel(Channel, ABC):
    """Asked last, and only if a language model is configured and no crisis has been found."""

    @abstractmethod
    async def signals(
        self, utterance: Utterance, model: "LanguageModel", *, timeout: float
    ) -> Iterable[Signal]:
        """Raises `ChannelFailed`."""
