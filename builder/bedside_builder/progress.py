"""How long work says where it has got to."""

from collections.abc import Callable
from typing import Literal

Stage = Literal["queued", "checking", "embedding", "assembling", "storing"]
Progress = Callable[[Stage, int, int], None]
"""Called with the stage, the steps done, and the steps in all."""


def unwatched(stage: Stage, done: int, total: int) -> None:
    pass
