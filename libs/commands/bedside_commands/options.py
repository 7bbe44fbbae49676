"""What the commands have in common."""

from pathlib import Path
from typing import Annotated

import typer

PackOption = Annotated[
    Path | None,
    typer.Option("--pack", metavar="DIR", help="The pack to use. By default, the starter pack."),
]


def new_app() -> typer.Typer:
    """Typer's own tracebacks can print local variables, and so a patient's words."""
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
