"""Whole-path capacity with a process for each service, and then three times as much."""

import asyncio
import os
import time

import pytest

from bedside_gateway.identity.callers import Permission
from bedside_gateway.local import application_key
from bedside_loadtest.gateway import SCOPES
from bedside_loadtest.running import WARM_UP
from tests.support.cluster import running
from tests.support.loadtest import CAPACITY, loadtest
from tests.support.waiting import eventually
from tests.support.ward import CRISIS

pytestmark = [
    pytest.mark.postgres,
    pytest.mark.kafka,
    pytest.mark.skipif(not os.environ.get("BEDSIDE_PROVE"), reason="run by `make prove`"),
]

SECONDS = int(os.environ.get("STEP_SECONDS", "15"))
P99 = os.environ.get("P99", "1000")
IDLE_SECONDS = 5
RATES = [round(float(os.environ.get("FIRST_RATE", "4")) * 1.4**step) for step in range(16)]


@pytest.mark.timeout(3600)
async def test_three_times_capacity_loses_no_event_and_passes(
    starter_built, tmp_path, postgres, kafka
):
    async with running(starter_built, tmp_path, postgres, kafka) as cluster:
        key = await application_key(cluster.access, *map(Permission, SCOPES))

        def load(rate, *options):
            target = ("--gateway", cluster["gateway"][0].url, "--compare", 10, "--p99", P99)
            return loadtest(
                tmp_path, *target, "--rate", rate, "--seconds", SECONDS, *options, key=key
            )

        async def drained():
            await asyncio.sleep(0.5)
            return not await cluster["gateway"][0].metric("bedside_turns_waiting")

        capacity = 0
        for rate in RATES:
            before, began = await cpu_seconds(cluster), time.monotonic()
            done = await load(rate)
            print(f"\n{done.output}")
            if done.status:
                break
            after, seconds = await cpu_seconds(cluster), time.monotonic() - began
            capacity, messages = rate, done.report["sent"] + WARM_UP
            # The gateway's includes enrolment and opening a conversation for each message.
            spent = {each: after[each] - before[each] for each in after}
        assert capacity, "the lowest rate missed an objective"
        print(f"Capacity: {capacity} messages a second on {len(os.sched_getaffinity(0))} cores")
        CAPACITY.parent.mkdir(exist_ok=True)
        CAPACITY.write_text(f"{capacity}\n")
        await eventually(drained, "the last step's backlog", seconds=600)
        for replica, idle in (await idle_shares(cluster)).items():
            cost = (spent[replica] - idle * seconds) / messages
            size = await replica.metric("process_resident_memory_bytes") / 1e6
            cpu = f"{1000 * cost:>6.1f} ms of CPU a message{idle:>7.1%} of a core idle"
            print(f"{replica.service:<12}{cpu}{size:>6.0f} MB")

        lenient = ("--shed", 1, "--p99", 30_000, "--alert-p99", 60_000)
        earlier = await cluster["gateway"][0].metric("bedside_turns_total")
        flood = asyncio.create_task(load(3 * capacity, *lenient))

        async def half_way():
            await asyncio.sleep(0.5)
            turns = await cluster["gateway"][0].metric("bedside_turns_total")
            return flood.done() or turns - earlier > 1.5 * capacity * SECONDS

        await eventually(half_way, "the flood", seconds=600)
        waited = await page_for_a_real_crisis(cluster)
        done = await flood
        print(f"\n{done.output}A patient's crisis amid it paged a nurse in {waited:.1f} s")
        assert done.status == 0
        assert len({page["patient_id"] for page in cluster.receiver.attempts}) == 1

        began = time.monotonic()
        await eventually(drained, "the held messages to be answered", seconds=600)
        print(f"The backlog was gone {time.monotonic() - began:.0f} s after that run ended")
        done = await load(capacity / 2)
        print(f"\n{done.output}")
        assert done.status == 0


async def cpu_seconds(cluster):
    return {each: await each.metric("process_cpu_seconds_total") for each in cluster.replicas}


async def idle_shares(cluster):
    before = await cpu_seconds(cluster)
    await asyncio.sleep(IDLE_SECONDS)
    after = await cpu_seconds(cluster)
    return {each: (after[each] - before[each]) / IDLE_SECONDS for each in after}


async def page_for_a_real_crisis(cluster):
    path, headers = await cluster.new_chat()
    url, sent = f"{cluster['gateway'][0].url}{path}/messages", time.time()
    await cluster.http.post(url, json={"text": CRISIS}, headers=headers)
    pages = await eventually(lambda: cluster.receiver.pages(to="urgent"), "the page")
    return pages[0]["arrived"] - sent
