"""An editor's file, imported over the active pack and sent to be built."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bedside_builder.curation import check_pack
from bedside_builder.first_use import build_once
from bedside_builder.importing import Report, import_pack
from bedside_builder.jobs.ledger import Build
from bedside_builder.publishing import Publisher
from bedside_builder.rehearsal import Rehearsal
from bedside_encoder import Encoder
from bedside_packs.pack import STARTER, Pack
from bedside_packs.problems import PackError, Problem
from bedside_releases.release import NotInStore
from bedside_releases.store import ReleaseStore


@dataclass(frozen=True)
class Upload:
    build_id: str
    file_name: str
    content: bytes
    columns: Mapping[str, str]
    by: str


@dataclass(frozen=True)
class Receipt:
    build: Build | None
    problems: Sequence[Problem]
    report: Report


def receive(upload: Upload, store: ReleaseStore, encoder: Encoder, publisher: Publisher) -> Receipt:
    with suppress(NotInStore):
        return Receipt(publisher.ledger.get(upload.build_id), (), Report())
    active_id = store.active()
    active = store.fetch(active_id) if active_id else None

    def crises(texts: Sequence[str]) -> list[bool]:
        if active and active.manifest.encoder == encoder.identity:
            return Rehearsal(active, encoder).crises(texts)
        return Rehearsal(build_once(Pack(STARTER), encoder)[1], encoder).crises(texts)

    with tempfile.TemporaryDirectory() as scratch:
        # Only a label for messages: whatever it is, the file is read as a table.
        file = Path(
            scratch, re.sub(r"[^\w .()-]", "_", upload.file_name).strip(".")[-60:] or "file"
        )
        file.write_bytes(upload.content)
        out = Path(scratch, ".pack")
        try:
            report = import_pack(
                str(file),
                out,
                crisis_test=crises,
                mapping=upload.columns,
                over=active.pack if active else None,
            )
        except PackError as error:
            return Receipt(None, error.problems, Report())
        pack = Pack(out)
        build = publisher.publish(upload.build_id, pack, by=upload.by)
        return Receipt(build, check_pack(pack), report)
