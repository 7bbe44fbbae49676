"""States, replies and traces as JSON."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bedside_gateway.dialogue.reply import Reply
from bedside_gateway.dialogue.state import State
from bedside_gateway.dialogue.trace import Trace

_STATE = TypeAdapter(State)
_REPLY = TypeAdapter(Reply)
_TRACE = TypeAdapter(Trace)
_ADAPTERS: dict[type, TypeAdapter[Any]] = {State: _STATE, Reply: _REPLY, Trace: _TRACE}


def to_json(record: State | Reply | Trace) -> dict[str, Any]:
    return dict(_ADAPTERS[type(record)].dump_python(record, mode="json"))


def read_state(stored: Mapping[str, Any] | None) -> State:
    """A state that this version cannot read starts afresh: a lost menu beats a dead chat."""
    try:
        return _STATE.validate_python(stored or {})
    except ValidationError:
        return State()


def read_reply(stored: Mapping[str, Any]) -> Reply:
    return _REPLY.validate_python(stored)


def read_trace(stored: Mapping[str, Any]) -> Trace:
    return _TRACE.validate_python(stored)
