"""Checks on both pages. Safety is scripted, so nothing depends on what the model doubts."""

import re

import pytest
from playwright.async_api import expect

from tests.support.pages import button, replied, say
from tests.web.conftest import PHONE, SMALL_PHONE

pytestmark = pytest.mark.browser
PUFFED, LOW, HOT = "Can I walk when I feel puffed?", "做這些復健有什麼用", "I feel feverish"


def doubt(text, category, kind=""):
    about = {"category": category, "kind": kind}
    signal = {"channel": "classifier", "score": 0.4, "end": len(text), "unsure": True, **about}
    return {text: {"check": True, "doubt": about, "signals": [signal]}}


@pytest.fixture
def web(quick, services):
    fever = {"channel": "rules", "category": "contact_today", "kind": "fever", "score": 1, "end": 9}
    services.safety.verdicts = {
        **doubt(PUFFED, "emergency", "breathless"),
        **doubt(LOW, "suicidal_ideation"),
        HOT: {"contact_today": True, "kinds": ["fever"], "signals": [fever]},
    }
    return quick


async def expect_whole_check_in_view(reply):
    for part in [reply.locator(".question"), *await reply.locator(".option").all()]:
        await expect(part).to_be_in_viewport(ratio=0.98)


async def fall_silent(web):
    turns = web.system.gateway.turns
    for incoming, check in await turns.recorder.being_checked():
        await turns.held.check_lapsed(incoming, check)


async def test_the_longest_checks_fit_a_small_phone_and_a_tap_answers(web, services):
    page = await web.patient(SMALL_PHONE)
    known = web.system.gateway.turns.releases.current.book.protocols.values()
    protocols = [each for each in known if not each.about]

    def length(protocol):
        question = protocol.questions[0]
        return len(question.ask["en"]) + 60 * len(question.options)

    for protocol in sorted(protocols, key=length)[-3:]:
        services.safety.verdicts |= doubt(PUFFED, "emergency", protocol.id)
        reply = await say(page, PUFFED)
        await web.inspect(page, f"chat-check-{protocol.id}-en")
        await expect_whole_check_in_view(reply)
        await expect(page.locator("aside a[href='tel:119']").first).to_be_in_viewport(ratio=0.98)
        await replied(page, reply.locator(".option").last.click())
        await expect(page.locator(".check .option")).to_have_count(0)
    await expect(page.locator("header")).to_be_in_viewport()


async def test_a_check_can_be_answered_after_the_notice_that_nothing_was_heard(web):
    page = await web.patient(SMALL_PHONE, language="zh-Hant")
    check = await say(page, LOW)
    await expect_whole_check_in_view(check)
    await expect(check.locator("a[href='tel:1925']")).to_have_count(1)
    await expect(page.locator(".to-question")).to_be_hidden()
    await web.inspect(page, "chat-check-zh")

    await expect(await replied(page, fall_silent(web))).to_contain_text("還沒有收到您的回答")
    await expect(page.locator(".to-question")).to_be_in_viewport()
    await web.inspect(page, "chat-check-lapsed-zh")
    await page.reload()
    await page.locator(".to-question").click()
    await expect_whole_check_in_view(check)
    reply = await replied(page, button(check, "有這樣的念頭").click())
    await expect(reply.locator(".calm")).to_be_visible()
    await expect(page.locator(".to-question")).to_be_hidden()


async def test_instructions_come_before_the_question_that_grades_a_problem(web):
    page = await web.patient(SMALL_PHONE)
    reply = await say(page, HOT)
    await expect(reply.locator(".important").first).to_be_in_viewport(ratio=0.98)
    await web.inspect(page, "chat-grading-en")
    await page.locator(".to-question").click()
    await expect_whole_check_in_view(reply)


async def test_a_nurse_sees_what_was_suspected_asked_and_tapped_and_what_is_still_open(web):
    nurse, patient = await web.staff(), await web.patient()
    await replied(patient, (await say(patient, LOW)).locator(".option").last.click())
    await say(patient, PUFFED)
    await replied(patient, fall_silent(web))
    await say(patient, HOT)

    await expect(nurse.locator(".entry").first).to_contain_text("Safety question unanswered")
    await nurse.locator(".entry").first.click()
    low, tap, puffed, hot = (nurse.locator(".message.patient").nth(n) for n in range(4))
    await expect(low.locator(".chip")).to_have_text(["Unsure: Suicidal ideation"])
    await expect(low.locator("mark.unsure")).to_have_text(LOW)
    await expect(nurse.locator(".check").first).to_contain_text(
        re.compile("^Safety question.*念頭")
    )
    await expect(tap.locator(".bubble")).to_have_text("Tapped: 沒有這樣的念頭")
    await expect(puffed).to_contain_text("Unsure: Physical emergency · Breathlessness")
    await expect(hot.locator(".chip")).to_have_text(["Contact today", "Fever"])
    await expect(nurse.get_by_role("cell", name="0.40 unsure")).to_be_visible()
    await low.scroll_into_view_if_needed()
    await web.inspect(nurse, "console-check-alert-en")
    await button(nurse, "Why this reply?").first.click()
    await expect(nurse.get_by_role("dialog")).to_contain_text("Cause for a safety question")
    await web.inspect(nurse, "console-check-why-en")
    await nurse.keyboard.press("Escape")

    await nurse.get_by_role("heading", level=1).get_by_role("link").click()
    concerns = nurse.get_by_role("group", name="Open concerns").locator("b")
    await expect(concerns).to_have_text(
        ["Contact today · Fever", "Physical emergency · Breathlessness"]
    )
    outcomes = nurse.get_by_role("group", name="Checks").locator(".chip")
    await expect(outcomes).to_have_text(["No answer in time: alerted", "Said no"])
    await web.inspect(nurse, "console-check-patient-en")
    await nurse.get_by_role("combobox").select_option("zh-Hant")
    await nurse.set_viewport_size(PHONE)
    await expect(nurse.get_by_role("group", name="追蹤中的狀況")).to_contain_text("發燒")
    await web.inspect(nurse, "console-check-patient-phone-zh")
    await nurse.get_by_role("link", name="身體急症 · 呼吸喘").click()
    await expect(nurse.locator(".check")).to_have_count(3)
    await web.inspect(nurse, "console-check-transcript-phone-zh")
