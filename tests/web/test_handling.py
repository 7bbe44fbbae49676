"""What nurses do with alerts."""

import re

import pytest
from playwright.async_api import expect

from bedside_gateway.conversations.sinks import Direct
from tests.support.alerts import event, paging_settings
from tests.support.pages import button, lose_the_reply, open_alert, reply, resolve, submit
from tests.support.waiting import eventually
from tests.support.ward import BLEEDING, CRISIS, OFF_TOPIC, body, two_wards
from tests.web.conftest import LAPTOP, PHONE, in_firefox_when_proving

pytestmark = pytest.mark.browser


async def in_crisis(ward, reference, /, **details):
    chat = await ward.admit(reference, **details)
    await chat.say(CRISIS)
    return chat


@in_firefox_when_proving
async def test_acknowledge_does_not_cover_a_caregivers_message_below_the_fold(quick):
    ward = quick.system
    patient = await in_crisis(ward, "A-1")
    await ward.alert(patient)
    path = f"/v1/patients/{patient.patient_id}/caregivers"
    link = body(await (await ward.nurse()).post(path, json={"name": "Mei"}), 201)["link"]
    caregiver = await ward.join(link, patient.patient_id)
    await caregiver.say(BLEEDING)
    await ward.alert(patient, events=2)

    nurse = await quick.staff({"width": 1280, "height": 640})
    await open_alert(nurse)
    await expect(nurse.locator(".message.unread")).to_have_count(2)
    await expect(button(nurse, "Show unread: 1")).to_be_in_viewport()
    await quick.inspect(nurse, "console-unread-en")
    await button(nurse, "Acknowledge").click()
    await expect(nurse.locator(".timeline")).to_contain_text("1 of 2 messages")
    await expect(nurse.locator(".message.unread .bubble")).to_be_in_viewport(ratio=0.98)
    assert "seen" not in (await caregiver.messages())[-1]["text"]
    await button(nurse, "Acknowledge").click()
    await expect(nurse.locator(".message.unread")).to_have_count(0)


async def test_an_alert_opens_on_its_own_message_and_a_new_one_comes_into_view(quick):
    ward = quick.system
    chat = await in_crisis(ward, "A-1")
    await ward.resolve(await ward.alert(chat))
    for text in ("no", "carry on", "hello", "thanks", "hello", OFF_TOPIC, "yes"):
        await chat.say(text)
    nurse = await quick.staff(LAPTOP)
    await open_alert(nurse)
    await expect(nurse.locator(".message.patient", has_text=OFF_TOPIC)).to_be_in_viewport()

    await chat.say(CRISIS)
    await nurse.locator(".entry.urgent").click()
    await expect(nurse.locator(".message.unread")).to_contain_text(CRISIS)
    await chat.say(BLEEDING)
    await expect(nurse.locator(".message.patient", has_text=BLEEDING)).to_be_in_viewport(ratio=0.9)


async def test_back_closes_a_dialog_which_names_its_patient(quick):
    for reference in ("A-1", "B-2"):
        await in_crisis(quick.system, reference, name=f"Name of {reference}")
    nurse = await quick.staff()
    await open_alert(nurse, "A-1")
    await open_alert(nurse, "B-2")
    await button(nurse, "Resolve").click()
    await expect(nurse.get_by_role("dialog")).to_contain_text("B-2 · Name of B-2")
    await nurse.go_back()
    await expect(nurse.locator(".alert-head h1")).to_contain_text("A-1")
    await expect(nurse.get_by_role("dialog")).to_have_count(0)


async def test_a_retried_reply_goes_once_and_a_refused_resolve_keeps_its_note(quick):
    ward = quick.system
    chat, _ = await in_crisis(ward, "A-1"), await in_crisis(ward, "B-2")
    nurse = await quick.staff()
    await open_alert(nurse, "A-1")
    await nurse.route("**/replies", lose_the_reply, times=1)
    await nurse.get_by_label("Your reply").fill("I am on my way.")
    await nurse.get_by_role("button", name=re.compile("^Send")).click()
    await expect(nurse.locator("main")).to_contain_text("The server did not answer")
    await open_alert(nurse, "B-2")
    await open_alert(nurse, "A-1")
    await nurse.get_by_role("button", name=re.compile("^Send")).click()
    await expect(nurse.get_by_label("Your reply")).to_have_value("")
    assert [each["author"] for each in await chat.messages()].count("nurse") == 1

    await button(nurse, "Resolve").click()
    await nurse.get_by_label("Contacted and assessed").check()
    await nurse.get_by_label("Note (optional)").fill("Spoke to his wife.")
    await chat.say("wait")
    await ward.alert(chat, events=2)
    await submit(nurse, "Resolve")
    await expect(nurse.get_by_role("dialog")).to_contain_text("A new message has arrived")
    await submit(nurse, "Cancel")
    await expect(nurse.locator(".message.unread")).to_contain_text("wait")
    await expect(nurse.locator(".to-unread")).to_be_hidden()
    await button(nurse, "Resolve").click()
    await expect(nurse.get_by_label("Note (optional)")).to_have_value("Spoke to his wife.")


