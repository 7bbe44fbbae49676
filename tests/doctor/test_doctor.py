import asyncio
import os
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import trustme
from typer.testing import CliRunner

from bedside_cli.commands.doctor import app
from bedside_doctor.findings import Check, ok
from bedside_events.clients import open_producer
from bedside_releases.store import ReleaseStore
from tests.support import llm
from tests.support.programs import free_port
from tests.support.waiting import wait_until
from tests.support.webhook import SECRET, Receiver


class Report:
    def __init__(self, result):
        self.status, self.text = result.exit_code, result.stdout

    def __call__(self, level, check):
        """The findings of one check at one level, with their fixes."""
        findings = self.text.replace("\n" + " " * 24, " ").splitlines()
        return " ".join(line for line in findings if line.startswith(f"{level:<6}{check:<18}"))


@pytest.fixture
def doctor(tmp_path, monkeypatch, encoder):
    monkeypatch.setattr("bedside_doctor.models.open_encoder", lambda: encoder)
    for name in [name for name in os.environ if name[:8] == "BEDSIDE_" and "CACHE" not in name]:
        monkeypatch.delenv(name)

    def run(*arguments, data=tmp_path / "data", port=None, **settings):
        variables = {f"BEDSIDE_{name.upper()}": str(value) for name, value in settings.items()}
        arguments = [*arguments, "--data", str(data), "--port", str(port or free_port())]
        return Report(CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False))

    return run


def test_a_machine_that_never_ran_bedside_passes_and_is_left_as_it_was(doctor, tmp_path):
    report = doctor()
    assert report.status == 0, report.text
    assert "BEDSIDE_ALERTS_URGENT_CONTACTS" in report("warn", "paging")
    assert "nothing runs" in report("warn", "gateway")
    assert not (tmp_path / "data").exists()


async def test_a_running_system_is_found_whole(doctor, gateway):
    port = int(gateway.url.rpartition(":")[2])
    report = await asyncio.to_thread(doctor, data=gateway.data, port=port)
    assert report.status == 0, report.text
    assert "serves release" in report("ok", "gateway")
    assert report("ok", "gateway database") and report("ok", "alerts database")


def test_a_misspelt_variable_and_a_wrong_value_are_named(doctor):
    report = doctor(kafka_server="kafka:9092", screen_seconds="soon")
    assert "Did you mean BEDSIDE_KAFKA_SERVERS?" in report("warn", "settings")
    assert report.status == 1 and "BEDSIDE_SCREEN_SECONDS" in report("FAIL", "settings")


def test_every_dead_part_is_reported_in_one_run_without_its_password(doctor):
    closed = f"127.0.0.1:{free_port()}"
    report = doctor(
        gateway_database_url=f"postgresql://gateway:hunter2@{closed}/gateway",
        builder_broker_url=f"redis://:hunter2@{closed}/0",
        kafka_servers=closed,
        kafka_request_timeout_seconds=1,
        retriever_address=closed,
        oidc_issuer=f"http://{closed}",
        oidc_client_id="console",
        llm_url=f"http://{closed}/v1",
        llm_model="m",
    )
    for check, advice in {
        "gateway database": "BEDSIDE_GATEWAY_DATABASE_URL",
        "job broker": "BEDSIDE_BUILDER_BROKER_URL",
        "kafka": "BEDSIDE_KAFKA_",
        "retriever": "BEDSIDE_RETRIEVER_ADDRESS",
        "sign-in": "BEDSIDE_OIDC_ISSUER",
        "language model": "BEDSIDE_LLM_URL",
    }.items():
        assert advice in report("FAIL", check), report.text
    assert report.status == 1 and "hunter2" not in report.text


@pytest.mark.postgres
def test_live_servers_pass_and_an_unmigrated_database_does_not(
    doctor, postgres_url, identity_provider, llm_server
):
    llm_server.reply = llm.says("OK")
    report = doctor(
        alerts_database_url=postgres_url,
        llm_url=llm_server.url,
        llm_model="m",
        llm_timeout_seconds=50,
        **identity_provider.settings,
    )
    assert all(report("ok", check) for check in ("sign-in", "language model")), report.text
    assert "bedside migrate alerts" in report("FAIL", "alerts database")


