import asyncio
from contextlib import aclosing

import pytest

from bedside_encoder import EncoderError
from bedside_safety.batching import Batcher, QueueFull
from bedside_safety.fair_queue import QueueLimits, Rank, Share
from tests.support.screening import GatedEncoder
from tests.support.waiting import eventually

LONG = ["長" * 40] * 5


@pytest.fixture
def gated():
    return GatedEncoder()


@pytest.fixture
async def send(gated):
    """Queues texts behind a first message, on which the only thread is held up."""
    batcher = Batcher(
        gated, QueueLimits(short_messages=40, long_characters=300, slice=32), threads=1
    )

    async def send(texts, timeout=30, **share):
        task = asyncio.create_task(batcher.encode(texts, timeout=timeout, share=Share(**share)))
        await asyncio.sleep(0)
        return task

    gated.open.clear()
    async with aclosing(batcher):
        first = await send(["first"])
        await eventually(lambda: gated.calls, "the first call")
        yield send
        gated.open.set()
        await asyncio.gather(first, return_exceptions=True)


async def test_waiting_requests_share_a_call_and_each_gets_its_own_vectors(send, gated):
    tasks = [await send(["a"]), await send(["bb", "ccc"])]
    gated.open.set()
    assert [(await task).tolist() for task in tasks] == [[[1]], [[2], [3]]]
    assert gated.calls[1:] == [["a", "bb", "ccc"]]


async def test_a_short_message_overtakes_a_long_one(send, gated):
    long, short = await send(LONG), await send(["short"])
    gated.open.set()
    assert (len(await long), len(await short)) == (5, 1)
    assert gated.calls[1:] == [["short"], *[LONG[:1]] * 5]


async def test_a_crisis_goes_first_unless_it_is_long(send, gated):
    tasks = [await send(["a"]), await send(["a crisis"], rank=Rank.FLAGGED)]
    tasks.append(await send(LONG, rank=Rank.FLAGGED))
    gated.open.set()
    await asyncio.gather(*tasks)
    assert gated.calls[1:3] == [["a crisis"], ["a"]]


async def test_each_full_lane_refuses_at_once_and_recovers(send, gated):
    tasks = [await send(LONG), await send(LONG)]
    with pytest.raises(QueueFull):
        await (await send(LONG))
    tasks += [await send(["a"]) for _ in range(40)]
    with pytest.raises(QueueFull):
        await (await send(["a"]))
    gated.open.set()
    await asyncio.gather(*tasks)
    assert len(await (await send(LONG))) == 5


async def test_work_that_nobody_waits_for_any_more_is_not_done(send, gated):
    with pytest.raises(TimeoutError):
        await (await send(["late"], timeout=0))
    gated.open.set()
    await (await send(["next"]))
    assert gated.calls[1:] == [["next"]]


async def test_a_failed_call_fails_its_requests_and_no_later_ones(send, gated):
    gated.broken = True
    doomed = await send(LONG)
    gated.open.set()
    with pytest.raises(EncoderError):
        await doomed
    gated.broken = False
    assert len(await (await send(["a"]))) == 1
