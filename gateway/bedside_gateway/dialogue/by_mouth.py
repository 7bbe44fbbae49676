"""A patient who may take nothing by mouth asks about eating or drinking."""

from dataclasses import replace

from bedside_gateway.dialogue.answers import barred
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.reply import Part
from bedside_gateway.dialogue.state import Inquiry
from bedside_gateway.dialogue.steps import Found, Move

_RESTRICTION = "nothing_by_mouth"
_BY_MOUTH, _PERHAPS = 0.5, 0.1
"""The lower chance is enough where the leading item advises eating or drinking."""


def warn(draft: Draft, inquiry: Inquiry, found: Found, move: Move) -> Move | None:
    """Warn and refer before anything else. Returns what is left of the move, if anything."""
    if not draft.patient.restrictions.get(_RESTRICTION):
        return move
    items = {item.id: item for item in found.items}
    leader = items[inquiry.leaders[0].item] if found.answerable and inquiry.leaders else None
    conflicts = barred(draft, leader) if leader else ()
    least = _BY_MOUTH
    if _RESTRICTION in conflicts:
        least = 0 if move.kind == "commit" else _PERHAPS
    if found.signs.by_mouth < least:
        return move
    warning = Part(kind="important", text=draft.text(_RESTRICTION))
    if warning not in draft.parts:
        draft.parts.insert(0, warning)
    if conflicts and move.kind == "commit":
        return move  # It is withheld and referred like any other.
    draft.say("for_the_team", about=inquiry)
    draft.refer("restricted", inquiry.in_full)
    safe = tuple(it for it in move.options if not move.facet and not barred(draft, items[it.id]))
    if safe:
        return replace(move, options=safe)
    withheld = draft.decision("withheld", inquiry)
    item = leader.id if leader and conflicts else ""
    draft.decisions.append(replace(withheld, item=item, restrictions=(_RESTRICTION,)))
    return None
