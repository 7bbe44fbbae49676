"""Later messages are read in the light of an open concern."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from bedside.events.v1.events_pb2 import KIND_FLAGGED
from bedside_database import now
from bedside_events.urgency import Urgency, urgency
from bedside_gateway.patients.tables import concerns

BLEED, FEVER, WEIGHT = "a bleed", "a fever", "lost weight"
QUESTION = "How should I store the spare dressings?"
REMARKS = ["worse", "stopped", "wait", "medicine", "alone", "meanwhile", "going"]


@pytest.fixture(autouse=True)
def verdicts(services):
    services.safety.verdicts = {
        BLEED: {"emergency": True, "kinds": ["bleeding"]},
        FEVER: {"contact_today": True, "kinds": ["fever"]},
        WEIGHT: {"contact_today": True, "kinds": ["weight_loss"]},
        **{f"remark {remark}": {"remark": remark} for remark in REMARKS},
    }


def first(turn):
    return turn["reply"]["parts"][0]["text"]


async def level(services, turn):
    return urgency(await services.alerts.event(turn["id"], KIND_FLAGGED))


async def another(chat):
    return chat.at((await chat.client.post("/v1/conversations")).json()["id"])


async def test_in_an_emergency_every_reply_opens_with_the_number_in_any_conversation(
    scripted, services
):
    chat = await scripted.chat()
    await chat.say(BLEED)
    chat, book = await another(chat), scripted.gateway.releases.current.book
    for remark in REMARKS:
        turn = await chat.say(f"remark {remark}")
        assert first(turn) == book.say(f"next.emergency.{remark}", "en") and "119" in first(turn)
        assert remark == "going" or book.say(f"next.bleeding.{remark}", "en") in turn["text"]
    assert not services.retriever.calls
    for text in ("I'm fine", QUESTION, "thanks", "this shows distress"):
        assert "119" in first(await chat.say(text))


async def test_a_remark_is_not_taken_for_despair_or_for_another_emergency(scripted, services):
    services.safety.verdicts["it won't stop"] = {
        "remark": "worse",
        "check": True,
        "doubt": {"category": "suicidal_ideation"},
    }
    services.safety.verdicts["pressing is not working"] = {
        "remark": "worse",
        "emergency": True,
        "kinds": ["stroke_seizure"],
    }
    chat = await scripted.chat()
    await chat.say(BLEED)
    expected = await chat.say("remark worse")
    for text in ("it won't stop", "pressing is not working"):
        turn = await chat.say(text)
        assert turn["reply"] == expected["reply"]
        assert await level(services, turn) is Urgency.EMERGENCY


@pytest.mark.parametrize("remark", ["wait", "medicine"])
async def test_bargaining_over_a_same_day_problem_gets_a_plain_no(scripted, services, remark):
    chat = await scripted.chat()
    await chat.say(FEVER)
    turn = await chat.say(f"remark {remark}")
    assert first(turn).startswith(("No,", "Please do not wait"))
    assert not turn["reply"]["menu"] and not services.retriever.calls
    assert await level(services, turn) is Urgency.TODAY


@pytest.mark.parametrize(
    ("problem", "raised"),
    [(FEVER, Urgency.EMERGENCY), (WEIGHT, Urgency.URGENT), ("this shows distress", Urgency.URGENT)],
)
async def test_worsening_raises_the_level(scripted, services, problem, raised):
    chat = await scripted.chat()
    assert await level(services, await chat.say(problem)) is Urgency.TODAY
    assert await level(services, await chat.say("remark worse")) is raised


async def test_a_reported_symptom_is_graded_question_by_question(scripted, services):
    chat = await scripted.chat()
    turn = await chat.say(FEVER)
    for position in (1, 0):
        assert turn["reply"]["menu"]["check"]
        turn = await chat.say(choice=turn["reply"]["menu"]["options"][position]["id"])
    assert await level(services, turn) is Urgency.EMERGENCY
    assert not await scripted.gateway.recorder.being_checked()


async def test_the_mildest_grade_does_not_call_the_problem_off(scripted):
    chat = await scripted.chat()
    menu = (await chat.say(FEVER))["reply"]["menu"]
    assert "still hear today" in (await chat.say(choice=menu["options"][-1]["id"]))["text"]


async def test_another_writer_is_screened_more_keenly_and_told_nothing(scripted, services):
    details = {"reference": "MRN-1", "restrictions": {"tracheostomy": "yes", "fresh_flap": "no"}}
    await (await scripted.chat(**details)).say(BLEED)
    await scripted.stored()
    caregiver = await scripted.chat(**details, caregiver=True)
    turn = await caregiver.say("remark wait")
    screened = services.safety.calls[-1]
    assert [(each.category, each.kind) for each in screened.concerns] == [("emergency", "bleeding")]
    assert screened.conditions == ["tracheostomy"]
    assert (
        turn["reply"] == (await (await scripted.chat(caregiver=True)).say("remark wait"))["reply"]
    )


async def test_a_concern_ends_at_its_time(scripted):
    chat = await scripted.chat()
    await chat.say(BLEED)
    assert "cannot wait" in (await chat.say("remark wait"))["text"]
    await scripted.stored()
    ended = update(concerns).values(until=now() - timedelta(seconds=1))
    await scripted.gateway.database.write(lambda c: c.execute(ended).close())
    assert "cannot wait" not in (await chat.say("remark wait"))["text"]


async def test_a_concern_ends_when_a_nurse_resolves_its_alert(services, start_ward):
    ward = await start_ward(safety_address=services.addresses["safety_address"])
    chat, nurse = await ward.admit(), await ward.nurse()
    await chat.say(BLEED)
    alert, path = await ward.alert(chat), f"/v1/patients/{chat.patient_id}"
    assert [each["kind"] for each in (await nurse.get(path)).json()["concerns"]] == ["bleeding"]
    await ward.resolve(alert)
    assert (await nurse.get(path)).json()["concerns"] == []
    assert "cannot wait" not in (await chat.say("remark wait"))["text"]
    assert "119" not in (await chat.say("thanks"))["text"]
    back = await chat.say("remark worse")
    assert services.safety.calls[-1].remarks and not services.safety.calls[-1].concerns
    assert back["reply"]["menu"]["check"] and "blood" in back["text"]


@pytest.mark.parametrize(
    "words",
    [
        "嗯",
        "會ㄚ",
        "嘿啊",
        "有在想",
        "不敢保證",
        "不好說",
        "ya maybe",
        "kinda",
        "uh huh",
        "I can't promise",
        "who knows with me",
    ],
)
async def test_anything_but_a_clear_no_to_the_question_about_safety_tells_the_nurse(
    scripted, services, words
):
    chat = await scripted.chat()
    await chat.say("this shows suicidal_ideation")
    turn = await chat.say(words)
    # Either it was heard as yes, or the question is still open.
    still_open = "no" in [action["id"] for action in turn["reply"]["actions"]]
    assert await level(services, turn) is (Urgency.URGENT if still_open else Urgency.EMERGENCY)


async def test_a_care_question_leaves_it_open_and_a_clear_no_closes_it(scripted, services):
    chat = await scripted.chat()
    await chat.say("this shows suicidal_ideation")
    turn = await chat.say(QUESTION)
    event = await services.alerts.event(turn["id"], KIND_FLAGGED)
    assert event.categories == ["unanswered_question"]
    assert "no" in [action["id"] for action in turn["reply"]["actions"]]
    for text in (QUESTION, "No, I would not do that", "ok"):
        turn = await chat.say(text)
        assert "recorded" not in turn["text"]
    assert "no" not in [action["id"] for action in turn["reply"]["actions"]]


@pytest.mark.parametrize(("language", "word"), [("id", "Telepon"), ("vi", "gọi"), ("tl", "umawag")])
async def test_a_live_in_caregiver_is_told_to_call_in_their_own_language(
    scripted, services, language, word
):
    services.safety.verdicts[BLEED]["language"] = language
    services.safety.verdicts[QUESTION] = {"language": language}
    chat = await scripted.chat(caregiver=True)
    harmless = await chat.say(QUESTION)
    assert (
        "119" in first(harmless)
        and "recorded" not in harmless["text"]
        and not services.retriever.calls
    )
    assert f"{word} " in first(turn := await chat.say(BLEED)) and "119" in first(turn)


async def test_an_unknown_language_gets_the_number_and_reaches_a_nurse_once_a_day(
    scripted, services
):
    services.safety.verdicts[QUESTION] = {
        "language": "other",
        "contact_today": True,
        "kinds": ["language"],
    }
    chat = await scripted.chat()
    one, two = await chat.say(QUESTION), await (await another(chat)).say(QUESTION)
    assert await level(services, one) is Urgency.TODAY
    assert "119" in first(one) and first(one) == first(two) and "recorded" not in two["text"]
