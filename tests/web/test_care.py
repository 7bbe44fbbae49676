"""Check-ins, the worklist and follow-up, in a browser."""

import pytest
from playwright.async_api import expect

from tests.support.care import WELL
from tests.support.pages import MARKUP, button, open_alert, replied, say, submit
from tests.support.ward import CRISIS
from tests.web.conftest import SMALL_PHONE, in_firefox_when_proving

pytestmark = pytest.mark.browser


@in_firefox_when_proving
async def test_a_check_in_goes_from_the_console_to_a_phone_and_back_to_the_worklist(quick):
    patient, nurse = await quick.patient(), await quick.staff()
    await nurse.goto(f"{quick.system.url}/console#patient={patient.patient_id}")
    await button(nurse, "Send a check-in now").click()
    await submit(nurse, "Send a check-in now")
    await expect(button(patient, "Stop check-ins")).to_be_visible()
    await quick.inspect(patient, "check-in")
    for label in ("It disturbs sleep or meals", *WELL[1:]):
        await replied(patient, button(patient, label).click())
    await expect(await say(patient, "51")).to_contain_text("51 kg")

    await nurse.get_by_role("link", name="Worklist").click()
    await expect(nurse.locator(".worklist")).to_contain_text("Pain: 6/10")
    await quick.inspect(nurse, "worklist")
    await button(nurse, "Record a contact").click()
    await nurse.get_by_label("Reached the patient").check()
    await submit(nurse, "Save")
    await expect(nurse.locator(".worklist")).to_contain_text("Nobody needs a nurse")
    await nurse.goto(f"{quick.system.url}/console#patient={patient.patient_id}")
    await expect(nurse.locator(".plots figure")).to_have_count(3)
    await quick.inspect(nurse, "patient-observations")


@in_firefox_when_proving
async def test_after_a_crisis_nurse_and_patient_write_one_safety_plan(quick):
    patient, nurse = await quick.patient(SMALL_PHONE), await quick.staff()
    await expect(button(patient, "My safety plan")).to_have_count(0)
    await say(patient, CRISIS)
    await open_alert(nurse)
    await button(nurse.locator(".alert-head"), "Resolve").click()
    await nurse.get_by_label("Could not be reached").check()
    await nurse.get_by_label("An act of suicide").check()
    await quick.inspect(nurse, "resolve-ideation")
    await submit(nurse, "Resolve")
    await expect(nurse.locator(".alert-head")).to_contain_text("Comes back at")

    await nurse.locator(".alert-head h1 a").click()
    await expect(nurse.locator(".record")).to_contain_text("Report by")
    await button(nurse, "Write the safety plan").click()
    await nurse.get_by_label("Who and what I hold on to").fill(MARKUP)
    await submit(nurse, "Write the safety plan")
    await expect(nurse.locator(".record")).to_contain_text(MARKUP)
    await quick.inspect(nurse, "patient-follow-up")

    await button(patient.locator(".own-care"), "My safety plan").click()
    await expect(patient.get_by_role("dialog")).to_contain_text(MARKUP)
    await quick.inspect(patient, "safety-plan")
    await button(patient, "Write or change").click()
    await patient.get_by_label("Getting through the next hour").fill("Walk the dog")
    await quick.inspect(patient, "safety-plan-form")
    await expect(await replied(patient, submit(patient, "Save"))).to_contain_text(
        "in your safety plan"
    )
    await nurse.reload()
    await expect(nurse.locator(".record")).to_contain_text("Walk the dog")
    await patient.context.set_offline(True)
    await button(patient.locator(".own-care"), "My safety plan").click()
    await expect(patient.get_by_role("dialog")).to_contain_text("Walk the dog")
