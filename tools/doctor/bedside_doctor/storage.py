"""Folders, databases and the release store. None of them is created or migrated here."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal

from sqlalchemy import exc, make_url

from bedside_commands.data_folder import alerts_database_url
from bedside_database import open_engine
from bedside_doctor.findings import Finding, fail, ok, warn
from bedside_gateway.settings import GatewaySettings
from bedside_releases.release import Release
from bedside_releases.store import open_store

_LOW_BYTES = 256 * 1024 * 1024


def folder(path: Path, setting: str, *, private: bool = False) -> Iterator[Finding]:
    nearest = next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        yield fail(f"cannot write to {path} ({error.strerror})", f"Mend it, or set {setting}.")
        return
    free = shutil.disk_usage(nearest).free
    room = f"{path} has {free / 2**30:.1f} GiB free"
    yield warn(room, "Make room.") if free < _LOW_BYTES else ok(room)
    if private and path.exists() and path.stat().st_mode & 0o007:
        yield warn(f"{path} holds patients' words and is open to all", f"Run: chmod 700 {path}")


def spool(data: Path) -> Iterator[Finding]:
    path = GatewaySettings.load().spool_dir or data / "spool"
    yield from folder(path, "BEDSIDE_SPOOL_DIR", private=True)
    if waiting := len(list(path.glob("*.entry"))):
        yield warn(f"{waiting} entries await replay", "Bring up the database and a gateway.")
    if unreadable := len(list(path.glob("*.unreadable"))):
        yield fail(
            f"{unreadable} files could not be read, and may hold patients' messages",
            "Look at each *.unreadable file; see docs/failures.md.",
        )


def database(owner: Literal["gateway", "alerts"], data: Path) -> Iterator[Finding]:
    if owner == "gateway":
        from bedside_gateway.schema import SCHEMA

        url = GatewaySettings.load().database_url(data)
    else:
        from bedside_alerts.store.tables import SCHEMA

        url = alerts_database_url(data)
    variable = f"BEDSIDE_{owner.upper()}_DATABASE_URL"
    local = url.startswith("sqlite:///")
    if local and not Path(make_url(url).database or "").exists():
        yield warn("there is no database yet", f"The first start makes it; or set {variable}.")
        return
    engine = open_engine(url, read_only=True)
    try:
        with closing(engine.connect()) as connection:
            behind = SCHEMA.is_behind(connection)
    except exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        yield fail(f"cannot be read: {cause}", f"Check the server and {variable}.")
        return
    finally:
        engine.dispose()
    if behind:
        yield fail("its tables are not up to date", f"Run: bedside migrate {owner}")
    else:
        yield ok(f"{'SQLite' if local else 'PostgreSQL'}, up to date")


def release(data: Path, *, alone: bool) -> Iterator[Finding]:
    """`alone` is for `bedside serve`, which publishes its own pack."""
    store = open_store(data)
    if not (active := store.active()):
        if alone:
            yield warn("none is active yet", "The first start builds the pack.")
        else:
            yield fail("none is active", "Run where the builder runs: bedside pack ensure DIR")
        return
    # The store's own copy is what the next replica will read.
    with tempfile.TemporaryDirectory() as scratch:
        store.download(active, Path(scratch))
        found = Release(Path(scratch))
        name, approver = f"{active} ({found.manifest.pack})", store.approver(found.content)
    if approver:
        yield ok(f"{name} is whole, and approved by {approver}")
    else:
        yield warn(
            f"{name} is whole, but nobody has approved its content",
            f"Have a clinician review it, then: bedside pack activate {active} --approved-by NAME",
        )
