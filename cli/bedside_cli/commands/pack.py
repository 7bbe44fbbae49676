"""`bedside pack`: import, check, publish and activate knowledge."""

import getpass
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bedside_builder.activating import Activator, Inspection
from bedside_builder.curation import check_pack
from bedside_builder.exporting import export_pack, template
from bedside_builder.importing import import_pack
from bedside_builder.importing.draft import REPORT
from bedside_builder.jobs.ledger import new_build_id
from bedside_builder.progress import progress_bar
from bedside_builder.publishing import Publisher
from bedside_builder.rehearsal import Rehearsal
from bedside_builder.settings import BuilderSettings
from bedside_builder.sign_off import sign_off
from bedside_builder.starting import built
from bedside_commands.data_folder import DATA, DataOption
from bedside_commands.options import new_app
from bedside_encoder import Encoder, open_encoder
from bedside_packs.pack import MANIFEST, SECTIONS, STARTER, Pack
from bedside_packs.problems import Problem
from bedside_releases.activation import Activation, Note
from bedside_releases.release import ID_PATTERN
from bedside_releases.store import open_store
from bedside_serving.errors import BedsideError
from bedside_serving.limits import known_language

app = new_app()

_SHOWN = 10
_POLL_SECONDS = 0.2
_QUEUED_SECONDS = 15

Folder = Annotated[Path, typer.Argument(metavar="DIR")]
ReleaseId = Annotated[str, typer.Argument(metavar="RELEASE")]
By = Annotated[str | None, typer.Option(metavar="NAME", help="By default, your login name.")]
Approver = Annotated[str, typer.Option(metavar="NAME", help="Who approved this content.")]
Replace = Annotated[bool, typer.Option("--replace", help="Write over what is there.")]


@app.command("import")
def import_(
    source: Annotated[str, typer.Argument(metavar="SOURCE")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the pack.")],
    columns: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="FIELD=HEADING", help="Name a column. May be repeated."),
    ] = None,
    encoding: Annotated[str | None, typer.Option(help="If it cannot be detected.")] = None,
    name: Annotated[str | None, typer.Option(help="The pack's name.")] = None,
    replace: Replace = False,
) -> None:
    """Make a pack from an XLSX, CSV, TSV or JSONL file, or from FOCUSP's folder or git URL."""
    if out.is_file():
        raise BedsideError(f"{out} is a file; --out names a folder")
    if not replace and ((out / MANIFEST).exists() or (out / "items").exists()):
        raise BedsideError(f"{out} holds a pack; add --replace to replace its items")

    def crises(texts: Sequence[str]) -> list[bool]:
        starter = built(None)
        print(f"Screening {len(texts)} questions", file=sys.stderr)
        return Rehearsal(starter.release, starter.encoder).crises(texts)

    report = import_pack(
        source,
        out,
        crisis_test=crises,
        mapping=_mapping(columns or ()),
        encoding=encoding,
        name=name,
        over=Pack(out) if (out / MANIFEST).exists() else None,
    )
    print(f"Imported {report.rows} rows as {report.items} items in {out}")
    for change, entries in report.sections():
        print(f"{len(entries):>7}  {change.value}")
    print(f"Each is listed in {out / REPORT}")
    if licence := report.licence:
        print(f"Licence: {licence.name} {licence.url}\n{licence.terms}")


@app.command()
def check(
    folder: Annotated[Path, typer.Argument(metavar="DIR")] = STARTER,
    every: Annotated[bool, typer.Option("--all", help="List every warning.")] = False,
) -> None:
    """List a pack's errors, and what a clinician should look at. Errors give exit status 1."""
    problems = check_pack(Pack(folder))
    _print_problems(problems, every=every)
    errors = sum(problem.severity == "error" for problem in problems)
    print(f"{errors} errors, {len(problems) - errors} warnings")
    raise typer.Exit(1 if errors else 0)


