"""Folding, languages, sentences, words and phrases for Chinese and English text."""

from bedside_text.folding import Folded, clean, fold, fold_aligned, squeeze
from bedside_text.languages import LANGUAGES, Language, convert, detect_language, is_han, localise
from bedside_text.phrases import MAX_WORDINGS, Detour, Hit, PhraseMatcher, wordings
from bedside_text.sentences import Span, split_sentences
from bedside_text.tokens import COMMA, STOP, Tokens, tokenise

__all__ = [
    "COMMA",
    "LANGUAGES",
    "MAX_WORDINGS",
    "STOP",
    "Detour",
    "Folded",
    "Hit",
    "Language",
    "PhraseMatcher",
    "Span",
    "Tokens",
    "clean",
    "convert",
    "detect_language",
    "fold",
    "fold_aligned",
    "is_han",
    "localise",
    "split_sentences",
    "squeeze",
    "tokenise",
    "wordings",
]
