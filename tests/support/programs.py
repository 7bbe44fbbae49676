"""Find the real servers that tests run against."""

import os
import shutil
import signal
import socket
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = Path(os.environ.get("BEDSIDE_TOOLS", ROOT / ".tools"))


def missing(reason):
    """Skip, except in CI, where a skipped check would pass unseen."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names):
    """The first of these programs in `.tools`, on PATH, or where Debian keeps PostgreSQL."""
    folders = [TOOLS / "bin", *os.get_exec_path(), "/usr/sbin"]
    folders += [*Path("/usr/lib/postgresql").glob("*/bin")]
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
            return found
    return missing(f"{' or '.join(names)} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def freeze(process):
    """Returns once every thread has stopped, which on a busy machine is well after the signal."""
    process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)


in_full = pytest.mark.skipif(not os.environ.get("BEDSIDE_PROVE"), reason="run by `make prove`")
with_pytorch = pytest.mark.skipif(not find_spec("torch"), reason="run by `make prove-baselines`")
