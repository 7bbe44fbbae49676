"""Metrics of the alerts service. Gauges read from the store are alike on every replica."""

from prometheus_client import Counter, Gauge, Histogram

EVENTS = Counter(
    "bedside_alerts_events",
    "Events taken, by outcome: stored, synthetic, repeated or dead_letter.",
    ["outcome"],
)
EVENT_SECONDS = Histogram(
    "bedside_alerts_event_delay_seconds",
    "Time from a message being accepted to its event being stored; synthetic ones are left out.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300),
)
UNSTORED = Gauge(
    "bedside_alerts_unstored_patients", "Patients being paged for whose events cannot be stored."
)
CONSUMER_LAG = Gauge(
    "bedside_alerts_consumer_lag",
    "Events in this replica's partitions that are not stored yet, as of its last word with Kafka.",
)
KAFKA_CONTACT = Gauge(
    "bedside_alerts_kafka_contact_timestamp_seconds", "When Kafka last answered this consumer."
)
PAGES = Counter(
    "bedside_alerts_pages",
    "Attempts to page a configured contact, by outcome: delivered or failed.",
    ["contact", "outcome"],
)
PAGE_AGE = Gauge(
    "bedside_alerts_oldest_undelivered_page_seconds", "Age of the oldest page still being tried."
)
ESCALATIONS = Counter("bedside_alerts_escalations", "Steps taken because nobody acknowledged.")
UNACKNOWLEDGED = Gauge(
    "bedside_alerts_unacknowledged", "Open alerts, but for those waiting for a shift.", ["urgency"]
)
UNACKNOWLEDGED_AGE = Gauge(
    "bedside_alerts_oldest_unacknowledged_seconds",
    "Age of the oldest unseen event in those alerts.",
    ["urgency"],
)
NOTICES = Gauge("bedside_alerts_notices", "Notices that the operator has not dismissed.")
CANARY = Gauge(
    "bedside_alerts_canary_timestamp_seconds",
    "When a canary event last came through to the pager; 0 if none has.",
)
TEST_PAGE = Gauge(
    "bedside_alerts_test_page_timestamp_seconds",
    "When a test page last reached this contact; 0 if none has.",
    ["contact"],
)

# Prometheus sees no increase in a series that is born at 1.
EVENTS.labels("dead_letter")
