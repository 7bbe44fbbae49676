"""One database for every feature's `tables`. A change to one needs a revision in `migrations/`."""

from pathlib import Path

from bedside_database import Schema, new_metadata

metadata = new_metadata()
SCHEMA = Schema("gateway", Path(__file__).parent / "migrations")
