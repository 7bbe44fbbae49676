import pytest
from playwright.async_api import expect

from tests.support.pages import button, open_alert, replied, say
from tests.support.ward import CRISIS
from tests.web.conftest import LAPTOP, SMALL_PHONE, in_both_browsers

pytestmark = pytest.mark.browser
IN_CHINESE = "我今晚想自殺"


@in_both_browsers
async def test_the_safety_question_its_buttons_and_the_emergency_number_fit_a_small_phone(
    quick, services
):
    services.safety.verdicts[IN_CHINESE] = {"suicidal_ideation": True}
    for language, text in {"en": CRISIS, "zh-Hant": IN_CHINESE}.items():
        page = await quick.patient(SMALL_PHONE, language=language, reference=language)
        assert (await page.locator(".thread").bounding_box())["y"] < 110
        await quick.inspect(page, f"chat-small-welcome-{language}")
        reply = await say(page, text)
        for _ in ("as it arrives", "after a reload"):
            await expect(reply.locator(".options button")).to_have_count(2)
            shown = [reply.locator(".question"), page.locator(".help-buttons a[href='tel:119']")]
            for part in (*shown, *await reply.locator(".options button").all()):
                await expect(part).to_be_in_viewport(ratio=0.98)
            await quick.inspect(page, f"chat-small-question-{language}")
            await page.reload()


async def test_a_ticked_menu_shows_its_confirm_button_and_send_works_too(web):
    page = await web.patient(SMALL_PHONE, treatment_phase="after_surgery")
    menu = await say(page, "eating is a problem, is that normal")
    option = menu.locator("[aria-pressed]").first
    label = await option.locator("span").nth(1).inner_text()
    await option.click()
    await expect(button(page, "Send my choices").last).to_be_in_viewport(ratio=0.98)
    await web.inspect(page, "chat-small-menu-en")
    await replied(page, button(page, "Send").click())
    await expect(page.locator(".message.patient .bubble").last).to_have_text(label)


async def test_a_double_tap_does_not_press_the_next_replys_button(quick):
    page = await quick.patient(SMALL_PHONE)
    question = await say(page, CRISIS)
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 5"))
    after = await replied(page, button(question, "No").click())
    target = after.locator("button").first
    await target.evaluate("node => node.scrollIntoView()")
    box = await target.bounding_box()
    await page.mouse.click(box["x"] + 20, box["y"] + 20, click_count=2)
    await expect(page.locator(".message.patient")).to_have_count(2)
    await page.clock.resume()
    await replied(page, target.click())


async def test_on_a_laptop_the_patients_number_is_in_view_with_what_they_wrote(quick):
    nurse, patient = await quick.staff(LAPTOP), await quick.patient(can_speak=False, name="Chen")
    await say(patient, CRISIS)
    await open_alert(nurse)
    await expect(nurse.get_by_text("0912 000 111").first).to_be_in_viewport()
    await expect(nurse.locator(".message.patient .bubble")).to_be_in_viewport(ratio=0.98)
    await quick.inspect(nurse, "console-laptop-en")
