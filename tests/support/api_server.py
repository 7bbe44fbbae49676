"""A real Kubernetes API server, in a network namespace of its own. Pods are made but never run."""

import json
import os
import secrets
import subprocess
from contextlib import contextmanager

import trustme

from tests.support.programs import missing, program
from tests.support.waiting import wait_until
from tests.support.workers import process


@contextmanager
def api_server(folder):
    """Yields a function that runs kubectl or helm against it."""
    as_root = os.geteuid() == 0
    unshare = [program("unshare"), "--net", *([] if as_root else ["--map-root-user"])]
    if subprocess.run([*unshare, "true"], capture_output=True).returncode:
        missing("this user may not make a network namespace")
    token = secrets.token_hex(16)
    (folder / "tokens").write_text(f"{token},admin,1,system:masters\n")
    trustme.CA().private_key_pem.write_to_path(folder / "accounts.key")
    (folder / "kubeconfig").write_text(json.dumps(_kubeconfig(folder, token)))
    start = f'{program("ip")} link set lo up && touch isolated && exec "$0" --unsafe-no-fsync'
    with process([*unshare, "sh", "-c", start, program("etcd")], folder / "etcd.log") as etcd:
        wait_until((folder / "isolated").exists, "the network namespace")
        inside = [program("nsenter"), f"--target={etcd.pid}", "--net"]
        inside += [] if as_root else ["--user", "--preserve-credentials"]

        def run(name, *arguments, stdin=""):
            return subprocess.run(
                [*inside, program(name), *arguments],
                input=stdin,
                capture_output=True,
                text=True,
                timeout=180,
                env={"KUBECONFIG": str(folder / "kubeconfig"), "HOME": str(folder)},
            )

        with process([*inside, program("kube-apiserver"), *_flags(folder)], folder / "api.log"):
            wait_until(
                lambda: run("kubectl", "get", "--raw=/readyz").returncode == 0,
                f"the API server; see {folder / 'api.log'}",
                seconds=180,
            )
            controllers = [
                *(program("kube-controller-manager"), f"--kubeconfig={folder / 'kubeconfig'}"),
                *("--leader-elect=false", "--secure-port=0"),
                "--controllers=deployment,replicaset,horizontalpodautoscaling",
            ]
            with process([*inside, *controllers], folder / "controllers.log"):
                yield run


def _flags(folder):
    return [
        "--etcd-servers=http://127.0.0.1:2379",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        "--disable-admission-plugins=ServiceAccount",
        "--service-cluster-ip-range=10.96.0.0/16",
        "--service-account-issuer=https://kubernetes.default.svc",
        f"--service-account-key-file={folder / 'accounts.key'}",
        f"--service-account-signing-key-file={folder / 'accounts.key'}",
        f"--token-auth-file={folder / 'tokens'}",
        f"--cert-dir={folder}",
    ]


def _kubeconfig(folder, token):
    cluster = {
        "server": "https://127.0.0.1:6443",
        "certificate-authority": str(folder / "apiserver.crt"),
    }
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
