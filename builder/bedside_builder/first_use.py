"""A pack built on first use, into a store of its own in the cache."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress

from bedside_builder.assembly import assembled, recipe
from bedside_builder.progress import Progress, unwatched
from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_releases.copies import expire, locked
from bedside_releases.release import Release, ReleaseError
from bedside_releases.store import ReleaseStore
from bedside_serving.settings import CacheSettings


def build_once(
    pack: Pack,
    encoder: Encoder,
    watching: Callable[[str], AbstractContextManager[Progress]] = lambda _: nullcontext(unwatched),
) -> tuple[ReleaseStore, Release]:
    """`watching` is entered, with the pack's name, only if there is something to build."""
    cache = CacheSettings.load().cache_dir
    folder = cache / "built" / recipe(pack, encoder.identity)
    store = ReleaseStore(str(folder), cache=cache)
    if release := _finished(store):
        return store, release
    # Commands that start together wait for one build, and do not each embed the same texts.
    with watching(pack.manifest.name) as progress, locked(folder):
        if release := _finished(store):
            return store, release
        with assembled(pack, encoder, cache=cache, progress=progress) as release:
            store.put(release)
        store.activate(release.id, by="first use")
    expire(cache / "built")
    return store, store.fetch(release.id)


def _finished(store: ReleaseStore) -> Release | None:
    with suppress(ReleaseError):  # What is damaged is built again.
        if active := store.active():
            return store.fetch(active)
    return None
