"""A conversation with a nurse, on both pages."""

import pytest
from playwright.async_api import expect

from tests.support.pages import button, open_alert, replied, reply, resolve, say, submit
from tests.support.ward import CRISIS
from tests.web.conftest import SMALL_PHONE, in_firefox_when_proving

pytestmark = pytest.mark.browser


@in_firefox_when_proving
async def test_a_yes_to_the_nurses_question_reaches_her_and_bedside_does_not_talk_over_her(quick):
    nurse, patient = await quick.staff(), await quick.patient(SMALL_PHONE)
    await say(patient, "I want to talk to a nurse")
    for note in ("my daughter is away this week", "and I cannot get to the pharmacy"):
        await expect(await say(patient, note)).to_contain_text("Thank you for adding that")
    await open_alert(nurse)
    await reply(nurse, "Are you thinking of hurting yourself tonight?")
    await expect(nurse.locator("main")).to_contain_text("anything but a clear no is urgent")
    await expect(patient.locator(".message.nurse .new")).to_be_in_viewport()
    await expect(patient.locator(".addressee")).to_contain_text("You are writing to the nurse")
    await quick.inspect(patient, "chat-nurse-en")

    await expect((await say(patient, "yes")).locator("a[href='tel:1925']")).to_have_count(1)
    await expect(nurse.locator(".entry.urgent")).to_contain_text("Suicidal ideation")
    await nurse.locator(".entry.urgent").click()
    await expect(nurse.locator(".message.unread")).to_contain_text("yes")
    await reply(nurse, "Please come in tomorrow.")
    await expect(nurse.locator(".alert-head .state")).to_contain_text("Acknowledged")
    await expect(patient.locator(".message.nurse")).to_have_count(2)

    sent = await say(patient, "I have no car, can we do Thursday")
    await expect(sent.locator(".bubble")).to_have_text("Sent to the nurse.")
    await expect(nurse.locator(".alert-head .state")).to_contain_text("Not acknowledged")
    await expect(nurse.locator(".message.unread")).to_contain_text("Thursday")
    await quick.inspect(nurse, "console-reply-unread-en")

    await replied(patient, button(patient, "Ask Bedside instead").click())
    await expect(patient.locator(".addressee")).to_be_empty()


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
async def test_a_request_in_ordinary_words_reaches_the_queue(quick, language):
    nurse, patient = await quick.staff(), await quick.patient(language=language)
    texts = {
        "en": ["please have someone call me back", "Could a nurse call my wife?"],
        "zh-Hant": ["我要問護理師", "請你們回電給我"],
    }
    for text in texts[language]:
        await say(patient, text)
        await open_alert(nurse)
        await expect(nurse.locator(".message.unread")).to_contain_text(text)
        await resolve(nurse)
        await expect(nurse.locator(".list-pane")).to_contain_text("Nothing is waiting")
        await expect(patient.locator(".message.bedside").last).to_contain_text(
            "seen" if language == "en" else "已經看到"
        )


async def test_a_nurse_writes_first_and_an_unread_reply_gets_an_offer(start_quick_ward, browse):
    web = browse(await start_quick_ward(nurse_unread_seconds=0.2))
    enrolment = await web.system.enrol(name="陳大明", language="zh-Hant")
    nurse = await web.staff(locale="zh-TW")
    await nurse.goto(f"{web.system.url}/console#patient={enrolment['patient']['id']}")
    await button(nurse, "傳訊息給病人").click()
    await nurse.get_by_label("您的訊息").fill("陳先生您好，回家後吃得下嗎？")
    await web.inspect(nurse, "console-write-first-zh")
    await submit(nurse, "送出")
    await expect(nurse.get_by_role("link", name="陳大明")).to_be_visible()
    await web.inspect(nurse, "console-conversation-zh")

    patient = await web.follow(enrolment["link"]["url"], SMALL_PHONE)
    await expect(patient.locator(".message.nurse")).to_be_in_viewport()
    await patient.locator("#message").fill("可以喝豆漿嗎")
    await patient.keyboard.press("Enter")
    await expect(patient.locator(".message.bedside").last).to_contain_text("還沒有讀到")
    await web.inspect(patient, "chat-nurse-unread-zh")
    answer = await replied(patient, button(patient, "先請 Bedside 回答").click())
    await expect(button(answer, "好，請轉給照護團隊")).to_be_visible()


async def test_a_pause_ends_with_resolve(quick):
    nurse, patient = await quick.staff(), await quick.patient()
    await say(patient, CRISIS)
    await open_alert(nurse)
    await button(nurse, "Pause automatic answers").click()
    await expect(patient.locator("main")).to_contain_text("Automatic answers are paused")
    await resolve(nurse)
    await expect(button(nurse, "Pause automatic answers")).to_be_visible()
    await expect(patient.locator("main")).not_to_contain_text("Automatic answers are paused")
