"""Runs one turn of the dialogue against the services."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import grpc

from bedside_gateway.answering import metrics
from bedside_gateway.answering.calls import Calls
from bedside_gateway.answering.settings import AnsweringSettings
from bedside_gateway.dialogue import Outcome, Phrasebook, Profile, State, Utterance, Verdict, steps
from bedside_gateway.dialogue.machine import turn

_log = logging.getLogger(__name__)
_OUT_OF_REACH = {grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.UNAVAILABLE}

_Call = Callable[[Any, float], Awaitable[object]]


class Answerer:
    def __init__(
        self,
        *,
        safety: grpc.aio.Channel,
        retriever: grpc.aio.Channel,
        clarifier: grpc.aio.Channel,
        generator: grpc.aio.Channel,
        reviewer: grpc.aio.Channel,
        settings: AnsweringSettings | None = None,
    ) -> None:
        self._settings = settings or AnsweringSettings.load()
        self._calls = Calls(
            safety=safety,
            retriever=retriever,
            clarifier=clarifier,
            generator=generator,
            reviewer=reviewer,
        )

    async def answer(
        self,
        state: State,
        utterance: Utterance,
        *,
        patient: Profile,
        verdict: Verdict,
        book: Phrasebook,
        release: str,
        synthetic: bool = False,
    ) -> Outcome:
        """Stores nothing, so it can be run again. A failed service never makes it raise."""
        flow = turn(state, utterance, patient=patient, verdict=verdict, book=book, release=release)
        return await self.follow(flow, synthetic=synthetic)

    async def follow(self, flow: steps.Flow[Outcome], *, synthetic: bool) -> Outcome:
        run = _Run(self._calls, self._settings, synthetic)
        result: object = None
        while True:
            try:
                step = flow.send(result)
            except StopIteration as stop:
                outcome: Outcome = stop.value
                break
            result = await run.carry_out(step)
        outcome = replace(outcome, trace=replace(outcome.trace, unavailable=tuple(run.failed)))
        if not synthetic:
            metrics.count(outcome)
        return outcome


class _Run:
    """The calls of one turn. A hung service costs it one deadline, however many steps need it."""

    def __init__(self, calls: Calls, settings: AnsweringSettings, synthetic: bool) -> None:
        self._routes: dict[type, tuple[str, _Call]] = {
            steps.Search: ("retriever", calls.search),
            steps.Fetch: ("retriever", calls.fetch),
            steps.Clarify: ("clarifier", calls.clarify),
            steps.Interpret: ("clarifier", calls.interpret),
            steps.Generate: ("generator", calls.generate),
            steps.Screen: ("safety", calls.screen),
            steps.FindQuestions: ("reviewer", calls.find_questions),
            steps.Review: ("reviewer", partial(calls.review, synthetic=synthetic)),
        }
        self._step_seconds = settings.step_timeout_seconds
        self._generation_seconds = settings.generation_timeout_seconds
        self.failed: dict[str, grpc.StatusCode] = {}

    async def carry_out(self, step: steps.Step[Any]) -> object:
        service, call = self._routes[type(step)]
        generating = service == "generator"
        timeout = self._generation_seconds if generating else self._step_seconds
        if timeout <= 0 or self.failed.get(service) in _OUT_OF_REACH:
            return None
        started = time.monotonic()
        try:
            return await call(step, timeout)
        except grpc.aio.AioRpcError as error:
            self.failed[service] = error.code()
            _log.warning("step failed", extra={"service": service, "code": error.code().name})
            return None
        finally:
            if generating:
                self._generation_seconds -= time.monotonic() - started
