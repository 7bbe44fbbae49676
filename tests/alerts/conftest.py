from functools import partial

import pytest

from bedside_alerts.store.tables import SCHEMA
from tests.support.alerts import paging_settings, running


@pytest.fixture
def start(receiver, tmp_path):
    """Starts a replica; each one shares the test's store."""
    return partial(running, **paging_settings(receiver, database_url=f"sqlite:///{tmp_path}/a.db"))


@pytest.fixture
def start_on_postgres(start, postgres_url):
    SCHEMA.upgrade(postgres_url)
    return partial(start, database_url=postgres_url)
