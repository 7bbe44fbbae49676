"""The gateway's metrics. No label takes its value from a caller."""

from prometheus_client import Counter, Gauge, Histogram

from bedside_serving.interceptor import LATENCY_BUCKETS

HTTP_REQUESTS = Counter(
    "bedside_http_requests", "HTTP requests served.", ["method", "route", "status"]
)
HTTP_SECONDS = Histogram(
    "bedside_http_request_seconds",
    "Time to serve an HTTP request.",
    ["method", "route"],
    buckets=LATENCY_BUCKETS,
)
TURNS = Counter(
    "bedside_turns",
    "Messages by what the patient got at once: answer, crisis, holding, refusal or repeat.",
    ["result", "synthetic"],
)
HELD = Counter(
    "bedside_turns_held",
    "Holding replies by cause: screening, answering or database.",
    ["cause"],
)
UNRECORDED = Counter(
    "bedside_turns_unrecorded", "Steps of a turn that neither the database nor the spool took."
)
SCREEN_FAILURES = Counter(
    "bedside_gateway_screen_failures",
    "Screenings that gave no verdict, by gRPC code, or `shed` for want of a slot.",
    ["cause"],
)
CHECKS_LAPSED = Counter("bedside_checks_lapsed", "Checks that raised their alert unanswered.")
LATE_FLAGS = Counter("bedside_late_flags", "Flags found after the patient had a first reply.")
HANDED_OVER = Counter(
    "bedside_turns_handed_over", "Messages passed to a person for waiting too long.", ["status"]
)
RESCREENS_ABANDONED = Counter(
    "bedside_rescreens_abandoned", "Messages that a failed screening channel never came to see."
)
CHECK_INS = Counter(
    "bedside_check_ins",
    "What became of check-ins: sent, reminded, answered (a question), finished, later, stop, "
    "restart, partly, by_caregiver, missed or withdrawn.",
    ["step"],
)
CARING_MESSAGES = Counter("bedside_caring_messages", "Caring messages sent under follow-up.")
OBSERVATIONS = Counter(
    "bedside_observations", "Observations kept: none, watch, trend, severe or steady.", ["finding"]
)
FOLLOW_UPS = Counter("bedside_follow_ups", "Follow-ups after a crisis: begun or ended.", ["step"])
PLANS_DUE = Gauge("bedside_plans_due", "Patients whose care plan is waiting to be looked at.")
PLANS_DUE_SECONDS = Gauge("bedside_plans_due_seconds", "How long the first of them has waited.")
MEDIA = Counter("bedside_media", "Photos and other files: kept, or why not.", ["result"])
LINE_EVENTS = Counter(
    "bedside_line_events", "LINE's events: stored, spooled, unrecorded or repeated.", ["result"]
)
LINE_SENDS = Counter(
    "bedside_line_sends",
    "Replies and pushes to LINE: accepted, unavailable, refused or quota.",
    ["way", "result"],
)
LINE_QUOTA = Gauge("bedside_line_quota_left_ratio", "The share of the month's pushes that is left.")
LINE_QUOTA.set(1)
LINE_SPOOLED = Gauge("bedside_line_spool_entries", "LINE's events that wait in the spool.")
LINE_UNREADABLE = Gauge("bedside_line_spool_unreadable", "Those set aside as unreadable.")
DELIVERY_SECONDS = Gauge(
    "bedside_delivery_age_seconds", "Age of the oldest message not yet pushed."
)
WAITING = Gauge("bedside_turns_waiting", "Stored turns with work left, by status.", ["status"])
WAITING_SECONDS = Gauge(
    "bedside_turns_waiting_seconds", "Age of the oldest stored turn in each status.", ["status"]
)
SPOOL_ENTRIES = Gauge("bedside_spool_entries", "Entries waiting in the spool for the database.")
SPOOL_UNREADABLE = Gauge("bedside_spool_unreadable", "Spool files set aside as unreadable.")
OUTBOX_EVENTS = Gauge("bedside_outbox_events", "Events not yet delivered.")
OUTBOX_SECONDS = Gauge("bedside_outbox_age_seconds", "Age of the oldest event not yet delivered.")
DELIVERED = Counter("bedside_events_delivered", "Events handed over: kafka or direct.", ["path"])
DELIVERY_FAILURES = Counter(
    "bedside_event_delivery_failures", "Attempts to hand over a batch that failed.", ["path"]
)
RELEASE = Gauge("bedside_gateway_release", "1 for the release that new turns use.", ["release"])
RELEASE_BEHIND = Gauge(
    "bedside_gateway_release_behind", "1 while the active release is not the one in use."
)

# Prometheus sees no increase in a series that is born at 1, so those that rules watch start at 0.
for _status in ("unscreened", "unanswered"):
    HANDED_OVER.labels(_status)
for _cause in ("screening", "answering", "database"):
    HELD.labels(_cause)
TURNS.labels("holding", "false")
SCREEN_FAILURES.labels("shed")
LINE_EVENTS.labels("unrecorded")
LINE_SENDS.labels("push", "refused")
