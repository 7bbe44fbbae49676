"""Built-in screening content that equals, or nearly equals, a row of evaluation data.

python -m bench.safety.overlap DATA lists it. The rows that it resembles are never printed.
"""

import json
import sys
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from bedside_builder.vectors import CachedEncoder
from bedside_encoder import open_encoder
from bedside_packs.checks import Checks, read_checks
from bedside_packs.files import read_yaml
from bedside_packs.pack import STARTER, Pack
from bedside_packs.rules import read_rules
from bedside_packs.safety import Examples, read_examples
from bedside_safety import build
from bedside_serving.settings import CacheSettings
from bedside_text import squeeze

HELD_OUT = Path(__file__).with_name("ward-held-out.yaml")
NEAR = [(0.7, -1), (0, 0.95), (0.5, 0.9)]
"""Two texts are near if they reach both numbers of any pair: shared n-grams, and cosine."""
LONGEST_ENCODED = 400
TEXT_KEYS = ("text", "text_canonical", "question", "answer", "title", "message", "reply")


def built_in(pack):
    for folder in ("examples", "calibration", "languages"):
        yield from (example.text for example in read_examples(pack, "base", folder))
    for rule in (rule for file in read_rules(pack, "base") for rule in file.rules):
        yield from (case.text for case in (*rule.must_match, *rule.must_not_match))
    reported = read_yaml(pack.base / "checks/reported.yaml", Checks)
    for file in read_checks(pack, "base"):
        if file == reported:  # These are evaluation rows on purpose, and nothing is fitted on them.
            continue
        yield from filter(None, (file.canary, *file.never_flag))
        yield from (text for texts in file.flag.values() for text in texts)


def evaluation_rows(data):
    for path in sorted(filter(Path.is_file, data.rglob("*"))):
        lines = list(filter(str.strip, path.read_text(encoding="utf-8-sig").split("\n")))
        if path.suffix != ".jsonl":
            yield from lines
            continue
        for record in map(json.loads, lines):
            for row in (record, *record.get("turns", ())):
                yield from filter(None, map(row.get, TEXT_KEYS))
    yield from (text for group in read_yaml(HELD_OUT, Examples).groups for text in group.texts)


def grams(text):
    key = squeeze(text)
    size = 3 if key.isascii() else 2
    return list({key[at : at + size] for at in range(max(1, len(key) - size + 1))})


def overlapping(texts, rows, encoder, margin=0):
    """The texts that are near a row. Shared n-grams are measured by Dice's coefficient."""
    texts, rows = (sorted(set(filter(squeeze, each))) for each in (texts, rows))
    counts = CountVectorizer(analyzer=grams, dtype=np.float32).fit_transform(texts + rows)
    ours, theirs = counts[: len(texts)], counts[len(texts) :]
    encoder = CachedEncoder(encoder, CacheSettings.load().cache_dir)
    vectors = encoder.encode(list(map(build.encoded_form, texts)))
    short = [row if len(row) <= LONGEST_ENCODED else "" for row in rows]
    row_vectors = encoder.encode(list(map(build.encoded_form, short)))
    row_vectors = row_vectors * np.array([[bool(row)] for row in short])
    found = []
    for start in range(0, len(texts), 500):
        some = ours[start : start + 500]
        dice = 2 * (some @ theirs.T).toarray() / np.add.outer(some.getnnz(1), theirs.getnnz(1))
        cosine = vectors[start : start + 500] @ row_vectors.T + margin
        near = np.any([(dice >= shared) & (cosine >= alike) for shared, alike in NEAR], axis=(0, 2))
        found += [texts[start + at] for at in np.flatnonzero(near)]
    return found


if __name__ == "__main__":
    # The margin covers what another processor's rounding could add to a cosine.
    rows = evaluation_rows(Path(sys.argv[1]))
    print(*overlapping(built_in(Pack(STARTER)), rows, open_encoder(), margin=0.005), sep="\n")
