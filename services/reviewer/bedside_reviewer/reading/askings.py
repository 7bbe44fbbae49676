"""Find the questions in a patient's text, below sentence level."""

import re
from dataclasses import dataclass, replace

from bedside_packs.language import Patterns
from bedside_reviewer.reading.clauses import split_clauses
from bedside_reviewer.reading.interrogatives import asks, is_courtesy, is_plea, is_social
from bedside_reviewer.reading.lists import list_entries
from bedside_reviewer.reading.wants import polarity_of, type_of
from bedside_reviewer.schema import MAX_QUESTIONS, TITLE, Exchange, Question, require_at_most
from bedside_text import Folded, Span, fold, fold_aligned, split_sentences

_TRAILING = re.compile(r"(?:[,，;；、 ]{1,8}| \d[.)])$")
_IMPLIED = {
    "advice": "what should i do",
    "assessment": "how serious is it",
    "identification": "what is this",
}
_MOST_LEAD_IN = 80
_MOST_CONTEXT = 200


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


def find_askings(exchange: Exchange, patterns: Patterns) -> list[Asking]:
    """Explicit questions; else one plea for a look; else an implicit one. Raises `LimitError`."""
    found = [
        one
        for source, text in exchange.sources.items()
        for one in _explicit(source, text, patterns)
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
    core = _IMPLIED["advice"]
    return [Asking(source=source, span=span, text=text.strip(), core=core, implicit=True)]


def asking_from(question: Question) -> Asking:
    core = _IMPLIED.get(question.type, "") if question.implicit else fold(question.text)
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


def _explicit(source: int, text: str, patterns: Patterns) -> list[Asking]:
    folded = fold_aligned(text)
    askings: list[Asking] = []
    told_from = 0
    for sentence in split_sentences(folded.text):
        for whole, core in _in_sentence(folded.text, sentence, patterns):
            start, end = folded.original_span(*whole)
            end = start + len(_TRAILING.sub("", text[start:end]) or text[start:end])
            context, words = text[told_from:start].strip(" ,，;；\n"), core.of(folded.text)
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


def _in_sentence(text: str, sentence: Span, patterns: Patterns) -> list[tuple[Span, Span]]:
    """Each question with its lead-in, and its asking clause alone."""
    clauses = split_clauses(text, sentence, patterns)
    asking: list[int] = []
    for at, clause in enumerate(clauses):
        words = clause.of(text)
        if asks(words, patterns) or (
            asking[-1:] == [at - 1] and patterns["follows_on"].match(words)
        ):
            asking.append(at)
    # By a final question mark, or by the Chinese "may I ask".
    marked = clauses and patterns["announcement"].search(sentence.of(text))
    if marked and not asking and not is_social(clauses[-1].of(text), patterns):
        asking = [len(clauses) - 1]
    found = []
    previous = -1
    for at in asking:
        core = clauses[at]
        first = at
        while first - 1 > previous and core.start - clauses[first - 1].start <= _MOST_LEAD_IN:
            first -= 1
        if patterns["alternative"].match(core.of(text)) and first < at:
            core = Span(clauses[at - 1].start, core.end)
        rest = Span(core.start, sentence.end)
        if at == asking[-1] and ("?" in sentence.of(text) or list_entries(text, rest, patterns)):
            core = rest
        elif at + 1 < len(clauses) and at + 1 not in asking:
            following = clauses[at + 1]
            if patterns["second_option"].match(following.of(text)):
                core, at = Span(core.start, following.end), at + 1
        found.append((Span(clauses[first].start, core.end), core))
        previous = at
    return found
