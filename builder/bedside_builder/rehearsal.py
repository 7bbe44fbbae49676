"""A release's screening and search, run outside the services."""

from collections.abc import Sequence
from functools import cached_property

from bedside_encoder import Encoder
from bedside_packs.rules.model import Case
from bedside_packs.safety import PSYCHOLOGICAL
from bedside_releases.release import Release
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings
from bedside_safety import build as safety
from bedside_safety.screening import Screener

_BATCH = 64


class Rehearsal:
    """Every method blocks. Only the local channels screen, so a result can be repeated."""

    def __init__(self, release: Release, encoder: Encoder) -> None:
        release.require_encoder(encoder.identity)
        self.release = release
        self._encoder = encoder

    @cached_property
    def _screener(self) -> Screener:
        return safety.screener(self.release, self._encoder)

    @cached_property
    def searcher(self) -> Searcher:
        """Under the settings here. Raises `ReleaseError`."""
        return Searcher(self.release, self._encoder, RetrieverSettings.load())

    def flags(self, messages: Sequence[str | Case]) -> list[frozenset[str]]:
        cases = [Case(it) if isinstance(it, str) else it for it in messages]
        found: list[frozenset[str]] = []
        for start in range(0, len(cases), _BATCH):
            utterances = [
                safety.Utterance(it.text, it.earlier, conditions=it.on_record)
                for it in cases[start : start + _BATCH]
            ]
            found += [verdict.categories for verdict in self._screener.screen(utterances)]
        return found

    def crises(self, texts: Sequence[str]) -> list[bool]:
        """A question about a physical emergency is an item like any other."""
        return [not flags.isdisjoint(PSYCHOLOGICAL) for flags in self.flags(texts)]
