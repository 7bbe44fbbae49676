"""Real processes on PostgreSQL and Kafka, under a real Prometheus and with traces on."""

import json
import re
from contextlib import closing
from functools import partial

import pytest

from tests.support.cluster import running
from tests.support.deadlines import UNHURRIED
from tests.support.programs import ROOT
from tests.support.prometheus import CONFIG, Collector, scraping
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, OFF_TOPIC

pytestmark = [pytest.mark.postgres, pytest.mark.kafka, pytest.mark.prometheus]

MARKER = "zq7marker"
TRACE = "0af7651916cd43dd8448eb211c80319c"
PANELS = json.loads((ROOT / "deploy/grafana/dashboards/bedside.json").read_text())["panels"]
QUERIES = [
    target["expr"].replace("$__rate_interval", "1m")
    for panel in PANELS
    for target in panel.get("targets", ())
]


async def test_dashboard_rules_and_traces_show_the_system_and_no_patient(
    starter_built, tmp_path, postgres, kafka, monkeypatch
):
    with closing(Collector()) as collector:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url)
        monkeypatch.setenv("OTEL_BSP_SCHEDULE_DELAY", "200")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        options = {name.removeprefix("BEDSIDE_").lower(): it for name, it in UNHURRIED.items()}
        options |= {"replicas": {"builder": 1}, "canary_seconds": 2}
        async with running(starter_built, tmp_path, postgres, kafka, **options) as cluster:
            with scraping(cluster) as prometheus:
                await eventually(lambda: prometheus.query("count(up == 1) == 8"), "every target")
                question = starter_built.release.pack.items[0].question
                for _ in range(2):
                    await visit(cluster, question)
                    await scraped_again(prometheus)
                await every_query_has_data(prometheus)
                await rules_read_real_metrics_and_find_nothing_wrong(prometheus)
                await odd_requests_add_no_series(cluster, prometheus)
            await one_trace_crosses_http_grpc_and_kafka(collector)
            assert MARKER.encode() not in b"".join(collector.bodies)
            assert len({page["patient_id"] for page in cluster.receiver.pages(to="urgent")}) == 2


async def visit(cluster, question):
    url = cluster["gateway"][0].url
    before = len(cluster.receiver.pages(to="urgent"))
    for text in (question, OFF_TOPIC, f"{CRISIS} {MARKER}"):
        path, headers = await cluster.new_chat()
        if MARKER in text:
            headers["traceparent"] = f"00-{TRACE}-b7ad6b7169203331-01"
        sent = await cluster.http.post(
            f"{url}{path}/messages", json={"text": text}, headers=headers
        )
        sent.raise_for_status()
    await eventually(lambda: len(cluster.receiver.pages(to="urgent")) > before, "the page")


async def scraped_again(prometheus):
    now = (await prometheus.api("query", query="time()"))["result"][1]
    await eventually(
        lambda: prometheus.query(f"count(timestamp(up) > {now} and up == 1) == 8"), "a scrape"
    )


async def every_query_has_data(prometheus):
    # Gauges that are read from a store follow some seconds later.
    for query in QUERIES:
        await eventually(partial(prometheus.query, query), f"data for {query}")


async def rules_read_real_metrics_and_find_nothing_wrong(prometheus):
    used = set(re.findall(r"\bbedside_\w+", (CONFIG / "rules.yml").read_text()))
    assert used - set(await prometheus.api("label/__name__/values")) == set()

    # No test page has been sent. The others remember a canary that met services still loading.
    expected = {"BedsideTestPageOverdue", "BedsideCanaryNotFlagged", "BedsideScreeningDegraded"}
    # This one measures the machine.
    expected.add("BedsideScreeningSlow")

    async def settled():
        rules = [rule for g in (await prometheus.api("rules"))["groups"] for rule in g["rules"]]
        active = {rule["name"] for rule in rules if rule["state"] != "inactive"}
        healthy = {rule["health"] for rule in rules} == {"ok"}
        print(f"Active: {active}; healthy: {healthy}")
        return healthy and "BedsideTestPageOverdue" in active <= expected

    await scraped_again(prometheus)
    await eventually(settled, "the rules to settle")


async def odd_requests_add_no_series(cluster, prometheus):
    url = cluster["gateway"][0].url

    async def series_after(numbers):
        for odd in (f"{MARKER}{number}" for number in numbers):
            for path in (f"/{odd}", f"/join/{odd}", f"/v1/conversations/{odd}?q={odd}"):
                await cluster.http.get(url + path, headers={"traceparent": odd, "baggage": odd})
        await scraped_again(prometheus)
        return len(await prometheus.query("bedside_http_requests_total"))

    assert await series_after(range(1)) == await series_after(range(1, 20))
    everything = await prometheus.api("series", **{"match[]": '{__name__=~"bedside_.*"}'})
    values = {value for each in everything for name, value in each.items() if name != "release"}
    assert [value for value in values if re.search(f"{MARKER}|[0-9a-f]{{16}}", value)] == []


async def one_trace_crosses_http_grpc_and_kafka(collector):
    def lineage(service, name):
        spans = {s.span_id: (at, s) for at, s in collector.spans() if s.trace_id.hex() == TRACE}
        found = next(
            (pair for pair in spans.values() if (pair[0], pair[1].name) == (service, name)), None
        )
        names = []
        while found:
            names.append(found[1].name)
            found = spans.get(found[1].parent_span_id)
        return names

    route = "POST /v1/conversations/{conversation_id}/messages"
    screen = "bedside.safety.v1.SafetyService/Screen"
    await eventually(lambda: lineage("bedside-safety", screen) == [screen, screen, route], "gRPC")
    stored = ["store event", "raise event", route]
    await eventually(lambda: lineage("bedside-alerts", stored[0]) == stored, "Kafka")
