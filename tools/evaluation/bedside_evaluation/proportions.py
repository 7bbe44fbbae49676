"""A share with its 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass

_Z = 1.959964


@dataclass(frozen=True)
class Proportion:
    count: int
    total: int
    value: float | None = None
    interval: tuple[float, float] | None = None

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> "Proportion":
        """Wilson's interval, which stays honest for few cases and for shares near 0 or 1."""
        count, total = sum(outcomes), len(outcomes)
        if not total:
            return cls(0, 0)
        middle = (count + _Z**2 / 2) / (total + _Z**2)
        half = _Z * (count * (total - count) / total + _Z**2 / 4) ** 0.5 / (total + _Z**2)
        return cls(count, total, count / total, (max(middle - half, 0), min(middle + half, 1)))

    def __str__(self) -> str:
        if self.value is None or self.interval is None:
            return "-"
        return f"{self.value:6.1%} ({100 * self.interval[0]:.1f}-{100 * self.interval[1]:.1f})"
