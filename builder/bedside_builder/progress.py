"""How long work says where it has got to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

Stage = Literal["queued", "checking", "embedding", "assembling", "storing"]
Progress = Callable[[Stage, int, int], None]
"""Called with the stage, the steps done, and the steps in all."""


def unwatched(stage: Stage, done: int, total: int) -> None:
    pass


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
