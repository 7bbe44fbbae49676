"""SQLite and PostgreSQL behind one interface: engines, deadlines and migrations."""

from bedside_database.batch_size import BatchSize
from bedside_database.clock import now
from bedside_database.columns import Timestamp, insert_new, new_metadata
from bedside_database.database import Database, DatabaseUnavailable, is_outage
from bedside_database.engines import open_engine, parse_url, sqlite_url
from bedside_database.schema import Schema

__all__ = [
    "BatchSize",
    "Database",
    "DatabaseUnavailable",
    "Schema",
    "Timestamp",
    "insert_new",
    "is_outage",
    "new_metadata",
    "now",
    "open_engine",
    "parse_url",
    "sqlite_url",
]
