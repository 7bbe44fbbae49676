"""One version of Bedside and its data, reached only as an operator reaches them."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import psycopg

from tests.support.deadlines import UNHURRIED
from tests.support.programs import ROOT

COMMIT = "7247e8a"
FIXTURES = Path(__file__).with_name("fixtures")
PACK = FIXTURES / "pack"
CURRENT = Path(sys.executable).with_name("bedside")
OWNERS = ("gateway", "alerts")
LONG = 500

# No deadline passes, and no alert escalates, however busy the machine is.
_PATIENT = UNHURRIED | {
    "BEDSIDE_REQUESTS_PER_MINUTE": 100_000,
    "BEDSIDE_ALERTS_EMERGENCY_WAIT_SECONDS": 86_400,
    "BEDSIDE_ALERTS_URGENT_WAIT_SECONDS": 86_400,
    "BEDSIDE_ALERTS_DUTY_WAIT_SECONDS": 86_400,
    "BEDSIDE_ALERTS_DUTY_HOURS": "always",
    "BEDSIDE_ALERTS_TEST_PAGE_TIME": "off",
    "BEDSIDE_ALERTS_TIME_ZONE": "UTC",
}


def install_release(folder):
    """The released `bedside` command, with the dependencies that it pinned."""
    uv, source, python = CURRENT.with_name("uv"), folder / "source", folder / "env/bin/python"
    pip = [uv, "pip", "install", "--quiet", "--native-tls", "--python", python]
    for command in (
        ["git", "clone", "--quiet", "--no-checkout", ROOT, source],
        ["git", "-C", source, "checkout", "--quiet", COMMIT],
        [uv, "venv", "--quiet", "--python", sys.executable, folder / "env"],
        [*pip, "--constraints", source / "requirements.txt", source],
    ):
        subprocess.run(command, check=True)
    return python.with_name("bedside")


@dataclass(frozen=True)
class Installation:
    command: Path
    folder: Path
    databases: dict = field(default_factory=dict)
    """A PostgreSQL URL for each owner. Without them, SQLite."""

    @property
    def data(self):
        return self.folder / "data"

    def attempt(self, *arguments, given="", **variables):
        command = [self.command, *map(str, arguments)]
        return subprocess.run(command, input=given, capture_output=True, **self._how(variables))

    def run(self, *arguments, **options):
        done = self.attempt(*arguments, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def lines(self, *arguments, rows=()):
        given = "".join(f"{json.dumps(row)}\n" for row in rows)
        return [json.loads(line) for line in self.run(*arguments, given=given).splitlines()]

    @contextmanager
    def serving(self, *arguments, **variables):
        command = [self.command, "serve", "--port", "0", *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self._how(variables)) as process:
            try:
                ready = next((line for line in process.stdout if " is ready at " in line), None)
                assert ready, "`bedside serve` ended without serving"
                with httpx.Client(
                    base_url=ready.split()[-1], trust_env=False, timeout=LONG
                ) as http:
                    yield Server(self, process, http)
            finally:
                process.terminate()

    def connect(self, owner):
        if self.databases:
            return psycopg.connect(self.databases[owner])
        return closing(sqlite3.connect(self.data / f"{owner}.db", timeout=LONG))

    def _how(self, variables):
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        urls = {f"BEDSIDE_{name.upper()}_DATABASE_URL": url for name, url in self.databases.items()}
        own = _PATIENT | urls | {"BEDSIDE_DATA_DIR": self.data} | variables
        environment = inherited | {name: str(value) for name, value in own.items()}
        return {"cwd": self.folder, "env": environment, "encoding": "utf-8"}


def new_databases(postgres):
    return {owner: postgres.new_database().replace("+psycopg", "") for owner in OWNERS}


@dataclass(frozen=True)
class Server:
    installation: Installation
    process: subprocess.Popen
    http: httpx.Client

    def join(self, link):
        """Uses a link up."""
        joined = self.http.post(httpx.URL(link).path, headers={"Accept": "application/json"})
        self.http.cookies.clear()
        return Caller(self.http, joined.raise_for_status().json()["token"])

    def staff(self):
        roles = ("--role", "nurse", "--role", "editor", "--role", "admin")
        return self.join(
            self.installation.run("keys", "link", *roles, "--name", "Nurse Lin").strip()
        )


@dataclass(frozen=True)
class Caller:
    http: httpx.Client
    token: str

    def request(self, method, path, headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        return self.http.request(method, path, headers=headers, **options)

    def call(self, method, path, **options):
        response = self.request(method, path, **options)
        assert response.is_success, f"{method} {path}: {response.text}"
        return response.json() if response.content else None

    def get(self, path, **parameters):
        return self.call("GET", path, params=parameters)

    def post(self, path, **body):
        return self.call("POST", path, json=body)
