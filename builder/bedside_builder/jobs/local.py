"""The steps of a build, one after another in this process."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

from bedside_builder.jobs.building import BuildSteps
from bedside_builder.metrics import TASKS

_Result = TypeVar("_Result")


def run_here(steps: BuildSteps, build_id: str) -> None:
    """Blocks until the ledger has the outcome."""
    for batch in _tried(steps, "plan", build_id, steps.plan) or ():
        _tried(steps, "embed", build_id, partial(steps.embed, texts=batch))
    _tried(steps, "assemble", build_id, steps.assemble)


def _tried(
    steps: BuildSteps, task: str, build_id: str, step: Callable[[str], _Result]
) -> _Result | None:
    for attempt in count():
        try:
            result = step(build_id)
        except Exception as error:
            if (wait := steps.setback(task, build_id, error, attempt)) is None:
                break
            time.sleep(wait)
        else:
            TASKS.labels(task, "done").inc()
            return result
    return None
