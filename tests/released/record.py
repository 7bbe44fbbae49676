"""Write the fixtures by installing the released commit and using it: `make released-fixtures`."""

import json
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import openpyxl

from tests.released import backup, surface, ward
from tests.released.installation import (
    CURRENT,
    FIXTURES,
    PACK,
    Installation,
    install_release,
    new_databases,
)
from tests.support.postgres import Postgres


def record_surface(installation, source):
    image = FIXTURES / "protos.binpb"
    buf = [CURRENT.with_name("buf"), "build", "--exclude-source-info", "--output", image]
    subprocess.run(buf, cwd=source, check=True)
    with installation.serving("--pack", PACK) as server:
        backup.write_json(FIXTURES / "openapi.json", server.http.get("/openapi.json").json())
        scraped = surface.scraped(server)
    names = {
        "commands": surface.commands(installation),
        "keys": {line: surface.json_keys(installation, line) for line in surface.JSON_COMMANDS},
        "settings": surface.settings(source),
        "metrics": surface.metrics(source),
        "scraped": scraped,
    }
    backup.write_json(FIXTURES / "names.json", names)


def record_workbooks(installation):
    shutil.copyfile(installation.folder / "edited.xlsx", FIXTURES / "edited.xlsx")
    installation.run("pack", "init", "template.xlsx")
    workbook = openpyxl.load_workbook(installation.folder / "template.xlsx")
    sheet = workbook.worksheets[0]
    row = {"question": ward.PARKING, "answer": ward.FIRST_ANSWER, "restrictions": "氣切"}
    sheet.append([row.get(heading.value) for heading in sheet[1]])
    workbook.save(FIXTURES / "template.xlsx")
    imported = {}
    for name in ("edited.xlsx", "template.xlsx"):
        out = installation.folder / Path(name).stem
        installation.run("pack", "import", FIXTURES / name, "--out", out)
        files = sorted(out.glob("items/*.jsonl"))
        imported[name] = [json.loads(line) for it in files for line in it.read_bytes().splitlines()]
    backup.write_json(FIXTURES / "imported.json", imported)


def main():
    with tempfile.TemporaryDirectory() as scratch, closing(Postgres()) as postgres:
        postgres.start()
        command = install_release(Path(scratch))
        bare, on_sqlite, on_postgres = (
            Installation(command, Path(tempfile.mkdtemp(dir=scratch)), databases)
            for databases in ({}, {}, new_databases(postgres))
        )
        first, second = ward.use(on_sqlite), ward.use(on_postgres)
        assert first["releases"] == second["releases"], "one archive must serve both"
        backup.save(on_sqlite, first)
        backup.save(on_postgres, second)
        backup.save_releases(on_sqlite)
        record_workbooks(on_sqlite)
        record_surface(bare, Path(scratch) / "source")


if __name__ == "__main__":
    main()
