"""`bedside serve` on a disk that is full, or with databases that are damaged."""

import os
import re
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.alerts import paging_settings
from tests.support.programs import in_full, missing
from tests.support.waiting import wait_until
from tests.support.ward import CRISIS
from tests.support.workers import BEDSIDE

pytestmark = pytest.mark.usefixtures("unhurried", "starter_built")


@contextmanager
def serving(data, receiver):
    """Yields a client, and what has been printed up to the last line of the greeting."""
    settings = {f"BEDSIDE_ALERTS_{k.upper()}": v for k, v in paging_settings(receiver).items()}
    command = [BEDSIDE, "serve", "--port", "0", "--data", data]
    environment = os.environ | settings
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if re.search("Ctrl-C stops|crises page", line):
                    break
            assert printed, "it did not start"
            url = re.search(r"http://\S+", printed)[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client, printed
        finally:
            process.terminate()


@pytest.fixture
def disk(tmp_path):
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "none", tmp_path]).returncode:
        missing("a small disk can be mounted only by root")
    yield tmp_path
    subprocess.run(["umount", tmp_path], check=True)


def damage(data):
    for path in data.glob("*.db*"):
        path.write_bytes(b"not a database" * 100)


def fill(data):
    with suppress(OSError), (data.parent / "filling").open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))


def make_read_only(data):
    subprocess.run(["mount", "-o", "remount,ro", data.parent], check=True)


@pytest.mark.parametrize(
    "fault", [damage, *(pytest.param(it, marks=in_full) for it in (fill, make_read_only))]
)
def test_a_patient_gets_help_lines_and_a_nurse_and_the_operator_is_told(request, receiver, fault):
    data = request.getfixturevalue("tmp_path" if fault is damage else "disk") / "data"
    with serving(data, receiver) as (client, printed):
        link = re.findall(r"http://\S+", printed)[1]
        token = client.post(link, headers={"Accept": "application/json"}).json()["token"]
    fault(data)
    with serving(data, receiver) as (client, printed):
        assert "STORAGE NEEDS A PERSON" in printed
        client.headers["Authorization"] = f"Bearer {token}"
        path = f"/v1/conversations/{client.post('/v1/conversations').json()['id']}/messages"
        turn = client.post(path, json={"text": CRISIS}).json()
        assert turn["reply"]["help_lines"]
        wait_until(lambda: receiver.pages(to="urgent"), "the page")
        wait_until(lambda: receiver.pages(to="operator", kind="storage_fault"), "the notice")
        # With the databases damaged, the spool still keeps the message.
        assert turn["recorded"] == client.get("/readyz").is_success == (fault is damage)
        assert client.get("/statusz").json()["fault"]


@in_full
def test_a_first_start_on_a_full_disk_still_shows_the_help_lines(disk, receiver):
    fill(disk / "data")
    with serving(disk / "data", receiver) as (client, printed):
        assert "STORAGE NEEDS A PERSON" in printed
        assert "1925" in client.get("/chat").text
