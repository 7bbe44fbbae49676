import json
from collections import Counter

import pytest

from tests.support.api_server import api_server
from tests.support.chart import CHART, NAMESPACE, Manifest
from tests.support.waiting import wait_until

pytestmark = pytest.mark.kubernetes


def operator_kind(kind):
    """Takes any content: the Prometheus Operator's own definitions are not at hand."""
    plural, group = f"{kind.lower()}s", "monitoring.coreos.com"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    labels = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}
    items = [
        {
            "apiVersion": "v1",
            "kind": "Namespace",
            "metadata": {"name": NAMESPACE, "labels": labels},
        },
        *map(operator_kind, ("ServiceMonitor", "PrometheusRule")),
    ]
    with api_server(tmp_path_factory.mktemp("kubernetes")) as run:
        listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": items})
        assert not run("kubectl", "create", "-f", "-", stdin=listed).stderr
        assert not run("kubectl", "wait", "--for=condition=Established", "crd", "--all").stderr
        yield run


def applied(cluster, text):
    flags = ("--dry-run=server", "--warnings-as-errors", "--validate=strict")
    return cluster("kubectl", "apply", *flags, "-f", "-", stdin=text)


@pytest.mark.parametrize("example", sorted(path.stem for path in (CHART / "ci").glob("*.yaml")))
def test_the_chart_is_accepted_under_restricted_pod_security(cluster, example):
    result = applied(cluster, Manifest(example).text)
    assert result.returncode == 0, result.stderr
    assert "job.batch/bedside-publish created" in result.stdout


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("allowPrivilegeEscalation: false", "allowPrivilegeEscalation: true", "PodSecurity"),
        ("minReadySeconds", "minReadySecond", "unknown field"),
    ],
)
def test_that_check_can_fail(cluster, right, wrong, complaint):
    result = applied(cluster, Manifest().text.replace(right, wrong))
    assert result.returncode and complaint in result.stderr


def test_pods_are_admitted_one_team_releases_alone_and_uninstalling_keeps_the_spool(cluster):
    def helm(*arguments):
        result = cluster("helm", *arguments, "--namespace", NAMESPACE, "--no-hooks")
        assert result.returncode == 0, result.stderr

    def counts(kind):
        found = json.loads(cluster("kubectl", "-n", NAMESPACE, "get", kind, "-o", "json").stdout)
        labels = (each["metadata"]["labels"] for each in found["items"])
        return Counter(each["app.kubernetes.io/component"] for each in labels)

    release = ("bedside", CHART, "--values", CHART / "ci" / "minimal.yaml")
    helm("install", *release)
    least = dict.fromkeys(Manifest()["Deployment"], 2) | {"builder": 1}
    wait_until(lambda: counts("pods") == least, "the autoscalers' least pods", seconds=120)
    helm("upgrade", *release, "--set", "services.safety.tag=0.1.1")
    wait_until(lambda: counts("replicasets")["safety"] == 2, "safety to roll", seconds=120)
    assert counts("replicasets").total() == len(least) + 1
    helm("uninstall", "bedside")
    assert not counts("deployments") and counts("pvc") == {"spool": 1}
