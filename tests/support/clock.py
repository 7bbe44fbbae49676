"""A wall clock for child processes that a test can step. The machine's own is left alone."""

from pathlib import Path

from tests.support.programs import missing

_STEP_SECONDS = 900
# libfaketime 0.9.10 mistakes the monotonic deadline of time.sleep for one by the wall clock.
_SLEEP = "import threading, time; time.sleep = lambda s: threading.Event().wait(s) and None"


class SteppedClock:
    def __init__(self, folder):
        self._file, self._offset = folder / "clock", 0
        self._step(0)
        library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
        (folder / "sitecustomize.py").write_text(_SLEEP)
        self.environment = {
            "PYTHONPATH": str(folder),
            "LD_PRELOAD": str(library or missing("libfaketime is not installed")),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_CACHE_DURATION": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "NO_FAKE_STAT": "1",
        }

    def back(self):
        self._step(-_STEP_SECONDS)

    def forward(self):
        self._step(_STEP_SECONDS)

    def start(self):
        """A step is not taken back."""

    def _step(self, seconds):
        self._offset += seconds
        fresh = self._file.with_suffix(".new")
        fresh.write_text(f"{self._offset:+d}")
        fresh.replace(self._file)
