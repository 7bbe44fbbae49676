"""Take a message's questions, one at a time, to a menu, an answer or a decline."""

from dataclasses import replace

from bedside_gateway.dialogue.answers import answer, barred, decline
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.menus import open_menu
from bedside_gateway.dialogue.reply import Option, Part
from bedside_gateway.dialogue.state import Inquiry, State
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
_STANDS_ALONE = 0.85
_CLOSEST = 3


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
    before = draft.state
    draft.state = replace(before, asked=None, shown=(), last=None, offered="")
    # Questions that were promised an answer still follow, so this one needs a name too.
    inquiry = Inquiry(text=text, heading=_short(text) if before.waiting else "")
    found = found or (yield from search(draft, inquiry))
    several: list[Question] = []
    if not (found and found.close_match):
        questions = yield from FindQuestions(release=draft.release, text=text)
        several = _with_subjects(draft, questions or ())
    if len(several) > 1:
        yield from _begin_several(draft, several)
        return
    if found is None:
        decline(draft, inquiry, "unavailable")
    elif found.close_match or not (yield from _follow_up(draft, before, inquiry, found)):
        yield from pursue(draft, inquiry, found)
    yield from carry_on(draft)


def set_aside(draft: Draft) -> None:
    """Close what was open. A question that never had its turn is named and referred."""
    for inquiry in draft.state.waiting:
        decline(draft, replace(inquiry, reason="set_aside"), "set_aside")
    draft.state = replace(draft.state, asked=None, waiting=(), shown=(), last=None, offered="")


def stands_alone(found: Found) -> bool:
    return found.answerable and found.scores[0].score >= _STANDS_ALONE


def closest_items(found: Found) -> set[str]:
    return {item.id for item in found.items[:_CLOSEST]} if found.answerable else set()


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
    items = {item.id: item for item in found.items}
    if move.kind == "commit":
        yield from answer(draft, inquiry, items[move.options[0].id])
    elif move.kind == "decline":
        decline(draft, inquiry, "declined_again" if inquiry.rejected else "declined")
    elif move.kind == "offer" and all(barred(draft, items[each.id]) for each in move.options):
        yield from answer(draft, inquiry, items[move.options[0].id])  # No choice would be answered.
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
    )[:_CLOSEST]
    if not options or any(not asked.facet and not asked.chosen for asked in inquiry.rounds):
        return Move(kind="decline", reason="clarifier_unavailable")
    if found.close_match and not inquiry.rejected:
        return Move(kind="commit", reason="close_match", options=options[:1])
    return Move(kind="offer", reason="clarifier_unavailable", options=options)


def _follow_up(draft: Draft, before: State, inquiry: Inquiry, alone: Found) -> Flow[bool]:
    """Pursue a short question together with the one before, if it cannot stand alone."""
    lexicon, text = draft.book.lexicon, inquiry.text
    bare = lexicon.has_no_subject(text)
    subject = before.subject[:_MOST_CONTEXT_CHARACTERS]
    if not subject or not (bare or lexicon.leans_back(text)):
        return False
    inquiry = replace(inquiry, context=subject)
    found = yield from search(draft, inquiry)
    if not found or not found.items:
        return False
    leader = found.items[0].id
    if stands_alone(alone) and not bare and leader not in closest_items(alone):
        return False  # "What about driving?" opens like a follow-up, and changes the subject.
    draft.reading = "follow_up"
    if before.last and leader == before.last.item:
        if bare:
            decline(draft, replace(inquiry, reason="already_shown"), "nothing_more")
            return True
        inquiry = replace(inquiry, rejected=(leader,))
    yield from pursue(draft, inquiry, found)
    return True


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
    inquiries += draft.state.waiting
    draft.state = replace(draft.state, waiting=tuple(inquiries[:MOST_QUESTIONS]))
    yield from carry_on(draft)
    if extra := inquiries[MOST_QUESTIONS:]:
        text = " ".join(inquiry.heading for inquiry in extra)
        decline(draft, Inquiry(text=text, heading=_short(text), reason="too_many"), "too_many")


def _short(text: str) -> str:
    line = " ".join(text.split()).strip(",，、;；")
    cut = _MOST_HEADING_CHARACTERS
    return line if len(line) <= cut else line[:cut].rstrip() + "…"
