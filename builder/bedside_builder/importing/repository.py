"""A shallow copy of a git repository."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bedside_serving.errors import BedsideError

CLONE_SECONDS = 300
_URL = re.compile(r"(?:https?|ssh|git|file)://|[\w.-]+@[\w.-]+:")
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]*@")


def is_repository(source: str) -> bool:
    return bool(_URL.match(source)) or (source.endswith(".git") and Path(source, "HEAD").is_file())


@contextmanager
def cloned(url: str) -> Iterator[tuple[Path, str]]:
    """Yields the folder, and the URL with its commit and without any password."""
    with tempfile.TemporaryDirectory() as folder:
        # Without symbolic links, a repository cannot bring this machine's files into a pack.
        _git(url, "clone", "--quiet", "--depth=1", "-c", "core.symlinks=false", "--", url, folder)
        commit = _git(url, "-C", folder, "rev-parse", "HEAD")
        yield Path(folder), f"{_CREDENTIALS.sub('', url)} at {commit}"


def _git(url: str, *arguments: str) -> str:
    try:
        return subprocess.run(
            ["git", *arguments],
            env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=CLONE_SECONDS,
            check=True,
        ).stdout.strip()
    except FileNotFoundError:
        cause = "git is not installed"
    except subprocess.TimeoutExpired:
        cause = f"no answer in {CLONE_SECONDS} s"
    except subprocess.CalledProcessError as error:
        cause = error.stderr.strip().partition("\n")[0]
    message = f"cannot clone {url} ({cause}); download it and import the folder"
    raise BedsideError(_CREDENTIALS.sub("", message))
