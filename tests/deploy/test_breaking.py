import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import ROOT

CONTRACT = Path("protos/bedside/safety/v1/safety.proto")


class Repository:
    def __init__(self, folder):
        self.folder = folder

    def git(self, line):
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
        subprocess.run(["git", *identity, *line.split()], cwd=self.folder, check=True)

    def edit(self, old, new, *, commit=True):
        path = self.folder / CONTRACT
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        if commit:
            self.git("commit -qam edit")

    def clone(self, flags=""):
        self.git(f"clone -q {flags} {self.folder.as_uri()} ../clone")
        return Repository(self.folder.with_name("clone"))

    def check(self):
        buf = {"BUF": str(Path(sys.executable).with_name("buf"))}
        script = ROOT / "scripts" / "breaking"
        return subprocess.run(
            script, cwd=self.folder, env=os.environ | buf, capture_output=True, text=True
        )


@pytest.fixture
def repository(tmp_path):
    made = Repository(tmp_path / "origin")
    (made.folder / CONTRACT.parent).mkdir(parents=True)
    for name in (CONTRACT, "buf.yaml"):
        shutil.copy(ROOT / name, made.folder / name)
    for line in ("init -q -b main", "add .", "commit -qm first"):
        made.git(line)
    return made


def renumber(repository, **options):
    repository.edit("bool emergency = 3;", "bool emergency = 333;", **options)


def add_field(repository):
    repository.edit("bool distress = 2;", "bool distress = 2; bool added = 222;")


def refused(repository):
    result = repository.check()
    return result.returncode != 0 and '"emergency"' in result.stdout


def test_a_new_field_passes_in_a_fresh_clone(repository):
    add_field(repository)
    assert repository.clone().check().returncode == 0


def test_an_uncommitted_break_is_refused(repository):
    renumber(repository, commit=False)
    assert refused(repository)


def test_a_break_early_in_a_branch_is_refused(repository):
    repository.git("switch -qc work")
    renumber(repository)
    add_field(repository)
    assert refused(repository.clone())


def test_a_break_that_reached_main_is_refused(repository):
    renumber(repository)
    repository.git("commit -q --allow-empty -m later")
    assert refused(repository.clone())


def test_any_break_since_the_last_release_is_refused(repository):
    repository.git("tag v0.1.0")
    renumber(repository)
    add_field(repository)
    assert refused(repository.clone())


def test_a_shallow_clone_cannot_pass_by_having_no_history(repository):
    renumber(repository)
    result = repository.clone("--depth 1").check()
    assert result.returncode and "unshallow" in result.stderr
