"""Folding, languages and sentences for Chinese and English text."""

from bedside_text.folding import Folded, clean, fold, fold_aligned, squeeze
from bedside_text.languages import LANGUAGES, Language, convert, detect_language, is_han, localise
from bedside_text.sentences import Span, split_sentences

__all__ = [
    "LANGUAGES",
    "Folded",
    "Language",
    "Span",
    "clean",
    "convert",
    "detect_language",
    "fold",
    "fold_aligned",
    "is_han",
    "localise",
    "split_sentences",
    "squeeze",
]
