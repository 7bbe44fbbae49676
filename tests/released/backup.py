"""An installation as files for the repository, and back again."""

import json
import re
import subprocess
import tarfile
from datetime import UTC, datetime, timedelta

import jwt

from bedside.events.v1.events_pb2 import Event
from tests.released.installation import FIXTURES, OWNERS
from tests.support.programs import program

RELEASES = FIXTURES / "releases.tar.xz"
_FILES = (
    "signing-keys.json",
    "spool/*.entry",
    "releases/active.json",
    "releases/history/*",
    "releases/published/*",
    "releases/approvals/*",
)
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|\b\d{8}T\d{6}")
# The only binary columns hold events.
_EVENT = re.compile(r"(?:(?<=X')|(?<='\\x))[0-9A-Fa-f]+(?=')")
# What one version of pg_dump writes and another server refuses, and psql's own commands.
_NOT_PORTABLE = re.compile(r"^(SET |SELECT pg_catalog.set_config|--|\\).*\n+", re.MULTILINE)


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def read_json(name):
    return json.loads((FIXTURES / name).read_bytes())


def save(installation, seen):
    files = {
        path.relative_to(installation.data).as_posix(): path.read_text(encoding="utf-8")
        for pattern in _FILES
        for path in sorted(installation.data.glob(pattern))
    }
    folder = _folder(installation)
    folder.mkdir(exist_ok=True)
    write_json(folder / "data.json", {"at": datetime.now(UTC).timestamp(), "files": files})
    write_json(folder / "seen.json", seen)
    for owner in OWNERS:
        (folder / f"{owner}.sql").write_text(_dump(installation, owner), encoding="utf-8")


def save_releases(installation):
    """Like files lie side by side, so that what the releases share is stored once."""
    root = installation.data / "releases/releases"
    files = [path.relative_to(root) for path in root.rglob("*") if path.is_file()]
    with tarfile.open(RELEASES, "w:xz", preset=9) as archive:
        for path in sorted(files, key=lambda path: (path.parts[1:], path)):
            archive.add(root / path, path)


def restore(installation):
    """Returns what was seen. Times move up to the present, so that the fixtures never age."""
    folder = _folder(installation)
    age = timedelta(
        seconds=int(datetime.now(UTC).timestamp() - read_json(folder / "data.json")["at"])
    )

    def read(name):
        text = (folder / name).read_text(encoding="utf-8")
        text = _EVENT.sub(lambda found: _later_event(found[0], age), text)
        return _TIME.sub(lambda found: _later(found[0], age), text)

    files = json.loads(read("data.json"))["files"]
    installation.data.mkdir(mode=0o700)
    for name, text in files.items():
        (installation.data / name).parent.mkdir(parents=True, exist_ok=True)
        (installation.data / name).write_text(text, encoding="utf-8")
    with tarfile.open(RELEASES) as archive:
        archive.extractall(installation.data / "releases/releases", filter="data")
    for owner in OWNERS:
        with installation.connect(owner) as database:
            load = database.execute if installation.databases else database.executescript
            load(read(f"{owner}.sql"))
    seen = json.loads(read("seen.json"))
    for gap in seen["for staff"]["/v1/gaps"]:
        del gap["last_asked"]  # A date without its time cannot be moved.
    [key] = json.loads(files["signing-keys.json"])["keys"]
    for chat in seen["chats"].values():
        chat["token"] = _extended(chat["token"], key, age)
    seen["ended"][1] = _extended(seen["ended"][1], key, age)
    return seen


def _folder(installation):
    return FIXTURES / ("postgres" if installation.databases else "sqlite")


def _dump(installation, owner):
    if installation.databases:
        command = [program("pg_dump"), "--no-owner", "--inserts", installation.databases[owner]]
        dump = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
        return _NOT_PORTABLE.sub("", dump).strip() + "\n"
    with installation.connect(owner) as database:
        return "\n".join(database.iterdump()) + "\n"


def _later(time, age):
    form = f"%Y-%m-%d{time[10]}%H:%M:%S" if "-" in time else "%Y%m%dT%H%M%S"
    return (datetime.fromisoformat(time) + age).strftime(form)


def _later_event(digits, age):
    event = Event.FromString(bytes.fromhex(digits))
    event.occurred_at.seconds += int(age.total_seconds())
    return event.SerializeToString().hex()


def _extended(token, key, age):
    claims = jwt.decode(token, options={"verify_signature": False})
    claims["exp"] += int(age.total_seconds())
    return jwt.encode(claims, key, "HS256", jwt.get_unverified_header(token))
