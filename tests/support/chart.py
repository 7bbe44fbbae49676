"""The Helm chart, rendered."""

import json
import subprocess

import yaml

from tests.support.programs import ROOT, program

CHART = ROOT / "deploy" / "helm" / "bedside"
NAMESPACE = "ward"


class Refused(Exception):
    pass


class Manifest:
    """`manifest["Deployment"]["safety"]` is that object."""

    def __init__(self, example="minimal", **values):
        command = [program("helm"), "template", "bedside", CHART, "--namespace", NAMESPACE]
        command += ["--values", CHART / "ci" / f"{example}.yaml", "--values", "-"]
        done = subprocess.run(command, input=json.dumps(values), capture_output=True, text=True)
        if done.returncode:
            raise Refused(done.stderr)
        self.text = done.stdout
        self._objects = list(filter(None, yaml.load_all(self.text, yaml.CSafeLoader)))

    def __getitem__(self, kind):
        found = (each for each in self._objects if each["kind"] == kind)
        return {each["metadata"]["name"].removeprefix("bedside-"): each for each in found}

    @property
    def pods(self):
        return {
            name: o["spec"]["template"] for name, o in (self["Deployment"] | self["Job"]).items()
        }

    def container(self, name):
        (container,) = self.pods[name]["spec"]["containers"]
        return container

    def variables(self, name):
        return {each["name"]: each.get("value") for each in self.container(name)["env"]}


def selects(selector, pod):
    return selector.items() <= pod["metadata"]["labels"].items()
