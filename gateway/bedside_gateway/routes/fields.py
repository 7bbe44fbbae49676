"""Request fields that several routes share."""

from typing import Annotated, Any

from fastapi import Header
from pydantic import BeforeValidator

from bedside_text import clean


def _storable(value: Any) -> Any:
    return clean(value) if isinstance(value, str) else value


Words = Annotated[str, BeforeValidator(_storable)]
"""NUL and lone surrogates become U+FFFD: a broken keyboard is no reason to refuse a message."""

IdempotencyKey = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="Send the same key to retry without doubling.",
    ),
]
SyntheticRun = Annotated[
    str,
    Header(
        alias="Bedside-Synthetic-Run",
        pattern=r"^[A-Za-z0-9._-]{0,64}$",
        description="Names a load test or `canary`. Ignored unless the caller is synthetic.",
    ),
]
