"""`bedside serve --demo`: a throwaway system, with an invented ward that is three weeks old."""

import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bedside_builder.starting import BuiltPack
from bedside_cli.trial import trial
from bedside_gateway.assembly import Gateway
from bedside_releases.store import ReleaseStore

_PATIENTS, _DAYS, _SEED = 14, 21, 1
_PATIENCE_SECONDS = 60


@asynccontextmanager
async def demonstration(given: BuiltPack) -> AsyncIterator[Gateway]:
    from bedside_evaluation.check_ins.courses import courses
    from bedside_evaluation.check_ins.living import live

    ward = courses(_PATIENTS, days=_DAYS, seed=_SEED)
    # The latest crisis is still in the queue.
    [each for each in ward if each.kind == "crisis"][-1].turns_on = _DAYS
    with tempfile.TemporaryDirectory(prefix="bedside-demo-") as folder:
        # A store of its own, whatever the shell names, so that an editor's trial reaches nobody.
        store = ReleaseStore(f"{folder}/releases", cache=Path(folder) / "cache")
        store.put(given.release)
        store.activate(given.release.id, by="demo")
        own = BuiltPack(store, given.release, given.encoder)
        async with trial(own, patience=_PATIENCE_SECONDS, demo=True) as gateway:
            print(f"Inventing {_PATIENTS} patients and their {_DAYS} days…", file=sys.stderr)
            await live(gateway, ward, days=_DAYS, unattended=1)
            yield gateway
