"""What the extractors have in common."""

from typing import Protocol

from bedside_reviewer.schema import Analysis, Exchange, Given


class Extractor(Protocol):
    async def analyse(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        """One unit for each sentence of the reply. Raises `LimitError`, or its model's error."""
