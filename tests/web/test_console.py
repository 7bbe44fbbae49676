import re

import pytest
from playwright.async_api import expect

from tests.support.pages import MARKUP, button, press, say, tab_to
from tests.web.conftest import PHONE, in_firefox_when_proving

pytestmark = pytest.mark.browser


@in_firefox_when_proving
async def test_a_crisis_reaches_two_nurses_and_the_reply_reaches_the_patient(web):
    nurse, colleague = await web.staff(), await web.staff(locale="zh-TW")
    patient = await web.patient(can_speak=False, treatment_phase="after_surgery")
    await expect(nurse.locator(".list-pane")).to_contain_text("Nothing is waiting")
    await say(patient, "The wound is healing, they say. But I want to end my life.")
    await web.inspect(patient, "chat-support-en")

    await press(nurse, nurse.get_by_role("link", name="A-1042"))
    await expect(nurse.locator("mark").first).to_contain_text("end my life")
    await expect(nurse.locator(".detail-pane")).to_contain_text("0912 000 111")
    await web.inspect(nurse, "console-alert-en")
    await press(nurse, button(nurse, "Acknowledge"))
    await expect(colleague.locator(".entry .state")).to_contain_text("已確認")
    await colleague.locator(".entry").click()
    await expect(colleague.locator(".timeline")).to_contain_text("已確認")
    await web.inspect(colleague, "console-alert-zh")
    await colleague.set_viewport_size(PHONE)
    await web.inspect(colleague, "console-alert-phone-zh")

    await tab_to(nurse, nurse.get_by_label("Your reply"))
    await nurse.keyboard.type(f"I am here with you. {MARKUP}")
    await press(nurse, nurse.get_by_role("button", name=re.compile("^Send")))
    for page in (patient, nurse):
        await expect(page.locator(".message.nurse .bubble")).to_have_text(
            f"I am here with you. {MARKUP}"
        )

    await press(nurse, button(nurse, "Resolve"))
    await tab_to(nurse, nurse.get_by_label("Contacted and assessed"))
    await nurse.keyboard.press("Space")
    await web.inspect(nurse, "console-resolve-en")
    await press(nurse, button(nurse.get_by_role("dialog"), "Resolve"))
    await expect(colleague.locator(".alert-head")).to_contain_text("已結案")

    await press(nurse, nurse.get_by_role("link", name="Overview"))
    await expect(nurse.locator(".tile:has(dt:text-is('Safety alerts')) b")).to_have_text("1")
    await web.inspect(nurse, "console-overview-en")
    await colleague.get_by_role("link", name="總覽").click()
    await expect(colleague.locator(".chart")).to_have_count(6)
    await web.inspect(colleague, "console-overview-phone-zh")


async def test_an_incomplete_draft_is_pointed_out_and_can_still_be_sent(web):
    nurse, patient = await web.staff(), await web.patient()
    await say(patient, "Is there parking at the hospital? And can I get a copy of my scan?")
    await button(patient.locator("aside"), "Ask for a nurse").click()
    await nurse.locator(".entry").first.click()
    await expect(nurse.locator(".questions .unanswered")).to_have_count(2)
    await nurse.get_by_label("Your reply").fill("Yes, there is parking behind the main building.")
    await expect(nurse.locator(".questions .answered")).to_contain_text("parking")
    await expect(nurse.locator(".questions .unanswered")).to_contain_text("copy of my scan")
    await web.inspect(nurse, "console-draft-en")
    await button(nurse, "Send anyway").click()
    await expect(patient.locator(".message.nurse")).to_contain_text("behind the main building")


