"""The builder's and the workers' metrics."""

from prometheus_client import Counter, Gauge, Histogram

TASKS = Counter(
    "bedside_builder_tasks",
    "Build tasks run, by task and by outcome: done, retried or failed.",
    ["task", "outcome"],
)
TEXTS = Counter("bedside_builder_texts_embedded", "Texts embedded by batch tasks.")
PENDING = Gauge("bedside_builder_texts_pending", "Texts that unfinished builds have yet to embed.")
RUNNING = Gauge("bedside_builder_builds_running", "Builds that have started and not ended.")
SECONDS = Histogram(
    "bedside_builder_build_seconds",
    "Time from publishing a pack to its release being stored.",
    buckets=(1, 2.5, 5, 15, 30, 60, 300, 900, 3600),
)
ACTIVATIONS = Counter(
    "bedside_builder_activations",
    "Attempts to switch release, by outcome: activated, rolled_back or refused.",
    ["outcome"],
)

# Prometheus sees no increase in a series that is born at 1.
for _task in ("plan", "embed", "assemble"):
    TASKS.labels(_task, "failed")
