"""An editor who works through the API, and a spreadsheet program that saves her workbook."""

import io
import subprocess

from openpyxl import load_workbook

from tests.support.programs import program
from tests.support.waiting import eventually
from tests.support.ward import body


class Sheet:
    """A workbook's Items, by id and heading."""

    def __init__(self, content):
        self.book = load_workbook(io.BytesIO(content))
        self.items = self.book["Items"]
        self._columns = {cell.value: cell.column for cell in self.items[1]}

    def row(self, name):
        return next(cell.row for cell in self.items["A"] if cell.value == name)

    def set(self, name, **cells):
        row = name if isinstance(name, int) else self.row(name)
        for heading, value in cells.items():
            self.items.cell(row, self._columns[heading.replace("_", " ")]).value = value
        return self

    def copy(self, name, **cells):
        """Above the original, where a spreadsheet inserts it."""
        row = self.row(name)
        values = [cell.value for cell in self.items[row]]
        self.items.insert_rows(row)
        for column, value in enumerate(values, 1):
            self.items.cell(row, column).value = value
        return self.set(row, **cells)

    def delete(self, name):
        self.items.delete_rows(self.row(name))
        return self

    def saved(self):
        out = io.BytesIO()
        self.book.save(out)
        return out.getvalue()


def through_libreoffice(content, folder, form="xlsx"):
    """As it is once LibreOffice has opened it and saved it."""
    folder.mkdir(exist_ok=True)
    (folder / "ward.xlsx").write_bytes(content)
    command = [program("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}"]
    command += [
        "--headless",
        "--convert-to",
        form,
        "--outdir",
        folder / "out",
        folder / "ward.xlsx",
    ]
    subprocess.run(command, check=True, capture_output=True, timeout=240)
    return (folder / "out" / f"ward.{form.partition(':')[0]}").read_bytes()


class Editor:
    def __init__(self, system, client):
        self.system, self.client = system, client

    async def get(self, path, **query):
        return body(await self.client.get(f"/v1/knowledge/{path}", params=query))

    def post(self, path, **options):
        return self.client.post(f"/v1/knowledge/{path}", **options)

    async def built(self, started):
        build = body(await started, 202)["build"]["id"]

        async def ended():
            found = await self.get(f"builds/{build}")
            assert not found["error"]
            return found["release"]

        return await eventually(ended, "the build", seconds=240)

    async def edit(self, release=None, **revision):
        release = release or (await self.get("releases"))["active"]
        return await self.built(self.post(f"releases/{release}/edits", json=revision))

    async def activate(self, release, **order):
        body(await self.post(f"releases/{release}/activate", json=order))
        await eventually(lambda: self.system.gateway.releases.current.id == release, "the switch")
