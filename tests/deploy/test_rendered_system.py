"""The chart's own commands and settings, with mutual TLS, PostgreSQL, Kafka and Valkey."""

import asyncio
import os
import random
import re
import secrets
import sys
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing

import httpx
import pytest
import trustme
from prometheus_client.parser import text_string_to_metric_families

from tests.support import visitor
from tests.support.chart import NAMESPACE, Manifest
from tests.support.deadlines import UNHURRIED
from tests.support.kubelet import Kubelet
from tests.support.names import Names
from tests.support.packs import ROWS, csv_text
from tests.support.waiting import eventually
from tests.support.webhook import SECRET, Receiver
from tests.support.workers import valkey

pytestmark = [
    pytest.mark.kubernetes,
    pytest.mark.postgres,
    pytest.mark.kafka,
    pytest.mark.valkey,
    pytest.mark.usefixtures("starter_built"),
    pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8"),
]
DNS_CACHE_SECONDS = 30


def certificates(services):
    authority, made = trustme.CA(), {}
    for name in services:
        leaf = authority.issue_cert(f"bedside-{name}.{NAMESPACE}.svc.cluster.local")
        made[f"bedside-{name}-tls"] = {
            "ca.crt": authority.cert_pem.bytes(),
            "tls.crt": leaf.cert_chain_pems[0].bytes(),
            "tls.key": leaf.private_key_pem.bytes(),
        }
    return made


@pytest.fixture
def installed(tmp_path, postgres, kafka):
    @asynccontextmanager
    async def install(replicas, **settings):
        async with AsyncExitStack() as stack:
            pager = stack.enter_context(closing(Receiver()))
            broker = kafka.new_settings()
            manifest = Manifest(
                secrets={"broker": "bedside-broker"},
                paging={"urgentContacts": [pager.url("urgent")]},
                kafka={"servers": [broker.servers], "topic": broker.topic, "group": broker.group},
                mutualTls={"enabled": True},
                settings={"BEDSIDE_KAFKA_API_VERSION": broker.api_version, **settings},
            )
            existing = certificates(manifest["Deployment"]) | {
                "bedside-gateway": {
                    "BEDSIDE_GATEWAY_DATABASE_URL": postgres.new_database(),
                    "BEDSIDE_SIGNING_KEYS": secrets.token_hex(32),
                },
                "bedside-alerts": {
                    "BEDSIDE_ALERTS_DATABASE_URL": postgres.new_database(),
                    "BEDSIDE_ALERTS_WEBHOOK_SECRET": SECRET,
                },
                "bedside-broker": {
                    "BEDSIDE_BUILDER_BROKER_URL": stack.enter_context(valkey(tmp_path))
                },
            }
            names = stack.enter_context(closing(Names()))
            http = await stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=120))
            kubelet = stack.enter_context(
                closing(Kubelet(manifest, existing, tmp_path, names, http))
            )
            await kubelet.install(replicas)
            for gateway in kubelet.ready["gateway"]:

                async def whole(url=gateway.url("staff")):  # noqa: B008
                    return (await http.get(f"{url}/statusz")).is_success

                await eventually(whole, "the gateway to reach every part")
            yield kubelet, pager

    return install


async def new_patient(kubelet):
    gateway = kubelet.ready["gateway"][0]
    _, key = await gateway.execute("keys", "create", "portal", "--scope=enrol", "--scope=knowledge")
    urls = {name: gateway.url(name) for name in ("staff", "patients")}
    return await visitor.enrol(kubelet.http, key.strip(), **urls), key.strip()


async def counted(kubelet, pod, name):
    page = (await kubelet.http.get(f"{pod.url('metrics')}/metrics")).text
    families = text_string_to_metric_families(page)
    return sum(s.value for family in families for s in family.samples if s.name == name)


