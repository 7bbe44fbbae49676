"""Import, build and search as a pack grows: python -m bench.scale [--composed] [ITEMS ...]

Each size is imported and published by the real commands, with the real encoder and no cache.
With --composed, an item's vectors are put in the cache beforehand, as sums of the real vectors of
the phrases that it is made of. That measures everything but embedding, in a tenth of the time.
"""

import csv
import json
import multiprocessing
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from bedside_builder.starting import built
from bedside_builder.vectors import CachedEncoder, batches, text_key
from bedside_commands.data_folder import DATA
from bedside_encoder import open_encoder
from bedside_encoder.encoder import unit
from bedside_packs.pack import STARTER, Pack
from bedside_releases.store import open_store
from bedside_serving.settings import CacheSettings
from bedside_text import fold
from tests.support.workers import BEDSIDE, own_cache

SIZES = (1000, 10_000, 100_000)
QUERIES = 1000
MOST_P99_MS = 30
# Fixed costs make the first step look better than linear, so the margin matters for the last.
MOST_GROWTH = 1.25


def write_sheet(path, count):
    """Distinct bilingual items, put together from the starter pack's phrasings and clauses."""
    pieces = {}
    chance = random.Random(count)
    by_language = {"en": ([], []), "zh-Hant": ([], [])}
    for item in Pack(STARTER).items:
        phrasings, clauses = by_language[item.language]
        phrasings += item.phrasings
        clauses += [part for part in re.split(r"[.,。，] ?", item.answer) if 6 < len(part) < 60]
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["id", "question", "answer", "crisis"])
        for number in range(count):
            phrasings, clauses = by_language["zh-Hant" if number % 2 else "en"]
            asked, said = chance.sample(phrasings, 2), chance.sample(clauses, 2)
            question, answer = " ".join(asked), f"{', '.join(said)} {number}"
            sheet.writerow([number, question, answer, "no"])
            pieces |= {fold(question): asked, fold(answer): said}
    return pieces


def compose(pieces, encoder, cache):
    phrases = sorted({phrase for made_of in pieces.values() for phrase in made_of})
    real = CachedEncoder(encoder, CacheSettings.load().cache_dir).encode(list(map(fold, phrases)))
    vectors = dict(zip(phrases, real, strict=True))
    prepared = CachedEncoder(encoder, cache)
    for batch in batches(pieces, 4096):
        sums = np.array([sum(vectors[phrase] for phrase in pieces[text]) for text in batch])
        prepared.add(list(map(text_key, batch)), unit(sums))


def prepare(count, folder, composed):
    encoder = open_encoder()
    own_cache(folder / "cache", encoder)
    pieces = write_sheet(folder / "items.csv", count)
    if composed:
        compose(pieces, encoder, folder / "cache")


def measured(command, environment):
    """Standard output, CPU seconds and peak megabytes of one command."""
    child = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return output.strip(), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def time_searches(release_id):
    """In a process of its own. Encoding the query is included."""
    from bedside_retriever.search import Searcher
    from bedside_retriever.settings import RetrieverSettings

    release = open_store(DATA).fetch(release_id)
    search = Searcher(release, open_encoder(), RetrieverSettings.load()).search
    asked = [text for item in Pack(STARTER).items for text in (item.question, *item.phrasings)]
    wall, cpu = [], []
    for text in random.Random(0).sample(asked, QUERIES):
        started = time.perf_counter(), time.process_time()
        search(text)
        wall.append(time.perf_counter() - started[0])
        cpu.append(time.process_time() - started[1])
    own = random.Random(0).sample(release.pack.items, 200)
    found = sum(search(item.question).hits[0].item.question == item.question for item in own)
    figures = {
        "search p50 ms": np.percentile(wall, 50) * 1000,
        "search p99 ms": np.percentile(wall, 99) * 1000,
        "search p99 CPU ms": np.percentile(cpu, 99) * 1000,
        "own question first %": found / len(own) * 100,
    }
    print(json.dumps(figures))


def measure(count, folder, composed):
    apart(prepare, count, folder, composed)
    environment = os.environ | {
        "BEDSIDE_CACHE_DIR": str(folder / "cache"),
        "BEDSIDE_STORE_URL": str(folder / "store"),
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }
    sheet, pack = str(folder / "items.csv"), str(folder / "pack")
    _, import_cpu, import_peak = measured(
        [BEDSIDE, "pack", "import", sheet, "--out", pack], environment
    )
    release, build_cpu, build_peak = measured([BEDSIDE, "pack", "publish", pack], environment)
    searches, _, search_peak = measured(
        [sys.executable, "-m", "bench.scale", "--search", release], environment
    )
    return {
        "items": count,
        "import CPU s": import_cpu,
        "import MB": import_peak,
        "build CPU s": build_cpu,
        "build MB": build_peak,
        "search MB": search_peak,
        **json.loads(searches),
    }


def apart(function, *arguments):
    """A child's peak memory starts from its parent's, so this process must stay small."""
    child = multiprocessing.get_context("spawn").Process(target=function, args=arguments)
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(f"{function.__name__} failed")


def warm():
    built(None)


def main(sizes, composed):
    apart(warm)
    rows = []
    for count in sizes:
        with tempfile.TemporaryDirectory() as folder:
            rows.append(measure(count, Path(folder), composed))
        print(", ".join(f"{name} {value:.1f}" for name, value in rows[-1].items()), flush=True)
    missed = [f"search p99 at {r['items']}" for r in rows if r["search p99 ms"] >= MOST_P99_MS]
    for smaller, larger in pairwise(rows):
        linear = larger["items"] / smaller["items"]
        missed += [
            f"{name} at {larger['items']}"
            for name in ("import CPU s", "import MB", "build CPU s", "build MB")
            if larger[name] / smaller[name] > linear * MOST_GROWTH
        ]
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--search"]:
        time_searches(sys.argv[2])
    else:
        sizes = [int(size) for size in sys.argv[1:] if size != "--composed"]
        main(sorted(sizes) or SIZES, "--composed" in sys.argv)
