"""Single-use links, which become sessions."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, Select, delete, insert, select, update

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.identity import codes
from bedside_gateway.identity.callers import Role, staff
from bedside_gateway.identity.sessions import Grant, Sessions
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.identity.signing import digest, new_secret
from bedside_gateway.identity.tables import links

LOCAL_STAFF = "Local staff"
_STAFF_LIFE = timedelta(hours=24)
_SECOND_TAP = timedelta(minutes=2)


@dataclass(frozen=True)
class Link:
    path: str
    expires_at: datetime
    code: str | None = None
    """Links a LINE account. It is used up apart from the link, and expires with it."""


@dataclass(frozen=True)
class UnusedLink:
    writer_id: str
    expires_at: datetime


class Links:
    def __init__(self, database: Database, sessions: Sessions, settings: AccessSettings) -> None:
        self._database = database
        self._sessions = sessions
        self._life = timedelta(days=settings.link_days)
        self.with_codes = False
        self.line_account = ""
        """These two are set by the LINE channel, if it is on."""

    async def for_writer(self, writer_id: str) -> Link:
        """Cancels the writer's unused links, as a lost discharge sheet calls for."""
        return await self._issue("join", self._life, writer_id=writer_id)

    async def for_staff(
        self, roles: Iterable[Role], *, name: str = LOCAL_STAFF, wards: Iterable[str] = ()
    ) -> Link:
        return await self._issue("sign-in/link", _STAFF_LIFE, roles=roles, name=name, wards=wards)

    async def unused(self, writer_ids: Select[str] | Collection[str]) -> list[UnusedLink]:
        """Those that still work, the first to expire first."""
        query = select(links.c.writer_id, links.c.expires_at).order_by(links.c.expires_at)
        query = query.where(links.c.writer_id.in_(writer_ids), *_working())
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [UnusedLink(*row) for row in rows]

    async def writer_of(self, secret: str) -> str | None:
        """Whom a link would sign in, if it still works."""
        query = select(links.c.writer_id).where(links.c.digest == digest(secret), *_working())
        writer_id: str | None = await self._database.read(lambda c: c.scalar(query))
        return writer_id

    async def cancel(self, writer_ids: Collection[str]) -> None:
        statement = delete(links).where(links.c.writer_id.in_(writer_ids))
        await self._database.write(lambda connection: connection.execute(statement).close())

    async def led_to(self, secret: str, session_id: str | None) -> bool:
        """Whether this link opened that session. With the database down, it is taken to have."""
        query = select(links.c.digest).filter_by(digest=digest(secret), session_id=session_id)
        try:
            return await self._database.read(lambda c: c.execute(query).first()) is not None
        except DatabaseUnavailable:
            # No link could be used now anyway, and the session still leads to crisis replies.
            return True

    async def redeem(self, secret: str, *, for_staff: bool, browser: str = "") -> Grant | None:
        """None if the link is unknown, used or expired.

        A second tap on the button makes the browser drop the first response, cookie and all. So
        the same `browser`, a secret of its own, may briefly ask again for the same session.
        """
        session_id = digest(f"{secret} {browser or new_secret()}")[:32]
        kind = links.c.writer_id.is_(None) if for_staff else links.c.writer_id.is_not(None)
        this = (links.c.digest == digest(secret), links.c.expires_at > now(), kind)

        def work(connection: Connection) -> Grant | None:
            claim = update(links).where(*this, links.c.used_at.is_(None))
            first = connection.execute(claim.values(used_at=now(), session_id=session_id)).rowcount
            ours = select(links).where(*this, links.c.used_at > now() - _SECOND_TAP)
            if (link := connection.execute(ours.filter_by(session_id=session_id)).first()) is None:
                return None
            if for_staff:
                roles = [Role(role) for role in link.roles]
                operator = staff(
                    id=f"local-{session_id[:8]}",
                    name=link.name,
                    roles=roles,
                    wards=link.wards or (),
                )
                return self._sessions.open_for_staff(operator, session_id)
            if first:
                self._sessions.open_for_writer(connection, link.writer_id, session_id)
            return self._sessions.extend(connection, session_id)

        return await self._database.write(work)

    async def _issue(
        self,
        route: str,
        life: timedelta,
        *,
        writer_id: str | None = None,
        roles: Iterable[Role] = (),
        name: str = "",
        wards: Iterable[str] = (),
    ) -> Link:
        secret, expires = new_secret(), now() + life
        code = codes.new_code() if writer_id and self.with_codes else None
        row = {
            "digest": digest(secret),
            "writer_id": writer_id,
            "roles": sorted(roles),
            "name": name,
            "wards": sorted(wards),
            "code_digest": code and digest(code),
        }

        def work(connection: Connection) -> None:
            if writer_id:
                connection.execute(delete(links).filter_by(writer_id=writer_id, used_at=None))
                connection.execute(
                    update(links).filter_by(writer_id=writer_id).values(code_digest=None)
                )
            connection.execute(insert(links).values(**row, expires_at=expires))

        await self._database.write(work)
        return Link(f"/{route}/{secret}", expires, code)


def _working() -> tuple[ColumnElement[bool], ...]:
    return links.c.used_at.is_(None), links.c.expires_at > now()
