"""Paging when there is too much of it, or when a contact is slow."""

import asyncio
import socket
import threading
from datetime import timedelta
from unittest.mock import patch

import pytest
from aiosmtpd.controller import Controller
from sqlalchemy import select

from bedside_alerts import alerts as life
from bedside_alerts.events import read_record
from bedside_alerts.settings import AlertsSettings
from bedside_alerts.store import changes
from bedside_alerts.store.recording import record
from bedside_alerts.store.tables import SCHEMA, alerts, deliveries
from bedside_database import now, open_engine
from tests.support.alerts import IDEATION, event, paging_settings
from tests.support.programs import free_port
from tests.support.waiting import eventually

WAIT = timedelta(seconds=300)


def unscreened(number, **fields):
    return event(kind="UNSCREENED", patient=f"p{number}", **fields)


class Store:
    """With a clock of its own. Each step returns the pages that it caused."""

    def __init__(self, connection, ladder):
        self.connection, self.ladder, self.at = connection, ladder, now()

    def submit(self, *events):
        for each in events:
            read = read_record(each.SerializeToString(), key="", source="", now=self.at)
            record(self.connection, [read], self.ladder, self.at)
        return self._pages()

    def after(self, wait):
        self.at += wait
        while changes.page_overdue(self.connection, self.ladder, self.at):
            pass
        return self._pages()

    def acknowledge(self, alert_id):
        def action(alert):
            return life.acknowledged(alert, "nurse", 0, self.at)

        changes.act(self.connection, alert_id, action, self.ladder)

    def _pages(self):
        rows = self.connection.execute(deliveries.delete().returning(deliveries)).all()
        return [row.facts | {"to": row.contact} for row in rows if row.type == "alert"]


@pytest.fixture
def store(database_url, receiver):
    SCHEMA.upgrade(database_url)
    settings = paging_settings(receiver, database_url=database_url, wards='{"7B": {}}')
    engine = open_engine(database_url)
    with engine.begin() as connection:
        yield Store(connection, AlertsSettings.load(**settings).ladder())
    engine.dispose()


def test_a_crowd_of_unscreened_messages_is_one_page_that_climbs_until_acknowledged(store):
    pages = store.submit(*map(unscreened, range(30)))
    assert len(store.connection.execute(select(alerts)).all()) == 30
    assert sorted(page.get("merged", 0) for page in pages) == [0, 0, 1]
    [lead] = [page["alert_id"] for page in pages if page.get("merged")]
    for step in (1, 2):
        pages = store.after(WAIT)
        assert {(it["alert_id"], it["step"]) for it in pages} == {(lead, step)}
        assert len(pages) == step + 1
    store.after(WAIT / 2)
    store.acknowledge(lead)
    assert store.after(WAIT * 0.9) == []
    # What nobody has looked at by then is paged for again, once, from the foot of the ladder.
    [page] = store.after(WAIT * 0.2)
    assert (page["merged"], page["step"], page["alert_id"] == lead) == (1, 0, False)
    store.acknowledge(page["alert_id"])
    [page] = store.submit(unscreened(30), unscreened(31))
    assert (page["merged"], page["patient_id"]) == (1, "p30")


@pytest.mark.parametrize("number", [2, 5])
def test_a_crisis_or_a_plea_stands_out_of_the_crowd(store, number):
    store.submit(*map(unscreened, range(9)))
    plea = event(kind="PERSON_REQUESTED", patient="p7", protective=True)
    for each in (event(IDEATION, patient=f"p{number}"), plea, event(IDEATION, patient="new")):
        [page] = store.submit(each)
        assert (page["patient_id"], "merged" in page) == (each.patient_id, False)


def test_a_crisis_that_an_older_replica_joined_to_the_crowd_climbs_by_itself(store):
    store.submit(*map(unscreened, range(9)))
    store.connection.execute(
        alerts.update().filter_by(patient_id="p7").values(categories=[IDEATION])
    )
    assert {page["patient_id"] for page in store.after(WAIT)} == {"p2", "p7"}


def test_another_wards_unscreened_message_has_its_own_page(store):
    store.submit(*map(unscreened, range(9)))
    assert [page["patient_id"] for page in store.submit(unscreened(9, ward="7B"))] == ["p9"]


async def test_without_a_store_the_crowd_is_merged_too_and_the_operator_is_told(
    start, receiver, tmp_path
):
    (tmp_path / "a.db").write_bytes(b"not a database" * 100)
    async with start() as service:
        for events in (list(map(unscreened, range(9))), [event(IDEATION, patient="p8")]):
            with pytest.raises(Exception, match="not a database"):
                await service.Submit(events=events)
        await eventually(lambda: receiver.pages(patient_id="p8"), "the crisis")
        await eventually(lambda: len(receiver.pages(to="urgent")) == 4, "the crowd's pages")
        await service.ReportStorageFault(note="the gateway's disk is full")
        await eventually(lambda: len(receiver.pages(kind="storage_fault")) == 2, "both notices")
    assert {it["patient_id"] for it in receiver.pages(to="urgent")} == {"p0", "p1", "p2", "p8"}


async def test_crises_pass_the_ordinary_pages_that_a_slow_pager_is_holding(start, receiver):
    gate = receiver.gates["urgent"] = threading.Event()
    async with start(duty_contacts="") as service:
        await service.Submit(events=[event("distress", patient=f"d{n}") for n in range(40)])
        await eventually(lambda: len(receiver.attempts) >= 8, "the first pages")
        await service.Submit(events=[event(IDEATION, patient=f"c{n}") for n in range(8)])
        await eventually(lambda: len(receiver.pages(urgency="urgent")) == 8, "the crises")
        assert len(receiver.pages(urgency="today")) < 16
        gate.set()
        await eventually(lambda: len(receiver.attempts) == 48, "the rest")


@pytest.mark.slow
async def test_a_relay_that_is_slower_than_a_webhook_may_be_gets_each_page_once(start):
    taken = []

    class SlowRelay:
        async def handle_DATA(self, server, session, envelope):
            taken.append(envelope)
            await asyncio.sleep(6)
            return "250 OK"

    relay = Controller(SlowRelay(), hostname="127.0.0.1", port=free_port(), ready_timeout=60)
    relay.start()
    mail = {"smtp_host": "127.0.0.1", "smtp_port": relay.port, "smtp_security": "none"}
    mail |= {"smtp_sender": "bedside@ward.test", "urgent_contacts": "mailto:nurse@ward.test"}
    try:
        async with start(page_timeout_seconds=0.1, store_timeout_seconds=4, **mail) as service:
            await service.Submit(events=[event(IDEATION)])
            [alert] = await service.queue()

            async def paged():
                timeline = (await service.GetAlert(id=alert.id)).record.timeline
                return any(entry.action == "paged" for entry in timeline)

            await eventually(paged, "the mail to count as delivered")
    finally:
        relay.stop()
    assert len(taken) == 1


async def test_a_relay_that_hangs_does_not_hold_back_the_next_rung(start, receiver):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        mail = {"smtp_host": "127.0.0.1", "smtp_port": silent.getsockname()[1]}
        mail |= {"smtp_sender": "bedside@ward.test", "urgent_contacts": "mailto:nurse@ward.test"}
        with patch("bedside_alerts.paging.pager._RENEWALS_BEFORE_CLIMBING", 1):
            async with start(
                page_timeout_seconds=1, store_timeout_seconds=4, mail_timeout_seconds=120, **mail
            ) as service:
                await service.Submit(events=[event(IDEATION)])
                await eventually(lambda: receiver.pages(to="senior"), "the next rung")
    assert not receiver.pages(kind="page_failed")
