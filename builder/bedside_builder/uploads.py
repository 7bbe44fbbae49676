"""An editor's file or edit, made into a pack over the active one and sent to be built."""

import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bedside_builder.curation import news
from bedside_builder.editing import Edit, apply_edit
from bedside_builder.first_use import build_once
from bedside_builder.importing import Report, import_pack
from bedside_builder.importing.combining import combine
from bedside_builder.importing.draft import Change, Draft
from bedside_builder.importing.extra_sheets import items_digest
from bedside_builder.jobs.ledger import Build
from bedside_builder.publishing import Publisher
from bedside_builder.rehearsal import Rehearsal
from bedside_encoder import Encoder
from bedside_packs.pack import STARTER, Pack
from bedside_packs.problems import PackError, Problem
from bedside_releases.activation import Note
from bedside_releases.release import NotInStore, Release, ReleaseError
from bedside_releases.store import ReleaseStore

_MOST_RELEASES_SEARCHED = 30
_MOST_PLACES = 5000
_NOTHING_NEW = "changes no answer; to undo an earlier upload, download the workbook afresh"


@dataclass(frozen=True, kw_only=True)
class Order:
    build: str
    by: str
    note: str


@dataclass(frozen=True, kw_only=True)
class Upload:
    file_name: str
    content: bytes
    columns: Mapping[str, str]
    add: bool


@dataclass(frozen=True)
class Receipt:
    build: Build | None
    problems: Sequence[Problem]
    report: Report


@dataclass(frozen=True)
class Desk:
    """Every method blocks, and is safe to repeat with the same build id."""

    store: ReleaseStore
    encoder: Encoder
    publisher: Publisher

    def upload(self, order: Order, upload: Upload) -> Receipt:
        def make(active: Release | None, out: Path) -> Report:
            # Only a label for messages: whatever it is, the file is read as a table.
            name = re.sub(r"[^\w .()-]", "_", upload.file_name).strip(".")[-60:] or "file"
            (file := out.parent / name).write_bytes(upload.content)
            return import_pack(
                str(file),
                out,
                crisis_test=partial(self._crises, active),
                mapping=upload.columns,
                over=active.pack if active else None,
                origin=self._origins,
                add=upload.add,
                uploaded=True,
            )

        return self._receive(order, make)

    def edit(self, order: Order, release: str, edit: Edit) -> Receipt:
        """`release` is the one that she was looking at."""

        def make(active: Release | None, out: Path) -> Report:
            base = self.store.fetch(release).pack
            report = apply_edit(base, edit, out, partial(self._crises, active))
            if active and active.id != release:
                combine(out, base, active.pack, report)
            return report

        return self._receive(order, make)

    def update(self, order: Order, release: str) -> Receipt:
        """A release that was never activated, with what has gone into service since it was made."""

        def make(active: Release | None, out: Path) -> Report:
            if not (active and (note := self.store.note(release)) and note.over):
                raise ReleaseError(f"it is not known what release {release} was made from")
            report = Report(places=note.places)
            self.store.fetch(release).pack.copy(out)
            combine(out, self.store.fetch(note.over).pack, active.pack, report)
            return report

        return self._receive(order, make)

    def _receive(self, order: Order, make: Callable[[Release | None, Path], Report]) -> Receipt:
        with suppress(NotInStore):
            return Receipt(self.publisher.ledger.get(order.build), (), Report())
        active_id = self.store.active() or ""
        active = self.store.fetch(active_id) if active_id else None
        with tempfile.TemporaryDirectory() as scratch:
            try:
                report = make(active, out := Path(scratch, ".pack"))
                pack, places = Pack(out), dict(list(report.places.items())[:_MOST_PLACES])
                note = Note(by=order.by, text=order.note, over=active_id, places=places)
                build = self.publisher.publish(order.build, pack, note)
            except PackError as error:
                return Receipt(None, error.problems, Report())
            report.items = len(pack.items)
            warnings = news(active.pack if active else None, pack, places)
            if active and pack.items == active.pack.items and Change.KEPT in report.changes:
                warnings.append(Problem("the workbook", _NOTHING_NEW, "warning"))
            return Receipt(build, warnings, report)

    def _crises(self, active: Release | None, texts: Sequence[str]) -> list[bool]:
        if active and active.manifest.encoder == self.encoder.identity:
            return Rehearsal(active, self.encoder).crises(texts)
        return Rehearsal(build_once(Pack(STARTER), self.encoder)[1], self.encoder).crises(texts)

    def _origins(self, draft: Draft) -> tuple[Pack, Pack] | None:
        """The changes of a release that never served, or was taken back, are hers too."""
        if (origin := self._origin(draft)) is None:
            return None
        contents = {entry.release: entry.content for entry in self.store.publications()}
        serving = self.store.activation()
        lineage = (
            {contents.get(it) for it in (serving.release, *serving.earlier)} if serving else set()
        )
        shared, seen = origin.id, set()
        while contents.get(shared) not in lineage and shared not in seen:
            seen.add(shared)
            shared = note.over if (note := self.store.note(shared)) and note.over else shared
        # Past the releases that a rollback can reach, nothing is known of the lineage.
        known = contents.get(shared) in lineage
        return origin.pack, self.store.fetch(shared).pack if known else origin.pack

    def _origin(self, draft: Draft) -> Release | None:
        """The first workbooks name no release, but have a digest of its items."""
        for release, _ in draft.releases.most_common(1):
            with suppress(NotInStore):
                return self.store.fetch(release)
        served = (entry.release for entry in self.store.history() if draft.reviewed_items)
        for release in list(dict.fromkeys(served))[:_MOST_RELEASES_SEARCHED]:
            with suppress(NotInStore):
                if (
                    items_digest((found := self.store.fetch(release)).pack.items)
                    == draft.reviewed_items
                ):
                    return found
        return None
