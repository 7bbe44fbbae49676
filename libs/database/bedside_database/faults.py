"""What a driver's error says about the database as a whole."""

import sqlite3

from sqlalchemy import exc

OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, sqlite3.OperationalError)
ERRORS = (exc.DBAPIError, sqlite3.Error)
_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, "XX001", "XX002"}
_OF_THE_DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
}


def is_damage(error: BaseException) -> bool:
    return _code(error) in _DAMAGED


def is_of_the_storage(error: BaseException) -> bool:
    """No setting is at fault: the disk is full or failing, or the file is damaged."""
    return _code(error) in _DAMAGED | _OF_THE_DISK


def _code(error: BaseException) -> int | str | None:
    cause = getattr(error, "orig", error)
    if code := getattr(cause, "sqlite_errorcode", None):
        return int(code) & 0xFF
    return getattr(cause, "sqlstate", None)
