"""Signed sessions. Checking one takes the signature and a list in memory, never the database."""

from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Select, case, delete, insert, select, update

from bedside_database import Database, insert_new, now
from bedside_gateway.identity.callers import Caller, Operator, Role, Writer, staff
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.identity.signing import Signer
from bedside_gateway.identity.tables import addresses, sessions

# Each read overlaps the last, for revocations that committed late or under a slower clock.
_OVERLAP = timedelta(minutes=5)
_WRITER_FIELDS = frozenset(field.name for field in fields(Writer))

Describe = Callable[[Connection, str, str], Writer | None]
"""What a session says of a writer, given their id and its own. None if they are not enrolled."""


@dataclass(frozen=True, kw_only=True)
class Grant:
    caller: Caller
    token: str
    expires_at: datetime


@dataclass(frozen=True, kw_only=True)
class Session:
    id: str
    writer_id: str
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None
    line: Literal["linked", "blocked"] | None = None
    """Set where the session is a LINE account."""


def writers_signed_in() -> Select[str]:
    return select(sessions.c.writer_id).where(sessions.c.writer_id.is_not(None))


class Sessions:
    def __init__(
        self, database: Database, signer: Signer, settings: AccessSettings, describe: Describe
    ) -> None:
        self._describe = describe
        self._database = database
        self._signer = signer
        self._writer_life = timedelta(days=settings.session_days)
        self._staff_life = timedelta(hours=settings.staff_session_hours)
        self._revoked: dict[str, datetime] = {}
        self._read_at: datetime | None = None

    def verify(self, token: str) -> Caller | None:
        claims = self._signer.verify(token, "writer", "staff")
        if claims is None or self.is_revoked(claims["session_id"]):
            return None
        if "writer_id" in claims:
            return Writer(**{name: claims[name] for name in _WRITER_FIELDS & claims.keys()})
        return staff(
            id=claims["sub"],
            name=claims["name"],
            roles=[role for role in Role if role in claims["roles"]],
            wards=claims.get("wards", ()),
            session_id=claims["session_id"],
        )

    def is_revoked(self, session_id: str | None) -> bool:
        """For a stream, which outlasts the check at its start."""
        return session_id in self._revoked

    def open_for_staff(self, operator: Operator, session_id: str) -> Grant:
        """Stores nothing, so that a nurse can sign in with the database down."""
        roles, expires = sorted(operator.roles), now() + self._staff_life
        claims = {
            "sub": operator.id,
            "name": operator.name,
            "roles": roles,
            "wards": sorted(operator.wards),
        }
        token = self._signer.sign("staff", {**claims, "session_id": session_id}, expires)
        caller = replace(operator, session_id=session_id)
        return Grant(caller=caller, token=token, expires_at=expires)

    def open_for_writer(self, connection: Connection, writer_id: str, session_id: str) -> None:
        row = {"id": session_id, "writer_id": writer_id, "created_at": now(), "expires_at": now()}
        connection.execute(insert(sessions), row)

    def extend(self, connection: Connection, session_id: str) -> Grant | None:
        """A token under the newest key and the current enrolment. None if the session has ended."""
        query = select(sessions).filter_by(id=session_id, revoked_at=None).with_for_update()
        row = connection.execute(query).first()
        if row is None or (writer := self._describe(connection, row.writer_id, session_id)) is None:
            return None
        # Never earlier than before: a revocation is remembered only until this time.
        expires = max(row.expires_at, now() + self._writer_life)
        connection.execute(update(sessions).filter_by(id=session_id).values(expires_at=expires))
        token = self._signer.sign("writer", asdict(writer), expires)
        return Grant(caller=writer, token=token, expires_at=expires)

    async def renew(self, writer: Writer) -> Grant | None:
        return await self._database.write(lambda c: self.extend(c, writer.session_id))

    async def of(self, writer_ids: Collection[str]) -> list[Session]:
        line = case((addresses.c.blocked, "blocked"), (~addresses.c.blocked, "linked"))
        query = (
            select(sessions, line.label("line"))
            .outerjoin(addresses)
            .where(sessions.c.writer_id.in_(writer_ids))
        )
        query = query.order_by(sessions.c.created_at)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Session(**row._mapping) for row in rows]

    async def revoke(self, session_id: str) -> None:
        await self._revoke(sessions.c.id == session_id)

    async def revoke_all(self, writer_ids: Collection[str]) -> None:
        await self._revoke(sessions.c.writer_id.in_(writer_ids))

    async def revoke_staff(self, session_id: str) -> None:
        expires = self._revoked[session_id] = now() + self._staff_life
        row = {"id": session_id, "created_at": now(), "expires_at": expires, "revoked_at": now()}
        await self._database.write(lambda connection: insert_new(connection, sessions, row))

    async def refresh(self) -> None:
        """Learn what other gateways have revoked."""
        started, revoked_at = now(), sessions.c.revoked_at
        query = select(sessions.c.id, sessions.c.expires_at).where(
            revoked_at > self._read_at - _OVERLAP if self._read_at else revoked_at.is_not(None)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        known = self._revoked | {row.id: row.expires_at for row in rows}
        self._revoked = {name: expires for name, expires in known.items() if expires > started}
        self._read_at = started

    async def _revoke(self, which: ColumnElement[bool]) -> None:
        self._revoked |= await self._database.write(lambda connection: end(connection, which))


def end(connection: Connection, which: ColumnElement[bool]) -> dict[str, datetime]:
    """Returns when each would have expired. Gateways learn of it at their next refresh."""
    statement = (
        update(sessions).where(which, sessions.c.revoked_at.is_(None)).values(revoked_at=now())
    )
    rows = connection.execute(statement.returning(sessions.c.id, sessions.c.expires_at))
    ended = {row.id: row.expires_at for row in rows}
    connection.execute(delete(addresses).where(addresses.c.session_id.in_(ended)))
    return ended
