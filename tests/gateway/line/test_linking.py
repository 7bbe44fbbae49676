import json
from datetime import timedelta

import pytest

from bedside_database import now
from bedside_gateway.identity.codes import code_in, new_code
from tests.support.line import signed
from tests.support.waiting import eventually
from tests.support.ward import BLEEDING, CRISIS, body

NOBODY = "no nurse will see"


def test_a_code_is_found_as_people_type_it_and_not_in_their_words():
    code = new_code()
    wide = "".join(chr(ord(char) + 0xFEE0) for char in code)
    for typed in (code.lower(), wide, code.replace("0", "O").replace("-", "\u2013")):
        assert code_in(f"{typed} 好痛") == (code, "好痛")
    assert code_in("bedside 7k2m x9qd 4trb")[0] == "BEDSIDE-7K2M-X9QD-4TRB"
    for words in ("Bedside help with pain", "Bedside - took overdose", "bedside took 1000 tabs"):
        assert code_in(words) == ("", words)


async def test_the_channel_is_off_until_it_is_set_up(quick_ward):
    assert (await quick_ward.enrol())["link"]["line_text"] is None
    body(await quick_ward.client().post("/channels/line", json={"events": []}), 404)


async def test_the_webhook_takes_only_what_line_has_signed(line_ward):
    async def status(content, headers=None):
        headers = signed(content) if headers is None else headers
        sent = await line_ward.client().post("/channels/line", content=content, headers=headers)
        return sent.status_code

    odd = json.dumps({"events": [1, {"type": "beacon"}, {"type": "message", "source": 5}]})
    assert [await status(b'{"events": []}'), await status(odd.encode())] == [200, 200]
    assert [await status(b"{}", {}), await status(b"{}", signed(b"[]"))] == [401, 401]
    assert [await status(b"[]"), await status(b"{")] == [400, 400]


async def test_a_code_links_one_user_once_and_expires_with_its_link(line_ward, move_to):
    phone, other, unused = await line_ward.linked(), line_ward.phone(), await line_ward.enrol()
    assert "不能使用" in (await other.say(phone.link["line_text"])).words
    assert NOBODY not in (await phone.say("hello")).words
    move_to(now() + timedelta(days=365))
    assert "不能使用" in (await other.say(unused["link"]["line_text"])).words


async def test_a_crisis_beside_the_code_or_ahead_of_it_in_a_batch_is_the_patients(line_ward):
    for together in (True, False):
        enrolment, phone = await line_ward.enrol(), line_ward.phone()
        code, phone.patient_id = enrolment["link"]["line_text"], enrolment["patient"]["id"]
        first = phone.message(text=f"{code} {CRISIS}" if together else code)
        later = phone.message(text=CRISIS) | {"timestamp": first["timestamp"]}
        first["timestamp"] -= 5
        await phone.deliver(*([first] if together else [later, first]))
        assert (await line_ward.alert(phone))["categories"] == ["suicidal_ideation"]


async def test_a_caregiver_has_a_transcript_of_their_own(line_ward):
    phone, nurse = await line_ward.linked(), await line_ward.nurse()
    path = f"/v1/patients/{phone.patient_id}/caregivers"
    added = body(await nurse.post(path, json={"name": "Mei"}), 201)
    hers = await line_ward.link(added["link"], phone.patient_id)
    assert "the caregiver Mei" in hers.last.words
    assert "119" in (await hers.say(BLEEDING)).numbers
    await line_ward.write(hers, "Press on it.")
    await hers.next()
    assert (len(phone.chat), await line_ward.transcript(phone, "patient")) == (1, [])


@pytest.mark.parametrize("by", ["the patient", "a nurse"])
async def test_once_unlinked_they_are_a_stranger_and_the_nurse_is_told(line_ward, by):
    phone = await line_ward.linked()
    await phone.say("hello")
    if by == "the patient":
        assert "已經解除連結" in (await phone.say("解除綁定")).words
    else:
        path = f"/v1/patients/{phone.patient_id}/people/{phone.link['writer_id']}/access"
        body(await (await line_ward.nurse()).delete(path), 204)
    assert NOBODY in (await phone.say("hello again")).words
    written = await line_ward.write(phone, "How are you?")
    await line_ward.delivery(phone, written["id"], "unlinked")
    assert len(phone.chat) == phone.read


async def test_a_stranger_is_screened_and_nothing_is_kept_or_said_in_a_group(
    line_ward, line, move_to
):
    phone = line_ward.phone()
    group = {"source": {"type": "group", "groupId": "G1", "userId": phone.user}}
    await phone.deliver(phone.message(text=CRISIS) | group)
    line.stop()
    await phone.deliver(phone.message(text=CRISIS))
    await eventually(lambda: line.refused > 1, "a reply and a push to fail")
    line.start()
    shown = await phone.next()
    move_to(now() + timedelta(minutes=10))
    line.token_seconds = 0
    assert NOBODY in shown.words and "keep someone close" in shown.words
    assert ("1925" in shown.numbers, shown.way) == (True, "push")
    await phone.deliver(phone.message(text="hello"))
    await line_ward.settled()
    assert (len(phone.chat), line.used) == (1, 1)
    stored = await line_ward.everything_stored()
    assert CRISIS not in stored and phone.user not in stored


async def test_enrolment_and_replies_go_on_when_the_account_cannot_be_looked_up(
    start_line_ward, line
):
    line.stop()
    ward = await start_line_ward(retry_seconds=5)
    link = (await ward.enrol())["link"]
    assert link["line_text"] and link["line_url"] is None
    line.start()
    assert "now linked" in (await ward.phone().say(link["line_text"])).words


async def test_a_crisis_that_overtakes_its_code_reaches_a_nurse_once_that_comes(line_ward):
    enrolment, phone = await line_ward.enrol(), line_ward.phone()
    code, phone.patient_id = (
        phone.message(text=enrolment["link"]["line_text"]),
        enrolment["patient"]["id"],
    )
    assert NOBODY in (await phone.say(CRISIS)).words
    await phone.deliver(code)
    assert (await line_ward.alert(phone))["categories"] == ["suicidal_ideation"]


async def test_what_a_shared_phone_wrote_as_one_person_never_counts_as_the_next(line_ward):
    phone, other = await line_ward.linked(), await line_ward.enrol()
    late = [phone.message(text=text) for text in ("my own news", "unlink")]
    for event in late:
        event["timestamp"] -= 1
    await phone.say(other["link"]["line_text"])
    await phone.deliver(*late)
    await line_ward.settled()
    stored = await line_ward.everything_stored()
    assert "my own news" not in stored and phone.user in stored
