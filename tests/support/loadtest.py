"""`bedside loadtest`, run as its user runs it."""

import asyncio
import json
import os
from dataclasses import dataclass

from tests.support.cluster import COMMAND
from tests.support.programs import ROOT

CAPACITY = ROOT / ".tools" / "capacity"
"""Messages a second, as `make bench-capacity` last found it."""

# For runs that test counting, on a machine that may be busy.
ANY_LATENCY = ("--p99", 600_000, "--alert-p99", 600_000)


@dataclass(frozen=True)
class Finished:
    status: int
    output: str
    report: dict | None = None


async def finished(*command, key=""):
    process = await asyncio.create_subprocess_exec(
        *map(str, command),
        env=os.environ | {"BEDSIDE_LOADTEST_KEY": key, "no_proxy": "127.0.0.1"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output = (await process.communicate())[0].decode()
    return Finished(process.returncode, output)


async def loadtest(folder, *arguments, key=""):
    file = folder / "report.json"
    file.unlink(missing_ok=True)
    done = await finished(COMMAND, "loadtest", "--json", file, *arguments, key=key)
    assert "Traceback" not in done.output, done.output
    return Finished(
        done.status, done.output, json.loads(file.read_text()) if file.exists() else None
    )
