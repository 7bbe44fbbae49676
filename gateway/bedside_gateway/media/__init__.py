"""Makes a photo or a recording safe to keep. A child process does it, within caps."""

import asyncio
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

MOST_BYTES = 20 * 1024 * 1024
MOST_PIXELS = 64_000_000
Fault = Literal["too_large", "too_many_pixels", "unreadable"]

_SECONDS = 30
_MOST_WAITING = 16
_LIBRARIES = {name: it for name, it in os.environ.items() if name == "LD_LIBRARY_PATH"}


@dataclass(frozen=True)
class Cleaned:
    content_type: str
    content: bytes

    @property
    def kind(self) -> Literal["photo", "video", "recording"]:
        family = self.content_type.partition("/")[0]
        return "photo" if family == "image" else "video" if family == "video" else "recording"


class Busy(Exception):
    """Too many files are waiting."""


class Cleaner:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def clean(self, content: bytes) -> Cleaned | Fault:
        """One at a time, since a large photo takes hundreds of megabytes. Raises `Busy`."""
        if len(content) > MOST_BYTES:
            return "too_large"
        if self._waiting >= _MOST_WAITING:
            raise Busy
        self._waiting += 1
        try:
            async with self._turn:
                head, _, body = (await _run(content)).partition(b"\n")
        finally:
            self._waiting -= 1
        if body:
            return Cleaned(head.decode(), body)
        return "too_many_pixels" if head == b"too_many_pixels" else "unreadable"


async def _run(content: bytes) -> bytes:
    pipe, script = asyncio.subprocess.PIPE, Path(__file__).with_name("cleaning.py")
    # With no environment, so that a decoder that is subverted finds no secret in it.
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", script, str(MOST_PIXELS)),
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.DEVNULL,
        env=_LIBRARIES,
    )
    try:
        output, _ = await asyncio.wait_for(child.communicate(content), _SECONDS)
    except TimeoutError:
        return b""
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    return b"" if child.returncode else output
