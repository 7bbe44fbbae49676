"""One suite for SQLite and PostgreSQL, on a clock that the test moves."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import exc

from bedside_alerts import alerts as life
from bedside_alerts.alerts import Reason, Stale, State
from bedside_alerts.events import Kind, read_record
from bedside_alerts.rounds import queue_daily_test
from bedside_alerts.settings import AlertsSettings
from bedside_alerts.store import attempts, changes, deliveries, erasure, figures, queue, rows
from bedside_alerts.store.notices import list_notices
from bedside_alerts.store.recording import record
from bedside_alerts.store.tables import SCHEMA, metadata
from bedside_database import open_engine
from bedside_events.urgency import Urgency
from tests.support.alerts import IDEATION, event, paging_settings

TAIPEI = ZoneInfo("Asia/Taipei")
MONDAY = datetime(2027, 3, 1, 9, tzinfo=TAIPEI)
URGENT, DUTY, OPERATOR = "urgent 1 (webhook)", "duty 1 (webhook)", "operator 1 (webhook)"
SENIOR, HEAD = "escalation 1 contact 1 (webhook)", "escalation 2 contact 1 (webhook)"


class Ward:
    def __init__(self, url):
        SCHEMA.upgrade(url)
        self.engine = open_engine(url, connections=4)
        unused = SimpleNamespace(url=lambda name: f"http://127.0.0.1:9/{name}")
        wards = {"7A": {"duty_hours": "always", "urgent_contacts": unused.url("7a")}}
        fields = paging_settings(unused, duty_hours="mon-fri 08:00-17:00", wards=json.dumps(wards))
        self.ladder = AlertsSettings.load(**fields).ladder()
        self.now = MONDAY

    def __call__(self, work, *arguments, **keywords):
        with self.engine.begin() as connection:
            return work(connection, *arguments, **keywords)

    def take(self, *events):
        bodies = [e if isinstance(e, bytes) else e.SerializeToString() for e in events]
        records = [read_record(body, key="p1", source="a test", now=self.now) for body in bodies]
        return self(record, records, self.ladder, self.now)

    def wait(self, **span):
        self.now += timedelta(**span)
        self(changes.page_overdue, self.ladder, self.now)

    def claim(self):
        return self(deliveries.claim, now=self.now, lease=timedelta(seconds=9), most=99, busy=())

    def paged(self):
        """Deliver what is due, and say to whom."""
        claimed = self.claim()
        for delivery in claimed:
            self(attempts.delivered, delivery, self.now)
        return sorted(delivery.contact for delivery in claimed)

    def queue(self, **wanted):
        return self(queue.list_alerts, queue.Filter(**wanted)).alerts

    def alert(self, patient="p1"):
        (alert,) = self.queue(patient_id=patient)
        return alert

    def acknowledge(self, patient="p1", seen=0):
        action = partial(life.acknowledged, actor="mei", seen_events=seen, now=self.now)
        return self(changes.act, self.alert(patient).id, action, self.ladder)

    def resolve(self, alert, reason=Reason.CONTACTED):
        given = {"actor": "mei", "seen_events": alert.event_count, "reason": reason, "note": ""}
        action = partial(life.resolved, **given, now=self.now, back_in=timedelta(hours=1))
        return self(changes.act, alert.id, action, self.ladder)

    def timeline(self, alert):
        return [entry.action for entry in self(queue.history, alert.id).timeline]


@pytest.fixture
def ward(database_url):
    ward = Ward(database_url)
    yield ward
    ward.engine.dispose()


def test_migrations_give_the_declared_tables(ward, database_url):
    assert SCHEMA.differences(database_url, metadata) == []


def test_repeated_event_makes_no_second_alert_even_after_resolution(ward):
    crisis = event(IDEATION)
    ward.take(crisis, crisis)
    assert ward.paged() == [URGENT]
    assert ward.resolve(ward.alert()).event_count == 1
    assert (ward.take(crisis), ward.queue(), ward.paged()) == ([], [], [])


def test_constraint_refuses_a_second_open_alert(ward):
    ward.take(event(IDEATION))
    with pytest.raises(exc.IntegrityError):
        ward(rows.insert_alert, replace(ward.acknowledge(), id="another"))


def test_replicas_racing_over_the_same_events_store_each_once(ward):
    events = [event(IDEATION, patient=f"p{number % 3}") for number in range(24)]
    orders = [events, events[::-1], events[::2], events[1::2][::-1]]
    with ThreadPoolExecutor(4) as replicas:
        assert sum(replicas.map(lambda order: len(ward.take(*order)), orders)) == 24
    assert [alert.event_count for alert in ward.queue()] == [8, 8, 8]
    with ThreadPoolExecutor(4) as replicas:
        assert sum(replicas.map(lambda _: len(ward.claim()), orders)) == 3


def test_later_event_pages_again_only_when_it_is_news(ward):
    for sent, expected in [
        (event("distress"), [DUTY]),
        (event("contact_today"), []),
        (event(IDEATION, imminent=True), [URGENT]),
        (event(IDEATION), []),
        (event("emergency"), [URGENT]),
    ]:
        ward.take(sent)
        assert ward.paged() == expected
    ward.acknowledge()
    ward.take(event("distress"))
    alert = ward.alert()
    assert ward.paged() == [URGENT]
    assert (alert.state, alert.urgency, alert.event_count) == (State.OPEN, Urgency.EMERGENCY, 6)
    assert ward.timeline(alert)[-4:] == ["paged", "acknowledged", "reopened", "paged"]


def test_resolving_fails_if_an_event_arrived_unseen(ward):
    ward.take(event(IDEATION))
    shown = ward.acknowledge()
    ward.take(event(IDEATION))
    with pytest.raises(Stale, match="arrived"):
        ward.resolve(shown)
    current = ward.alert()
    assert ward.resolve(current) == ward.resolve(current)
    with pytest.raises(Stale, match="already"):
        ward.resolve(current, Reason.FALSE_ALARM)
    ward.take(event(IDEATION))
    assert ward.alert().id != shown.id


def test_patient_is_told_that_a_nurse_has_seen_only_what_one_was_shown(ward):
    ward.take(event(IDEATION, message_id="first"), event(IDEATION, message_id="second"))
    assert ward.acknowledge(seen=1).state is State.OPEN
    status = ward(queue.patient_status, "p1", "chat-of-p1")
    assert (status.waiting, status.expected_at) == (True, None)
    assert status.seen_at == {"first": MONDAY, "second": None}
    assert ward(queue.patient_status, "p1", "a caregiver's").seen_at == {}
    ward.acknowledge(seen=2)
    assert not ward(queue.patient_status, "p1", "chat-of-p1").waiting


def test_ladder_climbs_and_repeats_until_someone_acknowledges(ward):
    ward.take(event(IDEATION))
    assert ward.paged() == [URGENT]
    everyone = [SENIOR, HEAD, URGENT]
    ward.wait(minutes=4)
    assert ward.paged() == []
    for expected in ([SENIOR, URGENT], everyone, sorted([*everyone, OPERATOR]), everyone):
        ward.wait(minutes=5)
        assert ward.paged() == expected
    ward.wait(minutes=5)
    ward.acknowledge()
    ward.wait(days=1)
    assert ward.paged() == []


def test_at_night_only_the_urgent_is_paged_and_the_rest_waits_for_the_shift(ward):
    ward.wait(hours=14)
    ward.take(event("distress"), event("emergency", patient="p2"))
    assert ward.paged() == [URGENT]
    ward.acknowledge("p2")
    assert ward(queue.patient_status, "p1", "").expected_at == MONDAY + timedelta(hours=23)
    assert ward(figures.vitals).unacknowledged == {}
    ward.wait(hours=9)
    assert ward.paged() == [DUTY]
    assert ward(figures.vitals).unacknowledged[Urgency.TODAY][0] == 1


def test_symptom_on_friday_evening_does_not_wait_for_monday_but_a_question_does(ward):
    ward.wait(days=4, hours=9)
    ward.take(event("contact_today"), event(kind="UNANSWERED", patient="p2"))
    ward.wait(hours=24)
    assert ward.paged() == [DUTY, URGENT]
    ward.acknowledge()
    for expected in ([DUTY], []):
        ward.wait(days=1, hours=15)
        assert ward.paged() == expected


def test_page_missed_at_the_end_of_a_shift_goes_one_step_up_and_then_waits(ward):
    ward.wait(hours=7, minutes=55)
    ward.take(event("distress"))
    for expected in ([DUTY], [DUTY, URGENT], []):
        assert ward.paged() == expected
        ward.wait(hours=1)


def test_patient_in_crisis_who_asks_for_a_nurse_at_night_is_paged_for_at_once(ward):
    ward.wait(hours=14)
    ward.take(event(IDEATION))
    ward.acknowledge()
    ward.take(event(kind="PERSON_REQUESTED"), event(kind="PERSON_REQUESTED", patient="p2"))
    assert ward.paged() == [URGENT]
    assert [alert.kind for alert in ward.queue()] == [Kind.SAFETY, Kind.REQUEST]


def test_queue_is_by_state_urgency_and_age_and_its_version_follows_every_change(ward):
    versions = [ward(queue.version)]
    for step in (
        lambda: ward.take(event(kind="UNANSWERED", patient="a")),
        lambda: ward.take(event(IDEATION, patient="c")),
        lambda: ward.take(event(IDEATION, patient="b")),
        lambda: ward.take(event("emergency", patient="d")),
        ward.paged,
        lambda: ward.acknowledge("c"),
        lambda: ward.resolve(ward.alert("d")),
    ):
        ward.wait(seconds=1)
        assert ward(queue.version) == versions[-1]
        step()
        versions.append(ward(queue.version))
    assert len(set(versions)) == len(versions)
    assert [alert.patient_id for alert in ward.queue(states=[1, 2, 3])] == list("bacd")
    assert [alert.patient_id for alert in ward.queue(offset=1, limit=1)] == ["a"]


def test_urgent_page_that_reaches_nobody_goes_up_the_ladder_at_once(ward):
    ward.take(event(IDEATION))
    for pause in (1, 2, 0):
        (delivery,) = ward.claim()
        ward(attempts.failed, delivery, "cannot connect", ward.ladder, ward.now)
        ward.wait(seconds=pause)
    assert ward.paged() == [SENIOR, OPERATOR, URGENT]
    assert ward.timeline(ward.alert())[:3] == ["opened", "page_failed", "escalated"]


def test_page_claimed_by_a_replica_that_died_goes_again_under_the_same_id(ward):
    ward.take(event(IDEATION))
    (lost,) = ward.claim()
    assert ward.claim() == []
    ward.wait(seconds=10)
    assert [delivery.page.id for delivery in ward.claim()] == [lost.page.id]


def test_flood_of_dead_letters_tells_the_operator_once_an_hour(ward):
    ward.take(b"\xff1", b"\xff2", b"\xff2")
    assert ward.paged() == [OPERATOR]
    ward.wait(hours=1)
    ward.take(b"\xff3")
    assert ward.paged() == [OPERATOR]
    assert [(notice.kind, notice.times) for notice in ward(list_notices)] == [("dead_letter", 3)]


def test_figures_leave_out_waiting_for_a_shift_and_synthetic_traffic(ward):
    ward.take(*(event(IDEATION, patient=p) for p in "abc"), event(IDEATION, synthetic_run="load"))
    ward.wait(seconds=60)
    ward.resolve(ward.alert("a"), Reason.FALSE_ALARM)
    ward.wait(seconds=40)
    ward.resolve(ward.acknowledge("b"))
    ward.now = MONDAY + timedelta(hours=16)
    ward.take(event("distress", patient="d"), event(kind="UNANSWERED", patient="e"))
    ward.wait(hours=7)
    ward.wait(seconds=500)
    ward.acknowledge("d")
    overview = ward(figures.overview, 3, TAIPEI, ward.now.astimezone(TAIPEI).date())
    total = overview.total
    assert [day.safety_alerts for day in overview.days.values()] == [0, 3, 1]
    assert total.by_category == {IDEATION: 3, "distress": 1}
    assert (total.false_alarm_share, total.never_acknowledged, total.questions) == (0.5, 1, 1)
    assert (total.median_seconds_to_acknowledge, total.p90_seconds_to_acknowledge) == (100, 500)


def test_erasure_leaves_no_trace_of_the_patient_and_a_replay_revives_nothing(ward):
    crisis = event(IDEATION)
    ward.take(crisis, event(kind="STAFF_REPLIED"), b"\xff", event(IDEATION, patient="other"))
    assert len(ward(queue.histories, "p1")) == 1
    assert ward(erasure.erase_patient, "p1") == 1
    ward.take(crisis)
    stored = [ward(lambda c, t=t: c.execute(t.select()).all()) for t in metadata.tables.values()]
    assert "p1" not in repr(stored)
    assert [alert.patient_id for alert in ward.queue()] == ["other"]


def test_retention_never_removes_an_unresolved_alert(ward):
    waiting = event(IDEATION, patient="p2")
    ward.take(event(IDEATION), waiting, event(IDEATION, synthetic_run="load"))
    ward.resolve(ward.alert())
    assert ward(erasure.expire, MONDAY) == 0
    ward.wait(days=400)
    ward(erasure.sweep, ward.now)
    assert ward(erasure.expire, ward.now) == 1
    assert ward(figures.synthetic_run, "load", 0) == (0, [])
    assert (ward.take(waiting), ward.alert("p2").event_count) == ([], 1)


def test_daily_test_page_goes_once_and_never_at_night(ward):
    for hours, pages in ((0, 0), (1, 6), (1, 0), (37, 0), (10, 6)):
        ward.wait(hours=hours)
        ward(queue_daily_test, ward.ladder, time(10), ward.now)
        assert len(ward.paged()) == pages


def test_a_ward_pages_its_own_contacts_in_its_own_hours_and_then_the_shared_rungs(ward):
    ward.now = MONDAY.replace(hour=22)
    ward.take(event("distress", ward="7A"), event("distress", patient="p2", ward="closed"))
    assert ward.paged() == ["ward 7A urgent 1 (webhook)"]
    ward.wait(hours=1)
    assert ward.paged() == [SENIOR, "ward 7A urgent 1 (webhook)"]
    assert ward.alert("p2").ward == "default"


def test_a_reply_to_a_nurse_joins_the_most_urgent_alert(ward):
    ward.take(event("distress"), event(kind="UNANSWERED"))
    ward.take(event(kind="PERSON_REQUESTED", to_nurse=True))
    assert [(it.urgency, it.event_count) for it in ward.queue()] == [
        (Urgency.TODAY, 2),
        (Urgency.ROUTINE, 1),
    ]


def test_of_two_nurses_who_take_an_alert_at_once_one_is_told(ward):
    ward.take(event(IDEATION))

    def take(actor):
        action = partial(life.taken, actor=actor, seen_owner="", now=ward.now)
        return ward(changes.act, ward.alert().id, action, ward.ladder)

    assert take("mei") == take("mei")
    with pytest.raises(Stale):
        take("wu")
    assert (ward.alert().owner, ward.alert().state) == ("mei", State.OPEN)


def test_a_note_is_kept_once_and_an_alert_reopens_only_if_no_newer_one_is_open(ward):
    ward.take(event(IDEATION))
    first = ward.resolve(ward.alert())
    note = partial(life.annotated, actor="mei", note="Rang twice.", key="k", now=ward.now)
    for _ in range(2):
        ward(changes.annotate, first.id, "k", note, ward.ladder)
    assert [it.note for it in ward(queue.history, first.id).timeline].count("Rang twice.") == 1

    ward.take(event(IDEATION))
    reopen = partial(life.reopened, actor="wu", note="", now=ward.now)
    with pytest.raises(Stale):
        ward(changes.reopen, first.id, reopen, ward.ladder)
    ward.resolve(ward.alert())
    ward(changes.reopen, first.id, reopen, ward.ladder)
    assert (ward.alert().id, ward.alert().owner, ward.alert().reason) == (first.id, "wu", None)
