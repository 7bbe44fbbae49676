"""A turn that finds a menu open: a reply to it, more detail, or a new question."""

from dataclasses import replace

from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.inquiries import begin, carry_on, give, pursue, search
from bedside_gateway.dialogue.reply import Part
from bedside_gateway.dialogue.state import Asked, Fact, Inquiry, merge
from bedside_gateway.dialogue.steps import Flow, Interpret
from bedside_gateway.dialogue.trace import Round
from bedside_gateway.dialogue.transcript import listed

_MOST_CHARACTERS = 4000


def repeat_menu(draft: Draft, asked: Asked, *messages: str) -> None:
    if messages:
        draft.say(*messages)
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
    inquiry = asked.inquiry
    if draft.book.lexicon.asks(text):
        yield from begin(draft, text)
        return
    facts = yield from Interpret(release=inquiry.release, text=text, asked=asked.round)
    if facts is None and inquiry.release != draft.release:
        facts = yield from Interpret(release=draft.release, text=text, asked=asked.round)
    named = next((fact for fact in facts or () if fact.facet == asked.round.facet), None)
    others = tuple(fact for fact in facts or () if fact is not named)
    draft.remember(others)
    inquiry = replace(inquiry, facts=merge(inquiry.facts, others))
    if named and all(fact.lasting for fact in others):
        reply = replace(asked.round, chosen=named.values)
        yield from take_reply(draft, replace(asked, inquiry=inquiry), reply)
        return
    found = yield from search(draft, Inquiry(text=text))
    leaders = {leader.item for leader in inquiry.leaders}
    fits = found is not None and found.answerable
    on_topic = found is not None and fits and found.items[0].id in leaders
    if named and (on_topic or not fits or named.values[0] in asked.round.shown):
        reply = replace(asked.round, chosen=named.values)
        yield from take_reply(draft, replace(asked, inquiry=with_detail(inquiry, text)), reply)
    elif on_topic or (others and (not fits or all(fact.lasting for fact in others))):
        draft.reading = "detail"
        draft.state = replace(draft.state, asked=None)
        passed = replace(asked.round, skipped=True)
        rounds = (*inquiry.rounds, passed) if passed.facet else inquiry.rounds
        yield from pursue(draft, replace(with_detail(inquiry, text), rounds=rounds))
        yield from carry_on(draft)
    elif fits or asked.missed or draft.verdict.contact_today or text.endswith(("?", "？")):
        yield from begin(draft, text, found)
    else:
        draft.reading = "not_understood"
        draft.state = replace(draft.state, asked=replace(asked, missed=True))
        repeat_menu(draft, asked, "not_understood")


def with_detail(inquiry: Inquiry, text: str) -> Inquiry:
    return replace(inquiry, text=f"{inquiry.text} {text}"[:_MOST_CHARACTERS])
