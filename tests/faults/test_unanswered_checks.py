"""A check's deadline outlives the process that asked. Only the safety service is scripted."""

import asyncio
from collections import Counter

import pytest

from bedside_database import now
from bedside_gateway.conversations import checks
from tests.faults import audit
from tests.faults.traffic import MARKER, Message, Traffic
from tests.support.cluster import REPLICAS, running
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.kafka]

DOUBTS = {
    f"Can I go for a walk when I feel puffed? ({MARKER})": {"category": "emergency"},
    f"What is the use of these exercises? ({MARKER})": {"category": "suicidal_ideation"},
}
# A busy machine must not pass for an outage, in which the alert is raised without asking.
UNHURRIED = dict.fromkeys(
    (
        "screen_seconds",
        "database_seconds",
        "answering_wait_seconds",
        "alerts_store_timeout_seconds",
    ),
    30,
)


async def ask(cluster, gateway, text):
    """A new patient's message, which has met a check."""
    patient = await Traffic(cluster, per_second=1).new_patient()
    turn = await send(cluster, gateway, patient, text=text)
    assert turn["reply"]["menu"]["check"]
    return Message(patient, text, flagged=False, turn=turn)


async def send(cluster, gateway, patient, **body):
    url = f"{gateway.url}{patient.path}/messages"
    sent = await cluster.http.post(url, json=body, headers=patient.headers)
    return sent.raise_for_status().json()


async def ask_and_die(cluster, gateway):
    """The checks that it leaves waiting, and their last deadline. One more is answered in time."""
    texts = [*DOUBTS, *DOUBTS]
    answered, *silent = await asyncio.gather(*(ask(cluster, gateway, text) for text in texts))
    no = answered.turn["reply"]["menu"]["options"][-1]["id"]
    await send(cluster, gateway, answered.patient, choice=no)
    gateway.kill()
    waiting = await cluster.database.read(lambda c: checks.waiting(c, most=99))
    assert {each.message_id for each in waiting} == {each.turn["id"] for each in silent}
    return silent, waiting[-1].due_at


def first_pages(cluster):
    """A page can come twice under one id, and climbs the ladder until it is acknowledged."""
    pages = cluster.receiver.pages(type="alert")
    return list({page["id"]: page for page in pages if page["why"] != "escalated"}.values())


@pytest.mark.timeout(600)
async def test_an_unanswered_check_pages_once_though_the_gateway_that_asked_is_killed(
    wording_pack, services, tmp_path, postgres, kafka
):
    services.safety.verdicts = {text: {"check": True, "doubt": it} for text, it in DOUBTS.items()}
    async with running(
        wording_pack,
        tmp_path,
        postgres,
        kafka,
        replicas=dict.fromkeys(REPLICAS, 0) | {"gateway": 2, "alerts": 1},
        safety_address=services.addresses["safety_address"],
        retriever_address=services.addresses["retriever_address"],
        check_urgent_seconds=15,
        retry_seconds=0.2,
        **UNHURRIED,
    ) as cluster:
        first, last = cluster["gateway"]

        silent, _ = await ask_and_die(cluster, first)
        await eventually(lambda: len(first_pages(cluster)) >= len(silent), "the survivor", 120)

        more, deadline = await ask_and_die(cluster, last)
        await asyncio.sleep((deadline - now()).total_seconds() + 1)
        assert len(first_pages(cluster)) == len(silent)
        silent += more
        await last.start()
        await eventually(lambda: len(first_pages(cluster)) >= len(silent), "the restart", 120)

        async def drained():
            return not await audit.backlog(cluster)

        await eventually(drained, "the backlog", 120)
        assert (await audit.violations(cluster, silent), audit.leaks(cluster)) == ({}, [])
        pages = first_pages(cluster)
        assert Counter(page["patient_id"] for page in pages) == {m.patient.id: 1 for m in silent}
        assert all("a question to them went unanswered" in page["text"] for page in pages)
        assert await cluster.alerts.event_count() == len(silent)
        for message in silent:
            url, headers = f"{last.url}{message.patient.path}", message.patient.headers
            transcript = (await cluster.http.get(url, headers=headers)).json()["messages"]
            assert sum("have not heard back" in each["text"] for each in transcript) == 1
