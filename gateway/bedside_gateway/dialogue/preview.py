"""What a patient would get from one item, which need be in no release yet."""

from bedside_gateway.dialogue.answers import answer
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.facts import Profile, Verdict
from bedside_gateway.dialogue.outcome import Outcome
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.state import Inquiry, State
from bedside_gateway.dialogue.steps import Flow, Item


def preview(item: Item, *, patient: Profile, book: Phrasebook, release: str) -> Flow[Outcome]:
    draft = Draft(
        book=book,
        patient=patient,
        verdict=Verdict(),
        release=release,
        language=patient.language or book.manifest.language,
        state=State(),
    )
    yield from answer(draft, Inquiry(text=item.question, release=release, reason="chosen"), item)
    return draft.finish()
