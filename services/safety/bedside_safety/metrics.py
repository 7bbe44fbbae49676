"""What the safety service counts. No label holds a patient's words or a pack's names."""

from prometheus_client import Counter, Gauge, Histogram

VERDICTS = Counter(
    "bedside_safety_verdicts",
    "Verdicts: flagged, check (asked about first), clear, or incomplete and no flag.",
    ["outcome"],
)
SIGNALS = Counter(
    "bedside_safety_signals", "Verdicts that a channel flagged.", ["channel", "category"]
)
DEGRADED = Counter(
    "bedside_safety_degraded", "Verdicts given without some channel, by what failed.", ["failure"]
)
SHED = Counter("bedside_safety_shed", "Messages turned away by a full queue.", ["lane"])
WAITING = Gauge("bedside_safety_waiting", "Messages waiting for the encoder.", ["lane"])
BATCH = Histogram(
    "bedside_safety_batch_texts", "Texts in one call to the encoder.", buckets=(1, 2, 4, 8, 16, 32)
)
COMPLETE = Gauge(
    "bedside_safety_complete", "1 with a release and an encoder; 0 with only cues and rules."
)

# Prometheus sees no increase in a series that is born at 1.
for _failure in ("encoder", "release"):
    DEGRADED.labels(_failure)
for _lane in ("short", "long"):
    SHED.labels(_lane)
