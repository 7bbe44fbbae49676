"""What a patient would get, worked out by the dialogue itself. Nothing is stored or raised."""

import logging
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bedside.builder.v1 import builder_pb2 as pb
from bedside_gateway.api.fields import Body, Line
from bedside_gateway.conversations.turn import CurrentTurns, Turns
from bedside_gateway.dialogue import Profile, Reply, State, Utterance, Verdict, steps
from bedside_gateway.dialogue.preview import preview
from bedside_gateway.dialogue.reply import Source
from bedside_gateway.knowledge import shapes
from bedside_gateway.knowledge.answers import NewText
from bedside_gateway.knowledge.calls import Editor, Id, ask, builder
from bedside_gateway.services.connections import CurrentServices
from bedside_packs.restrictions import propose_conflicts
from bedside_serving.errors import BedsideError
from bedside_text import detect_language

_log = logging.getLogger(__name__)

router = APIRouter(prefix="/v1/knowledge", tags=["knowledge"])


class Unsaved(Body):
    text: NewText
    conflicts: list[Line] = Field([], max_length=50)
    restrictions: dict[str, bool] = Field({}, max_length=50, description="On the patient's record.")


class Preview(BaseModel):
    reply: Reply
    proposed: dict[str, str] = Field(
        description="Restrictions that it may break, with the sentence."
    )


@router.post("/releases/{release_id}/try")
async def try_release(
    release_id: Id,
    trial: shapes.Trial,
    editor: Editor,
    services: CurrentServices,
    turns: CurrentTurns,
) -> shapes.TrialResult:
    """Nothing is stored, and no alert is raised."""
    found = await ask(
        builder(services).Rehearse, pb.RehearseRequest(release=release_id, text=trial.text)
    )
    reply = None
    try:
        reply = await _play(turns, release_id, trial, dict.fromkeys(found["flags"], True))
    except BedsideError:
        _log.warning("the services could not try a release", extra={"release": release_id})
    return shapes.TrialResult(**found, reply=reply)


@router.post("/preview")
async def preview_answer(
    body: Unsaved, editor: Editor, services: CurrentServices, turns: CurrentTurns
) -> Preview:
    """Of an answer that is still being written."""
    text, current = body.text, turns.releases.current
    written = pb.Text(
        **text.model_dump(exclude={"reviewed"}), reviewed_by=editor.name * text.reviewed
    )
    request = pb.SettleRequest(text=written, conflicts=body.conflicts)
    settled = await ask(builder(services).Settle, request)
    item = steps.Item(
        id=text.id,
        language=text.language,
        question=text.question,
        answer=text.answer,
        conflicts=tuple(body.conflicts),
        sources=tuple(Source(**each) for each in settled["sources"]),
        standing=settled["standing"],
    )
    patient = Profile(language=text.language, restrictions=body.restrictions)
    flow = preview(item, patient=patient, book=current.book, release=current.id)
    proposals = propose_conflicts(
        text.answer, current.book.restrictions.values(), question=text.question
    )
    return Preview(
        reply=(await turns.replier.answerer.follow(flow, synthetic=True)).reply,
        proposed={each.restriction: each.evidence for each in proposals},
    )


async def _play(turns: Turns, release_id: str, trial: shapes.Trial, flags: dict[str, Any]) -> Reply:
    book, state = (await turns.releases.prepared(release_id)).book, State()
    language = detect_language(trial.text, book.manifest.language)
    patient = Profile(language=language, restrictions=trial.restrictions)
    for said in (Utterance(text=trial.text), *(Utterance(choices=(it,)) for it in trial.taps)):
        outcome = await turns.replier.answerer.answer(
            state,
            said,
            patient=patient,
            verdict=Verdict(**flags) if said.text else Verdict(),
            book=book,
            release=release_id,
            synthetic=True,
        )
        state = outcome.state
    return outcome.reply
