"""Fit the weights that tell the languages written in Latin letters apart."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from sentencepiece import SentencePieceProcessor
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from bedside_encoder.models import TOKENIZER
from bedside_packs.safety import Example
from bedside_safety.classifier import gram_value
from bedside_safety.languages import (
    CARERS,
    ENGLISH,
    FORMAT,
    NAMES,
    OTHER,
    WEIGHTS,
    latin_words,
    spellings,
)
from bench.training.vocabulary import english_words, original_model

_PIECE = 4
_COMMON_ENGLISH, _COMMON_PIECES = 12_000, 80_000


def fit_spelling(examples: Sequence[Example], out: Path) -> None:
    samples = [*_written(examples), *_strung_together()]
    texts, languages = [spellings(words) for words, _ in samples], [it for _, it in samples]
    words: defaultdict[str, set[str]] = defaultdict(set)
    for sample, language in samples:
        words[language].update(sample)
    names = CountVectorizer(analyzer=list, min_df=2, max_features=20_000, dtype=np.float32)
    matrix = names.fit_transform(texts).multiply([[gram_value(len(it))] for it in texts]).tocsr()
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=300).fit(matrix, languages)
    out.mkdir()
    stored = {
        "format": FORMAT,
        "languages": model.classes_.tolist(),
        "words": {language: sorted(words[language]) for language in (ENGLISH, *CARERS)},
        "spellings": names.get_feature_names_out().tolist(),
    }
    (out / NAMES).write_text(json.dumps(stored, ensure_ascii=False), encoding="utf-8")
    weights = {"weight": model.coef_.T, "bias": model.intercept_}
    save_file(
        {name: it.astype(np.float16, order="C") for name, it in weights.items()}, out / WEIGHTS
    )


def _written(examples: Sequence[Example]) -> Iterator[tuple[list[str], str]]:
    for example in examples:
        words = latin_words(example.text)
        language = ENGLISH if example.language.startswith("zh") else example.language
        # Messages are short, so pieces of them are examples too.
        pieces = [words[at : at + _PIECE] for at in range(0, len(words) - 2, _PIECE - 1)]
        if words and language:
            yield from ((piece, language) for piece in (words, *pieces[:4]))


def _strung_together() -> Iterator[tuple[list[str], str]]:
    """Common English words, and the encoder's most common words of a hundred other languages."""
    english = english_words()
    pieces = SentencePieceProcessor(model_file=str(original_model() / TOKENIZER))
    common = (pieces.id_to_piece(at) for at in range(_COMMON_PIECES))
    whole = {it[1:] for it in common if it[0] == "▁" and latin_words(it[1:]) == [it[1:]]}
    chance = random.Random(0)
    for language, words in (
        (ENGLISH, english[:_COMMON_ENGLISH]),
        (OTHER, sorted(whole - {*english})),
    ):
        chance.shuffle(words)
        yield from ((words[at : at + _PIECE], language) for at in range(0, len(words), _PIECE))
