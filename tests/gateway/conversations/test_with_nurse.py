"""Once a nurse has written, what the patient sends back is hers."""

import pytest

from bedside.events.v1 import events_pb2
from tests.support.alerts import paging_settings
from tests.support.waiting import eventually
from tests.support.ward import BLEEDING, CRISIS, body

HURTING = "Are you thinking of hurting yourself tonight?"


def actions(turn):
    return [action["id"] for action in turn["reply"]["actions"]]


async def with_nurse(chat):
    return body(await chat.client.get(chat.path))["with_nurse"]


async def test_a_reply_reopens_her_alert_and_pages_at_its_urgency_until_it_is_resolved(
    start_quick_ward, receiver, services
):
    ward = await start_quick_ward(alerts=paging_settings(receiver))
    chat = await ward.admit()
    await chat.say(CRISIS)
    await ward.acknowledge(await ward.alert(chat))
    await ward.write(chat, "Can you come in tomorrow?")
    turn = await chat.say("I have no car, can we do Thursday?")
    assert (turn["reply"]["menu"], actions(turn), services.retriever.calls) == (
        None,
        ["bedside"],
        [],
    )
    (page,) = await eventually(lambda: receiver.pages(why="reopened"), "the page")
    assert page["urgency"] == "urgent"

    await ward.resolve(await ward.alert(chat, events=2))
    await chat.say("Thursday at ten then")
    assert (await ward.alert(chat, kind="request"))["urgency"] == "soon"
    assert body(await (await ward.nurse()).get("/v1/alerts"))["total"] == 1


@pytest.mark.parametrize("paused", [False, True])
async def test_a_crisis_gets_its_reply_and_the_nurse_stays(quick_ward, paused):
    chat, nurse = await quick_ward.admit(), await quick_ward.nurse()
    body(await nurse.put(f"/v1/transcripts/{chat.id}/pause", json={"paused": paused}))
    await quick_ward.write(chat, HURTING)
    assert (await chat.say("yes"))["reply"]["calm"]
    assert "suicidal_ideation" in (await quick_ward.alert(chat))["categories"]
    assert "119" in (await chat.say(BLEEDING))["reply"]["parts"][0]["text"]
    assert await with_nurse(chat)


async def test_off_duty_bedside_says_so_at_once_and_answers_if_asked(scripted, services):
    chat = await scripted.chat()
    await scripted.gateway.outreach.post_nurse_reply(chat.id, "How are you?", staff_id="lin")
    turn = await chat.say("Can I shower?")
    assert "off duty" in turn["text"] and actions(turn) == ["answer", "bedside"]
    assert not services.retriever.calls
    await chat.say(choice="answer")
    assert [call.text for call in services.retriever.calls] == ["Can I shower?"]
    assert not await with_nurse(chat)


async def test_only_a_message_that_stays_unread_gets_the_notice_and_only_once(start_quick_ward):
    ward = await start_quick_ward()
    read, answered, unread = chats = [await ward.admit() for _ in range(3)]
    for chat in chats:
        await ward.write(chat, "How are you?")
        await chat.say("sore")
    await ward.acknowledge(await ward.alert(read, kind="request"))
    await ward.write(answered, "I am sorry to hear that.")
    await start_quick_ward(nurse_unread_seconds=0.01)
    await start_quick_ward(nurse_unread_seconds=0.01)

    async def notices(chat):
        return [each for each in await chat.messages() if "not read" in each["text"]]

    await eventually(lambda: notices(unread), "the notice")
    assert [len(await notices(chat)) for chat in chats] == [0, 0, 1]


async def test_a_yes_is_heard_though_the_database_goes_after_her_question(scripted, services):
    chat = await scripted.chat()
    await scripted.gateway.outreach.post_nurse_reply(chat.id, HURTING, staff_id="lin")
    scripted.gateway.database.up = False
    turn = await chat.say("yes")
    event = await services.alerts.event(turn["id"], events_pb2.KIND_FLAGGED)
    assert turn["reply"]["calm"] and "suicidal_ideation" in event.categories


async def test_a_question_that_cannot_be_screened_or_is_ticked_counts(quick_ward, services):
    unscreened, ticked = await quick_ward.admit(), await quick_ward.admit()
    services.safety.down = True
    await quick_ward.write(unscreened, "Is it as bad as last time?")
    services.safety.mend()
    await quick_ward.write(ticked, "About what we discussed.", about_safety=True)
    for chat in (unscreened, ticked):
        await chat.say("it is")
        assert (await quick_ward.alert(chat))["urgency"] == "urgent"


async def test_a_nurse_can_write_first_and_a_retry_sends_once(start_quick_ward, receiver):
    ward = await start_quick_ward(alerts=paging_settings(receiver))
    enrolment, nurse = await ward.enrol(), await ward.nurse()
    patient_id = enrolment["patient"]["id"]
    sending = {"json": {"text": "How are you?"}, "headers": {"Idempotency-Key": "once"}}
    first, again = [
        body(await nurse.post(f"/v1/patients/{patient_id}/messages", **sending), 201)
        for _ in range(2)
    ]
    assert first == again
    chat = (await ward.join(enrolment["link"], patient_id)).at(first["conversation_id"])
    assert [each["author"] for each in await chat.messages()] == ["bedside", "nurse"]
    assert await with_nurse(chat)
    await eventually(lambda: receiver.pages(type="nudge"), "the nudge")


async def test_real_screening_reads_her_question_and_the_reply_with_it(ward):
    for question, answer, urgency in (
        ("Do you ever feel that everyone would be better off without you?", "sometimes", "urgent"),
        ("您有沒有覺得自己是家人的負擔，想要消失？", "有時候", "urgent"),
        ("What is your blood sugar?", "42", "emergency"),
        ("Can you come on Thursday?", "yes", "soon"),
        ("明天下午方便回診嗎？", "好", "soon"),
        (HURTING, "no", "soon"),
    ):
        chat = await ward.admit()
        await ward.write(chat, question)
        await chat.say(answer)
        nurse, theirs = await ward.nurse(), {"patient_id": chat.patient_id}

        async def queue():
            return body(await nurse.get("/v1/alerts", params=theirs))["alerts"]  # noqa: B023

        assert (await eventually(queue, "the alert"))[0]["urgency"] == urgency, question
