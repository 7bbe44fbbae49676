import asyncio
from datetime import timedelta

import pytest

from bedside_database import now
from tests.support.ward import CRISIS, body

WORDS = "Please come in tomorrow."


async def test_redelivered_events_get_one_turn_and_one_reply_from_any_gateway(start_line_ward):
    ward, other = await start_line_ward(), await start_line_ward()
    phone = await ward.linked()
    await phone.say(CRISIS)
    again = phone.sent | {"deliveryContext": {"isRedelivery": True}}
    for url in (ward.url, other.url):
        body(await phone.post(again, again, url=url))
    await ward.settled()
    assert len(await ward.transcript(phone, "patient")) == 1
    assert (len(phone.chat), (await ward.alert(phone))["event_count"]) == (2, 1)


async def test_a_late_reply_is_pushed_once_though_lines_answer_is_lost(line_ward, line):
    phone = await line_ward.linked()
    line.token_seconds, line.answers_to_lose = 0, 1
    assert (await phone.say(CRISIS)).way == "push"
    reply = (await line_ward.transcript(phone, "bedside"))[-1]
    await line_ward.delivery(phone, reply["id"], "accepted")
    assert (len(phone.chat), line.statuses[-1]) == (2, 409)


async def test_with_line_down_a_nurse_is_paged_and_replies_follow_in_order(line_ward, line):
    phone = await line_ward.linked()
    line.stop()
    await phone.deliver(phone.message(text=CRISIS))
    await line_ward.alert(phone)
    await line_ward.settled()
    sent = [await line_ward.write(phone, text) for text in ("First.", "Second.")]
    assert [each["delivery"] for each in sent] == ["waiting", "waiting"]
    line.start()
    shown = [await phone.next() for _ in range(3)]
    assert [each.words.split()[-1] for each in shown if not each.numbers] == ["First.", "Second."]


async def test_a_crisis_reply_goes_out_with_the_database_down(start_line_ward, monkeypatch):
    ward = await start_line_ward()
    phone, unknown, enrolment = await ward.linked(), ward.phone(), await ward.enrol()
    with ward.database_down(monkeypatch):
        assert "1925" in (await phone.say(CRISIS)).numbers
        await unknown.say(enrolment["link"]["line_text"])
        shown = await unknown.say(CRISIS)
        assert "cannot read our records" in shown.words and "1925" in shown.numbers
        assert len(ward.gateway.line.inbox.spool) >= 2
    unknown.patient_id = enrolment["patient"]["id"]
    await ward.settled()
    for each in (phone, unknown):
        assert (await ward.alert(each))["categories"] == ["suicidal_ideation"]
    assert (len(phone.chat), len(await ward.transcript(phone, "patient"))) == (2, 1)


async def test_a_nurse_learns_of_blocking_and_her_words_arrive_once_it_ends(line_ward):
    for told in (True, False):
        phone, nurse = await line_ward.linked(), await line_ward.nurse()
        await phone.block(tell=told)
        await line_ward.settled()
        written = await line_ward.write(phone, WORDS)
        assert written["delivery"] == "blocked" or not told
        await line_ward.delivery(phone, written["id"], "blocked")
        assert (await line_ward.alert(phone))["categories"] == ["undelivered"]
        listed = body(await nurse.get("/v1/worklist"))["patients"]
        (own,) = [each for each in listed if each["patient_id"] == phone.patient_id]
        assert "blocked_on_line" in [reason["why"] for reason in own["reasons"]]
        await phone.unblock()
        await line_ward.delivery(phone, written["id"], "accepted")
        assert [WORDS in each.words for each in phone.chat] == [False, True]


async def test_an_unfollow_that_comes_after_its_follow_blocks_nothing(line_ward, line):
    phone = await line_ward.linked()
    earlier = line.event(phone.user, "unfollow")
    # LINE's times are whole milliseconds, and two events in one have no order.
    await asyncio.sleep(0.002)
    await phone.unblock()
    await line_ward.settled()
    await phone.deliver(earlier)
    await line_ward.settled()
    await line_ward.write(phone, WORDS)
    assert WORDS in (await phone.next()).words


async def test_check_ins_leave_the_last_of_the_quota_to_nurses(line_ward, line):
    phone, nurse = await line_ward.linked(), await line_ward.nurse()
    line.limit, line.used = 200, 199
    body(await nurse.post(f"/v1/patients/{phone.patient_id}/check-ins"), 201)
    await line_ward.delivery(phone, (await line_ward.transcript(phone))[-1]["id"], "quota")
    await line_ward.write(phone, WORDS)
    assert WORDS in (await phone.next()).words
    await line_ward.delivery(phone, (await line_ward.write(phone, "One more."))["id"], "quota")
    assert (await line_ward.alert(phone))["categories"] == ["undelivered"]
    assert (line.statuses[-1], (await phone.say(CRISIS)).way) == (429, "reply")


async def test_a_check_keeps_its_buttons_and_pages_if_it_cannot_be_shown(line_ward, line, services):
    doubt = "not sure I can go on"
    services.safety.verdicts[doubt] = {"check": True, "doubt": {"category": "suicidal_ideation"}}
    phone, cut_off = await line_ward.linked(), await line_ward.linked()
    asked = await phone.say(doubt)
    assert not any("quickReply" in each for each in asked.messages)
    await line_ward.write(phone, WORDS)
    await phone.next()
    await phone.tap(
        next(it["displayText"] for it in asked.actions.values() if "data" in it), on=asked
    )
    assert (await line_ward.alert(phone))["urgency"] in ("urgent", "emergency")

    line.stop()
    await cut_off.deliver(cut_off.message(text=doubt))
    assert "unanswered" in str((await line_ward.alert(cut_off))["categories"])


@pytest.mark.parametrize("friend", [False, True])
async def test_after_a_quiet_week_only_a_friend_is_known_to_get_a_push(
    start_line_ward, line, move_to, friend
):
    ward = await start_line_ward(access={"staff_session_hours": 168})
    enrolment, phone = await ward.enrol(), ward.phone()
    if friend:
        await phone.unblock()
        await ward.settled()
        await phone.next()
    await ward.link(enrolment["link"], enrolment["patient"]["id"], phone)
    assert ("as a friend" in phone.last.words) != friend
    line.lapsed |= set() if friend else {phone.user}
    move_to(now() + timedelta(days=7, minutes=1))
    await ward.delivery(
        phone, (await ward.write(phone, WORDS))["id"], "accepted" if friend else "doubtful"
    )
    assert (WORDS in phone.chat[-1].words) == friend


async def test_a_message_that_is_no_turn_yet_stands_in_the_way_of_erasure(line_ward):
    phone, admin = await line_ward.linked(), await line_ward.staff("admin")
    inbox, held = line_ward.gateway.line.inbox, asyncio.Event()
    hear = inbox._handle

    async def later(*event):
        await held.wait()
        return await hear(*event)

    inbox._handle = later
    await phone.deliver(phone.message(text=CRISIS))
    body(await admin.delete(f"/v1/patients/{phone.patient_id}"), 409)
    held.set()
    await line_ward.alert(phone)
