"""The names of the released version are all still there."""

import importlib

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from tests.released import surface
from tests.released.backup import read_json
from tests.released.compatibility import api_breaks, losses
from tests.released.installation import CURRENT, FIXTURES, PACK, Installation
from tests.support.programs import ROOT

RELEASED = read_json("names.json")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Installation(CURRENT, tmp_path_factory.mktemp("new")).serving("--pack", PACK) as server:
        yield server


def test_the_http_api_is_compatible(server):
    assert api_breaks(read_json("openapi.json"), server.http.get("/openapi.json").json()) == []


@pytest.mark.parametrize("path", ["/chat", "/console", "/healthz", "/readyz", "/statusz"])
def test_a_page_or_probe_outside_the_schema_answers(server, path):
    assert server.staff().request("GET", path).status_code == 200


@pytest.mark.parametrize("words", RELEASED["commands"])
def test_a_command_takes_all_that_it_took_and_needs_no_more(bedside, words):
    old = RELEASED["commands"][words]
    new = surface.command(bedside.run(*words.split(), "--help"))
    assert set(old["takes"]) <= set(new["takes"])
    assert set(new["needs"]) <= set(old["needs"])


def test_the_version_is_printed(bedside):
    assert bedside.run("--version").startswith("bedside ")


@pytest.mark.parametrize("line", RELEASED["keys"])
def test_json_lines_keep_their_keys(bedside, line):
    assert set(RELEASED["keys"][line]) <= set(surface.json_keys(bedside, line))


def test_every_setting_is_known_and_takes_its_released_default(bedside):
    # One wrong value stops the doctor before it calls anything.
    controls = {"BEDSIDE_NEVER_RELEASED": "1", "BEDSIDE_LINK_DAYS": "soon"}
    variables = RELEASED["settings"] | controls
    report = bedside.attempt("doctor", **variables).stdout
    assert {name for name in variables if f" {name}" in report} == set(controls), report


def test_metrics_keep_their_names_types_and_labels(server):
    assert losses(RELEASED["metrics"], surface.metrics(ROOT)) == []
    assert set(RELEASED["scraped"]) <= set(surface.scraped(server))


def test_the_stubs_keep_their_python_names():
    """`make breaking` compares the contracts themselves with the same image."""
    files = FileDescriptorSet.FromString((FIXTURES / "protos.binpb").read_bytes()).file
    own = [file for file in files if file.name.startswith("bedside/")]
    assert own
    for file in own:
        module = file.name.removesuffix(".proto").replace("/", ".") + "_pb2"
        names = {kind.name for kind in (*file.message_type, *file.enum_type)}
        assert names <= set(dir(importlib.import_module(module)))
        for service in file.service:
            assert hasattr(importlib.import_module(f"{module}_grpc"), f"{service.name}Stub")
