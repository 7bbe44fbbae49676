"""`make breaking`, on a copy of the contracts that has no history."""

import os
import shutil
import subprocess

import pytest

from tests.released.installation import CURRENT
from tests.support.programs import ROOT

FIELD = "bool emergency = 3;"


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT / "protos", tmp_path / "protos")
    shutil.copy(ROOT / "buf.yaml", tmp_path)
    return tmp_path


def edit(folder, old, new):
    contract = folder / "protos/bedside/safety/v1/safety.proto"
    assert old in contract.read_text()
    contract.write_text(contract.read_text().replace(old, new))


def check(folder, *revisions):
    environment = os.environ | {"BUF": str(CURRENT.with_name("buf"))}
    command = [ROOT / "scripts/breaking", *revisions]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_a_new_field_passes(copy):
    edit(copy, FIELD, f"{FIELD} bool added = 222;")
    assert check(copy).returncode == 0


def test_a_renumbered_field_is_refused(copy):
    edit(copy, FIELD, "bool emergency = 333;")
    result = check(copy)
    assert result.returncode and '"emergency"' in result.stdout


def test_an_unreleased_field_may_go_unless_its_revision_is_named(copy):
    edit(copy, FIELD, f"{FIELD} bool added = 222;")
    for line in ("init -q", "add .", "-c user.name=T -c user.email=t@example.org commit -qm all"):
        subprocess.run(["git", *line.split()], cwd=copy, check=True)
    edit(copy, " bool added = 222;", "")
    assert check(copy).returncode == 0
    assert '"added"' in check(copy, "HEAD").stdout
