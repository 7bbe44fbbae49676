import pytest
from typer.testing import CliRunner

from bedside_cli.commands.pack import app
from bedside_serving.errors import BedsideError
from tests.support.packs import ROWS, csv_text

pytestmark = pytest.mark.usefixtures("starter_built")


@pytest.fixture
def pack(tmp_path, monkeypatch, encoder):
    monkeypatch.chdir(tmp_path)
    for module in ("commands.pack", "building"):
        monkeypatch.setattr(f"bedside_cli.{module}.open_encoder", lambda: encoder)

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
