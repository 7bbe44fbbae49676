"""The service's own types as protobuf."""

from datetime import datetime
from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp

from bedside.alerts.v1 import alerts_pb2 as pb
from bedside.events.v1.events_pb2 import Event
from bedside_alerts.alerts import Alert
from bedside_alerts.duty import HORIZON, Duty
from bedside_alerts.store.figures import Figures
from bedside_alerts.store.notices import Notice
from bedside_alerts.store.queue import History


def stamp(at: datetime | None) -> Timestamp | None:
    if at is None:
        return None
    message = Timestamp()
    message.FromDatetime(at)
    return message


def alert_message(alert: Alert) -> pb.Alert:
    shared = vars(alert).keys() & pb.Alert.DESCRIPTOR.fields_by_name.keys()
    values: dict[str, Any] = {name: getattr(alert, name) for name in shared}
    return pb.Alert(
        **values, escalations=max(alert.pages - 1, 0), waiting_until=stamp(alert.waiting_until)
    )


def record_message(history: History) -> pb.AlertRecord:
    return pb.AlertRecord(
        alert=alert_message(history.alert),
        events=map(Event.FromString, history.events),
        timeline=(pb.TimelineEntry(**vars(entry)) for entry in history.timeline),
    )


def duty_message(duty: Duty, now: datetime) -> pb.Duty:
    shifts = duty.shifts(now)
    return pb.Duty(
        time_zone=duty.zone.key,
        on_duty=duty.on_duty(now),
        shifts=(pb.Shift(**vars(shift)) for shift in shifts),
        week=(
            pb.WeeklyHours(weekday=h.weekday, start=f"{h.start:%H:%M}", end=f"{h.end:%H:%M}")
            for h in duty.week
        ),
        always=shifts[0].start <= now and shifts[0].end >= now + HORIZON,
    )


def figures_message(figures: Figures, date: str = "") -> pb.Figures:
    return pb.Figures(date=date, **vars(figures))


def notice_message(notice: Notice) -> pb.Notice:
    values = {
        name: value for name, value in vars(notice).items() if name not in ("times", "told_at")
    }
    return pb.Notice(count=notice.times, **values)
