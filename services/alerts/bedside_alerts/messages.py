"""The service's own types as protobuf."""

from datetime import datetime

from bedside.alerts.v1 import alerts_pb2 as pb
from bedside.events.v1.events_pb2 import Event
from bedside_alerts.alerts import Alert
from bedside_alerts.duty import HORIZON, Duty
from bedside_alerts.ladder import Ladder
from bedside_alerts.store.queue import History
from bedside_serving.messages import message_of


def alert_message(alert: Alert, ladder: Ladder) -> pb.Alert:
    ward = ladder.of(alert.ward).ward
    return message_of(pb.Alert, alert, escalations=max(alert.pages - 1, 0), ward=ward)


def record_message(history: History, ladder: Ladder) -> pb.AlertRecord:
    return pb.AlertRecord(
        alert=alert_message(history.alert, ladder),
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
