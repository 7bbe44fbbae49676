"""The three kinds of channel, and what a channel is given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bedside_encoder import Encoder, Vectors
from bedside_safety.materials import Materials
from bedside_safety.passages import Passage, PassagePart
from bedside_safety.verdicts import Signal, Utterance

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel


@dataclass(frozen=True)
class ParsedUtterance:
    utterance: Utterance
    passages: list[Passage]
    """As each layer's word lists read it."""
    parts: list[PassagePart]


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
    """Each encoder gets its own batches. Channels with the same encoder and parts share vectors."""

    failure = "encoder"
    """What `failures` says when the vectors do not come."""

    @property
    def encoder(self) -> Encoder | None:
        return self.materials.encoder

    def parts(self, parsed: ParsedUtterance) -> list[PassagePart]:
        return parsed.parts

    @abstractmethod
    def signals(self, parsed: ParsedUtterance, vectors: Vectors) -> Iterable[Signal]:
        """There is a vector for each of `parts`, and at least one."""


class ModelChannel(Channel, ABC):
    """Asked last, and only if a language model is configured and no crisis has been found."""

    @abstractmethod
    async def signals(
        self, utterance: Utterance, model: "LanguageModel", *, timeout: float
    ) -> Iterable[Signal]:
        """Raises `ChannelFailed`."""
