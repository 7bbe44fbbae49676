"""The safety service: protobuf in and out."""

import time
from functools import partial
from typing import Any

import grpc

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_encoder import Encoder, EncoderSettings
from bedside_llm import LlmSettings, open_model
from bedside_packs.pack import STARTER, Pack
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_safety import metrics
from bedside_safety.batching import Batcher, Limits, Overloaded
from bedside_safety.screening import Screener
from bedside_safety.settings import SafetySettings
from bedside_safety.triage import Triage
from bedside_safety.verdicts import MAX_CHARACTERS, Utterance, Verdict
from bedside_serving.service import Service

# A replica that has only just started must not draw traffic from those that have a release.
_STANDBY_AFTER_SECONDS = 10
_REPLY_SECONDS = 0.15
_NO_DEADLINE_SECONDS = 300
_REMOTE_REQUESTS = 8


def create(
    *,
    store: ReleaseStore,
    encoder: Encoder | None,
    settings: SafetySettings | None = None,
    llm: LlmSettings | None = None,
) -> Service:
    """Without an encoder, or until a release loads, cues and rules screen alone."""
    settings = settings or SafetySettings.load()
    published = settings.profile == "paper"
    shelf = Shelf(store, partial(Screener.load, encoder=encoder, published=published))
    batcher = Batcher(encoder, _limits(encoder, settings)) if encoder else None
    servicer = _Servicer(shelf, Triage(batcher, open_model("safety", llm), settings))
    metrics.COMPLETE.set_function(lambda: bool(encoder) and shelf.ready())
    standby_from = time.monotonic() + _STANDBY_AFTER_SECONDS
    return Service(
        name="safety",
        contract=safety_pb2.DESCRIPTOR.services_by_name["SafetyService"].full_name,
        register=partial(safety_pb2_grpc.add_SafetyServiceServicer_to_server, servicer),
        ready=lambda: shelf.ready() or time.monotonic() > standby_from,
        prepare=shelf.get,
        background=[shelf.follow, *([batcher.run] if batcher else [])],
    )


def _limits(encoder: Encoder, settings: SafetySettings) -> Limits:
    remote = encoder.identity.startswith("remote:")
    threads = _REMOTE_REQUESTS if remote else EncoderSettings.load().local_threads()
    queues = settings.safety_queue_short * threads, settings.safety_queue_long_characters * threads
    # An endpoint charges by the round trip, not by the token.
    return Limits(threads, *queues, batch=4000, slice=4000) if remote else Limits(threads, *queues)


class _Servicer(safety_pb2_grpc.SafetyServiceServicer):
    def __init__(self, shelf: Shelf[Screener], triage: Triage) -> None:
        self._shelf = shelf
        self._triage = triage
        self._standby = Screener.standby(Pack(STARTER))

    async def Screen(
        self, request: safety_pb2.ScreenRequest, context: grpc.aio.ServicerContext[Any, Any]
    ) -> safety_pb2.ScreenResponse:
        utterance = Utterance(
            request.text,
            tuple(request.context),
            request.treatment_phase,
            request.psychological_only,
        )
        if len(utterance.text) > MAX_CHARACTERS:
            await context.abort(
                grpc.StatusCode.INVALID_ARGUMENT, f"text is over {MAX_CHARACTERS:,} characters"
            )
        screener = self._shelf.current() if self._shelf.ready() else self._standby
        # A verdict without one channel is worth more to the caller than its deadline passing.
        seconds = context.time_remaining() or _NO_DEADLINE_SECONDS
        deadline = time.monotonic() + max(seconds - _REPLY_SECONDS, seconds / 2)
        try:
            verdict = await self._triage.screen(
                screener, utterance, deadline=deadline, local_only=request.local_only
            )
        except Overloaded:
            await context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "the screening queue is full")
        _count(verdict)
        return safety_pb2.ScreenResponse(verdict=to_message(verdict), release=screener.release)


def to_message(verdict: Verdict) -> safety_pb2.Verdict:
    if not verdict.signals and not verdict.failures:
        return safety_pb2.Verdict()
    return safety_pb2.Verdict(
        suicidal_ideation=verdict.flags("suicidal_ideation"),
        distress=verdict.flags("distress"),
        emergency=verdict.flags("emergency"),
        contact_today=verdict.flags("contact_today"),
        imminent=verdict.imminent,
        about_other=verdict.about_other,
        kinds=verdict.kinds,
        incomplete=verdict.incomplete,
        degraded=bool(verdict.failures),
        failures=verdict.failures,
        signals=[
            safety_pb2.Signal(
                channel=signal.channel,
                category=signal.category,
                score=signal.score,
                start=signal.start,
                end=signal.end,
                kind=signal.kind,
                rationale=signal.rationale,
            )
            for signal in verdict.signals
        ],
    )


def _count(verdict: Verdict) -> None:
    outcome = "flagged" if verdict.signals else "incomplete" if verdict.incomplete else "clear"
    metrics.VERDICTS.labels(outcome).inc()
    for channel, category in {(signal.channel, signal.category) for signal in verdict.signals}:
        metrics.SIGNALS.labels(channel, category).inc()
    for failure in verdict.failures:
        metrics.DEGRADED.labels(failure).inc()
