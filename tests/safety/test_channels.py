"""A channel with an encoder of its own joins by being listed."""

import asyncio
import math
from contextlib import aclosing

import pytest

from bedside_safety.batching import QueueFull
from bedside_safety.channel import VectorChannel
from bedside_safety.profiles import PROFILES
from bedside_safety.runtime import Runtime
from bedside_safety.settings import SafetySettings
from bedside_safety.verdicts import Signal, Utterance, Verdict
from tests.support.screening import GatedEncoder, screened, variant
from tests.support.waiting import eventually

ORDINARY = "When is lunch"


def length_channel(own, *, may_fail):
    class Length(VectorChannel):
        encoder = own
        failure = "length"
        optional = may_fail

        def signals(self, parsed, vectors):
            if vectors[0, 0] == len(ORDINARY):
                yield Signal("length", "distress", 1, 0, 1)

    return Length


@pytest.fixture
def second():
    encoder = GatedEncoder()
    yield encoder
    encoder.open.set()


def test_a_listed_channel_flags_with_vectors_from_its_own_encoder(screener, second):
    both = variant(screener, [*PROFILES["default"], length_channel(second, may_fail=False)])
    assert [signal.channel for signal in screened(both, ORDINARY).signals] == ["length"]
    assert screened(both, "ok") == Verdict()


@pytest.mark.parametrize("may_fail", [True, False])
def test_a_channel_says_whether_a_verdict_is_complete_without_it(screener, second, may_fail):
    second.broken = True
    both = variant(screener, [*PROFILES["default"], length_channel(second, may_fail=may_fail)])
    verdict = screened(both, "My family would have an easier time if I just wasn't around any more")
    assert verdict.crisis
    assert (verdict.failures, verdict.incomplete) == (("length",), not may_fail)


@pytest.mark.parametrize("may_fail", [True, False])
async def test_only_a_required_channels_full_queue_refuses(screener, second, may_fail, monkeypatch):
    monkeypatch.setenv("BEDSIDE_ENCODER_THREADS", "1")
    both = variant(screener, [*PROFILES["default"], length_channel(second, may_fail=may_fail)])
    settings = SafetySettings(safety_queue_short=1, safety_encoder_seconds=60)
    second.open.clear()
    async with aclosing(Runtime(settings, None, serving=True)) as runtime:
        queue = runtime.batcher(second)
        held = [asyncio.create_task(queue.encode(["held"], timeout=60))]
        await eventually(lambda: second.calls, "the first call")
        held.append(asyncio.create_task(queue.encode(["queued"], timeout=60)))
        await eventually(lambda: queue.waiting("short"), "a full queue")
        screening = both.verdict(Utterance("ok"), runtime, deadline=math.inf)
        if may_fail:
            assert await screening == Verdict(failures=("length",))
        else:
            with pytest.raises(QueueFull):
                await screening
        second.open.set()
        await asyncio.gather(*held)
