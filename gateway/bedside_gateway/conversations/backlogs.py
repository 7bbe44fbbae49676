"""Whether patients' new messages are queueing, in which case all other work makes way."""

import asyncio
from typing import Literal

Stage = Literal["storing", "screening"]


class Backlogs:
    def __init__(self) -> None:
        self._behind: set[Stage] = set()
        self.unhurried = asyncio.Event()
        """Clear while any stage is behind."""
        self.unhurried.set()

    def note(self, stage: Stage, *, behind: bool) -> None:
        self._behind = self._behind | {stage} if behind else self._behind - {stage}
        if self._behind:
            self.unhurried.clear()
        else:
            self.unhurried.set()
