"""When the care team is on duty, held in memory so that a crisis reply need not ask."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated
from zoneinfo import ZoneInfo

import grpc

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside_database import now
from bedside_gateway.api.parts import provided
from bedside_serving.channels import call_metadata

_REFRESH_SECONDS = 60
_RETRY_SECONDS = 1
_CALL_SECONDS = 2


@dataclass(frozen=True, kw_only=True)
class Hours:
    weekday: int
    """Monday is 0."""
    start: str
    end: str


@dataclass(frozen=True, kw_only=True)
class Duty:
    time_zone: str
    always: bool
    on_duty: bool
    next_shift: datetime | None
    """While off duty, in the ward's time zone."""
    week: tuple[Hours, ...]


class Roster:
    def __init__(self, alerts: grpc.aio.Channel) -> None:
        self._stub = alerts_pb2_grpc.AlertsServiceStub(alerts)
        self._known: alerts_pb2.Duty | None = None

    def duty(self) -> Duty | None:
        """None until the alerts service has answered once."""
        if (known := self._known) is None:
            return None
        moment = now()
        ahead = (shift for shift in known.shifts if shift.end.ToDatetime(UTC) > moment)
        start = next((shift.start.ToDatetime(ZoneInfo(known.time_zone)) for shift in ahead), None)
        on_duty = known.always or (start is not None and start <= moment)
        return Duty(
            time_zone=known.time_zone,
            always=known.always,
            on_duty=on_duty,
            next_shift=None if on_duty else start,
            week=tuple(Hours(weekday=h.weekday, start=h.start, end=h.end) for h in known.week),
        )

    async def refresh(self) -> bool:
        try:
            response = await self._stub.GetDuty(
                alerts_pb2.GetDutyRequest(), timeout=_CALL_SECONDS, metadata=call_metadata()
            )
        except grpc.aio.AioRpcError:
            return False
        self._known = response.duty
        return True

    async def follow(self) -> None:
        while True:
            reached = await self.refresh()
            await asyncio.sleep(_REFRESH_SECONDS if reached else _RETRY_SECONDS)


CurrentRoster = Annotated[Roster, provided(Roster)]
