import os
from contextlib import closing
from dataclasses import replace

import pytest

from tests.released import backup, ward
from tests.released.installation import CURRENT, Installation, install_release, new_databases
from tests.support.webhook import Receiver


@pytest.fixture(scope="session")
def leave_as_released(tmp_path_factory):
    """Gives an installation the released version's data, and returns what its users saw.

    From the fixtures, or under `make prove-upgrade` by running that version on it.
    """
    if not os.environ.get("BEDSIDE_PROVE"):
        return backup.restore
    command = install_release(tmp_path_factory.mktemp("released"))
    return lambda installation: ward.use(replace(installation, command=command))


@pytest.fixture
def bedside(tmp_path):
    return Installation(CURRENT, tmp_path)


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)]
)
def installation(request, tmp_path_factory):
    on_postgres = request.param == "postgres"
    databases = new_databases(request.getfixturevalue("_postgres_server")) if on_postgres else {}
    return Installation(CURRENT, tmp_path_factory.mktemp("upgraded"), databases)


@pytest.fixture(scope="module")
def receiver():
    with closing(Receiver()) as receiver:
        yield receiver