@app.command()
def export(
    pack: Annotated[str, typer.Argument(metavar="DIR|RELEASE")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The XLSX file to write.")],
    data: DataOption = DATA,
    replace: Replace = False,
) -> None:
    """Write a pack, or a release's, as a workbook that imports back unchanged."""
    _save(export_pack(*_named(pack, data)), out, replace=replace)


@app.command("print")
def print_(
    pack: Annotated[str, typer.Argument(metavar="DIR|RELEASE")] = str(STARTER),
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("safety-review.html"),
    language: Annotated[str, typer.Option(help="zh-Hant, zh-Hans or en.")] = "zh-Hant",
    data: DataOption = DATA,
    replace: Replace = False,
) -> None:
    """Write the safety wording, protocols and rules as one document for a clinician to sign."""
    document = sign_off(_named(pack, data)[0], known_language(language) or "zh-Hant")
    _save(document.encode(), out, replace=replace, suffix=".html")


@app.command()
def init(
    out: Annotated[Path, typer.Argument(metavar="FILE")] = Path("knowledge.xlsx"),
    replace: Replace = False,
) -> None:
    """Write a workbook to fill in."""
    _save(template(), out, replace=replace)


@app.command()
def publish(
    folder: Folder,
    data: DataOption = DATA,
    by: By = None,
    then_activate: Annotated[bool, typer.Option("--activate", help="Activate it too.")] = False,
    approved_by: Approver = "",
    note: Annotated[str, typer.Option(help="What has changed, and why.")] = "",
) -> None:
    """Build a pack into the store, and print the release's id."""
    pack, store, encoder = Pack(folder), open_store(data), open_encoder()
    publisher = Publisher(store, encoder, BuilderSettings.load())
    build = publisher.publish(new_build_id(), pack, Note(by=_name(by), text=note))
    warn_at: float | None = time.monotonic() + _QUEUED_SECONDS
    with progress_bar(pack.manifest.name) as progress:
        while build.stage != "built" and build.stage != "failed":
            progress(build.stage, build.done, build.total)
            if build.stage == "queued" and warn_at and time.monotonic() > warn_at:
                warn_at = None
                print("Still queued. Is `bedside run worker` running?", file=sys.stderr)
            if publisher.abandoned(build.id):
                raise BedsideError("the build stopped; check the store and the cache folder")
            time.sleep(_POLL_SECONDS)
            build = publisher.ledger.get(build.id)
    publisher.settle()
    if build.error:
        raise BedsideError(build.error)
    print(build.release)
    if then_activate:
        activator = _activator(data, encoder)
        _announce(activator.activate(build.release, by=_name(by), approved_by=approved_by))
    elif approved_by:
        store.approve(store.fetch(build.release).content, by=approved_by)


@app.command()
def ensure(
    folder: Folder = STARTER, data: DataOption = DATA, by: By = None, approved_by: Approver = ""
) -> None:
    """For installers: activate DIR in an empty store, or else rebuild the active content.

    The rebuilt release suits this version and encoder. --approved-by covers only DIR's content.
    """
    store, encoder = open_store(data), open_encoder()
    active = store.active()
    release = built(store.fetch(active).pack.folder if active else folder, encoder).release
    if active and not _holds(folder, release.pack):
        print(f"Keeping the active content, which differs from {folder}.", file=sys.stderr)
        approved_by = ""
    if release.id != active:
        store.put(release, by=_name(by))
    activation = _activator(data, encoder).activate(
        release.id,
        by=_name(by),
        approved_by=store.approver(release.content) or approved_by,
        replacing=active or "",
        action="rebuild" if active else "activate",
    )
    _announce(activation)
    print(release.id)


@app.command()
def releases(data: DataOption = DATA) -> None:
    """List the releases, newest first. A star marks the active one."""
    store = open_store(data)
    active, entries = store.active(), store.publications()
    for entry in entries:
        approver = store.approver(entry.content)
        print(
            f"{'*' if entry.release == active else ' '} {entry.release}  "
            f"{entry.at:%Y-%m-%d %H:%M} UTC  {entry.pack}  published by {entry.by or 'unknown'}, "
            + (f"approved by {approver}" if approver else "not approved")
            + (
                f": {' '.join(it.text.split())}"
                if (it := store.note(entry.release)) and it.text
                else ""
            )
        )
    if not entries:
        print("No release has been published in this store.", file=sys.stderr)


@app.command()
def diff(release: ReleaseId, data: DataOption = DATA) -> None:
    """Show what a release would change, and run its checks. A refusal gives exit status 1."""
    inspection = _activator(data).inspect(release)
    _print_inspection(inspection)
    raise typer.Exit(1 if inspection.findings.errors else 0)


@app.command()
def activate(
    release: ReleaseId, data: DataOption = DATA, by: By = None, approved_by: Approver = ""
) -> None:
    """Put a release into service, unless it screens worse than the active one."""
    _announce(_activator(data).activate(release, by=_name(by), approved_by=approved_by))


@app.command()
def rollback(data: DataOption = DATA, by: By = None) -> None:
    """Go back to the release that was active before. Repeat it to go further back."""
    _announce(_activator(data).rollback(by=_name(by)))


def _activator(data: Path, encoder: Encoder | None = None) -> Activator:
    required = BuilderSettings.load().require_approval
    return Activator(open_store(data), encoder or open_encoder(), require_approval=required)


def _named(pack: str, data: Path) -> tuple[Pack, str]:
    """With its release's id, if it has one."""
    stored = re.fullmatch(ID_PATTERN, pack) and not Path(pack).exists()
    return (open_store(data).fetch(pack).pack, pack) if stored else (Pack(Path(pack)), "")


def _holds(folder: Path, pack: Pack) -> bool:
    if not (folder / MANIFEST).is_file():
        return False
    return Pack(folder, base=pack.base).digest(*SECTIONS) == pack.digest(*SECTIONS)


def _name(given: str | None) -> str:
    try:
        return given or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return f"user {os.getuid()}"


def _mapping(options: Sequence[str]) -> dict[str, str]:
    pairs = [pair for option in options for pair in re.split(r",(?=[^,=]+=)", option)]
    mapping = {}
    for pair in pairs:
        field, _, heading = map(str.strip, pair.partition("="))
        if not field or not heading:
            raise BedsideError(f"--map {pair}: write FIELD=HEADING, such as question=病人的疑問")
        mapping[field] = heading
    return mapping


def _save(content: bytes, out: Path, *, replace: bool, suffix: str = ".xlsx") -> None:
    if out.suffix.lower() != suffix:
        raise BedsideError(f"{out}: its name must end with {suffix}")
    try:
        with out.open("wb" if replace else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise BedsideError(f"{out} exists; add --replace to write over it") from None
    except OSError as error:
        raise BedsideError(f"cannot write {out} ({error.strerror})") from None
    print(f"Wrote {out}")


def _announce(activation: Activation) -> None:
    approver = activation.approved_by
    approval = f"approved by {approver}" if approver else "and nobody has approved its content"
    print(f"Release {activation.release} is active, {approval}.", file=sys.stderr)


def _print_problems(problems: Sequence[Problem], *, every: bool) -> None:
    kinds: defaultdict[tuple[str, str], list[Problem]] = defaultdict(list)
    for problem in problems:
        kinds[problem.severity, problem.what].append(problem)
    for (severity, what), alike in kinds.items():
        shown = alike if every or severity == "error" else alike[:_SHOWN]
        for problem in shown:
            print(f"{severity}: {problem}")
        if rest := len(alike) - len(shown):
            print(f"{severity}: and {rest} more (--all lists them): {what}")


def _print_inspection(inspection: Inspection) -> None:
    print(f"{len(inspection.differences)} differences from {inspection.against or 'nothing'}")
    for found in inspection.differences:
        print(" ".join(filter(None, (found.change, found.subject, found.field, found.question))))
        for mark, text in (("-", found.before), ("+", found.after)):
            for line in text.splitlines():
                print(f"  {mark} {line}")
    findings, summary = inspection.findings, inspection.summary
    _print_problems([*summary.warnings, *findings.problems], every=True)
    print(
        f"Of {summary.before} items, {summary.changed} change and {summary.removed} are removed; "
        f"{summary.added} are added, and {summary.examples_removed} screening examples removed"
    )
    outcome = "it would be refused" if findings.errors else "it can be activated"
    print(f"{findings.cases - len(findings.problems)} of {findings.cases} cases pass; {outcome}")
