"""Transactions from asyncio, each with a deadline."""

import logging
import sqlite3
import time
from collections.abc import Callable
from typing import TypeVar

from prometheus_client import Counter, Gauge
from sqlalchemy import Connection, Engine, exc

from bedside_database.engines import open_engine
from bedside_serving.errors import BedsideError
from bedside_serving.threads import Busy, Threads

UP = Gauge("bedside_database_up", "Whether the last transaction reached the database.", ["owner"])
FAILURES = Counter(
    "bedside_database_failures",
    "Transactions that failed, ran out of time or found the queue full.",
    ["owner", "cause"],
)

Result = TypeVar("Result")

_log = logging.getLogger(__name__)
_MOST_QUEUED = 512
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, sqlite3.OperationalError)


class DatabaseUnavailable(BedsideError):
    """Down, hung or overloaded. A write may still have committed, so make writes repeatable."""


class Database:
    """Reads and writes have threads of their own, so that a slow report delays no message."""

    def __init__(self, url: str, *, name: str, connections: int = 4, timeout: float = 5.0) -> None:
        self._name = name
        self._timeout = timeout
        self._reading = open_engine(url, connections=connections, read_only=True)
        self.dialect = self._reading.dialect.name
        """`sqlite` or `postgresql`."""
        writers = 1 if self.dialect == "sqlite" else connections
        self._writing = open_engine(url, connections=writers)
        self._readers = Threads(f"{name}-read", count=connections, queue=_MOST_QUEUED)
        self._writers = Threads(f"{name}-write", count=writers, queue=_MOST_QUEUED)
        self.up = True
        """False from a lost connection or a late write until the next transaction succeeds."""
        UP.labels(name).set(1)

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

        def transact() -> Result:
            with engine.begin() as connection:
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
        except Busy:
            raise self._failed("overloaded", down=writing) from None
        except TimeoutError:
            raise self._failed("slow", down=writing) from None
        except _OUTAGES:
            raise self._failed("unreachable", down=True) from None
        if not self.up:
            _log.info("database is back", extra={"owner": self._name})
            self.up = True
            UP.labels(self._name).set(1)
        return result

    def _failed(self, cause: str, *, down: bool) -> DatabaseUnavailable:
        FAILURES.labels(self._name, cause).inc()
        if down and self.up:
            _log.error("database unavailable", extra={"owner": self._name, "cause": cause})
            self.up = False
            UP.labels(self._name).set(0)
        return DatabaseUnavailable(f"the {self._name} database is {cause}; try again shortly")
