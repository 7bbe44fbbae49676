"""Where the data of one machine is kept."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bedside_serving.errors import BedsideError, is_of_the_disk

DATA = Path(".bedside")
ALERTS_DATABASE = "BEDSIDE_ALERTS_DATABASE_URL"

DataOption = Annotated[
    Path,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="BEDSIDE_DATA_DIR",
        help="Holds whatever has no setting of its own: databases, spool, releases and secrets.",
    ),
]


def private_folder(data: Path) -> None:
    """It holds patients' words, so only its owner may enter."""
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        if is_of_the_disk(error):
            return
        raise BedsideError(f"cannot use {data} as the data folder: {error.strerror}") from None
    # A failing disk is made read-only, and patients must get help lines all the same.
    if not (os.access(data, os.W_OK) or os.statvfs(data).f_flag & os.ST_RDONLY):
        raise BedsideError(f"cannot write to the data folder {data}; choose another with --data")


def alerts_database_url(data: Path) -> str:
    # Late, since most services have no use for SQLAlchemy.
    from bedside_database import parse_url, sqlite_url

    url = os.environ.get(ALERTS_DATABASE) or sqlite_url(data / "alerts.db")
    try:
        parse_url(url)
    except BedsideError as error:
        raise BedsideError(f"{ALERTS_DATABASE}: {error}") from None
    return url
