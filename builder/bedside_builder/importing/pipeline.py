"""From a source to a pack on disk, whole or not at all."""

import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bedside_builder.importing.combining import FACETS, combine, put_items
from bedside_builder.importing.draft import (
    CANDIDATES,
    REPORT,
    Candidate,
    Candidates,
    Change,
    Draft,
    ImportedRow,
    Report,
)
from bedside_builder.importing.extra_sheets import items_digest
from bedside_builder.importing.focusp import read_focusp
from bedside_builder.importing.merging import merge
from bedside_builder.importing.repository import cloned, is_repository
from bedside_builder.importing.revising import revised
from bedside_builder.importing.rows import question_id
from bedside_builder.importing.sheets import read_sheets
from bedside_builder.validation import require_sound
from bedside_packs import care_plan
from bedside_packs.facets import FacetSchema
from bedside_packs.files import read_yaml, write_yaml
from bedside_packs.items import Item
from bedside_packs.manifest import FORMAT, Manifest
from bedside_packs.pack import BASE, MANIFEST, Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.restrictions import load_restrictions, propose_conflicts
from bedside_sheets import read_tables
from bedside_sheets.confined import uploaded_tables
from bedside_sheets.reading import MAX_UNPACKED_BYTES
from bedside_text import LANGUAGES, squeeze

CrisisTest = Callable[[Sequence[str]], Sequence[bool]]
"""For each text, whether it reads as ideation or distress."""

Origin = Callable[[Draft], tuple[Pack, Pack] | None]
"""If they can be told: the pack that a workbook was exported from, and its latest ancestor that
the pack in service descends from too."""


def import_pack(
    source: str,
    out: Path,
    *,
    crisis_test: CrisisTest | None = None,
    mapping: Mapping[str, str] | None = None,
    encoding: str | None = None,
    name: str | None = None,
    over: Pack | None = None,
    origin: Origin = lambda _: None,
    add: bool = False,
    uploaded: bool = False,
) -> Report:
    """`over` is the pack whose items the source replaces. Raises `PackError` with every problem.

    A workbook with an `origin` brings only what it changes of that. With `add`, any other source
    replaces only the items that it has.
    Without `crisis_test`, only rows that are marked as crises are held out.
    """
    report = Report()
    if is_repository(source):
        with cloned(source) as (folder, url):
            draft = read_focusp(folder, report, name=url, origin=f", from {url}")
    elif (path := Path(source)).is_dir():
        draft = read_focusp(path, report, name=source)
    else:
        tables = (
            uploaded_tables(path.read_bytes(), path.name, most_unpacked=MAX_UNPACKED_BYTES)
            if uploaded
            else read_tables(path, encoding=encoding)
        )
        draft = read_sheets(tables, report, name=path.name, mapping=mapping, over=over)
    base, shared = origin(draft) or (None, None)
    draft.adds = bool(over) and base is None and (add or draft.adds)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            staged = Path(scratch)
            try:
                _stage(draft, staged, report, crisis_test=crisis_test, name=name, over=base or over)
                if over and shared and shared.folder != over.folder:
                    combine(staged, shared, over, report)
                elif over and not base:
                    _keep_examples(staged, over)
                require_sound(Pack(staged))
                (staged / REPORT).write_text(report.markdown(), encoding="utf-8")
            except PackError as error:
                raise PackError(_located(error.problems, draft, staged)) from None
            _install(staged, out)
    except OSError as error:
        raise PackError([Problem(str(out), f"cannot be written ({error.strerror})")]) from None
    return report


def _stage(
    draft: Draft,
    staged: Path,
    report: Report,
    *,
    crisis_test: CrisisTest | None,
    name: str | None,
    over: Pack | None,
) -> None:
    # A source with its own manifest is a whole pack; a bare sheet replaces only the items.
    if over and (MANIFEST not in draft.files or draft.adds):
        over.copy(staged)
        draft.files.pop(MANIFEST, None)
    for path, content in draft.files.items():
        if isinstance(content, str):
            (staged / path).parent.mkdir(parents=True, exist_ok=True)
            (staged / path).write_text(content, encoding="utf-8", newline="\n")
        else:
            write_yaml(staged / path, content)
    _settle_plan(draft, staged, over)
    entries = draft.entries
    if over:
        entries = revised(
            _beside(entries, over) if draft.adds else entries, over, report, adds=draft.adds
        )
    entries = _without_crises(entries, staged, report, crisis_test)
    if not (staged / MANIFEST).is_file():
        write_yaml(staged / MANIFEST, _new_manifest([entry.item for entry in entries]))
    items = _tagged(merge([entry.item for entry in entries], report), entries, staged, report)
    old = {item.id: item for item in over.items} if over else {}
    if draft.adds:
        items = list((old | {item.id: item for item in items}).values())
    changed = {item.id for item in items if old.get(item.id) != item}
    report.places = {it.item.id: it.where for it in entries if it.item.id in changed}
    if draft.facets:
        write_yaml(staged / FACETS, FacetSchema(facets=draft.facets))
    found = read_yaml(staged / MANIFEST, Manifest)
    manifest = _truthful(found, items, draft, over)
    manifest = manifest.model_copy(update={"name": name or manifest.name})
    if manifest != found:
        write_yaml(staged / MANIFEST, manifest)
    if not manifest.notice and found.notice:
        items = [item.model_copy(update={"own": False}) for item in items]
    put_items(staged, items)
    report.items, report.licence = len(items), manifest.licence


