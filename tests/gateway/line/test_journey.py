from urllib.parse import unquote, urlsplit

from tests.support.care import WELL
from tests.support.line import ACCOUNT
from tests.support.photos import PLACE, photo
from tests.support.visitor import QUESTION
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body


async def test_from_the_qr_code_to_a_nurses_reply(start_line_ward, start_ward, line):
    ward = await start_line_ward(how=start_ward, alerts={"duty_hours": "always"})
    await eventually(lambda: ward.access.links.line_account, "the account's id")
    nurse, enrolment, phone = await ward.nurse(), await ward.enrol(), ward.phone()
    link, phone.patient_id = enrolment["link"], enrolment["patient"]["id"]
    scanned = urlsplit(link["line_url"])
    assert unquote(scanned.path) == f"/R/oaMessage/{ACCOUNT}/" and link["line_qr_code"]
    greeting = await phone.say(unquote(scanned.query))
    assert "pass through LINE" in greeting.words and '"unlink"' in greeting.words

    answer = await phone.say(QUESTION)
    assert (answer.way, "tube" in answer.words) == ("reply", True)

    await phone.say("eating has been hard lately, is that normal?")
    await phone.tap("Recovering from surgery", "Choose several", "Trouble swallowing", "Dry mouth")
    assert "Chosen so far: Trouble swallowing; Dry mouth" in phone.last.words
    assert "softer, moist foods" in (await phone.tap("That is all")).words

    body(await nurse.post(f"/v1/patients/{phone.patient_id}/check-ins"), 201)
    assert (await phone.next()).way == "push"
    await phone.tap(*WELL)
    assert "51 kg" in (await phone.say("51")).words

    assert "cannot read a photo" in (await phone.send(phone.file(photo()))).words
    await phone.tap("No, none of these")
    alert = await ward.alert(phone)
    assert (alert["urgency"], alert["categories"]) == ("today", ["media"])
    await ward.settled()
    phone.id = body(await nurse.get(f"/v1/patients/{phone.patient_id}"))["conversations"][0]["id"]
    (sent,) = [each for each in await ward.transcript(phone) if each["media"]]
    seen = await nurse.get(f"/v1/transcripts/{phone.id}/messages/{sent['id']}/media")
    assert seen.headers["content-type"] == "image/jpeg" and PLACE.encode() not in seen.content

    assert "1925" in (await phone.say(CRISIS)).numbers
    assert (await ward.alert(phone, events=2))["urgency"] in ("urgent", "emergency")
    written = await ward.write(phone, "I am ringing your daughter now.")
    pushed = await phone.next()
    assert (pushed.way, "ringing your daughter" in pushed.words) == ("push", True)
    assert [each["altText"] for each in pushed.messages] == ["You have a new message"]
    await ward.delivery(phone, written["id"], "accepted")
    assert (line.used, len(phone.chat)) == (2, phone.read)

    on_the_web = await ward.join(link, phone.patient_id)
    assert CRISIS in [each["text"] for each in await on_the_web.at(phone.id).messages()]
