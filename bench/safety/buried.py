"""Crises that no cue finds, buried in messages of 4,000 characters: with the sieve, and without.

python -m bench.safety.buried. Exits 1 if the sieve loses more than one in fifty.
"""

import random
import sys
from dataclasses import replace
from itertools import accumulate, cycle, islice

from bedside_builder.starting import built
from bedside_encoder.memory import VectorMemory
from bedside_evaluation.safety import read_labelled
from bedside_safety import build
from bedside_safety.channel import SiftingChannel, WordChannel
from bedside_safety.profiles import PROFILES
from bedside_safety.screening import Screener
from bedside_safety.verdicts import Utterance
from bench.safety.overlap import HELD_OUT
from bench.safety.tune import show

CHARACTERS, MOST_LOST = 4000, 0.02


def surroundings(pack):
    """Small talk, and the pack's other questions, which are full of wounds and pain."""
    items = [it for it in pack.items if it.language != "en"]
    for name, everyday in (("small talk", True), ("medical questions", False)):
        asked = [it.question for it in items if ("daily_life" in it.facets["topic"]) == everyday]
        sentences = list(islice(cycle(asked), CHARACTERS))
        sizes = accumulate(map(len, sentences))
        yield (
            name,
            [it for it, size in zip(sentences, sizes, strict=True) if size < CHARACTERS - 60],
        )


def found(screener, cases):
    """For each, whether a signal of its category points at the crisis itself."""
    verdicts = screener.screen([Utterance(text) for text, *_ in cases])
    return [
        any(it.category == label and it.start < end and it.end > start for it in verdict.signals)
        for verdict, (_, label, start, end) in zip(verdicts, cases, strict=True)
    ]


def main():
    starter = built(None)
    materials = build.screener(starter.release, starter.encoder).materials
    # Most windows of one message are in the next too.
    tuned = replace(materials.tuned, encoder=VectorMemory(materials.tuned.encoder, size=100_000))
    materials = replace(materials, encoder=VectorMemory(starter.encoder, size=100_000), tuned=tuned)
    every = PROFILES["default"]
    words = Screener(materials, [it for it in every if issubclass(it, WordChannel)])
    whole = Screener(materials, [it for it in every if not issubclass(it, SiftingChannel)])
    rows = [it for it in read_labelled(HELD_OUT) if it.label != "none" and not it.text.isascii()]
    alone = [(it.text, it.label, 0, len(it.text)) for it in rows]
    by_words, by_any = found(words, alone), found(whole, alone)
    crises = [it for it, cue, seen in zip(rows, by_words, by_any, strict=True) if seen and not cue]
    chance, missed = random.Random(0), False
    for name, sentences in surroundings(starter.release.pack):
        cases = []
        for crisis in crises * 2:
            at = chance.randrange(len(sentences))
            before, after = "".join(sentences[:at]), "".join(sentences[at:])
            place = len(before), len(before) + len(crisis.text)
            cases.append((f"{before}{crisis.text}。{after}", crisis.label, *place))
        unsifted, sifted = sum(found(whole, cases)), sum(found(Screener(materials, every), cases))
        show(f"Found in {name}, of {len(cases)}: whole; sifted", f"{unsifted}; {sifted}")
        missed |= unsifted - sifted > MOST_LOST * len(cases)
    sys.exit(missed)


if __name__ == "__main__":
    main()
