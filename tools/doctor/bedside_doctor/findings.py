"""What a check reports, and running one so that it always reports."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bedside_serving.errors import BedsideError


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "warn", "FAIL"]
    text: str
    """Never a secret: people paste this into tickets."""
    fix: str = ""


def ok(text: str) -> Finding:
    return Finding("ok", text)


def warn(text: str, fix: str) -> Finding:
    return Finding("warn", text, fix)


def fail(text: str, fix: str = "") -> Finding:
    return Finding("FAIL", text, fix)


@dataclass(frozen=True)
class Check:
    name: str
    look: Callable[[], Iterable[Finding]]
    """Blocks. Yields nothing where the part is not in use."""
    seconds: float = 60
    """The longest wait for its next finding."""

    def findings(self) -> Iterator[Finding]:
        """A hung volume cannot be interrupted, so the check has a thread that can be left."""
        found: queue.Queue[Finding | None] = queue.Queue()
        threading.Thread(target=self._report, args=(found,), daemon=True).start()
        try:
            while finding := found.get(timeout=self.seconds):
                yield finding
        except queue.Empty:
            yield fail(f"no answer in {self.seconds:g} s", "Check the network and the volumes.")

    def _report(self, found: "queue.Queue[Finding | None]") -> None:
        try:
            for finding in self.look():
                found.put(finding)
        except BedsideError as error:
            found.put(fail(str(error)))
        except OSError as error:
            found.put(fail(f"cannot use {error.filename or 'it'} ({error.strerror})"))
        except Exception as error:  # Its message could quote a URL with a password.
            found.put(fail(f"could not be checked ({type(error).__name__})"))
        finally:
            found.put(None)
