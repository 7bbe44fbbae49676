import os
import re
import tomllib

import pytest
import yaml

from bedside_doctor.variables import known_variables, settings_groups
from tests.support.chart import CHART, NAMESPACE, Manifest, Refused, selects
from tests.support.programs import ROOT

pytestmark = pytest.mark.kubernetes
SERVICES = {"safety", "retriever", "clarifier", "generator", "reviewer", "alerts", "builder"}
PROCESSES = SERVICES | {"gateway", "worker"}


@pytest.fixture(scope="module")
def full():
    return Manifest("full")


def holders(manifest, secret):
    return {
        name for name in manifest.pods if f"'name': '{secret}'" in repr(manifest.container(name))
    }


def outbound_ports(manifest, name):
    rules = manifest["NetworkPolicy"][name]["spec"]["egress"]
    assert all(rule["ports"] for rule in rules)
    return {port["port"] for rule in rules for port in rule["ports"]}


def test_the_chart_and_the_compose_file_name_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == version
    assert f"bedside:{version}" in (ROOT / "deploy" / "compose.yaml").read_text()


def test_each_process_has_objects_of_its_own(full):
    assert set(full["Deployment"]) == set(full["ServiceMonitor"]) == PROCESSES
    assert set(full["HorizontalPodAutoscaler"]) == PROCESSES - {"alerts"}
    assert full["Deployment"]["alerts"]["spec"]["replicas"] == 2
    assert set(full["Job"]) == {"migrate-gateway", "migrate-alerts", "publish"}
    for name, pod in full.pods.items():
        assert pod["spec"]["serviceAccountName"] == full["ServiceAccount"][name]["metadata"]["name"]
        assert full.container(name)["securityContext"]["readOnlyRootFilesystem"]
        for kind, field in (("NetworkPolicy", "podSelector"), ("PodDisruptionBudget", "selector")):
            chosen = [
                n for n, o in full[kind].items() if selects(o["spec"][field]["matchLabels"], pod)
            ]
            assert chosen == ([name] if name in PROCESSES or kind == "NetworkPolicy" else [])


def test_a_job_finds_its_account_and_policy_on_a_first_install(full):
    for name, job in full["Job"].items():
        hook = job["metadata"]["annotations"]
        for kind in ("ServiceAccount", "NetworkPolicy"):
            before = full[kind][name]["metadata"]["annotations"]
            assert before["helm.sh/hook"] == hook["helm.sh/hook"]
            assert int(before["helm.sh/hook-weight"]) < int(hook["helm.sh/hook-weight"])


def test_safety_has_two_replicas_that_must_spread_over_nodes():
    manifest = Manifest()
    assert manifest["HorizontalPodAutoscaler"]["safety"]["spec"]["minReplicas"] == 2
    (spread,) = manifest.pods["safety"]["spec"]["topologySpreadConstraints"]
    assert spread["whenUnsatisfiable"] == "DoNotSchedule"
    assert spread["topologyKey"] == "kubernetes.io/hostname"


def test_a_secret_reaches_only_the_pods_that_need_it(full):
    assert holders(full, "bedside-gateway-owner") == {"migrate-gateway"}
    assert holders(full, "bedside-alerts") == {"alerts"}
    assert holders(full, "bedside-store") == {"builder", "worker", "publish"}
    assert holders(full, "bedside-kafka") == {"gateway", "alerts"}
    assert holders(full, "bedside-llm") == {"safety", "generator", "reviewer"}
    assert not full["Secret"]


def test_only_the_gateway_may_call_a_service(full):
    for name in SERVICES:
        rules = full["NetworkPolicy"][name]["spec"]["ingress"]
        ((peer,),) = (rule["from"] for rule in rules if rule["ports"] != [{"port": 9100}])
        selector = peer["podSelector"]["matchLabels"]
        assert [n for n, pod in full.pods.items() if selects(selector, pod)] == ["gateway"]


def test_a_pod_may_reach_what_it_is_set_up_to_use_and_nothing_else(full):
    assert outbound_ports(Manifest(), "safety") == {53, 5353}
    assert outbound_ports(full, "generator") == {53, 5353, 9000, 8000, 4318}
    assert outbound_ports(full, "alerts") == {53, 5353, 5432, 9093, 443, 587, 4318}
    assert outbound_ports(full, "gateway") == {53, 5353, 50051, 5432, 9093, 9000, 443, 4318}
    assert outbound_ports(full, "worker") == {53, 5353, 6379, 9000, 443, 4318}
    assert outbound_ports(full, "migrate-alerts") == {53, 5353, 5432}


def test_line_opens_its_port_and_asks_for_its_secrets_at_the_gateway_alone():
    off, on = Manifest(), Manifest(line={"enabled": True, "apiUrl": "https://line.test:8443"})
    for name in ("gateway", "alerts", "safety"):
        added = on.variables(name).keys() - off.variables(name).keys()
        ours = {f"BEDSIDE_LINE_{it}" for it in ("CHANNEL_SECRET", "ACCESS_TOKEN", "API_URL")}
        opened = outbound_ports(on, name) - outbound_ports(off, name)
        assert (added, opened) == ((ours, {8443}) if name == "gateway" else (set(), set()))


