"""The Compose file as Compose itself reads it. Nothing here starts a container."""

import json
import os
import subprocess
from pathlib import Path

import psycopg
import pytest

from bedside_doctor.variables import known_variables, settings_groups
from tests.support.programs import ROOT, program

CONTACT = {"BEDSIDE_ALERTS_URGENT_CONTACTS": "https://pager.hospital.example/on-call"}


@pytest.fixture(scope="module")
def resolve(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")
    (folder / "deploy").mkdir()
    make = ["make", "--file", ROOT / "make" / "deploy.mk", "compose-env"]
    subprocess.run(make, cwd=folder, check=True, capture_output=True)
    command = [program("docker-compose"), "--file", ROOT / "deploy" / "compose.yaml"]
    command += ["--env-file", folder / "deploy" / ".env", "config", "--format", "json"]
    return lambda variables: subprocess.run(command, env=variables, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services(resolve):
    result = resolve(CONTACT)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


def test_it_does_not_start_without_someone_to_page(resolve):
    result = resolve({})
    assert result.returncode and "reaches a person" in result.stderr


def test_every_variable_is_a_setting_with_a_valid_value(services, monkeypatch):
    ours = [service for service in services.values() if service["image"].startswith("bedside:")]
    assert len(ours) == 11
    for service in ours:
        assert service["read_only"] and set(service["environment"]) <= known_variables()
        monkeypatch.setattr(
            os, "environ", {"BEDSIDE_SIGNING_KEYS": "k" * 32} | service["environment"]
        )
        for group in settings_groups():
            group.load()


def test_ports_are_on_loopback_and_mounted_files_exist(services):
    ports = [port for service in services.values() for port in service.get("ports", ())]
    assert {port["host_ip"] for port in ports} == {"127.0.0.1"}
    mounts = [mount for service in services.values() for mount in service.get("volumes", ())]
    assert [
        m["source"] for m in mounts if m["type"] == "bind" and not Path(m["source"]).exists()
    ] == []


@pytest.mark.postgres
def test_each_owner_gets_a_database_that_the_other_cannot_enter(services, postgres_url, postgres):
    administrator = postgres_url.replace("+psycopg", "")
    script = ROOT / "deploy" / "postgres" / "owners.sql"
    command = [program("psql"), "--set=ON_ERROR_STOP=1", "--file", script, administrator]
    subprocess.run(command, env=os.environ | services["postgres"]["environment"], check=True)
    url = services["alerts"]["environment"]["BEDSIDE_ALERTS_DATABASE_URL"]
    url = url.replace("@postgres/", f"@127.0.0.1:{postgres.port}/")
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE own ()")
    with pytest.raises(psycopg.OperationalError, match="permission denied"):
        psycopg.connect(url, dbname="gateway")
