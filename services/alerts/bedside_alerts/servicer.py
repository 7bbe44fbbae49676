"""The gRPC methods: checks on each request, protobuf in and out, nothing else."""

from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, date, datetime
from functools import partial, wraps
from typing import Any, TypeVar

import grpc
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp
from sqlalchemy import Connection

from bedside.alerts.v1 import alerts_pb2 as pb
from bedside.alerts.v1 import alerts_pb2_grpc
from bedside_alerts import alerts, messages
from bedside_alerts.alerts import Alert, Change, Reason, Stale, State
from bedside_alerts.events import MAX_ID, read_record
from bedside_alerts.intake import Intake
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.herald import Herald
from bedside_alerts.paging.pager import Pager
from bedside_alerts.store import changes, erasure, figures, notices, proofs, queue, returns
from bedside_alerts.store.rows import UnknownAlert, in_wards
from bedside_database import Database, DatabaseUnavailable, now
from bedside_serving.errors import BedsideError
from bedside_serving.messages import message_of

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response")

_MOST_AT_ONCE = 500
_MAX_NOTE = 2000
_MAX_DAYS = 366
_REPORT_SECONDS = 20
_LISTS = ("events", "wards", "patient_ids")


class _Invalid(BedsideError):
    pass


CODES: dict[type[Exception], grpc.StatusCode] = {
    _Invalid: grpc.StatusCode.INVALID_ARGUMENT,
    UnknownAlert: grpc.StatusCode.NOT_FOUND,
    Stale: grpc.StatusCode.ABORTED,
    DatabaseUnavailable: grpc.StatusCode.UNAVAILABLE,
}


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise _Invalid(problem)


def _time(given: Timestamp, name: str) -> datetime:
    try:
        return given.ToDatetime(UTC)
    except ValueError:
        raise _Invalid(f"{name} is not a valid time") from None


def _method(
    *required: str,
) -> Callable[
    [Callable[["Servicer", Request], Awaitable[Response]]],
    Callable[["Servicer", Request, Any], Coroutine[Any, Any, Response]],
]:
    """Checks the required fields and every string."""

    def decorate(serve: Callable[["Servicer", Request], Awaitable[Response]]) -> Any:
        @wraps(serve)
        async def call(self: "Servicer", request: Request, context: Any) -> Any:
            given = {field.name: value for field, value in request.ListFields()}
            for name in required:
                _require(name in given, f"{name} is required")
            for name, value in given.items():
                values = value if name in _LISTS else [value]
                _require(len(values) <= _MOST_AT_ONCE, f"{name} holds more than {_MOST_AT_ONCE}")
                for text in (each for each in values if isinstance(each, str)):
                    most = _MAX_NOTE if name == "note" else MAX_ID
                    _require(len(text) <= most, f"{name} is longer than {most} characters")
                    _require("\0" not in text, f"{name} holds a NUL character")
            return await serve(self, request)

        return call

    return decorate


