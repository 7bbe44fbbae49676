"""The retriever's part of a release."""

from collections.abc import Iterator
from pathlib import Path

from bedside_encoder import Encoder
from bedside_packs import vocabulary
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.restrictions import FILE as RESTRICTIONS
from bedside_packs.restrictions import load_restrictions
from bedside_retriever.index import encoded_texts, write_index

INPUTS = ("items/*.jsonl", vocabulary.FILES)


def check(pack: Pack) -> list[Problem]:
    try:
        undefined = vocabulary.load_vocabulary(pack).undefined()
        restrictions = load_restrictions(pack)
    except PackError as error:
        return list(error.problems)
    problems = [
        Problem("vocabulary", f"the concept {name} is referred to but has no terms")
        for name in undefined
    ]
    # A misspelt restriction would never withhold the item from anybody.
    return problems + [
        Problem(f"item {item.id}", f"conflicts with {name}, which is not in {RESTRICTIONS}")
        for item in pack.items
        for name in item.conflicts
        if name not in restrictions
    ]


def texts(pack: Pack) -> Iterator[str]:
    return encoded_texts(pack.items, vocabulary.load_vocabulary(pack))


def build(pack: Pack, encoder: Encoder, out: Path) -> None:
    write_index(pack.items, vocabulary.load_vocabulary(pack), encoder, out)
