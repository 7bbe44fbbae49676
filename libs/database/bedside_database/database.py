"""Transactions from asyncio, each with a deadline."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from prometheus_client import Counter, Gauge
from sqlalchemy import Connection, Engine, exc

from bedside_database import faults
from bedside_database.engines import open_engine
from bedside_database.schema import Schema, StorageFault
from bedside_serving.errors import BedsideError
from bedside_serving.threads import Busy, Threads

UP = Gauge("bedside_database_up", "Whether the last transaction reached the database.", ["owner"])
DAMAGED = Gauge(
    "bedside_database_damaged", "1 once a query has met damage, until a restart.", ["owner"]
)
FAILURES = Counter(
    "bedside_database_failures",
    "Transactions that failed, ran out of time or found the queue full.",
    ["owner", "cause"],
)

Result = TypeVar("Result")

_log = logging.getLogger(__name__)
_MOST_QUEUED = 512
_MIGRATE_AGAIN_SECONDS = 5
# A transaction that changes nothing succeeds on a full disk and on a standby. These do not.
_REAL_WRITE = {"sqlite": "PRAGMA user_version = 0", "postgresql": "SELECT txid_current()"}


class DatabaseUnavailable(BedsideError):
    """Down, hung or overloaded. A write may still have committed, so make writes repeatable."""


class DatabaseDamaged(DatabaseUnavailable):
    """Only for what this transaction touched. Others may succeed."""


def is_outage(error: BaseException) -> bool:
    """Whether any other transaction would have failed as well."""
    return isinstance(error, DatabaseUnavailable) and not isinstance(error, DatabaseDamaged)


class Database:
    """Reads and writes have threads of their own, so that a slow report delays no message."""

    def __init__(self, url: str, *, name: str, connections: int = 4, timeout: float = 5.0) -> None:
        self._name = name
        self._url = url
        self._timeout = timeout
        self._reading = open_engine(url, connections=connections, read_only=True)
        self.dialect = self._reading.dialect.name
        """`sqlite` or `postgresql`."""
        writers = 1 if self.dialect == "sqlite" else connections
        self._writing = open_engine(url, connections=writers)
        self._readers = Threads(f"{name}-read", count=connections, queue=_MOST_QUEUED)
        self._writers = Threads(f"{name}-write", count=writers, queue=_MOST_QUEUED)
        self.up = True
        """False from a lost connection or a failed write. After a write, only a write mends it."""
        self.damage = ""
        """Why the database needs a person, if it does. Parts of it may still work."""
        self._write_failed = False
        self._unmigrated: Schema | None = None
        self._migrate_after = 0.0
        UP.labels(name).set(1)
        DAMAGED.labels(name).set(0)

    def migrate(self, schema: Schema) -> None:
        """Blocks. After a `StorageFault` it is down, and a later write tries again."""
        self._migrate_after = time.monotonic() + _MIGRATE_AGAIN_SECONDS
        try:
            schema.upgrade(self._url)
        except StorageFault as fault:
            self._unmigrated = schema
            self._damaged(str(fault))
            self._failed("unusable", down=True)
        else:
            self._unmigrated = None
            self._damaged("")

    async def read(
        self, work: Callable[[Connection], Result], *, timeout: float | None = None
    ) -> Result:
        """Run `work` in a thread. Raises `DatabaseUnavailable`, or what `work` raises."""
        return await self._run(self._readers, self._reading, work, timeout or self._timeout)

    async def write(
        self, work: Callable[[Connection], Result], *, timeout: float | None = None
    ) -> Result:
        """As `read`, in one transaction that commits unless `work` raises."""
        return await self._run(self._writers, self._writing, work, timeout or self._timeout)

    def close(self) -> None:
        for threads, engine in ((self._readers, self._reading), (self._writers, self._writing)):
            # A transaction that is still running hands its connection back to this same pool.
            engine.pool.dispose()
            threads.close(last=engine.pool.dispose)

    async def _run(
        self, threads: Threads, engine: Engine, work: Callable[[Connection], Result], timeout: float
    ) -> Result:
        deadline = time.monotonic() + timeout
        # One slow report says nothing about the database as a whole.
        writing = engine is self._writing

        recovering = writing and not self.up

        def transact() -> Result:
            if self._unmigrated and writing and time.monotonic() > self._migrate_after:
                self.migrate(self._unmigrated)
            if self._unmigrated:
                raise DatabaseUnavailable(self.damage)
            with engine.begin() as connection:
                if recovering:
                    connection.exec_driver_sql(_REAL_WRITE[self.dialect]).close()
                result = work(connection)
                if time.monotonic() > deadline:
                    # The caller has been told that this failed; keep that true where we can.
                    raise TimeoutError
                return result

        def attempt() -> Result:
            try:
                return transact()
            except exc.DBAPIError as error:
                # After a restart of the server, pooled connections are dead but it is not.
                if not error.connection_invalidated or error.statement is None:
                    raise
                return transact()

        try:
            result = await threads.run(attempt, timeout=timeout)
        except (Busy, TimeoutError) as error:
            self._write_failed |= writing
            cause = "overloaded" if isinstance(error, Busy) else "slow"
            raise self._failed(cause, down=writing) from None
        except faults.ERRORS as error:
            if faults.is_damage(error):
                self._damaged(f"the {self._name} database is damaged; restore it from a backup")
                raise DatabaseDamaged(*self._failed("damaged", down=False).args) from None
            if not isinstance(error, faults.OUTAGES):
                raise
            self._write_failed |= writing
            raise self._failed("unreachable", down=True) from None
        if not self.up and (recovering or not self._write_failed):
            _log.info("database is back", extra={"owner": self._name})
            self.up, self._write_failed = True, False
            UP.labels(self._name).set(1)
        return result

    def _damaged(self, damage: str) -> None:
        if damage and damage != self.damage:
            _log.critical("database needs a person", extra={"owner": self._name, "cause": damage})
        self.damage = damage
        DAMAGED.labels(self._name).set(bool(damage))

    def _failed(self, cause: str, *, down: bool) -> DatabaseUnavailable:
        FAILURES.labels(self._name, cause).inc()
        if down and self.up:
            _log.error("database unavailable", extra={"owner": self._name, "cause": cause})
            self.up = False
            UP.labels(self._name).set(0)
        return DatabaseUnavailable(f"the {self._name} database is {cause}; try again shortly")
