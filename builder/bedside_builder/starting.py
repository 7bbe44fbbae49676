"""Build a pack on first use, and choose what a starting process serves."""

import sys
from dataclasses import dataclass
from pathlib import Path

from bedside_builder.first_use import build_once
from bedside_builder.progress import progress_bar
from bedside_encoder import Encoder, open_encoder
from bedside_packs.pack import STARTER, Pack
from bedside_releases.activation import Action
from bedside_releases.release import Release, ReleaseError
from bedside_releases.store import ReleaseStore, open_store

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
    Pack(pack or STARTER)  # A wrong path is refused before anything stands in for it.
    encoder, store, given = encoder or open_encoder(), open_store(data), None
    try:
        given = built(pack, encoder)
        return BuiltPack(store, _starting_release(store, given), encoder)
    except (ReleaseError, OSError) as error:
        if options := store.fallbacks():
            release = options[0]()
            print(f"Serving the local copy of release {release.id}: {error}", file=sys.stderr)
            return BuiltPack(store, release, encoder)
        # Unless nothing was ever activated, the given pack could bring back a withdrawn answer.
        if given is None or store.active():
            raise
        print(f"Serving {given.release.manifest.pack} from the cache: {error}", file=sys.stderr)
        return given


def service_store(service: str, encoder: Encoder | None, data: Path) -> ReleaseStore:
    """For `bedside run`. With no store and no local copy, safety screens with the built-in base."""
    standby = (lambda: built(None, encoder).release) if service == "safety" and encoder else None
    return open_store(data, standby=standby)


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
