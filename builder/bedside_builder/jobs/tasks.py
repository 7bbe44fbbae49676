"""The steps of a build as Celery tasks. Results travel through the store, not the broker."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from celery import Celery
from kombu.exceptions import OperationalError

from bedside_builder.jobs.building import BrokerUnreachable, BuildSteps
from bedside_builder.metrics import TASKS
from bedside_builder.settings import BuilderSettings
from bedside_serving.errors import BedsideError

# Named by version, so that workers of two versions can share a broker during an upgrade.
QUEUE = "bedside.builds.v1"
_BROKER_SECONDS = 5


def celery_app(settings: BuilderSettings) -> Celery:
    if settings.broker_url is None:
        raise BedsideError(f"a worker needs {settings.variable('broker_url')}")
    app = Celery(
        "bedside", broker=_verifying(settings.broker_url.get_secret_value()), set_as_current=False
    )
    app.conf.update(
        task_default_queue=QUEUE,
        task_acks_late=True,
        task_reject_on_worker_lost=True,
        task_ignore_result=True,
        task_publish_retry_policy={"max_retries": 1},
        accept_content=["json"],
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_transport_options={
            "visibility_timeout": settings.redelivery_seconds,
            "global_keyprefix": "bedside:",
            "socket_timeout": _BROKER_SECONDS,
            "socket_connect_timeout": _BROKER_SECONDS,
            "max_retries": 1,
        },
    )
    return app


def _verifying(url: str) -> str:
    """Left to itself, Celery takes any certificate. `?ssl_ca_certs=FILE` names a private CA."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    query = {"ssl_cert_reqs": "required", **dict(parse_qsl(parts.query))}
    unverified = query["ssl_cert_reqs"].lower().endswith("none")
    query.setdefault("ssl_check_hostname", str(not unverified))
    return parts._replace(query=urlencode(query)).geturl()


def send(app: Celery, task: str, build_id: str, *arguments: object) -> None:
    try:
        app.send_task(f"bedside.{task}", (build_id, *arguments), argsrepr=build_id)
    except OperationalError:
        raise BrokerUnreachable(
            "the job broker cannot be reached; check BEDSIDE_BUILDER_BROKER_URL"
        ) from None


def register(app: Celery, steps: BuildSteps) -> None:
    def plan(build_id: str) -> None:
        for batch in steps.plan(build_id):
            send(app, "embed", build_id, batch)
        # The queue keeps its order, so this starts only once every batch has been taken.
        send(app, "assemble", build_id)

    for step in (plan, steps.embed, steps.assemble):
        _register(app, steps, step)


def _register(app: Celery, steps: BuildSteps, step: Callable[..., None]) -> None:
    def run(task: Any, build_id: str, *arguments: object) -> None:
        try:
            step(build_id, *arguments)
        except Exception as error:
            if wait := steps.setback(step.__name__, build_id, error, task.request.retries):
                raise task.retry(countdown=wait) from None
        else:
            TASKS.labels(step.__name__, "done").inc()

    app.task(run, name=f"bedside.{step.__name__}", bind=True, max_retries=None, shared=False)
