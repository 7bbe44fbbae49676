import shutil

import pytest
from typer.testing import CliRunner

from bedside_cli.commands.pack import app
from bedside_serving.errors import BedsideError
from tests.support.packs import ROWS, csv_text
from tests.support.programs import in_full

pytestmark = pytest.mark.usefixtures("starter_built")


@pytest.fixture
def pack(tmp_path, monkeypatch, encoder):
    monkeypatch.chdir(tmp_path)
    for module in ("bedside_cli.commands.pack", "bedside_builder.starting"):
        monkeypatch.setattr(f"{module}.open_encoder", lambda: encoder)

    def run(line, status=0):
        result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stdout

    return run


def test_sheet_goes_into_service_and_back(pack, tmp_path):
    pack("init")
    assert "2 rows as 2 items" in pack("import knowledge.xlsx --out ward")
    first = pack("publish ward --activate --approved-by Wu").strip()
    (tmp_path / "week.csv").write_bytes(csv_text([["ask", "say"], *ROWS[1:]]).encode("big5"))
    again = "import week.csv --out ward --map question=ask --map answer=say"
    with pytest.raises(BedsideError, match="--replace"):
        pack(again)
    pack(f"{again} --replace")
    assert "0 errors, 3 warnings" in pack("check ward")
    second = pack("publish ward").strip()
    assert f"+ {ROWS[1][1]}" in pack(f"diff {second}")
    pack(f"activate {second} --by Mei")
    newest, oldest = pack("releases").splitlines()
    assert (newest[:18], newest[-12:]) == (f"* {second}", "not approved")
    assert oldest.endswith("approved by Wu")
    pack("rollback")
    assert f"* {first}" in pack("releases")
    pack(f"export {second} --out second.xlsx")
    assert "3 rows as 3 items" in pack("import second.xlsx --out copy")


def test_broken_pack_fails_its_check_and_is_not_published(pack, tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nname: empty")
    assert "has no items" in pack("check .", status=1)
    with pytest.raises(BedsideError, match="has no items"):
        pack("publish .")
    assert pack("releases") == ""


def test_filled_in_workbook_is_not_written_over(pack):
    pack("init")
    with pytest.raises(BedsideError, match="exists"):
        pack("init")


@in_full
def test_installer_publishes_once_and_never_undoes_or_approves_an_editors_work(pack, monkeypatch):
    monkeypatch.setenv("BEDSIDE_BUILDER_REQUIRE_APPROVAL", "true")
    with pytest.raises(BedsideError, match="nobody has approved"):
        pack("ensure")
    first = pack("ensure --approved-by Wu")
    assert pack("ensure") == first

    monkeypatch.delenv("BEDSIDE_BUILDER_REQUIRE_APPROVAL")
    pack("init")
    pack("import knowledge.xlsx --out ward")
    edited = pack("publish ward --activate")
    assert pack("ensure --approved-by Wu") == edited
    monkeypatch.setenv("BEDSIDE_BUILDER_REQUIRE_APPROVAL", "true")
    with pytest.raises(BedsideError, match="nobody has approved"):
        pack("ensure --approved-by Wu")
    assert pack("ensure ward --approved-by Lin") == edited


def test_installer_rebuilds_a_release_of_another_version_and_keeps_its_approval(
    pack, tmp_path, starter_built
):
    from bedside_commands.data_folder import DATA
    from bedside_releases.release import Release
    from bedside_releases.store import open_store

    shutil.copytree(starter_built.release.folder, tmp_path / "old")
    old, store = Release.seal(tmp_path / "old", pack="starter", encoder="retired"), open_store(DATA)
    store.put(old)
    store.approve(old.content, by="Wu")
    store.activate(old.id, by="Mei", approved_by="Wu")
    assert pack("ensure").strip() == starter_built.release.id
    assert (store.activation().approved_by, store.activation().earlier) == ("Wu", ())
