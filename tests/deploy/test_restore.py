"""The backup and account steps of docs/install.md."""

import shutil
import subprocess
import uuid

import psycopg
import pytest
from sqlalchemy import make_url

from bedside_alerts.store.tables import SCHEMA as ALERTS
from bedside_gateway.schema import SCHEMA as GATEWAY
from tests.support.programs import ROOT, program
from tests.support.system import running
from tests.support.visitor import CRISIS
from tests.support.waiting import eventually


async def queue(system):
    nurse = await system.staff("nurse")

    async def listed():
        return (await nurse.get("/v1/alerts")).raise_for_status().json()["alerts"]

    return [alert["id"] for alert in await eventually(listed, "an alert")]


async def crisis(system):
    chat = await system.chat()
    await chat.say(CRISIS)
    return chat, await chat.messages(), await queue(system)


def new_database(postgres):
    return postgres.new_database().replace("+psycopg", "")


def restored(url, postgres, dump):
    subprocess.run([program("pg_dump"), "--format=custom", f"--file={dump}", url], check=True)
    copy = new_database(postgres)
    flags = ("--no-owner", "--exit-on-error", f"--dbname={copy}")
    subprocess.run([program("pg_restore"), *flags, dump], check=True)
    return copy


def with_own_account(url):
    """The URL of an account that has only the rights that the manual grants."""
    role = f"gateway_{uuid.uuid4().hex}"
    manual = (ROOT / "docs" / "install.md").read_text()
    grants = manual.partition("```sql\n")[2].partition("```")[0]
    with psycopg.connect(url) as owner:
        owner.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'test'")
        owner.execute(grants.replace("TO gateway", f"TO {role}"))
    return make_url(url).set(username=role, password="test").render_as_string(False)


async def test_a_copied_data_folder_keeps_sessions_transcripts_and_alerts(starter_built, tmp_path):
    async with running(starter_built, tmp_path / "data") as system:
        chat, messages, alerts = await crisis(system)
    shutil.copytree(tmp_path / "data", tmp_path / "copy")
    async with running(starter_built, tmp_path / "copy") as system:
        assert await system.continuing(chat).messages() == messages
        assert await queue(system) == alerts


@pytest.mark.postgres
async def test_restored_dumps_keep_them_too_and_the_gateway_need_not_own_its_tables(
    starter_built, postgres, tmp_path
):
    def start(gateway, alerts):
        urls = {"gateway_database_url": gateway, "alerts": {"database_url": alerts}}
        return running(starter_built, tmp_path / "data", **urls)

    owner, alerts_url = new_database(postgres), new_database(postgres)
    limited = with_own_account(owner)
    GATEWAY.upgrade(owner)
    ALERTS.upgrade(alerts_url)
    async with start(limited, alerts_url) as system:
        chat, messages, alerts = await crisis(system)
    with psycopg.connect(limited) as gateway, pytest.raises(psycopg.errors.InsufficientPrivilege):
        gateway.execute("DROP TRIGGER audit_append_only ON audit")

    copies = [restored(url, postgres, tmp_path / "dump") for url in (owner, alerts_url)]
    async with start(*copies) as system:
        assert await system.continuing(chat).messages() == messages
        assert await queue(system) == alerts
