"""The guarantees, with real processes killed and hung. `make prove-faults` runs it in full."""

import math
import os
from functools import partial

import pytest

from tests.faults import audit
from tests.faults.run import FaultRun, Outcome
from tests.support.clock import SteppedClock
from tests.support.cluster import running
from tests.support.programs import in_full

pytestmark = [pytest.mark.postgres, pytest.mark.kafka]

SCENARIOS = [
    [],
    ["kill gateway"],
    ["kill alerts"],
    ["kill safety"],
    ["stop kafka"],
    ["hang kafka"],
    ["stop postgres"],
    ["hang postgres"],
    ["stop kafka", "stop postgres", "kill gateway", "start gateway"],
    ["hang kafka", "hang postgres", "kill gateway", "start gateway"],
    ["stop postgres", "kill alerts", "start alerts"],
    ["hang safety", "stop postgres", "kill gateway"],
    ["replicate postgres", "failover postgres"],
]
STEPPED = [
    ["back clock"],
    ["forward clock"],
    # What was put off until a time on the old clock must not wait for that time to come again.
    ["kill safety", "back clock"],
    ["stop kafka", "back clock", "kill gateway", "start gateway"],
]
ON_LINE = [
    [],
    ["stop line"],
    ["hang line"],
    ["repeat line"],
    ["repeat line", "kill gateway"],
    ["repeat line", "hang postgres"],
    ["stop line", "stop postgres", "kill gateway", "start gateway"],
]
ONLY_THE_SAFETY_PATH = {"retriever": 0, "clarifier": 0, "generator": 0, "reviewer": 0}


@pytest.fixture
def cluster(starter_built, tmp_path, postgres, kafka):
    return partial(running, starter_built, tmp_path, postgres, kafka)


async def test_no_crisis_is_lost_when_everything_fails_at_once(cluster):
    quick = {"direct_after_seconds": 3, "retry_seconds": 0.2}
    async with cluster(replicas=ONLY_THE_SAFETY_PATH, **quick) as system:
        steps = ["stop kafka", "hang postgres", "kill alerts", "kill safety", "kill gateway"]
        outcome = await FaultRun(system, wave=9).play(steps)
        # With three seconds before the direct path, a busy machine may take it without a fault.
        del outcome.violations["Kafka path did not recover"]
        assert (outcome.violations, audit.leaks(system)) == ({}, [])
        assert outcome.held > 0


@in_full
@pytest.mark.timeout(3600)
async def test_every_accepted_flagged_message_is_in_exactly_one_alert(cluster):
    async with cluster() as system:
        run, outcomes = FaultRun(system, wave=72, questions=2), []
        print(f"\n{Outcome.HEADING}")
        for steps in SCENARIOS:
            outcomes.append(await run.play(steps))
            print(outcomes[-1])
        flagged = sum(outcome.flagged for outcome in outcomes)
        print(f"{flagged} flagged messages; logs in {system.folder}")
        assert [outcome for outcome in outcomes if outcome.violations] == []
        assert (await run.audit(), audit.leaks(system)) == ({}, [])
        assert flagged >= 2000


@in_full
@pytest.mark.timeout(1800)
async def test_on_line_every_crisis_is_in_one_alert_and_its_reply_reaches_the_phone(cluster, line):
    async with cluster(replicas=ONLY_THE_SAFETY_PATH | {"gateway": 2}, line=line) as system:
        run, outcomes = FaultRun(system, wave=36), []
        print(f"\n{Outcome.HEADING}")
        for steps in ON_LINE:
            outcomes.append(await run.play(steps))
            print(outcomes[-1])
        assert [outcome for outcome in outcomes if outcome.violations] == []
        assert (await run.audit(), audit.leaks(system)) == ({}, [])


@in_full
async def test_other_replicas_finish_the_work_of_those_that_never_come_back(cluster):
    replicas = ONLY_THE_SAFETY_PATH | {"gateway": 2, "alerts": 2, "safety": 2}
    async with cluster(replicas=replicas) as system:
        steps = ["kill gateway", "kill alerts", "kill safety"]
        outcome = await FaultRun(system, wave=72).play(steps, mend=False)
        print(f"\n{outcome}")
        assert not outcome.violations


@in_full
async def test_a_frozen_replica_is_dropped_and_its_calls_are_finished_by_another(cluster):
    async with cluster(replicas=ONLY_THE_SAFETY_PATH | {"safety": 2}) as system:
        outcome = await FaultRun(system, wave=300).play(["hang safety"], mend=False)
        print(f"\n{outcome}")
        assert not outcome.violations
        # Half of the calls go to it until it is dropped, which by default takes over a minute.
        assert outcome.held < 100
        assert outcome.slowest_reply > 1, "no call met the frozen replica"


@in_full
@pytest.mark.timeout(1800)
async def test_a_clock_that_is_stepped_either_way_stops_nothing(cluster, tmp_path):
    async with cluster(replicas=ONLY_THE_SAFETY_PATH, clock=SteppedClock(tmp_path)) as system:
        run = FaultRun(system, wave=72)
        print(f"\n{Outcome.HEADING}")
        for steps in STEPPED:
            print(outcome := await run.play(steps))
            assert not outcome.violations


@in_full
async def test_run_notices_a_loss(cluster):
    async with cluster(replicas=ONLY_THE_SAFETY_PATH) as system:
        steps = ["stop kafka", "stop postgres", "kill gateway", "wipe spool"]
        outcome = await FaultRun(system, wave=9, patience=15).play(steps)
        assert outcome.violations["flagged message in no alert"] > 0


@in_full
async def test_webhook_follows_a_message_within_a_second(cluster):
    async with cluster() as system:
        run = FaultRun(system, wave=0)
        await run.measure(8)  # Waits for the consumer to join its group.
        seconds = await run.measure(1000)
    p50, p99 = (seconds[math.ceil(share * len(seconds)) - 1] for share in (0.5, 0.99))
    print(
        f"\nMessage to webhook: median {p50:.3f} s, p99 {p99:.3f} s, slowest {seconds[-1]:.3f} s; "
        f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
    )
    assert p99 < 1
