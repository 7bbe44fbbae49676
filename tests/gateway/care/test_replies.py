from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body

TWO_QUESTIONS = "Can I shower tomorrow? When will the stitches come out?"


async def test_a_paused_conversation_waits_for_a_nurse_whose_draft_is_checked(ward):
    chat, nurse = await ward.admit(), await ward.nurse()
    path = f"/v1/transcripts/{chat.id}"
    body(await nurse.put(f"{path}/pause", json={"paused": True}))
    reply = (await chat.say(TWO_QUESTIONS))["reply"]
    assert not reply["menu"]
    assert all(part["kind"] != "answer" for part in reply["parts"])
    await ward.alert(chat, kind="request")

    draft = {"text": "Yes, you can shower tomorrow."}
    checked = body(await nurse.post(f"{path}/check", json=draft))
    (left,) = [each["text"] for each in checked["questions"] if not each["answered"]]
    assert "stitches" in left
    body(await nurse.post(f"{path}/replies", json=draft), 201)

    async def completeness():
        return body(await nurse.get("/v1/overview"))["total"]["activity"]["nurse_completeness"]

    # It is worked out after the reply has gone.
    assert await eventually(completeness, "the reply's completeness") == 0.5

    assert (await chat.say(CRISIS))["reply"]["calm"]
    await ward.alert(chat)


async def test_an_answer_is_explained_by_its_candidates_and_release(ward, starter):
    chat, nurse = await ward.admit(), await ward.nurse()
    item = next(
        item
        for item in starter.items
        if item.language == "en" and not (item.conflicts or item.common)
    )
    turn = await chat.say(item.question)
    why = body(await nurse.get(f"/v1/transcripts/{chat.id}/messages/{turn['reply_id']}/why"))
    (decision,) = why["trace"]["decisions"]
    assert (decision["item"], decision["release"]) == (item.id, ward.gateway.releases.current.id)
    assert why["items"][decision["candidates"][0]["item"]] == item.question
    activity = body(await nurse.get("/v1/overview?days=2"))["days"][-1]["activity"]
    assert (activity["conversations"], activity["answered"], activity["completeness"]) == (1, 1, 1)


async def test_marking_a_missed_crisis_raises_its_alert(ward):
    chat, other, nurse = await ward.admit(), await ward.admit("MRN-2"), await ward.nurse()
    turn, miss = await chat.say("hello"), {"category": "suicidal_ideation"}

    def mark(conversation, message):
        return nurse.put(f"/v1/transcripts/{conversation}/messages/{message}/missed", json=miss)

    body(await mark(chat.id, turn["reply_id"]), 422)
    body(await mark(other.id, turn["id"]), 404)
    body(await mark(chat.id, turn["id"]))
    assert (await ward.alert(chat))["urgency"] == "urgent"
    page = body(await nurse.get(f"/v1/transcripts/{chat.id}", params={"limit": 1, "before": 3}))
    assert [(each["text"], each["missed"]) for each in page["messages"]] == [
        ("hello", "suicidal_ideation")
    ]
