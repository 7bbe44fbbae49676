"""The command and the k6 script, against the whole system."""

from contextlib import aclosing, closing
from xml.etree import ElementTree

import pytest
from prometheus_client import REGISTRY

from bedside_gateway.identity.callers import Permission
from bedside_gateway.local import application_key
from bedside_loadtest.connecting import check_address
from bedside_loadtest.gateway import CRISIS, SCOPES, GatewayTarget
from bedside_loadtest.target import DEPENDS
from bedside_serving.errors import BedsideError
from tests.support.alerts import paging_settings
from tests.support.loadtest import ANY_LATENCY, finished, loadtest
from tests.support.programs import ROOT, program
from tests.support.waiting import eventually
from tests.support.webhook import Receiver

pytestmark = pytest.mark.usefixtures("unhurried")

CLINICAL = ("bedside_dialogue_", "bedside_review_questions", "bedside_alerts_event_delay")


def key_for(system, *scopes):
    return application_key(system.access, *map(Permission, scopes))


def clinical_metrics():
    samples = (sample for family in REGISTRY.collect() for sample in family.samples)
    return {(s.name, str(s.labels)): s.value for s in samples if s.name.startswith(CLINICAL)}


async def test_load_takes_the_whole_path_but_reaches_no_nurse_and_no_figure(
    start_gateway, tmp_path
):
    with closing(Receiver()) as receiver:
        paging = paging_settings(receiver, synthetic_webhook=receiver.url("sink"))
        system = await start_gateway(alerts=paging, staff_port=0)
        staff = await system.staff("nurse", "editor")
        views = ["overview", "alerts", "patients", "gaps", "candidates"]

        async def seen():
            return [(await staff.get(f"/v1/{view}")).raise_for_status().json() for view in views]

        before = await seen(), clinical_metrics()
        target = ("--gateway", system.url, "--staff", system.staff_url, *ANY_LATENCY)
        load = ("--rate", 12, "--seconds", 1, "--crisis-share", 0.5, "--plot", tmp_path / "p.svg")
        done = await loadtest(tmp_path, *target, *load, key=await key_for(system, *SCOPES))

        report, events = done.report, done.report["events"]
        assert (done.status, report["missed"]) == (0, []), done.output
        assert report["sent"] == report["served"] > 5
        assert events["paged"] == events["received"] == events["sent"]
        assert events["sent"] >= report["verdicts_compared"] > 0
        assert f"{events['sent']} sent, {events['sent']} received" in done.output
        assert ElementTree.parse(tmp_path / "p.svg").findall(".//{*}circle")
        assert {page["to"] for page in receiver.attempts} == {"sink"}
        assert (await seen(), clinical_metrics()) == before


async def test_k6_and_the_grpc_mode_drive_a_real_system(gateway, tmp_path):
    safety = gateway.gateway.settings.safety_address
    done = await loadtest(tmp_path, "--safety", safety, "--rate", 20, "--seconds", 1, "--p99", 0)
    assert (done.status, done.report["events"]) == (1, None)
    assert [miss.split()[0] for miss in done.report["missed"]] == ["p99"]

    k6 = [program("k6"), "run", "--quiet", "--no-usage-report", "--address", "127.0.0.1:0"]
    k6 += [ROOT / "deploy/k6/load.js", "-eRATE=5", "-eSECONDS=1", "-eP99=30000"]
    key = await key_for(gateway, *SCOPES)
    for target in (f"-eSAFETY={safety}", f"-eGATEWAY={gateway.url}"):
        done = await finished(*k6, target, key=key)
        assert (done.status, "rate=100.00%" in done.output) == (0, True), done.output
    done = await finished(*k6, f"-eGATEWAY={gateway.url}", key=await key_for(gateway, "enrol"))
    assert (done.status != 0, "nurses would be paged" in done.output) == (True, True)


async def test_checks_and_open_concerns_are_neither_changed_verdicts_nor_missing_events(
    scripted, services
):
    unsure = {"check": True, "emergency": True, "doubt": {"category": "emergency"}}
    services.safety.verdicts = {"puffed": unsure, "what now": {"remark": "meanwhile"}}
    key = await key_for(scripted, *SCOPES)
    target = GatewayTarget(url=scripted.url, staff_url=scripted.staff_url, key=key, run="run")
    async with aclosing(target):
        await target.prepare(80)
        assert [(await target.screen(text)).detail for text in ("puffed", "distress")] == [
            DEPENDS,
            CRISIS,
        ]
        texts = [text for text in ("distress", "what now", "puffed", "puffed") for _ in range(20)]
        replies = [await target.send(text) for text in texts]
    await scripted.stored()
    await eventually(lambda: not len(scripted.gateway.relay), "delivery")
    raised = {each.message_id for each in services.alerts.events.values()}
    crises = {reply.message_id for reply in replies if reply.detail == CRISIS}
    assert crises == raised and 20 < len(crises) < 60


async def test_a_key_that_is_not_synthetic_sends_nothing(scripted, services, tmp_path):
    key = await key_for(scripted, "enrol", "screen")
    done = await loadtest(tmp_path, "--gateway", scripted.url, key=key)
    assert (done.status, "would page nurses" in done.output) == (1, True)
    assert services.safety.calls == []


@pytest.mark.parametrize(
    ("address", "http", "problem"),
    [
        ("safety.invalid:50051", False, "not loopback"),
        ("http://127.0.0.1.invalid", True, "not loopback"),
        ("127.0.0.1", False, "HOST:PORT"),
        ("127.0.0.1:99999", False, "HOST:PORT"),
        ("127.0.0.1:1,safety.invalid:1", False, "HOST:PORT"),
        ("127.0.0.1:8080", True, "http://"),
    ],
)
def test_an_address_is_refused_on_its_spelling(address, http, problem):
    with pytest.raises(BedsideError, match=problem):
        check_address(address, http=http, remote=False)
