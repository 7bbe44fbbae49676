"""Take a message's questions, one at a time, to a menu, an answer or a decline."""

from dataclasses import replace

from bedside_gateway.dialogue.answers import answer, decline
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.menus import open_menu
from bedside_gateway.dialogue.reply import Option, Part
from bedside_gateway.dialogue.state import Inquiry
from bedside_gateway.dialogue.steps import (
    Clarify,
    Fetch,
    FindQuestions,
    Flow,
    Found,
    Move,
    Question,
    Search,
)

MOST_QUESTIONS = 5
_MOST_HEADING_CHARACTERS = 80
_MOST_CONTEXT_CHARACTERS = 400
_MOST_ROUNDS = 12
_LEADERS = 8
_OFFERED_UNAIDED = 3


def search(draft: Draft, inquiry: Inquiry) -> Flow[Found | None]:
    """On the inquiry's own release, or on the current one if that is gone."""
    for release in dict.fromkeys((inquiry.release or draft.release, draft.release)):
        found = yield from Search(
            release=release, text=inquiry.text, context=inquiry.context, language=draft.language
        )
        if found:
            return found
    return None


def begin(draft: Draft, text: str, found: Found | None = None) -> Flow[None]:
    """Start on a new message. `found` is its search, where that has been made already."""
    draft.reading = "question"
    earlier = draft.state.asked.inquiry if draft.state.asked else None
    last = draft.state.last
    earlier = earlier or (last.inquiry if last else None)
    set_aside(draft)
    inquiry = Inquiry(text=text)
    found = found or (yield from search(draft, inquiry))
    if found and found.close_match:
        yield from pursue(draft, inquiry, found)
    elif earlier and _follows_up(draft, text, found):
        draft.reading = "follow_up"
        draft.state = replace(draft.state, shown=(last.item,) if last else ())
        context = (earlier.context or earlier.text)[:_MOST_CONTEXT_CHARACTERS]
        yield from pursue(draft, Inquiry(text=text, context=context))
    else:
        questions = yield from FindQuestions(release=draft.release, text=text)
        several = _with_subjects(draft, questions or ())
        if len(several) > 1:
            yield from _begin_several(draft, several)
        elif found:
            yield from pursue(draft, inquiry, found)
        else:
            decline(draft, inquiry, "unavailable")


def set_aside(draft: Draft) -> None:
    """Close what was open. A question that never had its turn is named and referred."""
    for inquiry in draft.state.waiting:
        draft.say("set_aside", "for_the_team", question=inquiry.heading)
        draft.refer("unanswered", inquiry.text)
        draft.decisions.append(draft.decision("declined", replace(inquiry, reason="set_aside")))
    draft.state = replace(draft.state, asked=None, waiting=(), shown=(), last=None, offered="")


def carry_on(draft: Draft) -> Flow[None]:
    """Take the waiting questions in order, until one needs the patient."""
    while draft.state.waiting and not draft.state.asked and not draft.model_fault:
        inquiry, *rest = draft.state.waiting
        draft.state = replace(draft.state, waiting=tuple(rest))
        yield from pursue(draft, inquiry)
    if draft.model_fault:
        set_aside(draft)
    elif draft.state.waiting:
        draft.parts.append(Part(kind="note", text=draft.text("more_to_come")))


def pursue(draft: Draft, inquiry: Inquiry, found: Found | None = None) -> Flow[None]:
    found = found or (yield from search(draft, inquiry))
    if found is None:
        decline(draft, inquiry, "unavailable")
        return
    inquiry = replace(inquiry, release=found.release, leaders=found.scores[:_LEADERS])
    move = yield from _next_move(draft, inquiry, found)
    draft.remember(move.mentioned)
    inquiry = replace(
        inquiry, reason=move.reason, leaders=move.ranking[:_LEADERS] or inquiry.leaders
    )
    if move.kind == "commit":
        item = next(item for item in found.items if item.id == move.options[0].id)
        yield from answer(draft, inquiry, item)
    elif move.kind == "decline":
        decline(draft, inquiry, "declined_again" if inquiry.rejected else "declined")
    else:
        open_menu(draft, inquiry, move)


def give(draft: Draft, inquiry: Inquiry, ids: tuple[str, ...]) -> Flow[None]:
    """Answer with the items that the patient picked, or search again if they are gone."""
    for release in dict.fromkeys((inquiry.release or draft.release, draft.release)):
        if items := (yield from Fetch(release=release, ids=ids, language=draft.language)):
            for item in items:
                if not draft.model_fault:
                    chosen = replace(inquiry, release=release, reason="chosen")
                    yield from answer(draft, chosen, item)
            return
    yield from pursue(draft, replace(inquiry, release=""))


def _next_move(draft: Draft, inquiry: Inquiry, found: Found) -> Flow[Move]:
    if not found.answerable:
        return Move(kind="decline", reason="nothing_fits")
    if len(inquiry.rounds) >= _MOST_ROUNDS:
        return Move(kind="decline", reason="round_limit")
    move = yield from Clarify(
        text=inquiry.in_full if len(inquiry.text) < _MOST_CONTEXT_CHARACTERS else inquiry.text,
        language=draft.language,
        found=found,
        known=draft.known(inquiry),
        rounds=inquiry.rounds,
        rejected=inquiry.rejected,
    )
    return move or _unaided(inquiry, found)


def _unaided(inquiry: Inquiry, found: Found) -> Move:
    """With the clarifier down the patient chooses, once, since the first hit would be a guess."""
    options = tuple(
        Option(id=item.id, label=item.question)
        for item in found.items
        if item.id not in inquiry.rejected
    )[:_OFFERED_UNAIDED]
    if not options or any(not asked.facet and not asked.chosen for asked in inquiry.rounds):
        return Move(kind="decline", reason="clarifier_unavailable")
    if found.close_match and not inquiry.rejected:
        return Move(kind="commit", reason="close_match", options=options[:1])
    return Move(kind="offer", reason="clarifier_unavailable", options=options)


def _follows_up(draft: Draft, text: str, found: Found | None) -> bool:
    lexicon = draft.book.lexicon
    return found is not None and (lexicon.has_no_subject(text) or lexicon.leans_back(text))


def _with_subjects(draft: Draft, questions: tuple[Question, ...]) -> list[Question]:
    """ "Is it normal? What should I do?" is one question: neither half can be searched alone."""
    kept: list[Question] = []
    for question in questions:
        if not kept or not draft.book.lexicon.has_no_subject(question.text):
            kept.append(question)
    return kept


def _begin_several(draft: Draft, questions: list[Question]) -> Flow[None]:
    draft.reading = "several_questions"
    inquiries = [Inquiry(text=each.search_text, heading=_short(each.text)) for each in questions]
    draft.state = replace(draft.state, waiting=tuple(inquiries[:MOST_QUESTIONS]))
    yield from carry_on(draft)
    if extra := questions[MOST_QUESTIONS:]:
        text = " ".join(question.text for question in extra)
        decline(draft, Inquiry(text=text, heading=_short(text), reason="too_many"), "too_many")


def _short(text: str) -> str:
    line = " ".join(text.split()).strip(",，、;；")
    cut = _MOST_HEADING_CHARACTERS
    return line if len(line) <= cut else line[:cut].rstrip() + "…"
