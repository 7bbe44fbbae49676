"""The clarifier's metrics."""

from prometheus_client import Counter

DECISIONS = Counter(
    "bedside_clarifier_decisions",
    "Decisions, by step (menu, offer, commit, decline) and the rule that decided.",
    ["step", "reason"],
)
