"""Photos, LINE and the pager's contacts, in a browser."""

import pytest
from playwright.async_api import expect

from tests.support.alerts import paging_settings
from tests.support.pages import button, open_alert, replied, reply, say
from tests.support.photos import photo
from tests.support.ward import CRISIS
from tests.web.conftest import in_firefox_when_proving

pytestmark = pytest.mark.browser


def attach(page, content, name="wound.heic"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    return page.locator("input[type=file]").set_input_files(file)


@in_firefox_when_proving
async def test_a_photo_reaches_the_nurse_and_never_holds_up_words(quick):
    patient, nurse = await quick.patient(), await quick.staff()
    await attach(patient, b"not a photo")
    await expect(patient.locator(".failure")).to_contain_text("That file was not sent")
    await expect(await replied(patient, attach(patient, photo("HEIF")))).to_contain_text("a nurse")
    await expect(patient.locator(".media img")).to_have_js_property("naturalWidth", 320)
    await quick.inspect(patient, "photo-sent")
    await open_alert(nurse)
    await expect(nurse.locator(".media img")).to_have_js_property("naturalWidth", 320)
    await quick.inspect(nurse, "photo-seen")

    await patient.route("**/media", lambda route: route.abort())
    await attach(patient, photo())
    await expect(await say(patient, CRISIS)).to_contain_text("1925")
    await patient.unroute("**/media")
    await button(patient.locator(".failure"), "Send again").click()
    await expect(nurse.locator(".media img")).to_have_count(2)


async def test_the_console_prints_the_line_code_and_shows_what_did_not_arrive(
    start_line_ward, browse
):
    ward = await start_line_ward(line_account_id="ward")
    web, phone = browse(ward), await ward.linked()
    await phone.say(CRISIS)
    await phone.deliver(phone.unsend(phone.sent))
    await phone.block()
    nurse = await web.staff()
    await open_alert(nurse)
    await reply(nurse, "Are you there?")
    await expect(nurse.locator(".message.nurse")).to_contain_text("LINE account blocked")
    await expect(nurse.locator(".message.patient")).to_contain_text("This message was unsent")
    await web.inspect(nurse, "line-blocked")
    await nurse.goto(f"{ward.url}/console#patient={phone.patient_id}")
    await expect(nurse.locator("main")).to_contain_text("LINE: blocked")
    await button(nurse, "Make a new QR code").click()
    await nurse.get_by_role("dialog").locator("button.primary, button.danger").click()
    await expect(nurse.get_by_alt_text("QR code for LINE")).to_be_visible()
    await expect(nurse.locator(".sheet")).to_contain_text("BEDSIDE-")
    await web.inspect(nurse, "line-sheet")


async def test_opening_a_test_pages_link_proves_that_contact(start_quick_ward, browse, receiver):
    web = browse(await start_quick_ward(alerts=paging_settings(receiver)))
    nurse = await web.staff()
    await nurse.goto(f"{web.system.url}/console#system")
    await expect(nurse.get_by_text("Not proven", exact=True)).to_have_count(5)
    await button(nurse, "Send a test page").click()
    await expect(nurse.get_by_text("Taken", exact=True)).to_have_count(5)
    await nurse.goto(receiver.pages(to="duty")[0]["link"])
    # The audit log on the same page names the contact too.
    proven = nurse.get_by_role("row").filter(has=nurse.get_by_text("Proven", exact=True))
    await expect(proven).to_contain_text("duty")
    await expect(nurse.get_by_text("Not proven", exact=True)).to_have_count(4)
    await web.inspect(nurse, "contacts-proven")
