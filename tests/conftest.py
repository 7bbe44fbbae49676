import gc
import os
from pathlib import Path

# As the `bedside` command does, before NumPy loads.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from bedside_encoder import open_encoder
from bedside_packs.pack import STARTER, Pack

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

pytest_plugins = [
    f"tests.fixtures.{path.stem}"
    for path in sorted((Path(__file__).parent / "fixtures").glob("[a-z]*.py"))
]


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not os.environ.get("BEDSIDE_PROVE"):
        pytest.skip("run by `make prove`")


def pytest_collection_finish():
    """Or each full collection walks every module that the tests import."""
    gc.freeze()
    gc.set_threshold(10_000, 20, 20)


@pytest.fixture(scope="session")
def encoder():
    return open_encoder()


@pytest.fixture(scope="session")
def starter():
    return Pack(STARTER)


@pytest.fixture(scope="session")
def data():
    """The evaluation data, which is not part of the project."""
    default = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("BEDSIDE_TEST_DATA", default))
    if not folder.is_dir():
        pytest.skip(f"no evaluation data in {folder}; set BEDSIDE_TEST_DATA")
    return folder