class Servicer(alerts_pb2_grpc.AlertsServiceServicer):
    def __init__(
        self, database: Database, ladder: Ladder, intake: Intake, pager: Pager, herald: Herald
    ) -> None:
        self._database = database
        self._ladder = ladder
        self._intake = intake
        self._pager = pager
        self._herald = herald

    @_method()
    async def Submit(self, request: pb.SubmitRequest) -> pb.SubmitResponse:
        records = [
            read_record(e.SerializeToString(), key=e.patient_id, source="a direct call", now=now())
            for e in request.events
        ]
        await self._intake.take(records)
        return pb.SubmitResponse()

    @_method()
    async def ListAlerts(self, request: pb.ListAlertsRequest) -> pb.ListAlertsResponse:
        _require(request.limit <= _MOST_AT_ONCE, f"limit is more than {_MOST_AT_ONCE}")
        _require(request.offset < 2**31, "offset is too large")
        wanted = queue.Filter(
            states=sorted(set(request.states) & set(pb.State.values())),
            kinds=sorted(set(request.kinds) & set(pb.AlertKind.values())),
            patient_id=request.patient_id,
            patient_ids=request.patient_ids[:],
            wards=in_wards(request.wards[:], self._ladder),
            changed_since=_time(request.changed_since, "changed_since")
            if request.HasField("changed_since")
            else None,
            reason=request.reason,
            returning=request.returning,
            limit=request.limit or queue.Filter.limit,
            offset=request.offset,
        )
        _require(len(wanted.states) == len(set(request.states)), "states holds an unknown value")
        _require(len(wanted.kinds) == len(set(request.kinds)), "kinds holds an unknown value")
        listing = await self._database.read(partial(queue.list_alerts, wanted=wanted))
        listed = (messages.alert_message(alert, self._ladder) for alert in listing.alerts)
        return pb.ListAlertsResponse(alerts=listed, total=listing.total, version=listing.version)

    @_method()
    async def GetQueueVersion(
        self, request: pb.GetQueueVersionRequest
    ) -> pb.GetQueueVersionResponse:
        wards = in_wards(request.wards[:], self._ladder)
        current = await self._database.read(lambda c: queue.version(c, wards))
        return pb.GetQueueVersionResponse(version=current)

    @_method("id")
    async def GetAlert(self, request: pb.GetAlertRequest) -> pb.GetAlertResponse:
        history = await self._database.read(partial(queue.history, alert_id=request.id))
        return pb.GetAlertResponse(record=messages.record_message(history, self._ladder))

    @_method("id", "actor")
    async def Acknowledge(self, request: pb.AcknowledgeRequest) -> pb.AcknowledgeResponse:
        def acknowledge(alert: Alert) -> Change:
            return alerts.acknowledged(alert, request.actor, request.seen_events, now())

        return pb.AcknowledgeResponse(alert=await self._act(request.id, acknowledge))

    @_method("id", "actor", "seen_events", "reason")
    async def Resolve(self, request: pb.ResolveRequest) -> pb.ResolveResponse:
        _require(request.reason in set(map(int, Reason)), "reason is unknown")

        def resolve(alert: Alert) -> Change:
            return alerts.resolved(
                alert,
                actor=request.actor,
                seen_events=request.seen_events,
                reason=Reason(request.reason),
                note=request.note,
                now=now(),
                back_in=self._ladder.unreachable_wait,
            )

        return pb.ResolveResponse(alert=await self._act(request.id, resolve, returns.resolve))

    @_method("id", "actor")
    async def Take(self, request: pb.TakeRequest) -> pb.TakeResponse:
        take = partial(alerts.taken, actor=request.actor, seen_owner=request.seen_owner, now=now())
        return pb.TakeResponse(alert=await self._act(request.id, take))

    @_method("id", "actor", "to")
    async def HandOver(self, request: pb.HandOverRequest) -> pb.HandOverResponse:
        hand_over = partial(
            alerts.handed_over,
            actor=request.actor,
            seen_owner=request.seen_owner,
            to=request.to,
            note=request.note,
            now=now(),
        )
        return pb.HandOverResponse(alert=await self._act(request.id, hand_over))

    @_method("id", "actor", "note")
    async def Annotate(self, request: pb.AnnotateRequest) -> pb.AnnotateResponse:
        key = request.key
        note = partial(alerts.annotated, actor=request.actor, note=request.note, key=key, now=now())
        alert = await self._act(request.id, note, partial(changes.annotate, key=key))
        return pb.AnnotateResponse(alert=alert)

    @_method("id", "actor")
    async def Reopen(self, request: pb.ReopenRequest) -> pb.ReopenResponse:
        reopen = partial(alerts.reopened, actor=request.actor, note=request.note, now=now())
        return pb.ReopenResponse(alert=await self._act(request.id, reopen, changes.reopen))

    @_method("patient_id")
    async def MovePatient(self, request: pb.MovePatientRequest) -> pb.MovePatientResponse:
        await self._database.write(
            lambda c: changes.move(c, request.patient_id, request.ward, self._ladder, now())
        )
        self._pager.wake()
        return pb.MovePatientResponse()

    @_method("patient_id", "actor")
    async def StandDown(self, request: pb.StandDownRequest) -> pb.StandDownResponse:
        def work(connection: Connection) -> None:
            patient_id = request.patient_id
            returns.stand_down(
                connection, patient_id, request.actor, request.note, self._ladder, now()
            )
            if request.nudges:
                returns.withdraw_nudges(connection, patient_id, now())

        await self._database.write(work)
        return pb.StandDownResponse()

    @_method("patient_id")
    async def GetPatientStatus(
        self, request: pb.GetPatientStatusRequest
    ) -> pb.GetPatientStatusResponse:
        status = await self._database.read(
            lambda c: queue.patient_status(c, request.patient_id, request.conversation_id)
        )
        seen = [{"message_id": message, "seen_at": at} for message, at in status.seen_at.items()]
        ward = await self._database.read(partial(queue.ward_of, patient_id=request.patient_id))
        duty = messages.duty_message(self._ladder.of(ward).duty, now())
        return message_of(pb.GetPatientStatusResponse, status, messages=seen, duty=duty)

    @_method()
    async def GetDuty(self, request: pb.GetDutyRequest) -> pb.GetDutyResponse:
        wards = (
            pb.Ward(id=each.ward, name=each.name, duty=messages.duty_message(each.duty, now()))
            for each in self._ladder.wards.values()
        )
        return pb.GetDutyResponse(duty=messages.duty_message(self._ladder.duty, now()), wards=wards)

    @_method()
    async def GetFigures(self, request: pb.GetFiguresRequest) -> pb.GetFiguresResponse:
        _require(request.days <= _MAX_DAYS, f"days is more than {_MAX_DAYS}")
        zone, wards = self._ladder.duty.zone, in_wards(request.wards[:], self._ladder)
        try:
            last = date.fromisoformat(request.last_day or str(now().astimezone(zone).date()))
        except ValueError:
            last = date.min
        _require(date.min.year + 1 < last.year < date.max.year, "last_day is not a date")
        overview = await self._database.read(
            lambda c: figures.overview(c, request.days or 30, zone, last, wards),
            timeout=_REPORT_SECONDS,
        )
        return pb.GetFiguresResponse(
            total=message_of(pb.Figures, overview.total),
            days=(message_of(pb.Figures, of, date=str(day)) for day, of in overview.days.items()),
            open=overview.unresolved[State.OPEN],
            acknowledged=overview.unresolved[State.ACKNOWLEDGED],
            open_safety_alerts=overview.open_safety_alerts,
        )

    @_method("patient_id")
    async def ExportPatient(self, request: pb.ExportPatientRequest) -> pb.ExportPatientResponse:
        histories = await self._database.read(
            partial(queue.histories, patient_id=request.patient_id), timeout=_REPORT_SECONDS
        )
        return pb.ExportPatientResponse(
            records=(messages.record_message(each, self._ladder) for each in histories)
        )

    @_method("patient_id")
    async def ErasePatient(self, request: pb.ErasePatientRequest) -> pb.ErasePatientResponse:
        erase = partial(erasure.erase_patient, patient_id=request.patient_id)
        return pb.ErasePatientResponse(alerts=await self._database.write(erase))

    @_method("before")
    async def Expire(self, request: pb.ExpireRequest) -> pb.ExpireResponse:
        before, total = _time(request.before, "before"), 0
        while expired := await self._database.write(partial(erasure.expire, before=before)):
            total += expired
        return pb.ExpireResponse(alerts=total)

    @_method()
    async def ListNotices(self, request: pb.ListNoticesRequest) -> pb.ListNoticesResponse:
        found = await self._database.read(notices.list_notices)
        listed = (message_of(pb.Notice, notice, count=notice.times) for notice in found)
        return pb.ListNoticesResponse(notices=listed)

    @_method("id")
    async def DismissNotice(self, request: pb.DismissNoticeRequest) -> pb.DismissNoticeResponse:
        await self._database.write(partial(notices.dismiss, notice_id=request.id))
        return pb.DismissNoticeResponse()

    @_method("note")
    async def ReportStorageFault(
        self, request: pb.ReportStorageFaultRequest
    ) -> pb.ReportStorageFaultResponse:
        await self._herald.tell("gateway", request.note)
        return pb.ReportStorageFaultResponse()

    @_method()
    async def SendTestPage(self, request: pb.SendTestPageRequest) -> pb.SendTestPageResponse:
        problems = await self._pager.send_test_page(request.wards)
        return pb.SendTestPageResponse(
            results=(
                pb.TestPageResult(contact=contact, delivered=not problem, problem=problem)
                for contact, problem in problems.items()
            )
        )

    @_method()
    async def ListContacts(self, request: pb.ListContactsRequest) -> pb.ListContactsResponse:
        people = self._ladder.people(request.wards)
        proven = await self._database.read(partial(proofs.proven_at, contacts=people))
        listed = (message_of(pb.Contact, each, proven_at=proven[each.name]) for each in people)
        return pb.ListContactsResponse(contacts=listed)

    @_method("proof")
    async def ProveContact(self, request: pb.ProveContactRequest) -> pb.ProveContactResponse:
        people = self._ladder.people()
        names = await self._database.write(lambda c: proofs.prove(c, people, request.proof, now()))
        return pb.ProveContactResponse(names=names)

    @_method("run")
    async def GetSyntheticRun(
        self, request: pb.GetSyntheticRunRequest
    ) -> pb.GetSyntheticRunResponse:
        _require(request.offset < 2**31, "offset is too large")
        count, arrivals = await self._database.read(
            lambda c: figures.synthetic_run(c, request.run, request.offset), timeout=_REPORT_SECONDS
        )
        listed = (pb.Arrival(**arrival) for arrival in arrivals)
        return pb.GetSyntheticRunResponse(events=count, arrivals=listed)

    async def _act(
        self,
        alert_id: str,
        action: Callable[[Alert], Change],
        apply: Callable[..., Alert] = changes.act,
    ) -> pb.Alert:
        work = partial(apply, alert_id=alert_id, action=action, ladder=self._ladder)
        return messages.alert_message(await self._database.write(work), self._ladder)
