"""Deadlines are stored by the wall clock, which an operator or NTP may set back."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import Column, ColumnElement, Connection, select

from bedside_database.clock import now
from bedside_database.database import DatabaseUnavailable

_log = logging.getLogger(__name__)
_LOOK_SECONDS = 1
_LEAST_SECONDS = 2


async def after_each_step_back(mend: Callable[[timedelta], Awaitable[object]]) -> None:
    """For ever. A step forward needs nothing: what waits is only done early."""
    offset = time.time() - time.monotonic()
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        back = offset - (time.time() - time.monotonic())
        with suppress(DatabaseUnavailable):
            if back > _LEAST_SECONDS:
                await mend(timedelta(seconds=back))
                _log.warning("the clock was set back", extra={"seconds": round(back)})
            offset -= back


def bring_forward(
    connection: Connection, column: Column[datetime], by: timedelta, *only: ColumnElement[bool]
) -> None:
    """Several replicas may each do this for one step. Then what waits is due early, never late."""
    table, waiting = column.table, (column > now(), *only)
    for due in connection.scalars(select(column).where(*waiting).distinct().order_by(column)).all():
        connection.execute(table.update().where(column == due, *only).values({column: due - by}))
