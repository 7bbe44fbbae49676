"""Build a pack on first use, and choose what a starting process serves."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from bedside_builder.first_use import build_once
from bedside_builder.progress import Progress, Stage
from bedside_commands.data_folder import DATA
from bedside_encoder import Encoder, open_encoder
from bedside_packs.pack import STARTER, Pack
from bedside_releases.activation import Action
from bedside_releases.release import Release, ReleaseError
from bedside_releases.store import ReleaseStore, StoreSettings
from bedside_serving.settings import CacheSettings

_SERVE = "bedside serve"


@dataclass(frozen=True)
class BuiltPack:
    store: ReleaseStore
    """`release` is active in it."""
    release: Release
    encoder: Encoder


def built(pack: Path | None, encoder: Encoder | None = None) -> BuiltPack:
    """The pack, or the starter pack, in a store of its own in the cache."""
    source = Pack(pack or STARTER)
    encoder = encoder or open_encoder()
    return BuiltPack(*build_once(source, encoder, progress_bar), encoder)


def served(pack: Path | None, data: Path, encoder: Encoder | None = None) -> BuiltPack:
    """What `bedside serve` starts with: its pack, unless a person has activated other content."""
    given = built(pack, encoder)
    store = open_store(data)
    try:
        release = _starting_release(store, given)
    except ReleaseError as error:
        # Never the given pack: it could bring back an answer that an editor has withdrawn.
        if not (options := store.fallbacks()):
            raise
        release = options[0]()
        print(f"Serving the local copy of release {release.id}: {error}", file=sys.stderr)
    return BuiltPack(store, release, given.encoder)


def open_store(data: Path = DATA) -> ReleaseStore:
    return ReleaseStore(_store_url(data), cache=CacheSettings.load().cache_dir)


def service_store(service: str, encoder: Encoder | None, data: Path = DATA) -> ReleaseStore:
    """For `bedside run`. With no store and no local copy, safety screens with the built-in base."""
    standby = (lambda: built(None, encoder).release) if service == "safety" and encoder else None
    return ReleaseStore(_store_url(data), cache=CacheSettings.load().cache_dir, standby=standby)


@contextmanager
def progress_bar(name: str) -> Iterator[Progress]:
    """On standard error: a bar on a terminal, and otherwise a line for each stage."""
    console = Console(stderr=True, markup=False, highlight=False)
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bar = Bar(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(f"Building {name}")
    stages: set[Stage] = set()

    def show(stage: Stage, done: int, total: int) -> None:
        description = f"Building {name}: {stage}"
        bar.update(task, description=description, completed=done, total=total)
        if bar.disable and stage not in stages:
            console.print(f"{description} {total} texts" if stage == "embedding" else description)
        stages.add(stage)

    with bar:
        yield show


def _store_url(data: Path) -> str:
    return StoreSettings.load().url or str(data.absolute() / "releases")


def _starting_release(store: ReleaseStore, given: BuiltPack) -> Release:
    active = store.active()
    started = next((entry.release for entry in store.history() if entry.action == "start"), None)
    if active and active != started:
        # Built again from its own files, in case Bedside or the encoder has changed since.
        chosen = built(store.fetch(active).pack.folder, given.encoder).release
        if chosen.content != given.release.content:
            if chosen.id != active:
                _put_into_service(store, chosen, "rebuild")
            store.put(given.release, by=_SERVE)
            print(
                f"Serving release {chosen.id}, which an editor activated. To serve "
                f"{given.release.manifest.pack} as it is on disk instead, run: "
                f"bedside pack activate {given.release.id}",
                file=sys.stderr,
            )
            return chosen
    if (active, started) != (given.release.id, given.release.id):
        _put_into_service(store, given.release, "start")
    return given.release


def _put_into_service(store: ReleaseStore, release: Release, action: Action) -> None:
    store.put(release, by=_SERVE)
    approver = store.approver(release.content)
    store.activate(release.id, by=_SERVE, approved_by=approver, action=action)
