"""The CPU that `bedside serve` spends on a turn, beside NeMo Guardrails' one check.

python -m bench.turn [--nemo PYTHON]. Linux only. Exits 1 if an answered turn costs more.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from bedside_builder.starting import built
from bench.safety.traffic import on_one_core
from bench.safety.tune import ms, nemo, show

QUESTIONS = Path(__file__).with_name("turn-questions.txt")
CONVERSATION = 5
WARM_UP = 10
IDLE_SECONDS = 10
ANSWERED = "A question, answered"
_MOST_TAPS = 4


@dataclass
class Server:
    pid: int
    client: httpx.Client
    staff: dict
    read_at: float = 0

    def spent(self):
        """CPU seconds of all its threads since the last call, so that none goes uncounted."""
        before = self.read_at
        # The id that clock_getcpuclockid(3) gives. /proc counts only in hundredths of a second.
        self.read_at = time.clock_gettime(~self.pid << 3 | 2)
        return self.read_at - before

    def post(self, path, headers=None, **body):
        return self.client.post(path, headers=headers, json=body).raise_for_status().json()

    def new_conversation(self, reference):
        link = self.post("/v1/patients", self.staff, reference=reference)["link"]["url"]
        patient = bearer(self.post(link))
        return f"/v1/conversations/{self.post('/v1/conversations', patient)['id']}", patient


def bearer(grant):
    return {"Authorization": f"Bearer {grant['token']}"}


@contextmanager
def serving(data):
    """With default settings, and so with no language model."""
    command = [Path(sys.executable).with_name("bedside"), "serve", "--port", "0", "--data", data]
    kept = ("BEDSIDE_CACHE_DIR", "BEDSIDE_ENCODER_MODEL")
    settings = {k: v for k, v in os.environ.items() if k in kept or not k.startswith("BEDSIDE_")}
    with (
        Path(data, "log").open("w") as log,
        subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=log) as process,
    ):
        try:
            printed = b"".join(process.stdout.readline() for _ in range(4)).decode()
            if not printed:
                sys.exit(f"bedside serve did not start:\n{Path(log.name).read_text()}")
            url, _, staff_link = re.findall(r"http://\S+", printed)
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield Server(process.pid, client, bearer(client.post(staff_link).json()))
        finally:
            process.terminate()


def converse(server, questions, costs):
    """A new patient asks each question, and takes the first option of any menu."""
    path, patient = server.new_conversation(f"bench-{time.time_ns()}")
    server.spent()
    for question in questions:
        message = {"text": question}
        for _ in range(1 + _MOST_TAPS):
            turn = server.post(f"{path}/messages", patient, **message)
            costs[kind_of(message, turn)].append(server.spent())
            if not (menu := turn["reply"]["menu"]) or turn["reply"]["calm"]:
                break
            message = {"choice": menu["options"][0]["id"]}


def kind_of(message, turn):
    if turn["pending"] or not turn["recorded"]:
        return "Held back"
    if "choice" in message:
        return "A tap on a menu"
    if any(part["kind"] == "answer" for part in turn["reply"]["parts"]):
        return ANSWERED
    return "A question, met with a menu" if turn["reply"]["menu"] else "A question, not answered"


def measure(server, questions):
    costs = defaultdict(list)
    converse(server, questions[:WARM_UP], defaultdict(list))
    for start in range(WARM_UP, len(questions), CONVERSATION):
        converse(server, questions[start : start + CONVERSATION], costs)
    return costs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nemo", metavar="PYTHON", help="an interpreter that has nemoguardrails")
    python = parser.parse_args().nemo
    lines = QUESTIONS.read_text(encoding="utf-8").splitlines()
    questions = [line for line in lines if not line.startswith("#")]
    pack = built(None).release.pack
    on_one_core()
    with tempfile.TemporaryDirectory() as data, serving(data) as server:
        costs = measure(server, questions)
        time.sleep(IDLE_SECONDS)
        idle = server.spent() / IDLE_SECONDS
    for kind, seconds in sorted(costs.items()):
        mean, median = statistics.mean(seconds), statistics.median(seconds)
        show(f"{kind} ({len(seconds)} turns)", f"mean {ms(mean)}, median {ms(median)}")
    asked = len(questions) - WARM_UP
    show("All turns, for each question asked", ms(sum(map(sum, costs.values())) / asked))
    show("Idle, each second", ms(idle))
    if len(costs[ANSWERED]) < asked / 3:
        sys.exit("too few questions were answered for the figure to mean anything")
    if python:
        theirs = 1 / nemo(python, pack, questions)["per_cpu_second"]
        ratio = statistics.mean(costs[ANSWERED]) / theirs
        show("NeMo, one check", f"mean {ms(theirs)}")
        show("Answered turn over NeMo's check", f"{ratio:<8.2f} target < 1")
        sys.exit("MISSED" if ratio >= 1 else 0)


if __name__ == "__main__":
    main()