async def test_an_ended_session_clears_the_page_and_keeps_the_draft_for_that_nurse_alone(quick):
    await in_crisis(quick.system, "A-1")
    nurse = await quick.staff()
    await open_alert(nurse)
    await nurse.get_by_label("Your reply").fill("Half written")
    other_tab = await nurse.context.new_page()
    for name, draft in (("Nurse Lin", "Half written"), ("Nurse Wu", "")):
        await other_tab.goto(f"{quick.system.url}/console")
        await button(other_tab, "Sign out").click()
        await expect(nurse.get_by_role("heading", name="Sign in")).to_be_visible()
        assert CRISIS not in await nurse.content()
        await quick.inspect(nurse, "console-ended-en")
        await other_tab.goto(await quick.staff_link(name))
        await other_tab.get_by_role("button").click()
        await expect(nurse.get_by_label("Your reply")).to_have_value(draft)


@in_firefox_when_proving
async def test_an_alert_passes_between_shifts_and_ends_in_a_nursing_note(quick):
    await in_crisis(quick.system, "A-1", name="Chen")
    lin, wu = await quick.staff(), await quick.staff(locale="zh-TW", name="Nurse Wu")
    await open_alert(lin)
    await reply(lin, "I will ring your daughter.")
    await expect(lin.locator(".timeline li", has_text="Replied")).to_contain_text("Nurse Lin")
    await button(lin, "Hand over").click()
    await lin.get_by_role("dialog").get_by_role("combobox").fill("Nurse Wu")
    await lin.get_by_label("Note (optional)").fill("Daughter is back at six.")
    await quick.inspect(lin, "console-hand-over-dialog-en")
    await submit(lin, "Hand over")
    await expect(lin.locator(".alert-head .state")).to_contain_text("Nurse Lin → Nurse Wu")

    await wu.get_by_role("link", name="交班").click()
    await expect(wu.get_by_role("group", name="待辦與期限")).to_contain_text("還沒有人接手")
    await expect(wu.get_by_role("group", name="這一班發生的事")).to_contain_text("back at six")
    await quick.inspect(wu, "console-hand-over-zh")
    await wu.get_by_role("group", name="尚未結案").get_by_role("link").click()
    await button(wu, "由我負責").click()
    await expect(lin.locator(".alert-head .state")).to_have_text("Acknowledged · Nurse Wu")

    await resolve(lin, "Seen at home.")
    await button(lin, "Add a note").click()
    await lin.get_by_role("dialog").get_by_label("Note").fill("Psychiatry on Monday.")
    await submit(lin, "Add a note")
    await button(lin, "Reopen").click()
    await submit(lin, "Reopen")
    await expect(wu.locator(".entry")).to_contain_text("A-1")
    await button(lin, "Nursing note").click()
    told = (CRISIS, "Nurse Lin wrote: “I will ring", "back at six", "Seen at home", "Psychiatry")
    await expect(lin.locator("pre")).to_contain_text(re.compile(".*".join(told), re.S))
    await quick.inspect(lin, "console-nursing-note-en")
    await lin.keyboard.press("Escape")

    await lin.get_by_role("link", name="Hand-over").click()
    await expect(lin.get_by_role("group", name="What happened")).to_contain_text("Reopened")
    await quick.inspect(lin, "console-hand-over-en")
    await wu.get_by_role("heading", level=1).get_by_role("link").click()
    await expect(wu.get_by_role("group", name="警示與備註")).to_contain_text("Seen at home")
    await quick.inspect(wu, "console-story-zh")
    await button(wu, "護理紀錄").click()
    await submit(wu, "產生紀錄")
    await expect(wu.locator("pre")).to_contain_text(re.compile(f"{CRISIS}.*Psychiatry", re.S))
    await quick.inspect(wu, "console-nursing-note-zh")


