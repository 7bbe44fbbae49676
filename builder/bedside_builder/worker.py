"""`bedside run worker`: one Celery worker, with metrics and probes."""

import asyncio
import threading
from concurrent.futures import Future

from celery import Celery
from kombu.exceptions import OperationalError
from redis import RedisError

from bedside_builder.jobs.building import BuildSteps
from bedside_builder.jobs.tasks import celery_app, register
from bedside_builder.settings import BuilderSettings
from bedside_encoder import open_encoder
from bedside_releases.store import ReleaseStore, StoreSettings
from bedside_serving.errors import BedsideError
from bedside_serving.logs import configure_logs
from bedside_serving.probes import probes
from bedside_serving.settings import CacheSettings, ServingSettings

_CHECK_SECONDS = 5


def run() -> None:
    """Blocks until SIGTERM, and then finishes the task in hand. Call it from the main thread."""
    settings, serving = BuilderSettings.load(), ServingSettings.load()
    app = celery_app(settings)
    if not (url := StoreSettings.load().url):
        raise BedsideError("a worker needs BEDSIDE_STORE_URL, the same as the builder's")
    configure_logs(serving.log_level)
    cache = CacheSettings.load().cache_dir
    store = ReleaseStore(url, cache=cache)
    register(app, BuildSteps(store, open_encoder(), cache=cache, settings=settings))
    listening: Future[None] = Future()
    watch = _watch(app, store, serving, listening)
    threading.Thread(target=asyncio.run, args=(watch,), daemon=True).start()
    listening.result()
    # One task at a time in this process: the encoder does not survive a fork. Scale by replicas.
    app.Worker(
        pool="solo",
        concurrency=1,
        loglevel=serving.log_level,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()


async def _watch(
    app: Celery, store: ReleaseStore, serving: ServingSettings, listening: Future[None]
) -> None:
    ready = False
    try:
        async with probes(host=serving.host, port=serving.metrics_port, ready=lambda: ready):
            listening.set_result(None)
            while True:
                ready = await asyncio.to_thread(_reachable, app, store)
                await asyncio.sleep(_CHECK_SECONDS)
    except BedsideError as error:
        listening.set_exception(error)


def _reachable(app: Celery, store: ReleaseStore) -> bool:
    try:
        store.active()
        with app.connection_for_read() as connection:
            connection.ensure_connection(max_retries=0)
            # Kombu by itself looks for dead workers' tasks only every 100 s, and only when idle.
            connection.default_channel.qos.restore_visible(interval=1)
    except (BedsideError, OperationalError, RedisError):
        return False
    return True
