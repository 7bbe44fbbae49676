"""The safety service: protobuf in and out."""

import time
from functools import partial
from typing import Any

import grpc

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_encoder import Encoder
from bedside_llm import LlmSettings, open_model
from bedside_packs.pack import STARTER, Pack
from bedside_packs.safety import CATEGORIES
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_safety import metrics
from bedside_safety.batching import QueueFull
from bedside_safety.fair_queue import Rank, Share
from bedside_safety.materials import Materials
from bedside_safety.profiles import PROFILES
from bedside_safety.runtime import Runtime
from bedside_safety.screening import Screener
from bedside_safety.settings import SafetySettings
from bedside_safety.verdicts import MAX_CHARACTERS, MOST_FROM_RECORD, Concern, Utterance, Verdict
from bedside_serving.service import Service

# A replica that has only just started must not draw traffic from those that have a release.
_STANDBY_AFTER_SECONDS = 10
_REPLY_SECONDS = 0.15
_NO_DEADLINE_SECONDS = 300
_CLEAR = Verdict()


def create(
    *,
    store: ReleaseStore,
    encoder: Encoder | None,
    settings: SafetySettings | None = None,
    llm: LlmSettings | None = None,
) -> Service:
    """Without an encoder, or until a release loads, cues and rules screen alone."""
    settings = settings or SafetySettings.load()
    channels = PROFILES[settings.profile]
    shelf = Shelf(store, lambda release: Screener(Materials.load(release, encoder), channels))
    runtime = Runtime(settings, open_model("safety", llm), serving=True)
    servicer = _Servicer(shelf, Screener(Materials.standby(Pack(STARTER)), channels), runtime)

    def waiting(lane: str) -> int:
        return sum(batcher.waiting(lane) for batcher in list(runtime.batchers.values()))

    for lane in ("short", "long"):
        metrics.WAITING.labels(lane).set_function(partial(waiting, lane))
    metrics.COMPLETE.set_function(lambda: bool(encoder) and shelf.ready())
    standby_from = time.monotonic() + _STANDBY_AFTER_SECONDS
    return Service(
        name="safety",
        contract=safety_pb2.DESCRIPTOR.services_by_name["SafetyService"].full_name,
        register=partial(safety_pb2_grpc.add_SafetyServiceServicer_to_server, servicer),
        ready=lambda: shelf.ready() or time.monotonic() > standby_from,
        prepare=shelf.get,
        background=[shelf.follow],
        close=runtime.aclose,
    )


class _Servicer(safety_pb2_grpc.SafetyServiceServicer):
    def __init__(self, shelf: Shelf[Screener], standby: Screener, runtime: Runtime) -> None:
        self._shelf = shelf
        self._standby = standby
        self._runtime = runtime

    async def Screen(
        self, request: safety_pb2.ScreenRequest, context: grpc.aio.ServicerContext[Any, Any]
    ) -> safety_pb2.ScreenResponse:
        utterance = _from_message(request)
        if len(utterance.text) > MAX_CHARACTERS:
            await context.abort(
                grpc.StatusCode.INVALID_ARGUMENT, f"text is over {MAX_CHARACTERS:,} characters"
            )
        screener = self._shelf.current() if self._shelf.ready() else self._standby
        # A verdict without one channel is worth more to the caller than its deadline passing.
        seconds = context.time_remaining() or _NO_DEADLINE_SECONDS
        deadline = time.monotonic() + max(seconds - _REPLY_SECONDS, seconds / 2)
        rank = Rank.SPARE if request.spare else Rank.PATIENT
        try:
            verdict = await screener.verdict(
                utterance,
                self._runtime,
                deadline=deadline,
                local_only=request.local_only or request.words_only,
                share=Share(request.writer, rank, suspects_only=request.words_only),
            )
        except QueueFull:
            await context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "the screening queue is full")
        _count(verdict)
        release = screener.materials.release.id if screener.materials.release else ""
        return safety_pb2.ScreenResponse(
            verdict=to_message(verdict), release=release, backlog=self._runtime.backlog
        )


def _from_message(request: safety_pb2.ScreenRequest) -> Utterance:
    # A category that a newer caller knows must not stop the message from being screened.
    concerns = (
        Concern(category, concern.kind)
        for concern in request.concerns[:MOST_FROM_RECORD]
        for category in CATEGORIES
        if category == concern.category
    )
    return Utterance(
        request.text,
        tuple(request.context),
        request.treatment_phase,
        request.psychological_only,
        tuple(request.conditions[:MOST_FROM_RECORD]),
        tuple(concerns),
        request.remarks,
    )


def to_message(verdict: Verdict) -> safety_pb2.Verdict:
    if verdict == _CLEAR:
        return safety_pb2.Verdict()
    doubt = verdict.doubt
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
        check=doubt is not None,
        doubt=safety_pb2.Concern(category=doubt.category, kind=doubt.kind) if doubt else None,
        language=verdict.language,
        remark=verdict.note.remark,
        signals=[
            safety_pb2.Signal(
                channel=signal.channel,
                category=signal.category,
                score=signal.score,
                start=signal.start,
                end=signal.end,
                kind=signal.kind,
                rationale=signal.rationale,
                unsure=signal.unsure,
            )
            for signal in verdict.signals
        ],
    )


def _count(verdict: Verdict) -> None:
    nothing = "incomplete" if verdict.incomplete else "clear"
    outcome = "check" if verdict.doubt else "flagged" if verdict.signals else nothing
    metrics.VERDICTS.labels(outcome).inc()
    for channel, category in {(signal.channel, signal.category) for signal in verdict.signals}:
        metrics.SIGNALS.labels(channel, category).inc()
    for failure in verdict.failures:
        metrics.DEGRADED.labels(failure).inc()
