"""Paging from memory while the store is down.

Nobody can acknowledge then, so each call climbs the ladder until the store is back. There are
calls for events that could not be stored, and for urgent alerts that were open when it went.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bedside_alerts import metrics
from bedside_alerts.contacts import Contact
from bedside_alerts.events import Event, Record
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import Concern, Page, notice_page, unstored_page
from bedside_alerts.paging.sending import MOST_AT_ONCE, Sender
from bedside_alerts.store.attempts import pause_after
from bedside_alerts.store.merging import MOST_PAGED_ALONE
from bedside_alerts.store.notices import TELL_AGAIN
from bedside_alerts.store.queue import Calling
from bedside_database import now

OUTAGE = "the alerts store could not be written, so the care team was paged without it"
_LOOK_SECONDS = 0.25


@dataclass(eq=False)
class _Call:
    about: Event | Concern
    due: datetime | None
    step: int = 0
    sending: list[asyncio.Task[None]] = field(default_factory=list)

    def hang_up(self) -> None:
        for task in self.sending:
            task.cancel()


class UnstoredPager:
    def __init__(self, ladder: Ladder, sender: Sender) -> None:
        self._ladder = ladder
        self._sender = sender
        self._for_events: dict[str, _Call] = {}
        self._for_alerts: dict[str, _Call] = {}
        self._last_known: Sequence[Calling] = ()
        self._stored_since: list[tuple[datetime, Event]] = []
        self._slots: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(MOST_AT_ONCE)
        )
        self._operator_told: datetime | None = None
        self._woken = asyncio.Event()

    @property
    def events(self) -> list[Event]:
        return [call.about for call in self._for_events.values() if isinstance(call.about, Event)]

    def add(self, records: Iterable[Record]) -> None:
        """One call for each patient, started afresh by a more urgent event."""
        for event in _real_events(records):
            call = self._for_events.get(event.patient_id)
            known = (
                call
                and call.about.unscreened
                and event.urgency.round_the_clock
                and not event.unscreened
            )
            if call is None or event.urgency > call.about.urgency or known:
                if call:
                    call.hang_up()
                due = self._ladder.of(event.ward).first_page_at(event.urgency, now())
                self._for_events[event.patient_id] = _Call(event, due)
                self._woken.set()

    async def bring_forward(self, by: timedelta) -> None:
        for call in (*self._for_events.values(), *self._for_alerts.values()):
            call.due = call.due and call.due - by

    def stored(self, records: Iterable[Record]) -> None:
        for event in _real_events(records):
            call = self._for_events.get(event.patient_id)
            if call and isinstance(call.about, Event) and call.about.id == event.id:
                self._for_events.pop(event.patient_id).hang_up()

    def stand_by(self, calling: Sequence[Calling], as_of: datetime) -> None:
        """The store is up, and this is what it would leave unfinished if it went now."""
        self._last_known = calling
        self._stored_since = [(at, event) for at, event in self._stored_since if at >= as_of]
        while self._for_alerts:
            self._for_alerts.popitem()[1].hang_up()

    def stand_by_for(self, records: Iterable[Record]) -> None:
        """The store can go between taking an event and handing out its page."""
        urgent = (event for event in _real_events(records) if event.urgency.round_the_clock)
        self._stored_since += [(now(), event) for event in urgent]

    def take_over(self) -> None:
        for alert in self._last_known:
            if alert.undelivered:
                self._for_alerts[alert.patient_id] = _Call(alert, now(), alert.pages - 1)
            else:
                self._for_alerts[alert.patient_id] = _Call(alert, alert.next_page_at, alert.pages)
        for _, event in self._stored_since:
            earlier = self._for_alerts.get(event.patient_id)
            urgency = max(event.urgency, earlier.about.urgency) if earlier else event.urgency
            if earlier:
                earlier.hang_up()
            unscreened = event.unscreened and (earlier is None or earlier.about.unscreened)
            concern = Concern(
                event.patient_id,
                event.conversation_id,
                urgency,
                event.ward,
                event.page_pass,
                unscreened,
            )
            self._for_alerts[event.patient_id] = _Call(concern, now())
        self._last_known, self._stored_since = (), []
        self._woken.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._woken.clear()
                at = now()
                calls = [*self._for_events.values(), *self._for_alerts.values()]
                metrics.UNSTORED.set(len({call.about.patient_id for call in calls}))
                leads = self._merge(calls, at)
                due = [call for call in calls if call.due and call.due <= at]
                for call in sorted(due, key=lambda call: -call.about.urgency):
                    self._take_step(call, tasks, at, many=call in leads)
                if due and (not self._operator_told or at - self._operator_told > TELL_AGAIN):
                    self._operator_told = at
                    for contact in self._ladder.contacts.operator:
                        page = notice_page("store_outage", OUTAGE, at)
                        tasks.create_task(self._sender.send(contact, page))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_SECONDS if calls else None):
                        await self._woken.wait()

    def _merge(self, calls: Sequence[_Call], at: datetime) -> list[_Call]:
        """Those that stand for a ward's other unscreened messages, whose own calls are put off."""
        crowds: defaultdict[str, list[_Call]] = defaultdict(list)
        for call in calls:
            if call.about.unscreened:
                crowds[call.about.ward].append(call)
        for ward, crowd in crowds.items():
            for call in crowd[MOST_PAGED_ALONE + 1 :]:
                call.due = at + self._ladder.of(ward).urgent_wait
        return [it for crowd in crowds.values() for it in crowd[MOST_PAGED_ALONE:][:1]]

    def _take_step(
        self, call: _Call, tasks: asyncio.TaskGroup, at: datetime, *, many: bool
    ) -> None:
        call.hang_up()
        ladder = self._ladder.of(call.about.ward)
        call.sending = [
            tasks.create_task(
                self._deliver(
                    contact, unstored_page(call.about, call.step, self._ladder, at, many=many)
                )
            )
            for contact in ladder.recipients(call.about.urgency, call.step, at)
        ]
        call.due = ladder.next_page_at(call.about.urgency, call.step, at)
        call.step += 1

    async def _deliver(self, contact: Contact, page: Page) -> None:
        failures = 0
        while True:
            async with self._slots[contact.name]:
                if not await self._sender.send(contact, page):
                    return
            failures += 1
            await asyncio.sleep(pause_after(failures).total_seconds())


def _real_events(records: Iterable[Record]) -> list[Event]:
    return [each for each in records if isinstance(each, Event) and not each.synthetic_run]
