"""Runs a rendered chart's pods as processes, with their own arguments, variables and probes.

Three things differ from a cluster: a pod listens on a loopback address of its own, its volumes are
folders, and its gRPC targets name the test's DNS server.
"""

import asyncio
import itertools
import os
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.chart import NAMESPACE, selects
from tests.support.ports import own_address
from tests.support.waiting import eventually
from tests.support.workers import BEDSIDE


class Pod:
    def __init__(self, template, folder, kubelet):
        self.template, self.address, self.log = template, own_address(), folder / "log"
        (self.container,) = template["spec"]["containers"]
        self.process = None
        self._folder, self._kubelet = folder, kubelet
        folder.mkdir()
        self._mounts = self._mount()
        self._environment = self._variables()

    def url(self, port_name):
        (port,) = (p["containerPort"] for p in self.container["ports"] if p["name"] == port_name)
        return f"http://{self.address}:{port}"

    def start(self):
        with self.log.open("ab") as log:
            self.process = self._spawn(self.container["args"], stdout=log, stderr=log)

    async def execute(self, *arguments):
        """As `kubectl exec … bedside`. Returns the exit status and the output."""
        child = self._spawn(arguments, stdout=subprocess.PIPE, text=True)
        output, _ = await asyncio.to_thread(child.communicate, timeout=300)
        return child.returncode, output

    async def passes(self, probe):
        assert self.process.poll() is None, self.log.read_text()[-2000:]
        get = self.container[probe]["httpGet"]
        with suppress(httpx.TransportError):
            if (await self._kubelet.http.get(self.url(get["port"]) + get["path"])).is_success:
                return True
        await asyncio.sleep(0.2)
        return False

    async def exits_cleanly(self, seconds):
        status = await asyncio.to_thread(self.process.wait, seconds)
        assert status == 0, self.log.read_text()[-2000:]

    def _spawn(self, arguments, **options):
        command = [BEDSIDE, *map(self._local, arguments)]
        return subprocess.Popen(command, env=self._environment, cwd=self._folder, **options)

    def _mount(self):
        volumes = {volume["name"]: volume for volume in self.template["spec"]["volumes"]}
        mounts = {}
        for mount in self.container["volumeMounts"]:
            volume, folder = volumes[mount["name"]], self._folder / mount["name"]
            if claim := volume.get("persistentVolumeClaim"):
                folder = self._folder.parent / claim["claimName"]
            folder.mkdir(mode=0o700, exist_ok=True)
            if secret := volume.get("secret"):
                for key, value in self._kubelet.secrets[secret["secretName"]].items():
                    (folder / key).write_bytes(value)
            mounts[mount["mountPath"]] = folder
        return mounts

    def _variables(self):
        from bedside_serving.settings import CacheSettings

        secrets, given = self._kubelet.secrets, {}
        for source in self.container.get("envFrom", ()):
            given |= secrets[source["secretRef"]["name"]]
        for each in self.container["env"]:
            key = each.get("valueFrom", {}).get("secretKeyRef")
            given[each["name"]] = secrets[key["name"]][key["key"]] if key else each["value"]
        given = {name: self._local(value) for name, value in given.items()}
        # As in the image: the starter pack is built, and there is no data folder to write to.
        (cache := Path(given["BEDSIDE_CACHE_DIR"])).mkdir()
        for name in ("encoders", "built", "parts", "vectors", "checked"):
            if (baked := CacheSettings.load().cache_dir / name).exists():
                (cache / name).symlink_to(baked)
        outside = {name: value for name, value in os.environ.items() if name[:8] != "BEDSIDE_"}
        return outside | {"BEDSIDE_DATA_DIR": f"{os.devnull}/data"} | given

    def _local(self, value):
        if value == "0.0.0.0":
            return self.address
        for path, folder in self._mounts.items():
            if f"{value}/".startswith(f"{path}/"):
                return f"{folder}{value.removeprefix(path)}"
        return value.replace("dns:///", f"dns://{self._kubelet.names.authority}/")


class Kubelet:
    def __init__(self, manifest, secrets, folder, names, http):
        self.manifest, self.secrets, self.names, self.http = manifest, secrets, names, http
        self.ready = {name: [] for name in manifest["Deployment"]}
        self._folder, self._numbers, self._all = folder, itertools.count(), []

    async def install(self, replicas):
        """The jobs in the order of their hooks, and then this many pods of each Deployment."""

        def weight(name):
            return int(self.manifest["Job"][name]["metadata"]["annotations"]["helm.sh/hook-weight"])

        for _, jobs in itertools.groupby(sorted(self.manifest["Job"], key=weight), weight):
            await asyncio.gather(*(self._launch(name).exits_cleanly(600) for name in jobs))
        names = [name for name in self.ready for _ in range(replicas.get(name, 1))]
        await asyncio.gather(*map(self.add, names))

    async def add(self, name):
        pod = self._launch(name)
        for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
            await eventually(lambda p=probe: pod.passes(p), f"{name}'s {probe}", seconds=300)
        self.ready[name].append(pod)
        for host in self._hosts(pod):
            self.names.add(host, pod.address)
        return pod

    def delete(self, name, pod):
        """Returns what to await for its end, which must come within its grace period."""
        self.ready[name].remove(pod)
        for host in self._hosts(pod):
            self.names.remove(host, pod.address)
        pod.process.terminate()
        grace = pod.template["spec"]["terminationGracePeriodSeconds"]
        return asyncio.ensure_future(pod.exits_cleanly(grace))

    def close(self):
        for pod in self._all:
            pod.process.kill()
            pod.process.wait()

    def _launch(self, name):
        pod = Pod(self.manifest.pods[name], self._folder / f"{name}-{next(self._numbers)}", self)
        pod.start()
        self._all.append(pod)
        return pod

    def _hosts(self, pod):
        """Only a headless Service's name leads to its pods."""
        return [
            f"{service['metadata']['name']}.{NAMESPACE}.svc.cluster.local"
            for service in self.manifest["Service"].values()
            if service["spec"].get("clusterIP") == "None"
            if selects(service["spec"]["selector"], pod.template)
        ]
