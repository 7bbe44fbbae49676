"""Build a pack into a release, doing again only what has changed."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from bedside_builder.parts import SERVICES, code_digest, part
from bedside_builder.progress import Progress, unwatched
from bedside_builder.validation import require_sound
from bedside_builder.vectors import CachedEncoder, batches
from bedside_encoder import Encoder
from bedside_packs.pack import SECTIONS, Pack
from bedside_releases.copies import cached_folder, expire
from bedside_releases.release import FORMAT, Release, intact


def recipe(pack: Pack, identity: str) -> str:
    """Equal for two builds only if they would give the same release."""
    return _key(pack.digest(*SECTIONS), identity, *map(code_digest, SERVICES))


def needed_texts(pack: Pack, identity: str, cache: Path) -> set[str]:
    """What the parts that this machine has not built yet will encode."""
    return {
        text
        for service in SERVICES
        if not intact(_part_folder(service, pack, identity, cache))
        for text in part(service).texts(pack)
    }


@contextmanager
def assembled(
    pack: Pack, encoder: Encoder, *, cache: Path, progress: Progress = unwatched
) -> Iterator[Release]:
    """The release lasts until the block ends. Raises `PackError` with every error in the pack."""
    vectors = CachedEncoder(encoder, cache)
    progress("checking", 0, 1)
    require_sound(pack)
    with tempfile.TemporaryDirectory(dir=cache, prefix=".assembly-") as scratch:
        folder = Path(scratch)
        # Built from the copy, so that an edit meanwhile cannot part the index from its items.
        pack.copy(folder / "pack", base=folder / "base")
        pack = Pack(folder / "pack", base=folder / "base")
        missing = vectors.missing(needed_texts(pack, encoder.identity, cache))
        done = 0
        for batch in batches(missing):
            progress("embedding", done, len(missing))
            vectors.embed(batch)
            done += len(batch)
        for number, service in enumerate(SERVICES):
            progress("assembling", number, len(SERVICES))
            built = _part_folder(service, pack, encoder.identity, cache)
            cached_folder(built, make=partial(_build, service, pack, vectors), intact=intact)
            shutil.copytree(built / service, folder / service)
            expire(built.parent)
        yield Release.seal(folder, pack=pack.manifest.name, encoder=encoder.identity)


def _part_folder(service: str, pack: Pack, identity: str, cache: Path) -> Path:
    inputs = pack.digest(*part(service).INPUTS)
    return cache / "parts" / service / _key(inputs, identity, code_digest(service))


def _build(service: str, pack: Pack, encoder: Encoder, folder: Path) -> None:
    (folder / service).mkdir()
    part(service).build(pack, encoder, folder / service)
    # Sealed, so that damage in the cache is rebuilt and never published.
    Release.seal(folder, pack=service, encoder=encoder.identity)


def _key(*ingredients: str) -> str:
    return hashlib.sha256(repr((FORMAT, ingredients)).encode()).hexdigest()[:24]
