"""Find the questions in a patient's text, below sentence level."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bedside_packs.language import Patterns
from bedside_reviewer.reading.chinese import chinese_questions, is_chinese
from bedside_reviewer.reading.clauses import split_at_pauses, within
from bedside_reviewer.reading.interrogatives import is_courtesy, is_plea, is_social
from bedside_reviewer.reading.lists import list_entries
from bedside_reviewer.reading.wants import polarity_of, type_of
from bedside_reviewer.schema import MAX_QUESTIONS, TITLE, Exchange, Question, require_at_most
from bedside_text import Folded, Span, fold, fold_aligned, split_sentences

_TRAILING = re.compile(r"(?:[,，;；、 ]{1,8}| \d[.)])$")
IMPLIED = {
    "advice": "what should i do",
    "assessment": "how serious is it",
    "identification": "what is this",
    "outcome_prediction": "what will happen",
}
_MOST_LEAD_IN = 80
_MOST_LEFT_OVER = 4
_MOST_CONTEXT = 200

Finder = Callable[[str], list[Span]]
"""Gives the clauses of a folded text that ask, in order. Chinese sentences do without it."""


@dataclass(frozen=True, kw_only=True)
class Asking:
    """One place where something is asked."""

    source: int
    span: Span
    text: str
    """As written, with the clauses that lead up to it in its sentence."""
    core: str
    """The asking clause alone, folded. For an implicit question, the words left unsaid."""
    lead_in: str = ""
    """As written: the part of `text` before the asking clause."""
    context: str = ""
    """As written: the statements between the previous question and this one."""
    completed: str = ""
    """For an entry of a list, the whole question that it stands for."""
    implicit: bool = False


def find_askings(exchange: Exchange, patterns: Patterns, finder: Finder) -> list[Asking]:
    """Explicit questions; else one plea for a look; else an implicit one. Raises `LimitError`."""
    found = [
        one
        for source, text in exchange.sources.items()
        for one in _explicit(source, text, patterns, finder)
    ]
    require_at_most(MAX_QUESTIONS, len(found), "questions")
    specific = [asking for asking in found if not is_plea(asking.core, patterns)]
    return (
        specific
        or found[-1:]
        or matching_sentences(exchange, patterns["look"])[-1:]
        or implicit_askings(exchange, patterns)
    )


def implicit_askings(exchange: Exchange, patterns: Patterns) -> list[Asking]:
    """The longest thing that the patient wrote, unless all of it is courtesy."""
    told = {
        key: text for key, text in exchange.sources.items() if not is_courtesy(fold(text), patterns)
    }
    if not told:
        return []
    source = max(told, key=lambda key: (key != TITLE, len(told[key])))
    text = told[source]
    span = Span(len(text) - len(text.lstrip()), len(text.rstrip()))
    core = IMPLIED["advice"]
    return [Asking(source=source, span=span, text=text.strip(), core=core, implicit=True)]


def asking_from(question: Question) -> Asking:
    core = IMPLIED[question.type] if question.implicit else fold(question.text)
    return Asking(
        source=question.source,
        span=question.span,
        text=question.text,
        core=core,
        implicit=question.implicit,
    )


def question_from(asking: Asking, number: int, patterns: Patterns) -> Question:
    """With the polarity and type that its wording suggests."""
    return Question(
        id=number,
        text=asking.text,
        source=asking.source,
        span=asking.span,
        implicit=asking.implicit,
        search_text=asking.completed,
        polarity="open" if is_plea(asking.core, patterns) else polarity_of(asking.core, patterns),
        type="advice" if is_plea(asking.core, patterns) else type_of(asking.core, patterns),
    )


def matching_sentences(exchange: Exchange, pattern: re.Pattern[str]) -> list[Asking]:
    return [
        Asking(source=source, span=span, text=span.of(text), core=fold(span.of(text)))
        for source, text in exchange.sources.items()
        for span in split_sentences(text)
        if pattern.search(fold(span.of(text)))
    ]


def _explicit(source: int, text: str, patterns: Patterns, finder: Finder) -> list[Asking]:
    folded = fold_aligned(text)
    sentences = split_sentences(folded.text)
    clauses = [] if all(is_chinese(it.of(folded.text)) for it in sentences) else finder(folded.text)
    askings: list[Asking] = []
    told_from = 0
    for sentence in sentences:
        for whole, core in _in_sentence(folded.text, sentence, clauses, patterns):
            start, end = folded.original_span(*whole)
            # One character can fold to several, with a boundary among them.
            if (start := max(start, told_from)) >= end:
                continue
            end = start + len(_TRAILING.sub("", text[start:end]) or text[start:end])
            context, words = (
                text[told_from:start].strip().strip(" ,，;；\n").strip(),
                core.of(folded.text),
            )
            told_from = end
            alternative, tag = patterns["alternative"].match(words), patterns["tag"].match(words)
            if askings and not context and (alternative or tag):
                last = askings[-1]
                span = Span(last.span.start, end)
                joined = f"{last.core} {words}" if alternative else last.core
                askings[-1] = replace(last, span=span, text=span.of(text), core=joined)
                continue
            asking = Asking(
                source=source,
                span=Span(start, end),
                text=text[start:end],
                core=whole.of(folded.text) if tag else words,
                lead_in=text[start : folded.origins[core.start]],
                context="" if is_courtesy(fold(context), patterns) else context[-_MOST_CONTEXT:],
            )
            askings += _listed(asking, text, folded, core, patterns) or [asking]
    return askings


def _listed(
    asking: Asking, text: str, folded: Folded, core: Span, patterns: Patterns
) -> list[Asking]:
    askings: list[Asking] = []
    for entry in list_entries(folded.text, core, patterns):
        start, end = folded.original_span(*entry.span)
        span = Span(start if askings else asking.span.start, min(end, asking.span.end))
        pieces = [folded.original_span(*one) for one in entry.wording if one.end > one.start]
        wording = "".join(text[first:last] for first, last in pieces)
        askings.append(
            replace(
                asking,
                span=span,
                text=span.of(text),
                core=fold(wording),
                completed=asking.lead_in + wording,
            )
        )
    return askings


def _in_sentence(
    text: str, sentence: Span, clauses: Sequence[Span], patterns: Patterns
) -> list[tuple[Span, Span]]:
    """Each question with its lead-in, and its asking clause alone."""
    parts = (
        chinese_questions(text, sentence, patterns)
        if is_chinese(sentence.of(text))
        else within(text, sentence, clauses, patterns)
    )
    cores = [it for it in parts if not is_social(it.of(text), patterns)]
    runs = split_at_pauses(text, sentence)
    # By a final question mark, or by the Chinese "may I ask".
    if runs and not cores and patterns["announcement"].search(sentence.of(text)):
        cores = [] if is_social(runs[-1].of(text), patterns) else runs[-1:]
    found = []
    free = sentence.start
    for core in cores:
        rest = Span(core.start, sentence.end)
        listed = list_entries(text, rest, patterns)
        # The model is least sure of a question's last word.
        ends = "?" in rest.of(text) or len(text[core.end : sentence.end]) <= _MOST_LEFT_OVER
        if listed or (core == cores[-1] and ends):
            core = rest
        lead_in = split_at_pauses(text, Span(free, core.start))
        near = (it.start for it in lead_in if core.start - it.start <= _MOST_LEAD_IN)
        found.append((Span(next(near, core.start), core.end), core))
        free = core.end
        if listed:
            break
    return found
