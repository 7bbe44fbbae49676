"""The wards and when each is on duty, held in memory so that a crisis reply need not ask."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated
from zoneinfo import ZoneInfo

import grpc

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside_database import now
from bedside_events.urgency import DEFAULT_WARD
from bedside_gateway.api.parts import provided
from bedside_serving.channels import call_metadata
from bedside_text import squeeze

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


class Wards:
    def __init__(self, alerts: grpc.aio.Channel) -> None:
        self._stub = alerts_pb2_grpc.AlertsServiceStub(alerts)
        self._duties: dict[str, alerts_pb2.Duty] = {}
        self.names: dict[str, str] = {}
        """By id, without the default ward."""

    @property
    def known(self) -> bool:
        """Whether the alerts service has answered once."""
        return bool(self._duties)

    def holding(self, ward: str) -> str:
        """The default ward has those with no ward, or with one that is no longer configured."""
        return ward if ward in self.names or (ward and not self.known) else DEFAULT_WARD

    def named(self, text: str) -> str | None:
        """The id of the ward that someone means, empty for the default one."""
        wanted = squeeze(text)
        if not text.strip() or wanted == DEFAULT_WARD:
            return ""
        meant = [key for key, name in self.names.items() if wanted in map(squeeze, (key, name))]
        return text if text in self.names else meant[0] if len(meant) == 1 else None

    def duty(self, ward: str = "") -> Duty | None:
        if (known := self._duties.get(self.holding(ward))) is None:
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
        self.names = {ward.id: ward.name for ward in response.wards}
        self._duties = {DEFAULT_WARD: response.duty} | {it.id: it.duty for it in response.wards}
        return True

    async def follow(self) -> None:
        while True:
            reached = await self.refresh()
            await asyncio.sleep(_REFRESH_SECONDS if reached else _RETRY_SECONDS)


CurrentWards = Annotated[Wards, provided(Wards)]
