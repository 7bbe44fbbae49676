"""What access control counts."""

from prometheus_client import Counter, Gauge

REFUSED = Counter("bedside_access_refused", "Requests refused by a guard.", ["status"])
LIMITED = Counter("bedside_rate_limited", "Requests over a caller's rate limit.", ["limit"])
AUDIT_UNSTORED = Counter(
    "bedside_audit_unstored", "Audit entries that went to the log because the database failed."
)
REVOCATIONS_READ = Gauge(
    "bedside_revocations_read_timestamp_seconds",
    "When this gateway last read which sessions and keys are revoked.",
)
