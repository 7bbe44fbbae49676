"""The retriever's part of a release."""

import json
from collections.abc import Iterator
from pathlib import Path

from bedside_encoder import Encoder
from bedside_packs import vocabulary
from bedside_packs.lexicon import Lexicon
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.release import Release
from bedside_packs.restrictions import FILE as RESTRICTIONS
from bedside_packs.restrictions import load_restrictions
from bedside_retriever.dense import DenseIndex
from bedside_retriever.lexical import LexicalIndex
from bedside_retriever.passages import Layout, passages_of
from bedside_retriever.search import Searcher
from bedside_retriever.terms import terms_of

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
    return (passage for item in pack.items for passage in passages_of(item))


def build(pack: Pack, encoder: Encoder, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    by_item = [passages_of(item) for item in pack.items]
    passages = [passage for each in by_item for passage in each]
    lexicon = Lexicon(vocabulary.load_vocabulary(pack))
    Layout.write([len(each) for each in by_item], out)
    LexicalIndex.write((terms_of(passage, lexicon) for passage in passages), out)
    DenseIndex.write(passages, encoder, out)
    (out / "index.json").write_text(json.dumps({"format": 1}), encoding="utf-8")


def searcher(release: Release, encoder: Encoder) -> Searcher:
    """For the checks before activation. Raises `ReleaseError`."""
    return Searcher(release, encoder)
