"""What changes for patients between two packs."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff
from typing import Literal

from bedside_builder.importing.extra_sheets import facet_rows
from bedside_packs.files import MAX_LINES_BYTES, read_text
from bedside_packs.items import Item, Source
from bedside_releases.release import Release

_MOST_LINES = 40


@dataclass(frozen=True)
class Difference:
    change: Literal["added", "removed", "changed"]
    subject: str
    """An item's id, or a file's path in the release."""
    question: str = ""
    field: str = ""
    before: str = ""
    after: str = ""


def differences(old: Release | None, new: Release) -> list[Difference]:
    """Other files come first, so that a changed help line is not lost among the items."""
    return [*_files(old, new), *_items(old, new)]


def _items(old: Release | None, new: Release) -> Iterator[Difference]:
    gone = {item.id: item for item in old.pack.items} if old else {}
    for item in new.pack.items:
        before = gone.pop(item.id, None)
        if before is None:
            yield Difference("added", item.id, item.question, after=item.answer)
        elif before != item:
            for field in Item.model_fields:
                was, now = getattr(before, field), getattr(item, field)
                if was != now:
                    yield Difference(
                        "changed", item.id, item.question, field, _text(was), _text(now)
                    )
    for item in gone.values():
        yield Difference("removed", item.id, item.question, before=item.answer)


def _text(value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{name}: {', '.join(value[name])}" for name in sorted(value))
    if isinstance(value, tuple):
        return "\n".join(map(_text, value))
    return f"{value.title} {value.url}".strip() if isinstance(value, Source) else str(value)


def _files(old: Release | None, new: Release) -> Iterator[Difference]:
    was, now = old.manifest.files if old else {}, new.manifest.files
    # The base differs only across versions of Bedside, and is no news in a first release.
    layers = ("pack/", "base/") if old else ("pack/",)
    for name in sorted(was.keys() | now.keys()):
        listed = name.startswith(layers) and not name.startswith("pack/items/")
        if listed and was.get(name) != now.get(name):
            lines = list(unified_diff(_lines(old, name), _lines(new, name), n=0, lineterm=""))[2:]
            if lines:
                yield Difference(
                    "added" if name not in was else "changed" if name in now else "removed",
                    name,
                    before=_marked(lines, "-"),
                    after=_marked(lines, "+"),
                )


def _lines(release: Release | None, name: str) -> list[str]:
    if release is None or name not in release.manifest.files:
        return []
    if name == "pack/facets.yaml":
        # A workbook does not keep this file's layout, so its content is what is compared.
        return [" | ".join(filter(None, row)) for row in facet_rows(release.pack.facets)]
    return read_text(release.folder / name, limit=MAX_LINES_BYTES).splitlines()


def _marked(lines: list[str], mark: str) -> str:
    found = [line[1:] for line in lines if line.startswith(mark)]
    more = [f"… and {len(found) - _MOST_LINES} more lines"] if len(found) > _MOST_LINES else []
    return "\n".join([*found[:_MOST_LINES], *more])
