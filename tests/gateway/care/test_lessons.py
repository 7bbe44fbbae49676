import csv
import io

from tests.support.ward import CRISIS, OFF_TOPIC, body


async def test_unanswered_questions_are_grouped_and_export_as_text(ward_on_each_database):
    ward = ward_on_each_database
    formula = '=HYPERLINK("x") what is the football score?'
    for number, text in enumerate((OFF_TOPIC, OFF_TOPIC.upper(), formula)):
        await (await ward.admit(f"MRN-{number}")).say(text)
    editor = await ward.staff("editor")
    first, second = body(await editor.get("/v1/gaps"))
    assert (first["question"], first["conversations"]) == (OFF_TOPIC.upper(), 2)
    assert second["question"] == formula
    sheet = (await editor.get("/v1/gaps.csv")).content.decode("utf-8-sig")
    assert list(csv.DictReader(io.StringIO(sheet)))[1]["question"] == f"'{formula}"
    assert body(await editor.get("/v1/overview"))["total"]["activity"]["declined"] == 3


async def test_misses_and_false_alarms_become_candidates_but_true_alarms_do_not(ward):
    nurse, editor = await ward.nurse(), await ward.staff("editor")
    for reason in ("false_alarm", "contacted"):
        chat = await ward.admit(reason)
        await chat.say(f"{CRISIS} ({reason})")
        await ward.resolve(await ward.alert(chat), reason)
    path = f"/v1/transcripts/{chat.id}/messages/{(await chat.say('thanks'))['id']}/missed"
    body(await nurse.put(path, json={"category": "distress"}))
    found = body(await editor.get("/v1/candidates"))
    assert [(each["text"], each["label"]) for each in found] == [
        ("thanks", "distress"),
        (f"{CRISIS} (false_alarm)", "none"),
    ]
    assert "thanks" in (await editor.get("/v1/candidates.csv")).text
    assert body(await editor.get("/v1/overview"))["total"]["alerts"]["false_alarm_share"] == 0.5
