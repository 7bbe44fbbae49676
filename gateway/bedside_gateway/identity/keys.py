"""Keys for the hospital's other applications: scoped, stored as digests, revocable."""

import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Row, func, insert, select, update

from bedside_database import Database, now
from bedside_gateway.identity.callers import SCOPES, Operator, Permission
from bedside_gateway.identity.signing import digest, new_secret
from bedside_gateway.identity.tables import application_keys
from bedside_serving.errors import BedsideError

KEY_PREFIX = "bsk_"
LONGEST_NAME = 100


@dataclass(frozen=True, kw_only=True)
class ApplicationKey:
    id: str
    name: str
    scopes: tuple[Permission, ...]
    created_at: datetime
    revoked_at: datetime | None = None


class Keys:
    """Verifies from memory, so that applications can screen with the database down."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._live: dict[str, Operator] = {}
        self._revoked: set[str] = set()

    def verify(self, secret: str) -> Operator | None:
        found = self._live.get(digest(secret))
        return None if found is None or found.id in self._revoked else found

    async def create(self, name: str, scopes: Iterable[Permission]) -> tuple[ApplicationKey, str]:
        """The key and its secret, which is not kept."""
        held = frozenset(scopes)
        if not held or not held <= SCOPES:
            raise BedsideError(f"a key needs one or more of the scopes {', '.join(sorted(SCOPES))}")
        if Permission.SYNTHETIC in held and Permission.KNOWLEDGE in held:
            raise BedsideError("a synthetic key cannot change the knowledge that patients get")
        key = ApplicationKey(
            id=secrets.token_hex(6),
            name=checked_name(name),
            scopes=tuple(sorted(held)),
            created_at=now(),
        )
        secret = f"{KEY_PREFIX}{key.id}_{new_secret()}"
        statement = insert(application_keys).values(**asdict(key), digest=digest(secret))
        await self._database.write(lambda connection: connection.execute(statement).close())
        self._live[digest(secret)] = _operator(key)
        return key, secret

    async def revoke(self, key_id: str) -> bool:
        """Whether there is such a key."""
        first_time = func.coalesce(application_keys.c.revoked_at, now())
        statement = update(application_keys).filter_by(id=key_id).values(revoked_at=first_time)
        found = await self._database.write(lambda c: c.execute(statement).rowcount > 0)
        if found:
            # A refresh that began earlier may still bring the key back into `_live`.
            self._revoked.add(key_id)
        return found

    async def all(self) -> list[ApplicationKey]:
        query = select(application_keys).order_by(application_keys.c.created_at)
        return [_key(row) for row in await self._database.read(lambda c: c.execute(query).all())]

    async def refresh(self) -> None:
        query = select(application_keys).filter_by(revoked_at=None)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        self._live = {row.digest: _operator(_key(row)) for row in rows}


def checked_name(name: str) -> str:
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
        raise BedsideError(f"a name has 1 to {LONGEST_NAME} printable characters")
    return name


def _key(row: Row[Any]) -> ApplicationKey:
    return ApplicationKey(
        id=row.id,
        name=row.name,
        # A newer gateway may have written a scope that this one does not know.
        scopes=tuple(Permission(scope) for scope in row.scopes if scope in SCOPES),
        created_at=row.created_at,
        revoked_at=row.revoked_at,
    )


def _operator(key: ApplicationKey) -> Operator:
    return Operator(id=key.id, name=key.name, kind="application", permissions=frozenset(key.scopes))
