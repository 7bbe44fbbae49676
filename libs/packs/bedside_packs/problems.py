"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from bedside_serving.errors import BedsideError

_MOST_SHOWN = 200


@dataclass(frozen=True)
class Problem:
    where: str
    what: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.where}: {self.what}"


class PackError(BedsideError):
    """Carries every problem found, so that they can be fixed in one go."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        lines = [str(problem) for problem in self.problems[:_MOST_SHOWN]]
        if len(self.problems) > _MOST_SHOWN:
            lines.append(f"and {len(self.problems) - _MOST_SHOWN} more")
        super().__init__("\n".join(lines))


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """A `PackError` ends the block, and adds its problems to the list."""
    try:
        yield
    except PackError as error:
        problems += error.problems
