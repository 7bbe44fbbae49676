"""The call to the safety service, within a deadline and a bounded number of slots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import grpc

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_gateway import metrics
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations.backlogs import Backlogs
from bedside_gateway.conversations.records import (
    MAX_MESSAGE_CHARACTERS,
    Incoming,
    Screening,
    Signal,
)
from bedside_gateway.dialogue import Concern, Profile, Verdict
from bedside_gateway.dialogue.facts import PHYSICAL, UNSCREENABLE
from bedside_serving.channels import call_metadata
from bedside_text import clean

MAX_SCREENED_CHARACTERS = 16_000
_CHARACTERS_TO_DOUBLE = 5000
_WORDS_SHARE = 0.3
"""Of the deadline, for cues and rules alone: calls past the slots must not pile up."""
_CUT = "\n…\n"
_NO_VERDICT = Screening(verdict=Verdict(), incomplete=True, degraded=True)


def within_budget(text: str) -> str:
    """Of a text too long to screen whole, the beginning and the end, where people say most."""
    if len(text) <= MAX_SCREENED_CHARACTERS:
        return text
    half = (MAX_SCREENED_CHARACTERS - len(_CUT)) // 2
    return text[:half] + _CUT + text[-half:]


class SafetyClient:
    def __init__(
        self, channel: grpc.aio.Channel, backlogs: Backlogs, *, slots: int, seconds: float
    ) -> None:
        self._stub = safety_pb2_grpc.SafetyServiceStub(channel)
        self._slots = slots
        self._seconds = seconds
        self._busy = 0
        self._backlog = False
        self._backlogs = backlogs

    @property
    def busy(self) -> bool:
        return self._busy > 0

    async def message(
        self,
        incoming: Incoming,
        context: Sequence[str],
        patient: Profile,
        *,
        spare_only: bool = False,
    ) -> Screening:
        """For a writer who can be asked: a doubt is no flag. Taps alone need no screening."""
        if not incoming.text.strip():
            return Screening(verdict=Verdict())
        spare_only = spare_only or incoming.conversation.synthetic
        writer = incoming.conversation.writer_id
        found = await self.screen(incoming.text, context, patient, writer, spare_only=spare_only)
        return _sure(found, patient)

    async def screen(
        self,
        text: str,
        context: Sequence[str],
        patient: Profile,
        writer: str = "",
        *,
        spare_only: bool = False,
    ) -> Screening:
        """Any failure gives an `incomplete` one. `spare_only` leaves patients half the slots.

        Past the slots, cues and rules still read it, and the models do if its words are suspect.
        """
        if shed := self._busy >= (self._slots // 2 if spare_only else self._slots):
            metrics.SCREEN_FAILURES.labels("shed").inc()
        concerns = dict.fromkeys((*patient.concerns, *patient.others_concerns))
        request = safety_pb2.ScreenRequest(
            text=text,
            writer=writer,
            spare=spare_only,
            words_only=shed,
            context=context,
            treatment_phase=patient.treatment_phase,
            conditions=[name for name, applies in patient.restrictions.items() if applies],
            remarks=bool(patient.resolved) or patient.being_checked,
            concerns=[
                safety_pb2.Concern(**vars(each)) for each in concerns if each.kind != UNSCREENABLE
            ],
        )
        # A long text takes seconds to encode, and must not miss its deadline on every try.
        length = min(len(text), MAX_MESSAGE_CHARACTERS)
        seconds = self._seconds * (1 + length / _CHARACTERS_TO_DOUBLE)
        seconds *= _WORDS_SHARE if shed else 1
        self._count(+1)
        try:
            response = await self._stub.Screen(request, timeout=seconds, metadata=call_metadata())
            self._backlog = response.backlog
        except grpc.aio.AioRpcError as error:
            metrics.SCREEN_FAILURES.labels(error.code().name).inc()
            return _NO_VERDICT
        finally:
            self._count(-1)
        return _screening(response)

    def _count(self, change: int) -> None:
        self._busy += change
        self._backlog &= self._busy > 0
        self._backlogs.note_screening(behind=self._backlog or self._busy > self._slots // 4)


def _sure(screening: Screening, patient: Profile) -> Screening:
    """Without the flags that a check will decide. One question covers the body or the feelings."""
    verdict = screening.verdict
    if verdict.remark:
        # Only a rule is sure enough to say that "pressing does not work" is another problem.
        known = {signal.kind for signal in screening.signals if signal.channel == "rules"}
        known |= {concern.kind for concern in patient.concerns}
        verdict = replace(verdict, rules=tuple(kind for kind in verdict.rules if kind in known))
    if doubt := verdict.doubt:
        bodily = doubt.category in PHYSICAL
        if verdict.psychological if bodily else verdict.emergency:
            return replace(screening, verdict=verdict.confirmed())
        today = [
            signal
            for signal in screening.signals
            if signal.category == "contact_today"
            and (not signal.unsure or (verdict.contact_today and not bodily))
        ]
        kinds = tuple(dict.fromkeys(signal.kind for signal in today if signal.kind))
        verdict = Verdict(
            contact_today=bool(today), rules=kinds, doubt=doubt, remark=verdict.remark
        )
    return replace(screening, verdict=verdict)


def _screening(response: safety_pb2.ScreenResponse) -> Screening:
    found = response.verdict
    verdict = Verdict(
        suicidal_ideation=found.suicidal_ideation,
        distress=found.distress,
        emergency=found.emergency,
        contact_today=found.contact_today,
        imminent=found.imminent,
        about_other=found.about_other,
        rules=tuple(found.kinds),
        doubt=Concern(found.doubt.category, found.doubt.kind) if found.check else None,
        language=found.language,
        remark=found.remark,
    )
    signals = tuple(
        Signal(
            channel=signal.channel,
            category=signal.category,
            score=signal.score,
            start=signal.start,
            end=signal.end,
            kind=signal.kind,
            rationale=clean(signal.rationale),
            unsure=signal.unsure,
        )
        for signal in found.signals
    )
    return Screening(
        verdict=verdict,
        signals=signals,
        incomplete=found.incomplete,
        degraded=found.degraded or found.incomplete,
        release=response.release,
    )


CurrentSafety = Annotated[SafetyClient, provided(SafetyClient)]