def _beside(entries: Sequence[ImportedRow], over: Pack) -> list[ImportedRow]:
    """Another sheet numbers its rows from 1 too, which must not replace those of an earlier one."""
    asked = {item.id: squeeze(item.question) for item in over.items}
    ids = {question: name for name, question in asked.items()}

    def named(item: Item) -> Item:
        question = squeeze(item.question)
        if asked.get(item.id) == question:
            return item
        fresh = question_id(item.question) if item.id in asked else item.id
        return item.model_copy(update={"id": ids.pop(question, fresh)})

    return [replace(entry, item=named(entry.item)) for entry in entries]


def _keep_examples(staged: Path, over: Pack) -> None:
    """A workbook that never had a ward's reviewed examples has not removed them."""
    for path in over.folder.glob("safety/examples/reviewed-*.yaml"):
        (staged / "safety/examples").mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, staged / "safety/examples" / path.name)


def _settle_plan(draft: Draft, staged: Path, over: Pack | None) -> None:
    """A workbook without the sheet keeps the plan, and one that left it alone follows the base."""
    own = staged / care_plan.FILE
    if draft.files.get(care_plan.FILE) == read_yaml(BASE / care_plan.FILE, care_plan.PlanFile):
        own.unlink()
    elif not own.exists() and over and (over.folder / care_plan.FILE).exists():
        own.parent.mkdir(exist_ok=True)
        shutil.copyfile(over.folder / care_plan.FILE, own)


def _without_crises(
    entries: Sequence[ImportedRow], staged: Path, report: Report, crisis_test: CrisisTest | None
) -> list[ImportedRow]:
    unmarked = [entry.item for entry in entries if entry.crisis is None]
    wordings = list({text: None for item in unmarked for text in (item.question, *item.phrasings)})
    verdicts = crisis_test(wordings) if crisis_test and wordings else ()
    flagged = {text for text, crisis in zip(wordings, verdicts, strict=False) if crisis}
    kept, held = [], {}
    for entry in entries:
        item = entry.item
        if entry.crisis is None and flagged.intersection((item.question, *item.phrasings)):
            advice = "if it is an ordinary question, write no in a column headed crisis"
            report.note(Change.HELD_OUT, f"{entry.where}: {item.question} ({advice})")
        elif entry.crisis:
            report.note(Change.HELD_OUT, f"{entry.where}: {item.id} is marked as one")
        else:
            kept.append(entry)
            continue
        held[item.id] = Candidate(id=item.id, utterance=item.question, reply=item.answer)
    if held:
        path = staged / CANDIDATES
        earlier = read_yaml(path, Candidates).replies if path.is_file() else ()
        replies = {candidate.id: candidate for candidate in earlier} | held
        write_yaml(path, Candidates(format=1, replies=tuple(replies.values())))
    return kept


def _tagged(
    items: Sequence[Item], entries: Sequence[ImportedRow], staged: Path, report: Report
) -> list[Item]:
    """Proposals take effect at once: until a clinician looks, withholding is the safer error."""
    restrictions = load_restrictions(Pack(staged)).values()
    settled = {entry.item.id for entry in entries if entry.tagged}
    tagged = []
    for item in items:
        unsettled = () if item.id in settled else restrictions
        proposals = propose_conflicts(item.answer, unsettled, question=item.question)
        for proposal in proposals:
            report.note(Change.TAGGED, f"{item.id}: {proposal.restriction}: {proposal.evidence}")
        conflicts = dict.fromkeys([*item.conflicts, *(found.restriction for found in proposals)])
        tagged.append(item.model_copy(update={"conflicts": tuple(conflicts)}))
    return tagged


def _new_manifest(items: Sequence[Item]) -> Manifest:
    return Manifest(
        format=FORMAT,
        name="hospital",
        title={"zh-Hant": "醫院提供的衛教內容", "en": "Information provided by your hospital"},
        language=max(LANGUAGES, key=lambda one: sum(item.language == one for item in items)),
        provenance="Imported from a spreadsheet.",
    )


def _truthful(found: Manifest, items: Sequence[Item], draft: Draft, over: Pack | None) -> Manifest:
    """A review does not outlive an edit, nor a title and licence the content that they cover."""
    reviewed = draft.reviewed_items
    if over and MANIFEST not in draft.files:
        reviewed = items_digest(over.items)
        if {item.answer for item in items}.isdisjoint(item.answer for item in over.items):
            kept = {"region": found.region, "language": found.language}
            return _new_manifest(items).model_copy(update=kept)
    if found.clinically_reviewed and reviewed != items_digest(items):
        return found.model_copy(update={"clinically_reviewed": False})
    return found


def _located(problems: Sequence[Problem], draft: Draft, staged: Path) -> list[Problem]:
    """Point at the row that an item came from, and not at the scratch folder."""
    rows = {f"item {entry.item.id}": entry.where for entry in draft.entries} | draft.places
    return [
        replace(found, where=rows.get(found.where) or found.where.replace(str(staged), "pack"))
        for found in problems
    ]


def _install(staged: Path, out: Path) -> None:
    """The manifest goes in last, so that an interrupted import leaves something that is no pack."""
    shutil.move(staged / MANIFEST, staged / f".{MANIFEST}")
    (out / MANIFEST).unlink(missing_ok=True)
    for path in [*out.glob("items/*.jsonl"), out / FACETS, out / care_plan.FILE]:
        path.unlink(missing_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    staged.chmod(out.stat().st_mode)
    shutil.copytree(staged, out, dirs_exist_ok=True)
    (out / f".{MANIFEST}").rename(out / MANIFEST)
