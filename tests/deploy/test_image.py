"""Builds the image and runs it read-only, with no capabilities and no network.

ENGINE names docker or podman; BUILD_FLAGS and RUN_FLAGS are added to its commands.
"""

import json
import os
import shlex
import subprocess
import uuid
from contextlib import contextmanager

import pytest

from tests.support import visitor
from tests.support.programs import ROOT, program
from tests.support.waiting import wait_until

pytestmark = [
    pytest.mark.skipif(not os.environ.get("BEDSIDE_PROVE"), reason="long; run `make prove-image`"),
    pytest.mark.timeout(3600),
]
IMAGE = "bedside:test"
VISIT = """
import asyncio, json, sys

async def visit(url="http://127.0.0.1:8080"):
    async with httpx.AsyncClient(timeout=60) as http:
        session = await enrol(http, sys.argv[1], staff=url, patients=url)
        for text in (QUESTION, CRISIS):
            print(json.dumps((await say(http, url, session, text))["text"]))

asyncio.run(visit())
"""


def engine(*arguments, stdin=""):
    command = [program(os.environ.get("ENGINE", "docker")), *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


@pytest.fixture(scope="module", autouse=True)
def image():
    flags = os.environ.get("BUILD_FLAGS", "")
    subprocess.run(["make", "image", f"IMAGE={IMAGE}", f"ARGS={flags}"], cwd=ROOT, check=True)


@contextmanager
def container(*arguments, flags=()):
    name = f"bedside-test-{uuid.uuid4().hex}"
    confined = ["--read-only", "--tmpfs=/tmp", "--network=none", "--cap-drop=ALL", *flags]
    confined += shlex.split(os.environ.get("RUN_FLAGS", ""))
    started = engine("run", "--detach", f"--name={name}", *confined, IMAGE, *arguments)
    try:
        assert started.returncode == 0, started.stderr
        yield name
    finally:
        engine("rm", "--force", "--volumes", name)


def log(name, *, until):
    def written():
        found = engine("logs", name)
        return until in (text := found.stdout + found.stderr) and text

    return wait_until(written, f"{until!r} in the log", seconds=180)


def test_a_patient_holds_a_conversation_with_it():
    with container(flags=["--volume=/data"]) as name:
        assert "Building" not in log(name, until="Bedside is ready")
        assert engine("exec", name, "id", "-u").stdout == "10001\n"
        key = engine("exec", name, "bedside", "keys", "create", "portal", "--scope=enrol").stdout
        script = (ROOT / "tests" / "support" / "visitor.py").read_text() + VISIT
        visit = engine("exec", "-i", name, "python", "-", key.strip(), stdin=script)
        assert visit.returncode == 0, visit.stderr
        answer, support = map(json.loads, visit.stdout.splitlines())
        print(f"\n> {visitor.QUESTION}\n{answer}\n\n> {visitor.CRISIS}\n{support}")
        assert "tube" in answer and "1925" in support
        doctor = engine("exec", name, "bedside", "doctor")
        assert doctor.returncode == 0, doctor.stdout
        engine("stop", "--time=60", name)
        assert engine("inspect", "--format={{.State.ExitCode}}", name).stdout == "0\n"


def test_safety_has_its_classifier_at_once_with_the_store_down():
    screen = f"""
import grpc
from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
stub = safety_pb2_grpc.SafetyServiceStub(grpc.insecure_channel("127.0.0.1:50051"))
print(stub.Screen(safety_pb2.ScreenRequest(text={visitor.CRISIS!r}), timeout=30).verdict)
"""
    dead_store = [
        "--env=BEDSIDE_STORE_URL=s3://bedside/releases",
        "--env=AWS_ENDPOINT_URL=http://127.0.0.1:9",
        "--env=AWS_ACCESS_KEY_ID=test",
        "--env=AWS_SECRET_ACCESS_KEY=test",
        "--env=AWS_EC2_METADATA_DISABLED=true",
    ]
    with container("run", "safety", flags=dead_store) as name:
        assert "Building" not in log(name, until='"serving"')
        verdict = engine("exec", "-i", name, "python", "-", stdin=screen).stdout
        assert 'channel: "classifier"' in verdict and "degraded" not in verdict, verdict
