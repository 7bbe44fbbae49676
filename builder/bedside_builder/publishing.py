"""Hand a pack to the workers or, with no broker, to a thread of this process."""

import logging
import threading
from functools import cached_property
from typing import TYPE_CHECKING

from bedside_builder.jobs.building import BuildSteps
from bedside_builder.jobs.ledger import Build, Ledger
from bedside_builder.jobs.local import run_here
from bedside_builder.settings import BuilderSettings
from bedside_builder.validation import require_sound
from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_releases.activation import Note
from bedside_releases.store import ReleaseStore
from bedside_serving.errors import BedsideError
from bedside_serving.settings import CacheSettings

if TYPE_CHECKING:
    from celery import Celery

_log = logging.getLogger(__name__)


class Publisher:
    def __init__(self, store: ReleaseStore, encoder: Encoder, settings: BuilderSettings) -> None:
        self.ledger = Ledger(store.objects)
        self._store = store
        self._encoder = encoder
        self._settings = settings
        self._one_at_a_time = threading.Lock()
        self._here: dict[str, threading.Thread] = {}

    def publish(self, build_id: str, pack: Pack, note: Note) -> Build:
        """Returns once the build is queued. Raises `PackError` with every error in the pack."""
        require_sound(pack)
        build = self.ledger.open(build_id, pack, note)
        try:
            self.start(build_id)
        except BedsideError as error:
            self.ledger.end(build_id, error=str(error))
            raise
        return build

    def abandoned(self, build_id: str) -> bool:
        """Whether its thread has gone without an outcome, as when the store stayed down."""
        thread = self._here.get(build_id)
        return bool(thread and not thread.is_alive() and not self.ledger.ended(build_id))

    def settle(self) -> None:
        """Before exit: a thread that is cut off inside FAISS aborts the process."""
        for thread in self._here.values():
            thread.join()

    def start(self, build_id: str) -> None:
        """Safe to repeat, as for a build that a restart may have dropped."""
        if self._settings.broker_url:
            from bedside_builder.jobs.tasks import send

            send(self._celery, "plan", build_id)
        else:
            thread = threading.Thread(target=self._run, args=(build_id,), daemon=True)
            self._here[build_id] = thread
            thread.start()

    @cached_property
    def _celery(self) -> "Celery":
        """Imported late: most installations have no broker."""
        from bedside_builder.jobs.tasks import celery_app

        return celery_app(self._settings)

    def _run(self, build_id: str) -> None:
        cache = CacheSettings.load().cache_dir
        with self._one_at_a_time:
            try:
                steps = BuildSteps(self._store, self._encoder, cache=cache, settings=self._settings)
                run_here(steps, build_id)
            except BedsideError:
                _log.exception("build abandoned", extra={"build": build_id})
