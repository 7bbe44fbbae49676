"""The generator's metrics."""

from prometheus_client import Counter

ANSWERS = Counter(
    "bedside_generator_answers",
    "Answers by outcome: curated, generated, or the reason for falling back.",
    ["outcome"],
)
