"""Ids that any gateway derives alike, so that doing a thing twice stores it once."""

import hashlib
import json
import secrets

_HALF = 16
BY_REFERENCE = "reference:"
"""Starts the patient id of an application's alert that was raised with the database down."""


def new_id() -> str:
    return secrets.token_hex(_HALF)


def derive(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[: 2 * _HALF]


def new_conversation_id(writer_id: str, key: str = "") -> str:
    """The id names its writer, so that ownership can be checked with the database down."""
    nonce = derive(writer_id, key or secrets.token_hex(_HALF))[:_HALF]
    return nonce + _seal(writer_id, nonce)


def owns(writer_id: str, conversation_id: str) -> bool:
    """No secret is needed: the only ids that a writer can make up are more of their own."""
    return conversation_id[_HALF:] == _seal(writer_id, conversation_id[:_HALF])


def _seal(writer_id: str, nonce: str) -> str:
    return derive("conversation", writer_id, nonce)[:_HALF]
