"""Build a pack on first use, and choose what a starting process serves."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from bedside_builder.assembly import assembled, recipe
from bedside_builder.progress import Progress, Stage
from bedside_encoder import Encoder, open_encoder
from bedside_packs.copies import expire
from bedside_packs.pack import STARTER, Pack
from bedside_packs.release import Release, ReleaseError
from bedside_packs.store import ReleaseStore, StoreSettings
from bedside_serving.settings import CacheSettings

DATA = Path(".bedside")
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
    cache = CacheSettings.load().cache_dir
    store = ReleaseStore(str(cache / "built" / recipe(source, encoder.identity)), cache=cache)
    with suppress(ReleaseError):  # What is damaged is built again.
        if active := store.active():
            return BuiltPack(store, store.fetch(active), encoder)
    with (
        progress_bar(source.manifest.name) as progress,
        assembled(source, encoder, cache=cache, progress=progress) as release,
    ):
        store.put(release)
    store.activate(release.id, by="first use")
    expire(cache / "built")
    return BuiltPack(store, store.fetch(release.id), encoder)


def served(pack: Path | None, data: Path, encoder: Encoder | None = None) -> BuiltPack:
    """What `bedside serve` starts with: its pack, unless a person has activated other content."""
    given = built(pack, encoder)
    store, release = open_store(data), given.release
    activation = store.activation()
    if activation and activation.action != "start":
        release = _chosen_release(store, activation.release, given)
    elif not activation or activation.release != release.id:
        _start(store, release)
    return BuiltPack(store, release, given.encoder)


def open_store(data: Path = DATA) -> ReleaseStore:
    return ReleaseStore(_store_url(data), cache=CacheSettings.load().cache_dir)


def service_store(service: str, encoder: Encoder | None, data: Path = DATA) -> ReleaseStore:
    """For `bedside run`. With no store and no local copy, safety screens with the built-in base."""
    return ReleaseStore(
        _store_url(data),
        cache=CacheSettings.load().cache_dir,
        standby=(lambda: built(None, encoder).release) if service == "safety" else None,
    )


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


def _start(store: ReleaseStore, release: Release) -> None:
    store.put(release, by=_SERVE)
    store.activate(release.id, by=_SERVE, action="start")


def _chosen_release(store: ReleaseStore, active: str, given: BuiltPack) -> Release:
    """The content that a person activated, built again if Bedside or the encoder has changed."""
    release = built(store.fetch(active).pack.folder, given.encoder).release
    if release.id != active:
        store.put(release, by=_SERVE)
        approval = store.approval(release.content)
        store.activate(release.id, by=_SERVE, approved_by=approval.by if approval else "")
    if release.content != given.release.content:
        store.put(given.release, by=_SERVE)
        Console(stderr=True, markup=False, highlight=False, soft_wrap=True).print(
            f"Serving release {release.id} of {release.manifest.pack}, which an editor activated. "
            f"To serve {given.release.manifest.pack} as it is on disk, run: "
            f"bedside pack activate {given.release.id}"
        )
    return release
