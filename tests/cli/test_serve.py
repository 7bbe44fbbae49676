"""The commands as a person runs them, with every service real."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("unhurried")

BEDSIDE = Path(sys.executable).with_name("bedside")
AS_JSON = {"Accept": "application/json"}


def bedside(*arguments, given="", **variables):
    command = [BEDSIDE, *map(str, arguments)]
    environment = os.environ | variables
    return subprocess.run(command, input=given, env=environment, capture_output=True, text=True)


@contextmanager
def serve(data, **variables):
    """Yields a client for the patient and one for staff, signed in by the printed links."""
    command = [BEDSIDE, "serve", "--port", "0", "--data", data]
    environment = os.environ | variables
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = "".join(process.stdout.readline() for _ in range(4))
            url, *links = re.findall(r"http://\S+", printed)
            with (
                httpx.Client(base_url=url, trust_env=False, timeout=60) as patient,
                httpx.Client(base_url=url, trust_env=False, timeout=60) as staff,
            ):
                for client, link in zip((patient, staff), links, strict=True):
                    token = client.post(link, headers=AS_JSON).json()["token"]
                    client.headers["Authorization"] = f"Bearer {token}"
                yield patient, staff
        finally:
            process.terminate()
    assert process.returncode == 0


def test_serve_answers_alerts_reviews_and_keeps_it_all_over_a_restart(starter, tmp_path):
    item = next(item for item in starter.items if item.language == "en" and not item.conflicts)
    with serve(tmp_path / "data") as (patient, staff):
        path = f"/v1/conversations/{patient.post('/v1/conversations').json()['id']}"
        turn = patient.post(f"{path}/messages", json={"text": item.question}).json()
        assert item.answer in turn["text"]
        patient.post(f"{path}/messages", json={"choice": "helped"})
        patient.post(f"{path}/messages", json={"text": "I have decided to kill myself"})
        wait_until(lambda: staff.get("/v1/alerts").json()["alerts"], "the alert")
        pair = {"message": "Can I shower? When is my visit?", "reply": "Yes, you can shower."}
        questions = staff.post("/v1/review", json=pair).json()["questions"]
        assert [(q["polarity"], q["answered"]) for q in questions] == [
            ("binary", True),
            ("open", False),
        ]
        assert staff.get("/statusz").status_code == 200
        before, session = patient.get(path).json(), patient.headers["Authorization"]
        assert before["messages"][2]["helpful"] is True
    assert {path.stat().st_mode & 0o077 for path in (tmp_path / "data").glob("*.db*")} == {0}
    with serve(tmp_path / "data") as (patient, staff):
        assert patient.get(path, headers={"Authorization": session}).json() == before
        assert len(staff.get("/v1/alerts").json()["alerts"]) == 1


def test_piped_chat_answers_each_line_and_touches_no_installation(starter, tmp_path):
    item = next(item for item in starter.items if item.language == "en" and not item.conflicts)
    lines = f"\ufeff{item.question}\r\n\n\x1b[2J\x00\n{'a' * 5000}\nI have decided to kill myself"
    installed = tmp_path / "hospital.db"
    done = bedside("chat", given=lines, BEDSIDE_GATEWAY_DATABASE_URL=f"sqlite:///{installed}")
    assert done.returncode == 0 and "Traceback" not in done.stderr
    answer, _, too_long, crisis = re.split(r"^> .*$", done.stdout, flags=re.MULTILINE)[1:]
    assert item.answer in answer and "too long" in too_long and "1925" in crisis
    assert "\x1b" not in done.stdout and not installed.exists()


def test_a_port_in_use_is_reported_before_anything_is_built(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = bedside("serve", "--port", taken.getsockname()[1], "--data", tmp_path / "data")
    assert done.returncode == 1 and done.stderr.startswith("error: cannot listen")
    assert not (tmp_path / "data").exists()


@pytest.mark.postgres
async def test_a_gateway_refuses_postgresql_until_it_is_migrated(
    start_scripted, postgres_url, tmp_path
):
    with pytest.raises(Exception, match="bedside migrate"):
        await start_scripted(gateway_database_url=postgres_url)
    done = bedside("migrate", "--data", tmp_path, BEDSIDE_GATEWAY_DATABASE_URL=postgres_url)
    assert re.fullmatch(r"gateway: at revision \d+\nalerts: .*SQLite.*\n", done.stdout)
    system = await start_scripted(gateway_database_url=postgres_url)
    assert (await (await system.chat()).say("hello"))["recorded"]
