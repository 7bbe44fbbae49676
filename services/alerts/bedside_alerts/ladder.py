"""Whom to page and when, by urgency and duty hours. Step 0 is the first page."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import chain

from bedside_alerts.contacts import Contact, Contacts
from bedside_alerts.duty import Duty
from bedside_events.urgency import DEFAULT_WARD, Urgency


@dataclass(frozen=True, kw_only=True)
class Ladder:
    """One ward's. The default ward's also holds those of the others."""

    ward: str = DEFAULT_WARD
    name: str = ""
    contacts: Contacts
    duty: Duty
    emergency_wait: timedelta
    urgent_wait: timedelta
    duty_wait: timedelta
    longest_deferral: timedelta
    unreachable_wait: timedelta
    wards: Mapping[str, "Ladder"] = field(default_factory=dict)

    def of(self, ward: str) -> "Ladder":
        """A ward that is unknown, or no longer configured, falls to the default one."""
        return self.wards.get(ward, self)

    def people(self, wards: Collection[str] = ()) -> list[Contact]:
        """Without the first contacts of other wards than these."""
        theirs = (replace(self.of(ward).contacts, of_wards=()).people for ward in wards)
        return list(dict.fromkeys(chain(*theirs) if wards else self.contacts.people))

    def first_page_at(self, urgency: Urgency, now: datetime) -> datetime:
        if urgency.round_the_clock:
            return now
        shift = self.duty.next_on_duty(now)
        # A fever on Friday evening cannot wait for Monday.
        return min(shift, now + self.longest_deferral) if urgency is Urgency.TODAY else shift

    def next_page_at(self, urgency: Urgency, step: int, now: datetime) -> datetime | None:
        """When to go on if nobody acknowledges the page of `step`, sent now."""
        if urgency is Urgency.ROUTINE:
            return None
        if urgency.round_the_clock:
            return now + (self.emergency_wait if urgency is Urgency.EMERGENCY else self.urgent_wait)
        due = now + self.duty_wait
        # The patient was told that someone is being called, so a page missed at the end of a
        # shift still goes one step up. Only the reminders after that wait for the next shift.
        return due if step == 0 else self.first_page_at(urgency, due)

    def recipients(self, urgency: Urgency, step: int, now: datetime) -> tuple[Contact, ...]:
        """Each step adds a rung and keeps those below; past the top, everyone is paged again."""
        rungs = self._rungs(urgency)
        reached = sum(rungs[: step + 1], ())
        if urgency is Urgency.TODAY and not self.duty.on_duty(now):
            reached += self.contacts.urgent
        return tuple({contact.address: contact for contact in reversed(reached)}.values())[::-1]

    def top_step(self, urgency: Urgency) -> int:
        return len(self._rungs(urgency)) - 1

    def _rungs(self, urgency: Urgency) -> list[tuple[Contact, ...]]:
        contacts = self.contacts
        if urgency.round_the_clock:
            rungs = [contacts.urgent or contacts.duty, *contacts.escalation]
        else:
            rungs = [contacts.duty, contacts.urgent, *contacts.escalation]
        return [rung for rung in rungs if rung]