async def test_unacknowledged_alerts_come_first_and_every_list_goes_to_its_end(quick):
    ward = quick.system
    first = await in_crisis(ward, "FIRST", name="Oldest")
    await ward.acknowledge(await ward.alert(first))
    await in_crisis(ward, "SECOND")
    nurse, client = await quick.staff(), await ward.nurse()
    await expect(nurse.locator(".entry b")).to_have_text(["SECOND", "FIRST · Oldest"])

    await ward.resolve(await ward.alert(first))
    roster = "reference\n" + "\n".join(f"R-{number}" for number in range(105))
    enrolled = body(await client.post("/v1/rosters", content=roster))["enrolled"]
    questions = [event(kind="UNANSWERED", patient=it["patient"]["id"]) for it in enrolled[:55]]
    await Direct(ward.gateway.services.alerts).publish(questions, timeout=60)
    await nurse.get_by_role("searchbox", name="Search: Queue").fill("r-54")
    await expect(nurse.locator(".entry:visible")).to_have_count(1)
    for alert in body(await client.get("/v1/alerts?kind=question"))["alerts"]:
        await ward.resolve(alert)

    await nurse.get_by_text("Resolved alerts").click()
    await button(nurse.locator(".resolved"), "Show more").click()
    await expect(nurse.locator(".resolved .entry").last).to_contain_text("FIRST")
    await nurse.get_by_label("Reference or name").fill("oldest")
    await nurse.keyboard.press("Enter")
    await expect(nurse.locator(".resolved .entry")).to_have_count(1)
    await quick.inspect(nurse, "console-resolved-en")

    await nurse.get_by_role("link", name="Patients").click()
    for shown in (50, 100):
        await expect(nurse.locator("tbody tr")).to_have_count(shown)
        await button(nurse, "Show more").click()
    await expect(nurse.locator("tbody tr").last).to_contain_text("FIRST")

    await nurse.get_by_role("link", name="System").click()
    await nurse.get_by_label("Who, action code").fill("patient.enrol")
    await nurse.keyboard.press("Enter")
    entries = nurse.get_by_role("group", name="Audit").locator("tbody tr", has_text="patient.enrol")
    for shown in (50, 100):
        await expect(entries).to_have_count(shown)
        await button(nurse, "Show more").click()
    await expect(entries).to_have_count(107)


async def test_the_console_sounds_and_notifies_for_a_new_urgent_alert_alone(quick):
    nurse = await quick.staff()
    await nurse.evaluate("""() => {
        Object.assign(window, {tones: 0, notices: []});
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
        window.Notification = class {
            static permission = "granted";
            static requestPermission() {}
            constructor(title, {body}) { notices.push(`${title} ${body}`); }
        };
    }""")
    await button(nurse, "Sound off").click()
    await expect(button(nurse, "Sound on")).to_be_visible()
    chat = await quick.system.admit("A-1")
    await chat.say(choice="nurse")
    await expect(nurse.locator(".entry")).to_have_count(1)
    trial = await nurse.evaluate("tones")
    assert await nurse.evaluate("notices") == []
    await chat.say(CRISIS)
    await expect(nurse.locator(".entry")).to_have_count(2)
    assert await nurse.evaluate("notices") == ["Bedside: Urgent A patient needs you now."]
    assert await nurse.evaluate("tones") == 2 * trial > 0


async def test_a_nurse_of_another_ward_opens_an_alert_from_her_page_and_no_other_way(
    start_quick_ward, browse, receiver
):
    paging = paging_settings(receiver, wards=two_wards())
    web = browse(await start_quick_ward(alerts=paging))
    await in_crisis(web.system, "A-1", ward="7A")
    (page,) = await eventually(lambda: receiver.pages(type="alert"), "the page")
    nurse = await web.staff(PHONE, wards=["7B"])
    await expect(nurse.locator(".list-pane")).to_contain_text("Nothing is waiting")
    await nurse.goto(page["link"].partition("&")[0])
    await expect(nurse.locator("main")).to_contain_text("belong to another ward")
    await nurse.goto(page["link"])
    await expect(nurse.locator(".alert-head")).to_contain_text("Head and neck")
    await reply(nurse, "I am covering tonight.")
    await web.inspect(nurse, "console-paged-phone-en")
