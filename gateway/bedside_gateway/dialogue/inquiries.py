"""Take a message's questions, one at a time, to a menu, an answer or a decline."""

from dataclasses import replace

from bedside_gateway.dialogue import follow_ups, several
from bedside_gateway.dialogue.answers import answer, barred, decline
from bedside_gateway.dialogue.by_mouth import warn
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.menus import open_menu
from bedside_gateway.dialogue.reply import Option, Part
from bedside_gateway.dialogue.state import Asked, Inquiry
from bedside_gateway.dialogue.steps import Clarify, Fetch, Flow, Found, Interpret, Move, Search

_MOST_ROUNDS = 12
_LEADERS = 8
_STANDS_ALONE = 0.85
_CLOSEST = 3
_ONLY_NEWS = 0.15
FOR_TEAM = 0.6


def search(draft: Draft, inquiry: Inquiry) -> Flow[Found | None]:
    """On the inquiry's own release, or on the current one if that is gone."""
    for release in dict.fromkeys((inquiry.release or draft.release, draft.release)):
        found = yield from Search(
            release=release,
            text=inquiry.text,
            earlier=inquiry.earlier or inquiry.context,
            last_item=inquiry.last_item,
            language=draft.language,
        )
        if found:
            return found
    return None


def begin(draft: Draft, text: str, found: Found | None = None) -> Flow[None]:
    """Start on a new message. `found` is its search without context, where that has been made."""
    draft.reading = "question"
    before = draft.state
    inquiry = follow_ups.in_conversation(text, before)
    if not found or inquiry.earlier:
        found = yield from search(draft, inquiry)
    draft.state = follow_ups.heard(before, text)
    if found and not before.asked and _asks_nothing(draft, text, found):
        yield from take_note(draft, text)
        return
    draft.state = replace(draft.state, asked=None, shown=(), last=None, offered="")
    _name_if_left(draft, before.asked, found)
    if things := (yield from several.things_asked(draft, inquiry, found)):
        draft.reading = "several_questions"
        things += before.waiting
        draft.state = replace(draft.state, waiting=tuple(things[: several.MOST_QUESTIONS]))
        yield from carry_on(draft)
        several.turn_away(draft, things[several.MOST_QUESTIONS :])
        return
    # Questions that were promised an answer still follow, so this one needs a name too.
    inquiry = replace(inquiry, heading=several.heading(text) if before.waiting else "")
    if found is None:
        decline(draft, inquiry, "unavailable")
    else:
        yield from pursue(draft, follow_ups.with_subject(draft, inquiry, found, before), found)
    yield from carry_on(draft)


def take_note(draft: Draft, text: str) -> Flow[None]:
    draft.reading = "background"
    draft.remember((yield from Interpret(release=draft.release, text=text)) or ())
    draft.say("noted")
    yield from carry_on(draft)


def _asks_nothing(draft: Draft, text: str, found: Found) -> bool:
    wanted = found.close_match or draft.verdict.contact_today or draft.book.lexicon.may_ask(text)
    return found.signs.asks < _ONLY_NEWS and not wanted


def _name_if_left(draft: Draft, asked: Asked | None, found: Found | None) -> None:
    """One of several questions, whose menu was passed over for something else."""
    if asked and asked.inquiry.heading:
        leaders = {leader.item for leader in asked.inquiry.leaders[:_CLOSEST]}
        if not found or not found.items or found.items[0].id not in leaders:
            draft.say("set_aside", "ask_again", about=asked.inquiry)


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
        several.set_aside(draft)
    elif draft.state.waiting:
        draft.parts.append(Part(kind="note", text=draft.text("more_to_come")))


def pursue(draft: Draft, inquiry: Inquiry, found: Found | None = None) -> Flow[None]:
    found = found or (yield from search(draft, inquiry))
    if found is None:
        decline(draft, inquiry, "unavailable")
        return
    fresh = not inquiry.rounds and not inquiry.rejected
    for_team = fresh and found.signs.for_team >= FOR_TEAM and not found.close_match
    inquiry = replace(inquiry, release=found.release, leaders=found.scores[:_LEADERS])
    inquiry = follow_ups.on_last_item(inquiry, found)
    move = yield from _next_move(draft, inquiry, found)
    draft.remember(move.mentioned)
    inquiry = replace(
        inquiry, reason=move.reason, leaders=move.ranking[:_LEADERS] or inquiry.leaders
    )
    items = {item.id: item for item in found.items}
    if fresh and not for_team:
        safe = warn(draft, inquiry, found, move)
        if safe is None:
            return
        move = safe
    if move.kind == "commit":
        yield from answer(draft, inquiry, items[move.options[0].id], for_team=for_team)
    elif for_team:
        decline(draft, replace(inquiry, reason="for_team"), "team_only")
    elif move.kind == "decline" and fresh and inquiry.rejected:
        decline(draft, replace(inquiry, reason="already_shown"), "not_said")
    elif move.kind == "decline":
        decline(draft, inquiry, "declined_again" if inquiry.rejected else "declined")
    elif move.kind == "offer" and all(barred(draft, items[each.id]) for each in move.options):
        yield from answer(draft, inquiry, items[move.options[0].id])  # No choice would be answered.
    else:
        if fresh and inquiry.rejected:
            draft.say("not_said")
        _say_if_foreign(draft, [items[it.id].language for it in move.options if not move.facet])
        open_menu(draft, inquiry, move)


def _say_if_foreign(draft: Draft, languages: list[str]) -> None:
    if any((language == "en") != (draft.language == "en") for language in languages):
        draft.parts.append(Part(kind="note", text=draft.text("menu.other_language")))
        draft.offer("nurse")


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
    given = [item.question[:200] for item in found.items if item.id == inquiry.last_item]
    move = yield from Clarify(
        text=inquiry.text,
        earlier=" ".join([inquiry.earlier or inquiry.context, *given]).strip(),
        restrictions=draft.patient.restrictions,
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
