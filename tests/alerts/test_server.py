import json
from datetime import UTC, datetime

import grpc
import pytest
from prometheus_client import REGISTRY

from bedside.alerts.v1 import alerts_pb2 as pb
from bedside_alerts.store.tables import SCHEMA
from tests.support.alerts import IDEATION, event, running
from tests.support.waiting import eventually


async def refusal(call):
    with pytest.raises(grpc.aio.AioRpcError) as error:
        await call
    return error.value.code().name, error.value.details()


async def test_crisis_is_paged_acknowledged_answered_and_resolved(start, receiver):
    signal = {"channel": "cues", "category": IDEATION, "score": 0.9}
    crisis = event(IDEATION, author="AUTHOR_CAREGIVER", signals=[signal])
    async with start(console_url="https://ward.test/") as alerts:
        before = (await alerts.GetQueueVersion()).version
        await alerts.Submit(events=[crisis])
        (page,) = await eventually(receiver.pages, "a page")
        (alert,) = await alerts.queue()
        assert (page["to"], page["link"]) == (
            "urgent",
            f"https://ward.test/console#alert={alert.id}",
        )
        assert not any(word in json.dumps(page) for word in ("suicid", "cues"))
        assert (await alerts.GetQueueVersion()).version != before

        await alerts.Acknowledge(id=alert.id, actor="mei", seen_events=1)
        status = await alerts.GetPatientStatus(patient_id="p1", conversation_id="chat-of-p1")
        assert status.messages[0].HasField("seen_at")
        assert (status.waiting, status.duty.always) == (False, True)

        reply = event(kind="STAFF_REPLIED", author_id="mei", recipient={"patient_reference": "A7"})
        await alerts.Submit(events=[reply, reply])
        (nudge,) = await eventually(lambda: receiver.pages(to="nudge"), "the nudge")
        assert (nudge["patient_reference"], nudge.get("link")) == ("A7", None)

        await alerts.Resolve(
            id=alert.id, actor="mei", seen_events=1, reason="REASON_FALSE_ALARM", note="已電訪"
        )
        (record,) = (await alerts.ExportPatient(patient_id="p1")).records
        assert record == (await alerts.GetAlert(id=alert.id)).record
        assert (record.alert.note, record.alert.author) == ("已電訪", crisis.author)
        assert record.events[0].signals == crisis.signals
        by_staff = [entry.action for entry in record.timeline if entry.actor == "mei"]
        assert by_staff == ["acknowledged", "replied", "resolved"]
        figures = await alerts.GetFigures(days=7)
        assert (figures.total.false_alarm_share, len(figures.days)) == (1, 7)
        assert not figures.days[0].HasField("false_alarm_share")
        assert (await alerts.Expire(before=datetime.now(UTC))).alerts == 1


async def test_bad_requests_are_refused_with_their_cause(start):
    async with start() as alerts:
        await alerts.Submit(events=[event(IDEATION), event(IDEATION)])
        (alert,) = await alerts.queue()
        good = {"id": alert.id, "actor": "mei", "seen_events": 2, "reason": pb.REASON_OTHER}
        for call, fields, code, cause in [
            (alerts.Resolve, good | {"seen_events": 1}, "ABORTED", "arrived"),
            (alerts.Resolve, good | {"id": "other"}, "NOT_FOUND", "no such"),
            (alerts.Resolve, good | {"seen_events": 0}, "INVALID_ARGUMENT", "seen_events"),
            (alerts.Resolve, good | {"reason": 77}, "INVALID_ARGUMENT", "reason"),
            (alerts.Resolve, good | {"note": "x" * 2001}, "INVALID_ARGUMENT", "note"),
            (alerts.GetAlert, {"id": "a\0"}, "INVALID_ARGUMENT", "NUL"),
            (alerts.ErasePatient, {}, "INVALID_ARGUMENT", "patient_id"),
            (alerts.ListAlerts, {"limit": 501}, "INVALID_ARGUMENT", "limit"),
            (alerts.ListAlerts, {"states": [9]}, "INVALID_ARGUMENT", "states"),
            (alerts.GetFigures, {"days": 367}, "INVALID_ARGUMENT", "days"),
            (alerts.Expire, {"before": {"seconds": 2**60}}, "INVALID_ARGUMENT", "before"),
            (alerts.Submit, {"events": [event()] * 501}, "INVALID_ARGUMENT", "events"),
        ]:
            got, details = await refusal(call(**fields))
            assert (got, cause in details) == (code, True), details


async def test_synthetic_events_reach_the_pager_but_no_nurse_and_no_figure(start, receiver):
    load = [event("emergency", patient=f"p{n % 4}", synthetic_run="load") for n in range(12)]
    others = [
        event(IDEATION, synthetic_run="canary"),
        event(kind="STAFF_REPLIED", synthetic_run="load"),
    ]
    began = datetime.now(UTC).timestamp()
    async with start(synthetic_webhook=receiver.url("sink")) as alerts:
        await alerts.Submit(events=load + load + others)

        async def all_paged():
            return all(a.paged for a in (await alerts.GetSyntheticRun(run="load")).arrivals)

        await eventually(all_paged, "the pager")
        assert (await alerts.GetSyntheticRun(run="load")).events == 12
        assert await alerts.queue() == []
        assert (await alerts.GetFigures()).total.safety_alerts == 0
        assert not (await alerts.GetPatientStatus(patient_id="p1")).waiting
        await alerts.Submit(events=[event("distress")])
        await eventually(lambda: receiver.pages(to="duty"), "the real page")
        metric = REGISTRY.get_sample_value
        await eventually(
            lambda: metric("bedside_alerts_canary_timestamp_seconds") > began, "canary"
        )
        await eventually(
            lambda: metric("bedside_alerts_unacknowledged", {"urgency": "today"}), "one"
        )
        assert metric("bedside_alerts_unacknowledged", {"urgency": "emergency"}) == 0
    assert sorted(page["to"] for page in receiver.attempts) == ["duty"] + ["sink"] * 5


async def test_without_contacts_the_timeline_does_not_claim_a_page(tmp_path):
    url = f"sqlite:///{tmp_path}/a.db"
    async with running(database_url=url, require_urgent_contact=False) as alerts:
        await alerts.Submit(events=[event(IDEATION)])
        record = (await alerts.GetAlert(id=(await alerts.queue())[0].id)).record
        assert [entry.action for entry in record.timeline] == ["opened", "page_failed"]


@pytest.mark.postgres
async def test_unmigrated_database_is_not_ready_but_pages_and_then_recovers(
    start, postgres_url, receiver
):
    async with start(database_url=postgres_url) as alerts:
        await eventually(lambda: not alerts.ready(), "it to notice")
        code, details = await refusal(alerts.Submit(events=[event(IDEATION)]))
        assert (code, "bedside migrate" in details) == ("UNAVAILABLE", True)
        await eventually(lambda: receiver.pages(why="unstored"), "a page")
        SCHEMA.upgrade(postgres_url)
        await eventually(lambda: receiver.pages(why="opened") and alerts.ready(), "recovery")
