"""Engines set up so that a commit is durable and no failure waits for ever."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError

from bedside_serving.errors import BedsideError

_LOCK_WAIT_SECONDS = 5
_POSTGRESQL = {
    "connect_timeout": 3,
    # A server that vanishes sends no reset; without these its connections hang for hours.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    # An address that leads to a standby for a moment must not leave the pool full of those.
    "target_session_attrs": "read-write",
}
# A frozen client must not keep its locks. Set in each transaction, since PgBouncer refuses
# it at start-up, and would hand a session's setting on to another client.
_IDLE_LIMIT = "SET LOCAL idle_in_transaction_session_timeout = 30000"
_READ_ONLY = "25006"


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path.absolute())).render_as_string()


def open_engine(url: str, *, connections: int = 1, read_only: bool = False) -> Engine:
    """Connects on first use. Raises `BedsideError` for a URL of any other database."""
    parsed = parse_url(url)
    options: dict[str, Any] = {
        "pool_size": connections,
        "max_overflow": 0,
        # Parameters are patients' words, and errors would quote them.
        "hide_parameters": True,
        "json_serializer": partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
    }
    if parsed.get_backend_name() == "postgresql":
        return _postgresql(parsed, options)
    # SQLite would make it readable by everyone. Any other error is reported on connecting.
    with suppress(OSError):
        Path(parsed.database or "").touch(mode=0o600, exist_ok=False)
    engine = create_engine(parsed, connect_args={"timeout": _LOCK_WAIT_SECONDS}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first cannot wait for the write lock later: it fails at once.
        driver: Any = connection.connection.driver_connection
        driver.execute("BEGIN" if read_only else "BEGIN IMMEDIATE")

    return engine


def _postgresql(url: URL, options: dict[str, Any]) -> Engine:
    defaults = {key: value for key, value in _POSTGRESQL.items() if key not in url.query}
    # Behind PgBouncer, the next transaction may not find a statement that this one prepared.
    engine = create_engine(url, connect_args={**defaults, "prepare_threshold": None}, **options)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(_IDLE_LIMIT)

    @event.listens_for(engine, "handle_error")
    def leave_a_standby(context: ExceptionContext) -> None:
        if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
            context.is_disconnect = True

    return engine


def parse_url(url: str) -> URL:
    """Raises `BedsideError`, which never quotes the URL: it may hold a password."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = URL.create("unknown")
    if parsed.get_backend_name() in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed
    raise BedsideError("a database URL is postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH")
