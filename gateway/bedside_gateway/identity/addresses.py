"""Which writer each LINE account is. Held in memory too, for when the database is down."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, insert, select, update

from bedside_database import Database, now
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.callers import Writer
from bedside_gateway.identity.sessions import Sessions, end
from bedside_gateway.identity.signing import digest
from bedside_gateway.identity.tables import addresses, links, sessions

_OVERLAP = timedelta(minutes=1)
_SLOW_SECONDS = 30
_WRITER_FIELDS = frozenset(field.name for field in fields(Writer))
_BY_ADDRESS = select(addresses).filter_by(address=bindparam("key"))
_BY_WRITER = select(addresses).filter_by(writer_id=bindparam("key"))


@dataclass(frozen=True, kw_only=True)
class Address:
    address: str
    writer: Writer
    conversation_id: str
    """The last that is known here."""
    blocked: bool
    has_profile: bool
    """LINE gave their profile once, so its not doing so now means that they have blocked us."""
    friend: bool
    """They are known to have added the account."""
    linked_at: datetime
    """By LINE's clock."""
    replaces: bool
    """Until then, this account was another writer's."""
    changed_at: datetime


def _address(row: Row[Any]) -> Address:
    return Address(
        address=row.address,
        writer=Writer(**{name: row.writer[name] for name in _WRITER_FIELDS & row.writer.keys()}),
        conversation_id=row.conversation_id,
        blocked=row.blocked,
        has_profile=row.has_profile,
        friend=row.friend,
        linked_at=row.linked_at,
        replaces=row.replaces,
        changed_at=row.changed_at,
    )


def find(connection: Connection, address: str) -> Address | None:
    row = connection.execute(_BY_ADDRESS, {"key": address}).first()
    return _address(row) if row else None


def of_writer(connection: Connection, writer_id: str) -> Address | None:
    row = connection.execute(_BY_WRITER, {"key": writer_id}).first()
    return _address(row) if row else None


def blocking(connection: Connection, patient_ids: Select[str]) -> list[tuple[str, datetime]]:
    """The patients who have blocked the account, and since when."""
    query = select(addresses).where(addresses.c.blocked, addresses.c.patient_id.in_(patient_ids))
    rows = connection.execute(query)
    return [
        (row.patient_id, row.blocked_as_of) for row in rows if row.writer["relation"] == "patient"
    ]


def change(connection: Connection, address: str, **values: Any) -> None:
    connection.execute(
        update(addresses).filter_by(address=address).values(**values, changed_at=now())
    )


def set_blocked(connection: Connection, address: str, *, blocked: bool, as_of: datetime) -> bool:
    """False if something later is known."""
    statement = (
        update(addresses).filter_by(address=address).where(addresses.c.blocked_as_of <= as_of)
    )
    values = {"blocked": blocked, "blocked_as_of": as_of, "changed_at": now()}
    return bool(connection.execute(statement.values(values)).rowcount)


class Addresses:
    def __init__(self, database: Database, known: Sessions) -> None:
        self._database = database
        self._sessions = known
        self._held: dict[str, Address] = {}
        self._read_at: datetime | None = None

    def remembered(self, address: str) -> Address | None:
        held = self._held.get(address)
        return None if held is None or self._sessions.is_revoked(held.writer.session_id) else held

    def remember(self, address: str, found: Address | None) -> None:
        if found:
            self._held[address] = found
        else:
            self._held.pop(address, None)

    async def refresh(self) -> None:
        started = now()
        since = self._read_at - _OVERLAP if self._read_at else datetime.fromtimestamp(0, UTC)
        query = select(addresses).where(addresses.c.changed_at > since)
        found = await self._database.read(
            lambda c: [*map(_address, c.execute(query))], timeout=_SLOW_SECONDS
        )
        self._held |= {each.address: each for each in found}
        self._read_at = started

    def link(
        self,
        connection: Connection,
        code: str,
        address: str,
        *,
        conversation_of: Callable[[str], str],
        at: datetime,
    ) -> Address | None:
        """None if the code is unknown, used or expired. Its own sender may repeat it."""
        used = update(links).where(links.c.code_digest == digest(code), links.c.expires_at > now())
        writer_id = connection.scalar(used.values(code_digest=None).returning(links.c.writer_id))
        if writer_id is None:
            row = connection.execute(_BY_ADDRESS, {"key": address}).first()
            return _address(row) if row and row.code_digest == digest(code) else None
        before = find(connection, address)
        # One account is one writer, and one writer has one account.
        earlier = select(addresses.c.session_id).where(
            (addresses.c.address == address) | (addresses.c.writer_id == writer_id)
        )
        end(connection, sessions.c.id.in_(earlier))
        session_id = new_id()
        self._sessions.open_for_writer(connection, writer_id, session_id)
        grant = self._sessions.extend(connection, session_id)
        if grant is None or not isinstance(writer := grant.caller, Writer):
            return None
        row_values = {
            "session_id": session_id,
            "address": address,
            "writer_id": writer_id,
            "patient_id": writer.patient_id,
            "writer": asdict(writer),
            "conversation_id": conversation_of(writer_id),
            "code_digest": digest(code),
            "blocked": False,
            "blocked_as_of": at,
            "has_profile": False,
            "friend": bool(before and before.friend),
            "linked_at": at,
            "replaces": bool(before and before.writer.writer_id != writer_id),
            "changed_at": now(),
        }
        connection.execute(insert(addresses), row_values)
        return find(connection, address)

    def renew(self, connection: Connection, known: Address) -> None:
        """As opening the web chat does: the link lasts on, and takes up changes of enrolment."""
        if grant := self._sessions.extend(connection, known.writer.session_id):
            change(
                connection,
                known.address,
                writer=asdict(grant.caller),
                conversation_id=known.conversation_id,
            )
