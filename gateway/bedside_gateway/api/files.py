"""Files as responses."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Self

from fastapi import Response

from bedside_gateway.api.refusals import not_found
from bedside_sheets.writing import XLSX

_FORMULA = re.compile(r"\s*[=+\-@]")
RESPONSES: dict[int | str, dict[str, object]] = {
    200: {"content": {kind: {} for kind in ("image/jpeg", "audio/mp4", "video/mp4")}}
}


class CsvResponse(Response):
    media_type = "text/csv"

    @classmethod
    def named(cls, name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> Self:
        out = io.StringIO()
        # Quoting every cell keeps a semicolon from starting a new one where it is the separator.
        writer = csv.writer(out, quoting=csv.QUOTE_ALL)
        writer.writerow(header)
        writer.writerows([_as_text(cell) for cell in row] for row in rows)
        headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
        # Excel reads UTF-8 only after a byte-order mark.
        return cls(out.getvalue().encode("utf-8-sig"), headers=headers)


class WorkbookResponse(Response):
    media_type = XLSX

    @classmethod
    def named(cls, name: str, content: bytes) -> Self:
        return cls(content, headers={"Content-Disposition": f'attachment; filename="{name}.xlsx"'})


def file_response(found: tuple[str, bytes] | None) -> Response:
    """Raises 404. Opened by itself, it can run nothing, and no other site can embed it."""
    if found is None:
        raise not_found("file")
    headers = {"Content-Security-Policy": "sandbox", "Cross-Origin-Resource-Policy": "same-origin"}
    return Response(found[1], media_type=found[0], headers=headers)


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(unicodedata.normalize("NFKC", cell)) else cell
