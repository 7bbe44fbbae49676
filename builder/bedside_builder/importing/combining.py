"""An editor's changes to one release, carried over to the one that is now in service."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from bedside_builder.importing.draft import Change, Report
from bedside_builder.importing.revising import outdates_review
from bedside_packs import care_plan
from bedside_packs.facets import Facet, FacetSchema, FacetValue
from bedside_packs.files import (
    MAX_LINES_BYTES,
    Record,
    read_text,
    read_yaml,
    write_lines,
    write_yaml,
)
from bedside_packs.items import Item
from bedside_packs.pack import MANIFEST, SECTIONS, Pack
from bedside_packs.problems import PackError, Problem

ITEMS = "items/items.jsonl"
FACETS = "facets.yaml"

_Record = TypeVar("_Record", bound=Record)
_Value = TypeVar("_Value")
_AS_SETS = ("phrasings", "sources", "source_ids", "conflicts")
_SHOWN = 300


class _Clash(Exception):
    """Says what the other side did."""


def put_items(folder: Path, items: Sequence[Item]) -> None:
    shutil.rmtree(folder / "items", ignore_errors=True)
    write_lines(folder / ITEMS, items)


def combine(folder: Path, base: Pack, theirs: Pack, report: Report) -> None:
    """`folder` is `base` as she changed it. Raises `PackError` with every true conflict."""
    mine, problems = Pack(folder), list[Problem]()

    def item(*versions: Item | None) -> Item | None:
        was, own, other = versions
        named = own or other or was
        assert named
        try:
            merged = _item(was, own, other)
        except _Clash as clash:
            problems.append(Problem(report.places.get(named.id, f"“{named.question}”"), str(clash)))
            return own
        if merged != own:
            report.note(Change.KEPT, named.question)
        return merged

    items = _by_id(base.items, mine.items, theirs.items, item)
    for name in sorted({name for pack in (base, mine, theirs) for name in _files(pack)}):
        was, own, other = (_content(pack.folder, name) for pack in (base, mine, theirs))
        if other in (was, own):
            continue
        if own != was:
            problems.append(
                Problem(name, "another release has changed this too since your copy was made")
            )
        elif other is None:
            (folder / name).unlink()
        else:
            report.note(Change.KEPT, name)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(theirs.folder / name, folder / name)
    try:
        facets = _by_id(base.facets, mine.facets, theirs.facets, _facet)
    except _Clash as clash:
        problems.append(Problem("sheet Facets", str(clash)))
    if problems:
        raise PackError(problems)
    put_items(folder, items)
    if facets:
        write_yaml(folder / FACETS, FacetSchema(facets=facets))
    manifest = theirs.manifest if mine.manifest == base.manifest else mine.manifest
    whole = any(items == it.items and it.manifest.clinically_reviewed for it in (mine, theirs))
    write_yaml(folder / MANIFEST, manifest.model_copy(update={"clinically_reviewed": whole}))


def _by_id(
    base: Sequence[Any],
    mine: Sequence[Any],
    theirs: Sequence[Any],
    merge: Callable[[_Record | None, _Record | None, _Record | None], _Record | None],
) -> tuple[_Record, ...]:
    was, own, other = ({each.id: each for each in side} for side in (base, mine, theirs))
    merged = (merge(was.get(name), own.get(name), other.get(name)) for name in own | other)
    return tuple(filter(None, merged))


def _either(was: _Value, own: _Value, other: _Value, what: str = "this") -> _Value:
    if own == was or other in (was, own):
        return other if own == was else own
    if other is None:
        raise _Clash(
            "you have changed it, but another release has removed it since your copy was made"
        )
    if own is None:
        raise _Clash(
            "you have removed it, but another release has changed it since your copy was made"
        )
    shown = f": “{other[:_SHOWN]}”" if isinstance(other, str) else ""
    raise _Clash(f"another release has changed {what} too since your copy was made{shown}")


def _item(was: Item | None, own: Item | None, other: Item | None) -> Item | None:
    if not (own and other) or was in (own, other):
        return _either(was, own, other)
    fields: dict[str, Any] = {}
    for name in Item.model_fields.keys() - {"reviewed_by", "own"}:
        before, ours, theirs = getattr(was, name, None), getattr(own, name), getattr(other, name)
        if name in _AS_SETS:
            gone = set(before or ()) - (set(ours) & set(theirs))
            fields[name] = tuple(it for it in dict.fromkeys((*ours, *theirs)) if it not in gone)
        else:
            fields[name] = _either(before, ours, theirs, f"the {name}")
    merged = Item(**fields, own=(own if fields["answer"] == own.answer else other).own)
    withdrawn = was and was.reviewed_by and not (own.reviewed_by and other.reviewed_by)
    reviews = (it.reviewed_by for it in (own, other) if not outdates_review(merged, it))
    return merged.model_copy(update={"reviewed_by": "" if withdrawn else max(reviews, default="")})


def _facet(was: Facet | None, own: Facet | None, other: Facet | None) -> Facet | None:
    if not (own and other):
        return own or other
    before, ours, theirs = (it and it.model_copy(update={"values": ()}) for it in (was, own, other))
    head = _either(before, ours, theirs)
    assert head
    values: tuple[FacetValue, ...] = _by_id(
        was.values if was else (), own.values, other.values, _either
    )
    return head.model_copy(update={"values": values})


def _files(pack: Pack) -> list[str]:
    paths = (path for pattern in SECTIONS for path in pack.folder.glob(pattern))
    names = (path.relative_to(pack.folder).as_posix() for path in paths)
    return [it for it in names if it not in (MANIFEST, FACETS) and not it.startswith("items/")]


def _content(folder: Path, name: str) -> object:
    """A workbook does not keep the plan's layout."""
    if not (folder / name).is_file():
        return None
    if name == care_plan.FILE:
        return read_yaml(folder / name, care_plan.PlanFile)
    return read_text(folder / name, limit=MAX_LINES_BYTES)
