"""The ways in which a model gives no usable reply."""

from enum import StrEnum

from bedside_serving.errors import BedsideError


class Failure(StrEnum):
    TIMEOUT = "timeout"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    REJECTED = "rejected"
    """The provider refused the request itself: a wrong key, model name or parameter."""
    REFUSED = "refused"
    FILTERED = "filtered"
    FILTERED_SELF_HARM = "filtered_self_harm"
    UNREADABLE = "unreadable"
    BUSY = "busy"
    CIRCUIT_OPEN = "circuit_open"


class LlmError(BedsideError):
    def __init__(self, failure: Failure) -> None:
        super().__init__(f"the language model gave no usable reply ({failure})")
        self.failure = failure
