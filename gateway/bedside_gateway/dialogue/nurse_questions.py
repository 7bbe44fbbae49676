"""What a nurse has asked, and whether it is about safety."""

from dataclasses import replace
from functools import cache

from bedside_gateway.dialogue.facts import Verdict
from bedside_gateway.dialogue.smalltalk import words
from bedside_gateway.dialogue.state import Nurse
from bedside_packs.language import read_nurse_words
from bedside_text import PhraseMatcher, is_han, split_sentences

_MOST_KEPT = 500


@cache
def _matchers() -> tuple[PhraseMatcher, PhraseMatcher]:
    listed = read_nurse_words()
    kinds = listed.model_dump(exclude={"format", "restated"})
    swaps = [(new, [old]) for old, new in listed.restated.items()]
    return PhraseMatcher(kinds.items(), words), PhraseMatcher(swaps, words)


def _kinds(text: str) -> set[str]:
    return {hit.name for hit in _matchers()[0].find(words(text))}


def asked_in(text: str, *, at: float) -> Nurse:
    """As far as the words tell. Only her questions count: advice may name any danger."""
    sentences = [text[span.start : span.end] for span in split_sentences(text)]
    questions = [it for it in sentences if {"?", "？"} & set(it) or "asking" in _kinds(it)]
    kinds = [_kinds(each) for each in questions]
    dangers = [found for found in kinds if found & {"feelings", "body"}]
    felt = any("feelings" in found for found in dangers)
    return Nurse(
        wrote_at=at,
        question=". ".join(map(_restated, questions))[-_MOST_KEPT:],
        about="feelings" if felt else "body" if dangers else "",
        no_worries=any("reassuring" in found for found in dangers or kinds),
    )


def screened(nurse: Nurse, verdict: Verdict | None) -> Nurse:
    """With what screening made of `nurse.question`. If it could not, the question counts."""
    found = verdict.confirmed() if verdict else Verdict(emergency=True)
    if found.suicidal_ideation:
        return replace(nurse, about="feelings")
    return replace(nurse, about=nurse.about or "body") if found.emergency else nurse


def _restated(question: str) -> str:
    said = words(question)
    # By where each starts, the longest.
    swaps = {hit.start: hit for hit in sorted(_matchers()[1].find(said), key=lambda hit: hit.end)}
    restated, at = "", 0
    while at < len(said):
        word, at = (swaps[at].name, swaps[at].end) if at in swaps else (said[at], at + 1)
        restated += word if not word or is_han(word[0]) else f" {word}"
    return restated.strip()
