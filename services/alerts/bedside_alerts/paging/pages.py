"""What is sent. A page holds a link, ids and how soon, and nothing about what is wrong."""

import uuid
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from urllib.parse import urlencode

from bedside_alerts.alerts import Alert, Unscreened
from bedside_alerts.events import Event, StaffReply
from bedside_alerts.ladder import Ladder
from bedside_events.urgency import UNANSWERED_QUESTION, Urgency

VERSION = 1
AUTOMATIC_NUDGE = "Bedside: a message is waiting"

_MANY = "Bedside: URGENT: several patients' messages need reading now; open the queue"
_HOW_SOON = {
    Urgency.EMERGENCY: "EMERGENCY: a patient needs you now",
    Urgency.URGENT: "URGENT: a patient needs you now",
    Urgency.TODAY: "A patient needs contact today",
    Urgency.SOON: "A patient has asked for a person",
    Urgency.ROUTINE: "A patient's question is waiting",
}


@dataclass(frozen=True, kw_only=True)
class Page:
    type: str
    at: datetime
    text: str
    path: str = ""
    """Under the console's address, which is added on sending."""
    facts: Mapping[str, str | int] = field(default_factory=dict)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """The same on every attempt, so that a receiver can drop repeats."""

    def payload(self, console_url: str) -> dict[str, str | int]:
        link = {"link": console_url.rstrip("/") + self.path} if self.path else {}
        head: dict[str, str | int] = {"version": VERSION, "id": self.id, "type": self.type}
        return {**head, "at": self.at.isoformat(), "text": self.text, **link, **self.facts}


@dataclass(frozen=True)
class Concern:
    """As much of an alert as a page needs."""

    patient_id: str
    conversation_id: str
    urgency: Urgency
    ward: str
    page_pass: str
    unscreened: bool


def alert_page(alert: Alert, why: str, now: datetime) -> Page:
    facts: dict[str, str | int] = {
        "alert_id": alert.id,
        "patient_id": alert.patient_id,
        "urgency": alert.urgency.name.lower(),
        "why": why,
        "step": max(alert.pages - 1, 0),
    }
    if alert.synthetic_run:
        facts["run"] = alert.synthetic_run
        return Page(type="synthetic", at=now, text="Bedside: synthetic traffic", facts=facts)
    late = " (not acknowledged yet)" if why == "escalated" else ""
    many = alert.unscreened is Unscreened.LEADS
    text = f"{_MANY if many else _headline(alert.urgency, alert.categories)}{late}"
    facts |= {"merged": 1} if many else {}
    path = _link("alert", alert.id, alert.page_pass)
    return Page(type="alert", at=now, text=text, path=path, facts=facts)


def unstored_page(
    event: Event | Concern, step: int, ladder: Ladder, now: datetime, *, many: bool = False
) -> Page:
    """There is no alert to link to, but the gateway may still be able to show the conversation."""
    categories = event.categories if isinstance(event, Event) else ()
    headline = _MANY.partition(";")[0] if many else _headline(event.urgency, categories)
    return Page(
        type="alert",
        at=now,
        text=f"{headline} (the queue cannot show this now)",
        path=_link("conversation", event.conversation_id, event.page_pass if ladder.wards else ""),
        facts={
            "patient_id": event.patient_id,
            "urgency": event.urgency.name.lower(),
            "why": "unstored",
            "step": step,
        },
    )


def nudge(reply: StaffReply, now: datetime) -> Page:
    facts = {
        "patient_id": reply.patient_id,
        "patient_reference": reply.patient_reference,
        "caregiver_id": reply.caregiver_id,
    }
    if reply.automatic_at:
        return Page(type="nudge", at=now, text=AUTOMATIC_NUDGE, facts=facts | {"from": "bedside"})
    return Page(type="nudge", at=now, text="Bedside: a reply is waiting", facts=facts)


def notice_page(kind: str, detail: str, now: datetime) -> Page:
    return Page(type="notice", at=now, text=f"Bedside: {detail}", facts={"kind": kind})


def trial_page(now: datetime) -> Page:
    text = "Bedside: test page. Open its link once, to show that pages reach you"
    return Page(type="test", at=now, text=text, path="/console")


def _link(view: str, key: str, page_pass: str) -> str:
    return "/console#" + urlencode({view: key} | ({"pass": page_pass} if page_pass else {}))


def _headline(urgency: Urgency, categories: Collection[str]) -> str:
    silent = "; a question to them went unanswered" * (UNANSWERED_QUESTION in categories)
    return f"Bedside: {_HOW_SOON[urgency]}{silent}"
