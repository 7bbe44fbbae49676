"""Plan, embed and assemble. Any of them may be run twice, at once, or cut off."""

import logging
import random
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from bedside_builder import metrics
from bedside_builder.assembly import assembled, needed_texts
from bedside_builder.jobs.ledger import Build, Ledger
from bedside_builder.jobs.shards import Shards, shard_name
from bedside_builder.progress import Stage
from bedside_builder.settings import BuilderSettings
from bedside_builder.vectors import CachedEncoder, batches
from bedside_encoder import Encoder, EncoderError
from bedside_releases.objects import StoreUnreachable
from bedside_releases.store import ReleaseStore
from bedside_serving.errors import BedsideError

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.25
_MOST_DEATHS = 3
_LONGEST_BACKOFF_SECONDS = 120


class BrokerUnreachable(BedsideError):
    """Trying again later may work."""


class BuildSteps:
    def __init__(
        self, store: ReleaseStore, encoder: Encoder, *, cache: Path, settings: BuilderSettings
    ) -> None:
        self.ledger = Ledger(store.objects)
        self._store = store
        self._encoder = encoder
        self._cache = cache
        self._settings = settings
        self._vectors = CachedEncoder(encoder, cache)
        self._shards = Shards(store.objects, encoder.identity)

    def plan(self, build_id: str) -> list[list[str]]:
        """The batches of text that nobody has embedded yet."""
        build = self.ledger.get(build_id)
        if build.ended:
            return []
        self.ledger.advance(build, stage="checking", shards={})
        self._shards.pull(self._vectors)
        identity = self._encoder.identity
        with self.ledger.pack(build_id) as pack:
            missing = self._vectors.missing(needed_texts(pack, identity, self._cache))
        planned = batches(missing, self._settings.batch_texts)
        shards = {shard_name(batch): len(batch) for batch in planned}
        self.ledger.advance(
            build, stage="embedding", done=0, total=len(missing), encoder=identity, shards=shards
        )
        return planned

    def embed(self, build_id: str, texts: Sequence[str]) -> None:
        # Through the local cache, so that a batch that comes again costs no second request.
        if not self.ledger.ended(build_id):
            self._shards.write(texts, self._vectors.encode(texts))
            metrics.TEXTS.inc(len(texts))

    def assemble(self, build_id: str) -> None:
        build = self._await_batches(build_id)
        if build.ended:
            return
        # A pack that exhausts memory would otherwise kill each process that takes it up, for ever.
        if self.ledger.count_attempt(build_id) > self._settings.retries + _MOST_DEATHS:
            raise BedsideError("each process that assembled this pack died; give it more memory")

        def progress(stage: Stage, done: int, total: int) -> None:
            if stage != "checking":
                self.ledger.advance(build, stage=stage, done=done, total=total, shards={})

        self._shards.pull(self._vectors)
        with (
            self.ledger.pack(build_id) as pack,
            assembled(pack, self._encoder, cache=self._cache, progress=progress) as release,
        ):
            progress("storing", 0, 1)
            self._store.put(release, by=build.by)
        if (note := self.ledger.note(build_id)) and release.id != note.over:
            self._store.annotate(release.id, note)
        self.ledger.end(build_id, release=release.id)
        metrics.SECONDS.observe((datetime.now(UTC) - build.at).total_seconds())

    def setback(self, task: str, build_id: str, error: Exception, attempt: int) -> float | None:
        """The seconds until the task is tried again, or None once the build is marked as failed."""
        passing = isinstance(error, EncoderError | StoreUnreachable | BrokerUnreachable)
        if passing and attempt < self._settings.retries:
            metrics.TASKS.labels(task, "retried").inc()
            wait = min(self._settings.backoff_seconds * 2.0**attempt, _LONGEST_BACKOFF_SECONDS)
            return wait * random.uniform(0.75, 1.25)
        metrics.TASKS.labels(task, "failed").inc()
        _log.error("build failed", exc_info=error, extra={"build": build_id, "task": task})
        cause = str(error) if isinstance(error, BedsideError) else "internal error; see the log"
        self.ledger.end(build_id, error=cause)
        return None

    def _await_batches(self, build_id: str) -> Build:
        """Waits while batches keep arriving. A dead worker's batch is not worth waiting for."""
        done, since = -1, 0.0
        while (build := self.ledger.get(build_id)).shards and build.done < build.total:
            if build.done != done:
                done, since = build.done, time.monotonic()
            if time.monotonic() - since >= self._settings.patience_seconds:
                break
            time.sleep(_POLL_SECONDS)
        return build