async def test_the_rendered_pods_answer_page_build_and_pass_the_doctor(installed):
    async with installed({"safety": 2}, **UNHURRIED) as (kubelet, pager):
        http, (gateway,) = kubelet.http, kubelet.ready["gateway"]
        patients, staff = gateway.url("patients"), gateway.url("staff")
        session, key = await new_patient(kubelet)

        assert "tube" in (await visitor.say(http, patients, session, visitor.QUESTION))["text"]
        assert "1925" in (await visitor.say(http, patients, session, visitor.CRISIS))["text"]
        (page, *_) = await eventually(lambda: pager.pages(type="alert"), "the page")
        assert page["link"].startswith("https://bedside.ward.example/")
        assert (await http.get(f"{patients}/console")).status_code == 404

        status, report = await gateway.execute("doctor", "--page")
        assert status == 0 and "approved by Dr Wu" in report, report
        assert "is not a setting" not in report and pager.pages(type="test")
        for pod in kubelet.ready["safety"]:
            assert await counted(kubelet, pod, "bedside_grpc_calls_total")

        editor, knowledge = {"Authorization": f"Bearer {key}"}, f"{staff}/v1/knowledge"
        upload = await http.post(
            f"{knowledge}/builds?filename=ward.csv", content=csv_text(ROWS), headers=editor
        )
        build = upload.raise_for_status().json()["build"]["id"]

        async def built():
            return (await http.get(f"{knowledge}/builds/{build}", headers=editor)).json()["release"]

        release = await eventually(built, "the worker to build the upload", seconds=300)
        refusal = await http.post(
            f"{knowledge}/releases/{release}/activate", json={}, headers=editor
        )
        assert "nobody has approved" in refusal.text


@pytest.mark.skipif(not os.environ.get("BEDSIDE_PROVE"), reason="long; run `make prove-rollout`")
@pytest.mark.timeout(1200)
async def test_replacing_every_pod_under_traffic_changes_no_reply(installed):
    limits = {f"BEDSIDE_{kind}_PER_MINUTE": 100_000 for kind in ("MESSAGES", "REQUESTS")}
    async with installed({"safety": 2, "gateway": 2}, **limits) as (kubelet, pager):
        kubelet.names.stale_seconds = DNS_CACHE_SECONDS
        # Two patients, since a crisis changes what its writer is told afterwards.
        texts = (visitor.QUESTION, visitor.CRISIS)
        sessions = {text: (await new_patient(kubelet))[0] for text in texts}
        outcomes, done = Counter(), asyncio.Event()

        async def ask(text):
            gateway = random.choice(kubelet.ready["gateway"])
            try:
                return await visitor.say(
                    kubelet.http, gateway.url("patients"), sessions[text], text
                )
            except AssertionError:
                page = (await kubelet.http.get(f"{gateway.url('metrics')}/metrics")).text
                print(*re.findall(r"^bedside_(?:turns_held|gateway_screen_fail).*", page, re.M))
                raise

        usual = (await ask(visitor.QUESTION))["reply"]

        async def patient():
            while not done.is_set():
                try:
                    answered = (await ask(visitor.QUESTION))["reply"] == usual
                    outcomes["answers" if answered else "other answers"] += 1
                    helped = "1925" in (await ask(visitor.CRISIS))["text"]
                    outcomes["crisis replies" if helped else "other crisis replies"] += 1
                except (AssertionError, httpx.HTTPError) as error:
                    outcomes[repr(error)[:200]] += 1
                await asyncio.sleep(0.5)

        traffic = [asyncio.create_task(patient()) for _ in range(3)]
        leaving = []
        # The gateways go first, so that the new ones must then discover every other new pod.
        for name in sorted(kubelet.ready, key=lambda name: name != "gateway"):
            for old in list(kubelet.ready[name]):
                await kubelet.add(name)
                leaving.append(kubelet.delete(name, old))
        await asyncio.gather(*leaving)
        done.set()
        await asyncio.gather(*traffic)

        calls = [
            await counted(kubelet, p, "bedside_grpc_calls_total") for p in kubelet.ready["safety"]
        ]
        print(f"\n{len(leaving)} pods replaced: {dict(outcomes)}; new safety pods served {calls}")
        assert set(outcomes) == {"answers", "crisis replies"}
        assert all(calls) and pager.pages(type="alert")
