"""Why an answer was given, with item ids turned into questions that a nurse can read."""

from contextlib import suppress
from dataclasses import dataclass

import grpc

from bedside.retriever.v1 import retriever_pb2, retriever_pb2_grpc
from bedside_gateway.conversations.history import StaffMessage
from bedside_gateway.conversations.records import Signal
from bedside_gateway.dialogue.trace import Trace
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import call

_MOST_ITEMS = 100


@dataclass(frozen=True, kw_only=True)
class Explanation:
    message_id: str
    """The patient's message."""
    categories: tuple[str, ...]
    signals: tuple[Signal, ...]
    trace: Trace | None
    """Null where nothing was searched for, as with a crisis reply."""
    items: dict[str, str]
    """The question of each item in the trace, where its release can still be read."""


async def explain(services: Services, message: StaffMessage, language: str) -> Explanation:
    retriever = retriever_pb2_grpc.RetrieverServiceStub(services.retriever)
    items: dict[str, str] = {}
    for decision in message.trace.decisions if message.trace else ():
        offered = [item for menu in decision.rounds if not menu.facet for item in menu.shown]
        named = [decision.item, *offered, *(candidate.item for candidate in decision.candidates)]
        ids = list(dict.fromkeys(filter(None, named)))[:_MOST_ITEMS]
        request = retriever_pb2.GetItemsRequest(
            release=decision.release, ids=ids, language=language
        )
        with suppress(grpc.aio.AioRpcError):
            found = await call(retriever.GetItems, request)
            items |= {item.id: item.question for item in found.items}
    return Explanation(
        message_id=message.id,
        categories=message.categories,
        signals=message.signals,
        trace=message.trace,
        items=items,
    )
