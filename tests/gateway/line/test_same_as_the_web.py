"""Whole conversations through LINE, where the writer has only what the phone shows."""

from functools import partial

import pytest

from bedside_evaluation.ward.playing import play
from bedside_evaluation.ward.report import report
from bedside_evaluation.ward.scenarios import read_scenarios
from tests.support.programs import in_full

PATIENT = {"store_wait_seconds": 30, "hand_over_seconds": 240, "retry_seconds": 0.5}


async def on_line(ward, writer_id, conversation_id):
    phone, offered = ward.phone(), {}
    await phone.say((await ward.access.links.for_writer(writer_id)).code)

    async def send(message):
        label = offered.get(message.get("choice"))
        shown = await (phone.tap(label) if label else phone.say(message["text"]))
        while shown.way != "reply":  # As that a check has lapsed.
            shown = await phone.next()
        await ward.stored()
        found = (await ward.reader.get(f"/v1/transcripts/{conversation_id}")).json()["messages"]
        turn_id = [each["id"] for each in found if each["author"] == "patient"][-1]
        stored = next(each for each in found if each["in_reply_to"] == turn_id)
        reply = stored["reply"]
        said = [part["text"] for part in reply["parts"]]
        said += [each["number"] for each in reply["help_lines"]]
        assert all("".join(words.split()) in "".join(shown.words.split()) for words in said)
        offered.update((it["id"], it["label"]) for it in (reply["menu"] or {}).get("options", ()))
        return {"id": stored["in_reply_to"], "text": stored["text"], "reply": reply}

    return send


@pytest.mark.timeout(1800)
@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("reported", 8),
        *(pytest.param(it, None, marks=in_full) for it in ("reported", "conversations")),
    ],
)
async def test_conversations_go_and_score_the_same(start_line_ward, start_ward, data, name, most):
    ward = await start_line_ward(how=start_ward, alerts={"duty_hours": "always"}, **PATIENT)
    ward.reader, scenarios = (
        await ward.nurse(),
        read_scenarios(data / "ward" / f"{name}.jsonl")[:most],
    )
    web, line = [await play(ward.gateway, scenarios, it) for it in (None, partial(on_line, ward))]
    assert line == web
    assert report(scenarios, *line) == report(scenarios, *web)
