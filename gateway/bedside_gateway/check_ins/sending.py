"""One patient's check-ins, reminders and caring messages, written in a single transaction."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from bedside.events.v1 import events_pb2
from bedside_database import now
from bedside_gateway.check_ins.agenda import Agenda, Standing, agenda
from bedside_gateway.conversations import care_record
from bedside_gateway.conversations.deliveries import Kind
from bedside_gateway.conversations.events import packed
from bedside_gateway.conversations.outreach import begun_for, nudge
from bedside_gateway.conversations.transcripts import Transcript
from bedside_gateway.dialogue import Concern, Phrasebook, Profile, check_ins
from bedside_gateway.dialogue.facts import Offer
from bedside_gateway.dialogue.under_follow_up import caring_reply
from bedside_gateway.identifiers import derive
from bedside_gateway.patients import concern_store, follow_ups, plans, register
from bedside_gateway.patients.plans import CheckIn, Outcome
from bedside_gateway.patients.register import Patient, Person
from bedside_gateway.services.wards import Wards
from bedside_packs.care_plan import CarePlan

_QUIET_FOR = timedelta(minutes=10)
_AT_ONCE = timedelta(seconds=1)
_CRISES = ("emergency", "suicidal_ideation")


class Gone(Exception):
    """The patient has been erased."""


class Sending:
    """Locks the conversations and then the patient, as a turn does. Raises `Gone`."""

    def __init__(
        self, connection: Connection, patient_id: str, book: Phrasebook, wards: Wards
    ) -> None:
        self._connection = connection
        self._book = book
        named = plans.plan_of(connection, patient_id).caregiver_id
        people = register.people_of(connection, patient_id)
        self._people = {
            each.id: each
            for each in sorted(people, key=lambda each: each.id)
            if each.relation == "patient" or (each.id == named and not each.removed_at)
        }
        found = {key: Transcript.latest(connection, key) for key in self._people}
        self.transcripts = {key: each for key, each in found.items() if each}
        if (patient := register.locked(connection, patient_id)) is None:
            raise Gone
        self.patient: Patient = patient
        self.own: Person = next(each for each in people if each.relation == "patient")
        duty = wards.duty(patient.ward)
        self.zone = ZoneInfo(duty.time_zone if duty else "UTC")
        self.done: Counter[str] = Counter()

    @cached_property
    def standing(self) -> Standing:
        connection, own = self._connection, self.transcripts.get(self.own.id)
        crisis = any(each.category in _CRISES for each in self._concerns(None))
        busy = own and own.length > 1 and own.updated_at > now() - _QUIET_FOR
        return Standing(
            patient=self.patient,
            plan=plans.plan_of(connection, self.patient.id),
            last=plans.last(connection, self.patient.id),
            follow_up=follow_ups.current(connection, self.patient.id),
            has_chat=own is not None,
            held=bool(crisis or busy or (own and obstacle(own))),
        )

    def next_review(self, plan: CarePlan) -> datetime | None:
        """As things stand after what has been done."""
        vars(self).pop("standing", None)
        after = agenda(self.standing, plan, now(), self.zone)
        # The clock has run on, so something more may just have fallen due.
        return now() + _AT_ONCE if after != Agenda(next_at=after.next_at) else after.next_at

    def close(self, outcome: Outcome) -> None:
        last, own = self.standing.last, self.transcripts.get(self.own.id)
        assert last
        plans.change(self._connection, last.id, outcome=outcome)
        self.done[outcome] += 1
        if outcome == "missed" and self.standing.follow_up and own:
            event = events_pb2.Event(
                id=derive(last.id, "missed"),
                kind=events_pb2.KIND_FLAGGED,
                patient_id=self.patient.id,
                conversation_id=own.conversation.id,
                ward=self.patient.ward,
                categories=["missed_check_in"],
            )
            event.occurred_at.FromDatetime(now())
            own.raise_events([packed(event)])

    def send(self, protocol: str, key: str) -> CheckIn | None:
        """None if one has been sent under this key."""
        check_in = CheckIn(
            id=check_in_id(self.patient.id, key),
            patient_id=self.patient.id,
            protocol=protocol,
            day=now().astimezone(self.zone).date(),
            sent_at=now(),
        )
        if not plans.add(self._connection, check_in):
            return None
        self.done["sent"] += 1
        for person in self._people.values():
            self._ask(person, check_in, "opening")
        return check_in

    def remind(self) -> None:
        last = self.standing.last
        assert last
        plans.change(self._connection, last.id, reminded_at=now())
        self.done["reminded"] += 1
        for person in self._people.values():
            if person.relation == "patient" or not last.caregiver_at:
                self._ask(person, last, "reminder")

    def care(self) -> None:
        follow_up, own = self.standing.follow_up, self.transcripts[self.own.id]
        assert follow_up
        sent, today = follow_up.caring_sent, now().astimezone(self.zone).date()
        follow_ups.change(self._connection, follow_up.id, caring_on=today, caring_sent=sent + 1)
        message_id = derive(follow_up.id, "caring", str(sent))
        own.post(
            message_id,
            caring_reply(self._book, own.state, self._profile(own), sent),
            push=Kind.AUTOMATIC,
        )
        nudge(own, message_id)
        self.done["caring"] += 1

    def _ask(
        self, person: Person, check_in: CheckIn, occasion: Literal["opening", "reminder"]
    ) -> None:
        if person.id not in self.transcripts:
            self.transcripts[person.id] = begun_for(
                self._connection, self._book, self.patient, person
            )
        transcript = self.transcripts[person.id]
        asked = check_ins.started(
            self._book,
            transcript.state,
            self._profile(transcript),
            Offer(check_in.protocol, check_in.id),
            occasion=occasion,
            at=now().timestamp(),
        )
        if asked and not obstacle(transcript):
            state, reply = asked
            message_id = derive(check_in.id, person.id, occasion, str(transcript.length))
            transcript.post(message_id, reply, push=Kind.AUTOMATIC)
            transcript.change(state=state)
            nudge(transcript, message_id)

    def _profile(self, transcript: Transcript) -> Profile:
        writer = transcript.conversation
        caregiver = writer.relation == "caregiver"
        profile = care_record.read(
            self._connection, self.patient, self._book.plan, caregiver=caregiver
        )
        return replace(profile, language=writer.language, concerns=self._concerns(writer.writer_id))

    def _concerns(self, writer_id: str | None) -> tuple[Concern, ...]:
        return tuple(
            Concern(each.category, each.kind)
            for each in concern_store.of(self._connection, self.patient.id)
            if not each.resolved_at and writer_id in (None, each.writer_id)
        )


def check_in_id(patient_id: str, key: str) -> str:
    return derive(patient_id, "check-in", key)


def obstacle(transcript: Transcript) -> str:
    """Why no check-in can be asked in this conversation, if there is a reason."""
    if transcript.paused:
        return "automatic answers are paused in this conversation; resume them first"
    if transcript.state.run and transcript.state.run.timed:
        return "a safety question is waiting for its answer; try again in a few minutes"
    return ""
