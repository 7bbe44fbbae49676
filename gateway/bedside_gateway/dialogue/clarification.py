"""A turn that finds a menu open: a reply to it, more detail, or a new question."""

from dataclasses import replace

from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.inquiries import (
    begin,
    carry_on,
    closest_items,
    give,
    pursue,
    search,
    stands_alone,
)
from bedside_gateway.dialogue.reply import Part
from bedside_gateway.dialogue.state import Asked, Fact, Inquiry, merge
from bedside_gateway.dialogue.steps import Flow, Interpret
from bedside_gateway.dialogue.trace import Round
from bedside_gateway.dialogue.transcript import listed

_MOST_CHARACTERS = 4000


def repeat_menu(draft: Draft, asked: Asked, message: str) -> None:
    draft.say(message)
    draft.menu = asked.menu
    draft.offer("nurse")


def take_reply(draft: Draft, asked: Asked, reply: Round, *, echo: bool = False) -> Flow[None]:
    """`echo` says how the reply was read, where the patient's words left room for doubt."""
    draft.reading = "menu_reply"
    draft.state = replace(draft.state, asked=None)
    inquiry = replace(asked.inquiry, rounds=(*asked.inquiry.rounds, reply))
    if reply.facet:
        if echo:
            labels = [option.label for option in asked.menu.options[: len(reply.chosen)]]
            choices = listed(draft.book, labels, draft.language)
            draft.parts.append(Part(kind="note", text=draft.text("understood_as", choices=choices)))
        draft.remember([Fact(facet=reply.facet, values=reply.chosen, lasting=asked.lasting)])
        yield from pursue(draft, inquiry)
    elif reply.chosen:
        yield from give(draft, inquiry, reply.chosen)
    else:
        yield from pursue(draft, replace(inquiry, rejected=inquiry.rejected + reply.shown))
    yield from carry_on(draft)


def take_text(draft: Draft, asked: Asked, text: str) -> Flow[None]:
    """Free text is a new question if it asks one, or if it leads somewhere else by itself."""
    lexicon, inquiry = draft.book.lexicon, asked.inquiry
    if lexicon.asks(text):
        yield from begin(draft, text)
        return
    facts = yield from Interpret(release=inquiry.release, text=text, asked=asked.round)
    if facts is None and inquiry.release != draft.release:
        facts = yield from Interpret(release=draft.release, text=text, asked=asked.round)
    named = next((fact.values for fact in facts or () if fact.facet == asked.round.facet), ())
    others = tuple(fact for fact in facts or () if fact.facet != asked.round.facet)
    draft.remember(others)
    inquiry = replace(inquiry, facts=merge(inquiry.facts, others))
    reply = replace(asked.round, chosen=named, skipped=not named)
    on_menu = bool(named) and (asked.lasting or set(named) <= set(asked.round.shown))
    if lexicon.is_background(text) or (on_menu and all(fact.lasting for fact in others)):
        yield from _refine(draft, replace(asked, inquiry=inquiry), reply)
        return
    found = yield from search(draft, Inquiry(text=text))
    fits = closest_items(found) if found else set()
    if found and stands_alone(found):
        fits = {found.items[0].id}
    on_topic = any(leader.item in fits for leader in inquiry.leaders)
    if on_topic or (named and not (found and found.close_match)):
        yield from _refine(draft, replace(asked, inquiry=with_detail(inquiry, text)), reply)
    elif fits or others or asked.missed or draft.verdict.contact_today or lexicon.may_ask(text):
        yield from begin(draft, text, found)
    else:
        ask_again(draft, asked, "not_understood")


def ask_again(draft: Draft, asked: Asked, message: str) -> None:
    draft.reading = "not_understood"
    draft.state = replace(draft.state, asked=replace(asked, missed=True))
    repeat_menu(draft, asked, message)


def _refine(draft: Draft, asked: Asked, reply: Round) -> Flow[None]:
    """Detail given to a menu of closest questions turns none of them down."""
    if reply.facet:
        yield from take_reply(draft, asked, reply)
        return
    draft.reading = "detail"
    draft.state = replace(draft.state, asked=None)
    yield from pursue(draft, asked.inquiry)
    yield from carry_on(draft)


def with_detail(inquiry: Inquiry, text: str) -> Inquiry:
    return replace(inquiry, text=f"{inquiry.text} {text}".strip()[:_MOST_CHARACTERS])