@pytest.mark.kafka
def test_a_missing_topic_is_not_created_and_a_single_replica_is_not_fine(doctor, kafka_settings):
    settings = {
        f"kafka_{it}": getattr(kafka_settings, it) for it in ("servers", "api_version", "topic")
    }
    for _ in range(2):
        report = doctor("alerts", kafka_request_timeout_seconds=50, **settings)
        assert "Create it" in report("FAIL", "kafka")
    with closing(
        open_producer(kafka_settings.model_copy(update={"request_timeout_seconds": 50}))
    ) as producer:
        producer.partitions_for(kafka_settings.topic)
    report = doctor("alerts", kafka_request_timeout_seconds=50, **settings)
    assert "one replica" in report("warn", "kafka")


def test_pages_go_out_only_when_asked_and_a_dead_contact_fails(doctor):
    with closing(Receiver()) as pager:
        pager.statuses["dead"] = 500
        contacts = f"{pager.url('ward')} {pager.url('dead')}"
        settings = {"alerts_urgent_contacts": contacts, "alerts_webhook_secret": SECRET}
        assert doctor("alerts", **settings).status == 0 and not pager.attempts
        report = doctor("alerts", "--page", **settings)
        assert pager.pages(to="ward", type="test")
        assert "urgent 2" in report("FAIL", "paging") and "urgent 1" in report("ok", "paging")


def test_a_missing_unapproved_foreign_or_corrupt_release_is_reported(doctor, tmp_path):
    from tests.support.packs import sealed

    assert "pack ensure" in doctor("clarifier")("FAIL", "release")
    store = ReleaseStore(str(tmp_path / "data" / "releases"), cache=tmp_path / "cache")
    store.put(release := sealed(tmp_path / "release", "text"))
    store.activate(release.id, by="test")
    report = doctor("retriever", cache_dir=tmp_path / "cache")
    assert "--approved-by" in report("warn", "release") and "built for" in report("FAIL", "encoder")
    store.objects.write(f"releases/{release.id}/pack/note.txt", b"changed")
    assert "corrupt" in doctor("clarifier")("FAIL", "release")


def test_a_spool_that_is_open_or_holds_unreadable_files_is_reported(doctor, tmp_path):
    (spool := tmp_path / "spool").mkdir(mode=0o755)
    (spool / "1.unreadable").touch()
    report = doctor(spool_dir=spool)
    assert "chmod 700" in report("warn", "spool") and report("FAIL", "spool")


@pytest.mark.parametrize(("days", "level"), [(-1, "FAIL"), (3, "warn"), (90, "ok")])
def test_a_certificate_is_reported_before_it_expires(doctor, tmp_path, days, level):
    authority = trustme.CA()
    leaf = authority.issue_cert("alerts", not_after=datetime.now(UTC) + timedelta(days=days))
    files = {name: tmp_path / name for name in ("tls_ca", "tls_certificate", "tls_key")}
    for path, pem in zip(
        files.values(),
        (authority.cert_pem, *leaf.cert_chain_pems, leaf.private_key_pem),
        strict=True,
    ):
        pem.write_to_path(path)
    assert doctor("alerts", **files)(level, "certificate")


def test_a_check_that_hangs_fails_and_keeps_what_it_had_found():
    released = threading.Event()

    def look():
        yield ok("so far")
        released.wait()

    def begun():
        levels = [found.level for found in Check("hung", look, 0.1).findings()]
        return levels != ["FAIL"] and levels

    assert wait_until(begun, "a check that starts within its deadline") == ["ok", "FAIL"]
    released.set()


def test_lines_token_webhook_and_quota_are_looked_at(doctor, line):
    assert "100,000 pushes are left" in doctor(**line.settings)("ok", "line")
    line.used, line.webhook["active"] = line.limit - 1, False
    report = doctor(**line.settings)
    assert "/channels/line" in report("FAIL", "line") and "check-ins" in report("warn", "line")
    report = doctor(**line.settings | {"line_access_token": "old"})
    assert "refuses the access token" in report("FAIL", "line")


def test_a_contact_is_unproven_and_a_teams_address_taken_for_a_webhook_is_doubted(doctor):
    teams = "https://prod-1.westus.logic.azure.com/workflows/a/triggers/manual/paths/invoke"
    report = doctor(alerts_urgent_contacts=teams, alerts_webhook_secret=SECRET)
    assert "not proven to reach a person; this looks like Teams" in report("warn", "contacts")