def test_a_pager_services_address_opens_the_port_that_it_names():
    contacts = ["smseagle://token@sms.test:8444/+886912000111", "line://a+b/c=:x/U1"]
    assert outbound_ports(Manifest(paging={"urgentContacts": contacts}), "alerts") >= {443, 8444}


def test_each_ingress_leads_to_its_own_port_of_the_gateway(full):
    ports = {port["name"]: port["containerPort"] for port in full.container("gateway")["ports"]}
    for name, variable in (("patients", "BEDSIDE_HTTP_PORT"), ("staff", "BEDSIDE_STAFF_PORT")):
        backend = full["Ingress"][name]["spec"]["rules"][0]["http"]["paths"][0]["backend"]
        service = full["Service"][backend["service"]["name"].removeprefix("bedside-")]["spec"]
        assert selects(service["selector"], full.pods["gateway"])
        assert str(ports[service["ports"][0]["targetPort"]]) == full.variables("gateway")[variable]


def test_the_prometheus_rule_holds_the_tested_rules_for_its_own_namespace(full):
    rules = yaml.safe_load((ROOT / "deploy" / "prometheus" / "rules.yml").read_text())
    rendered, ours = full["PrometheusRule"]["rules"]["spec"], f'namespace="{NAMESPACE}"'
    for rule in (rule for group in rendered["groups"] for rule in group["rules"]):
        assert not re.search(rf"\b(up|bedside_\w+)\b(?!{{{ours})", rule["expr"])
        rule["expr"] = rule["expr"].replace(f"{{{ours}}}", "").replace(f"{ours},", "")
        assert rule["labels"].pop("namespace") == NAMESPACE
    assert rendered == rules


@pytest.mark.parametrize("name", sorted(PROCESSES))
def test_every_rendered_variable_is_a_setting_with_a_valid_value(full, name, tmp_path, monkeypatch):
    (file := tmp_path / "mounted").touch()
    secret = {
        "BEDSIDE_SIGNING_KEYS": "k" * 32,
        "BEDSIDE_ALERTS_WEBHOOK_SECRET": "s" * 32,
        "BEDSIDE_KAFKA_SASL_USERNAME": "user",
        "BEDSIDE_KAFKA_SASL_PASSWORD": "password",
    }
    given = {n: value or "" for n, value in full.variables(name).items() if n[:8] == "BEDSIDE_"}
    assert set(given) <= known_variables()
    if "BEDSIDE_KAFKA_SERVERS" not in given:
        secret = {n: value for n, value in secret.items() if "KAFKA" not in n}
    mounted = {n: str(file) for n, value in given.items() if value.startswith("/etc/bedside/")}
    monkeypatch.setattr(os, "environ", given | secret | mounted)
    for group in settings_groups():
        group.load()


def test_unreviewed_content_is_refused_at_run_time_too_unless_allowed():
    for allowed, required in ((False, "true"), (True, "false")):
        manifest = Manifest(
            pack={"allowUnreviewed": allowed, "approvedBy": "" if allowed else "Wu"}
        )
        for name in ("builder", "publish"):
            assert manifest.variables(name)["BEDSIDE_BUILDER_REQUIRE_APPROVAL"] == required


def test_large_numbers_and_awkward_text_arrive_as_written():
    text = 'a: "b" #c\n{d}'
    manifest = Manifest(settings={"N": 10_000_000, "T": text}, pack={"approvedBy": text})
    assert manifest.variables("safety").items() >= {"N": "10000000", "T": text}.items()
    assert manifest.container("publish")["args"][-1] == f"--approved-by={text}"


def test_a_platform_that_assigns_user_ids_can():
    unset = dict.fromkeys(("runAsUser", "runAsGroup", "fsGroup"))
    context = Manifest(podSecurityContext=unset).pods["safety"]["spec"]["securityContext"]
    assert context["runAsNonRoot"] and not any(map(context.get, unset))


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"pack": {"approvedBy": " "}}, "pack.allowUnreviewed"),
        ({"paging": {"urgentContacts": []}}, "round the clock"),
        ({"paging": {"urgentContacts": ["0912345678"]}}, "urgentContacts"),
        ({"paging": {"urgentContacts": ["mailto:ward@hospital.example"]}}, "paging.smtp"),
        ({"paging": {"timeZone": ""}}, "paging.timeZone"),
        ({"services": {"safety": {"replicas": {"min": 1}}}}, "two replicas or more"),
        ({"defaults": {"replicas": {"min": 1}}}, "two replicas or more"),
        ({"services": {"alerts": {"replicas": {"min": 9}}}}, "min is over max"),
        ({"services": {"saftey": {}}}, "saftey"),
        ({"store": {"url": "s3://bucket"}}, "one of url and existingClaim"),
        ({"ingress": {"staff": {"host": "ask.hospital.example"}}}, "two different hosts"),
        ({"kafka": {"servers": ["kafka:9092"], "securityProtocol": "SASL_SSL"}}, "secrets.kafka"),
        ({"settings": {"BEDSIDE_BUILDER_REQUIRE_APPROVAL": False}}, "REQUIRE_APPROVAL"),
    ],
)
def test_unsafe_or_mistaken_values_are_refused_by_name(values, named):
    with pytest.raises(Refused, match=re.escape(named)):
        Manifest(**values)