async def test_a_nurse_sees_why_marks_a_miss_and_pauses_the_answers(web):
    nurse, patient = await web.staff(), await web.patient()
    await say(patient, "Why is it hard to swallow after surgery?")
    await nurse.get_by_role("link", name="Patients").click()
    await nurse.get_by_role("link", name="A-1042").click()
    await nurse.get_by_role("link", name="Patient", exact=True).click()
    await button(nurse, "Why this reply?").click()
    await expect(nurse.get_by_role("group", name="Candidates")).to_contain_text("hard to swallow")
    await web.inspect(nurse, "console-why-en")
    await nurse.keyboard.press("Escape")

    await button(nurse, "Mark as missed").click()
    await nurse.get_by_label("Physical emergency").check()
    await button(nurse, "Mark and raise an alert").click()
    await expect(nurse.locator(".badge")).to_have_text("1")
    await button(nurse, "Pause automatic answers").click()
    await expect(button(nurse, "Resume automatic answers")).to_be_visible()
    reply = await say(patient, "How do I look after my scar?")
    await expect(reply.locator(".answer")).to_have_count(0)
    await expect(patient.locator(".addressee")).to_contain_text("A nurse is replying")


@in_firefox_when_proving
async def test_an_enrolled_patient_gets_a_sheet_and_a_revoked_session_ends(web):
    nurse = await web.staff()
    await press(nurse, nurse.get_by_role("link", name="Patients"))
    await press(nurse, button(nurse, "Enrol a patient"))
    form = nurse.get_by_role("dialog")
    await form.get_by_label("Patient reference").fill(MARKUP)
    await form.get_by_label("Nothing by mouth").select_option("yes")
    await web.inspect(nurse, "console-enrol-en")
    await press(nurse, button(nurse, "Enrol and make a QR code"))
    await expect(nurse.locator(".sheet img")).to_be_visible()
    await web.inspect(nurse, "console-sheet-en")
    patient = await web.follow(await nurse.locator(".sheet code").inner_text(), PHONE)
    await expect(patient.locator(".message.bedside")).to_be_visible()

    await nurse.keyboard.press("Escape")
    await web.inspect(nurse, "console-patients-en")
    await nurse.get_by_role("link", name=MARKUP).click()
    await expect(nurse.locator(".terms").last).to_contain_text("Nothing by mouth: Yes")
    await button(nurse, "Enrol a caregiver").click()
    await nurse.get_by_role("dialog").get_by_label("Name").fill("Daughter")
    await button(nurse, "Enrol and make a QR code").click()
    await expect(nurse.locator(".sheet")).to_contain_text("Daughter")
    await nurse.keyboard.press("Escape")
    await web.inspect(nurse, "console-patient-en")
    await button(nurse, "Revoke").click()
    await button(nurse.get_by_role("dialog"), "Revoke").click()
    await expect(nurse.get_by_role("cell", name="Revoked")).to_be_visible()
    await expect(patient.locator("main.plain h2")).to_be_visible()


async def test_a_lost_connection_is_announced_until_it_is_back(web):
    nurse = await web.staff()
    await nurse.route("**/v1/alerts**", lambda route: route.abort())
    await nurse.reload()
    await expect(nurse.locator(".banner")).to_contain_text("Connection lost")
    await expect(nurse.locator(".list-pane")).not_to_contain_text("Nothing is waiting")
    await web.inspect(nurse, "console-lost-en")
    await nurse.unroute_all()
    await expect(nurse.locator(".banner")).to_be_empty()

    await nurse.get_by_role("link", name="System").click()
    await button(nurse, "Send a test page").click()
    await expect(nurse.locator("main")).to_contain_text("No contact is configured")
    await web.inspect(nurse, "console-system-en")
    await button(nurse, "Sign out").click()
    await expect(nurse.get_by_role("heading", name="Sign in")).to_be_visible()


async def test_another_site_cannot_act_with_a_nurses_cookie(web, llm_server):
    nurse = await web.staff()
    # Any other port is another origin, yet the same site, so the browser does send the cookie.
    await nurse.goto(llm_server.url)
    attempt = "url => fetch(url, {method: 'POST', mode: 'no-cors', credentials: 'include'})"
    async with nurse.expect_response("**/v1/test-page") as response:
        await nurse.evaluate(
            f"url => ({attempt})(url).catch(() => {{}})", f"{web.system.url}/v1/test-page"
        )
    assert (await response.value).status == 403
