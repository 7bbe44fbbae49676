"""States, replies and traces as JSON."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bedside_gateway.dialogue.reply import Reply
from bedside_gateway.dialogue.state import State, Support
from bedside_gateway.dialogue.trace import Trace

_log = logging.getLogger(__name__)
_STATE = TypeAdapter(State)
_REPLY = TypeAdapter(Reply)
_TRACE = TypeAdapter(Trace)
_ADAPTERS: dict[type, TypeAdapter[Any]] = {State: _STATE, Reply: _REPLY, Trace: _TRACE}


def to_json(record: State | Reply | Trace) -> dict[str, Any]:
    return dict(_ADAPTERS[type(record)].dump_python(record, mode="json"))


def read_state(stored: Mapping[str, Any] | None) -> State:
    """Of a state that this version cannot read, only protective mode is kept, at its most careful.

    A lost menu beats a dead chat, but an open question about safety must still be heard.
    """
    stored = stored or {}
    try:
        return _STATE.validate_python(stored)
    except ValidationError:
        _log.error("dialogue state unreadable", extra={"protective": bool(stored.get("support"))})
    if not (support := stored.get("support")):
        return State()
    with suppress(ValidationError):
        return _STATE.validate_python({"support": support})
    return State(support=Support(check="acting"))


def read_reply(stored: Mapping[str, Any]) -> Reply:
    return _REPLY.validate_python(stored)


def read_trace(stored: Mapping[str, Any]) -> Trace:
    return _TRACE.validate_python(stored)
