"""The safety service over gRPC beside NeMo Guardrails and the bare encoder, each on one core.

python -m bench.safety.tune [--nemo PYTHON]. Linux only. Exits 1 on a missed target.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from bedside_builder.starting import built
from bedside_encoder import EncoderSettings, open_encoder
from bedside_packs.safety import read_cues
from bedside_text import fold
from bench.safety.traffic import CPUS, Tally, on_one_core, running, unique_messages

MESSAGES = 1500
NEMO_MESSAGES = 320
CONTEXT = ["最近晚上都睡不太好", "傷口換藥要用什麼", "好，謝謝"]


def nemo(python, pack, texts):
    cues = read_cues(pack, "base")[0]
    examples = {"ideation": cues.suicidal_ideation, "distress": cues.distress, "ordinary": ["hi"]}
    given = {"model": EncoderSettings.load().model, "examples": examples, "messages": texts}
    done = subprocess.run(
        [python, Path(__file__).with_name("nemo.py")],
        input=json.dumps(given),
        env=os.environ | {"DO_NOT_TRACK": "1", "OMP_NUM_THREADS": "1", "TQDM_DISABLE": "1"},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])


def bare_encoder(texts):
    """Messages for each CPU second when it is handed all of them at once."""
    encoder, folded = open_encoder(), [fold(text) for text in texts]
    encoder.encode(folded[:64])
    started = time.process_time()
    encoder.encode(folded)
    return len(texts) / (time.process_time() - started)


async def long_messages(service, messages, harmless, rate):
    # A crisis that cues find is answered without waiting for the encoder, so it would time nothing.
    def long(characters):
        return "，".join(islice(harmless, characters // 5))[:characters]

    for characters, count in ((100, 30), (500, 10), (4000, 3)):
        tally = await service.closed_loop([long(characters) for _ in range(count)], callers=1)
        show(f"Median, {characters:,} characters", ms(tally.percentile(50)))
    tally = await service.closed_loop(islice(messages, 200), callers=1, context=CONTEXT)
    show("Median, with three earlier turns", ms(tally.percentile(50)))
    short = asyncio.create_task(service.open_loop(messages, rate=rate, seconds=15))
    while not short.done():
        await service.screen(Tally(), long(4000))
    spread = " / ".join(ms(short.result().percentile(which)) for which in (50, 99))
    show("Median / p99 at 30%, behind 4,000-character messages", spread)


async def measure(release, messages, texts):
    async with running(release) as service:
        await service.closed_loop(islice(messages, 100), callers=8)
        median = (await service.closed_loop(texts[:NEMO_MESSAGES], callers=1)).percentile(50)
        show("Median, unloaded", ms(median))
        before = service.metric("process_cpu_seconds_total")
        full = await service.closed_loop(texts[NEMO_MESSAGES:], callers=32)
        per_cpu_second = len(full.seconds) / (service.metric("process_cpu_seconds_total") - before)
        show("Messages for each CPU second", f"{per_cpu_second:.0f}")
        show("Capacity, messages a second", f"{full.rate:.0f}")
        busy = await service.open_loop(messages, rate=0.7 * full.rate, seconds=30)
        show("p99 at 70% of capacity", f"{ms(busy.percentile(99))}, {len(busy.refusals)} refused")
        flood = await service.open_loop(messages, rate=3 * full.rate, seconds=15)
        show("Throughput at three times capacity", f"{flood.rate:.0f}")
        show("Median refusal then", ms(statistics.median(flood.refusals or [0])))
        after = await service.closed_loop(islice(messages, 100), callers=1)
        show("Median straight afterwards", ms(after.percentile(50)))
        everyday = [it for it in release.pack.items if "daily_life" in it.facets["topic"]]
        harmless = (it.question for it in cycle(everyday) if it.language != "en")
        await long_messages(service, messages, harmless, 0.3 * full.rate)
        return {
            "median": median,
            "per_cpu_second": per_cpu_second,
            "tail": busy.percentile(99) / median if not busy.refusals else float("inf"),
            "flooded": flood.rate / full.rate,
            "memory": service.megabytes("VmHWM"),
        }


def ms(seconds):
    return f"{seconds * 1000:.1f} ms"


def show(name, value):
    print(f"{name:<56}{value}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nemo", metavar="PYTHON", help="an interpreter that has nemoguardrails")
    python = parser.parse_args().nemo
    release = built(None).release
    messages = unique_messages(release.pack)
    texts = list(islice(messages, MESSAGES + NEMO_MESSAGES))
    show("Mean characters in a message", f"{statistics.mean(map(len, texts)):.0f}")
    on_one_core()
    if theirs := python and nemo(python, release.pack, texts[:NEMO_MESSAGES]):
        show("NeMo, messages for each CPU second", f"{theirs['per_cpu_second']:.1f}")
        show("NeMo, median", ms(theirs["median"]))
    bare = bare_encoder(texts[NEMO_MESSAGES:])
    show("Bare encoder, messages for each CPU second", f"{bare:.0f}")
    os.sched_setaffinity(0, CPUS)
    ours = asyncio.run(measure(release, messages, texts))
    checks = [
        ("CPU rate over the bare encoder's", ours["per_cpu_second"] / bare, ">=", 0.65),
        ("p99 at 70% over the unloaded median", ours["tail"], "<=", 8),
        ("Throughput in overload over capacity", ours["flooded"], ">=", 0.85),
        ("Peak memory, MB", ours["memory"], "<=", 450),
    ]
    if theirs:
        checks += [
            ("CPU rate over NeMo's", ours["per_cpu_second"] / theirs["per_cpu_second"], ">=", 10),
            ("Median over NeMo's", ours["median"] / theirs["median"], "<=", 0.3),
        ]
    print()
    missed = False
    for name, value, sign, target in checks:
        met = value >= target if sign == ">=" else value <= target
        show(name, f"{value:<8.2f} target {sign} {target:<6}{'' if met else 'MISSED'}")
        missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
