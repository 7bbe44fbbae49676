"""Enrolment, links and what becomes of an open page."""

import re

import pytest
from playwright.async_api import expect

from tests.support.pages import button, open_alert, say, submit
from tests.support.ward import CRISIS, body, two_wards
from tests.web.conftest import PHONE, in_firefox_when_proving

pytestmark = pytest.mark.browser
ENGLISH = re.compile(r"[A-Za-z]{3,} [a-z]{2,}")


async def open_patient(web, patient_id, **options):
    nurse = await web.staff(**options)
    await nurse.goto(f"{web.system.url}/console#patient={patient_id}")
    await expect(nurse.locator(".record")).to_be_visible()
    return nurse


async def test_an_edit_on_an_older_page_does_not_undo_a_colleagues(quick):
    patient_id = (await quick.system.enrol())["patient"]["id"]
    lin, wu = await open_patient(quick, patient_id), await open_patient(quick, patient_id)
    for nurse in (lin, wu):
        await button(nurse, "Edit details").click()
    await wu.get_by_label("Nothing by mouth").select_option("yes")
    await wu.get_by_role("dialog").get_by_label("Contact").fill("0911")
    await submit(wu, "Save")
    await expect(wu.get_by_role("dialog")).to_have_count(0)

    await lin.get_by_role("dialog").get_by_label("Contact").fill("0922")
    await submit(lin, "Save")
    await expect(lin.get_by_role("dialog")).to_contain_text("A colleague has just changed")
    await lin.get_by_role("dialog").get_by_label("Contact").fill("")
    await lin.get_by_label("Discharge date").fill("2027-01-05")
    await submit(lin, "Save")
    for kept in ("2027-01-05", "Nothing by mouth: Yes", "0911"):
        await expect(lin.locator(".terms").last).to_contain_text(kept)


async def test_a_twin_is_refused_and_a_reference_a_caregiver_and_a_link_can_be_changed(quick):
    nurse = await open_patient(quick, (await quick.system.enrol("MRN-1010"))["patient"]["id"])
    await button(nurse, "Edit details").click()
    await nurse.get_by_label("Patient reference").fill("MRN-1001")
    await submit(nurse, "Save")
    await expect(nurse.get_by_role("heading", level=1)).to_have_text("MRN-1001")

    await button(nurse, "Make a new QR code").click()
    await expect(nurse.get_by_role("dialog")).to_contain_text("It will stop working")
    await submit(nurse, "Cancel")
    await expect(nurse.locator("main")).to_contain_text("Link not opened yet")
    await button(nurse, "Withdraw access").click()
    await submit(nurse, "Withdraw access")
    await expect(nurse.locator("main")).to_contain_text("No working link or device")

    await button(nurse, "Enrol a caregiver").click()
    await nurse.get_by_role("dialog").get_by_label("Name").fill("May")
    await submit(nurse, "Enrol and make a QR code")
    await submit(nurse, "Close")
    await button(nurse, "Edit caregiver").click()
    await nurse.get_by_role("dialog").get_by_label("Name").fill("Mei")
    await submit(nurse, "Save")
    await expect(nurse.get_by_role("heading", name="Access: Mei")).to_be_visible()
    await quick.inspect(nurse, "console-story-en")
    await button(nurse, "Remove caregiver").click()
    await submit(nurse, "Remove caregiver")
    await expect(nurse.locator("main")).not_to_contain_text("Mei")

    await nurse.get_by_role("link", name="Patients").click()
    await button(nurse, "Enrol a patient").click()
    await nurse.get_by_label("Patient reference").fill("ＭＲＮ-１００１")
    await submit(nurse, "Enrol and make a QR code")
    await expect(nurse.get_by_role("dialog")).to_contain_text("is enrolled already")


@in_firefox_when_proving
async def test_a_roster_is_corrected_enrolled_and_printed(start_quick_ward, browse, tmp_path):
    web = browse(await start_quick_ward(alerts={"wards": two_wards()}))
    nurse, file = await web.staff(locale="zh-TW", wards=["7A"]), tmp_path / "名單.csv"
    await nurse.get_by_role("link", name="病人").click()
    await button(nurse, "匯入名單").click()
    for day, outcome in (("下週三", "第 3 列 C 欄"), ("116/1/5", "已新增 2 位")):
        rows = f"病歷號,姓名,出院日期,床號\nA-1,陳大明,2027/1/4,12\nA-2,林美玉,{day},13\n"
        file.write_bytes(rows.encode("cp950"))
        await nurse.get_by_label("名單（XLSX").set_input_files(file)
        await submit(nurse, "匯入")
        await expect(nurse.get_by_role("dialog")).to_contain_text(outcome)
        said = await nurse.get_by_role("dialog").inner_text()
        assert not ENGLISH.search(said.replace("Head and neck", ""))
        await web.inspect(nurse, f"console-roster-{len(day)}-zh")
    await button(nurse, "顯示 QR code").click()
    await expect(nurse.locator(".sheet")).to_contain_text(["陳大明", "林美玉"])
    await web.inspect(nurse, "console-sheets-zh")
    if web.browser.browser_type.name == "chromium":
        assert len(re.findall(rb"/Type /Page\b", await nurse.pdf())) == 2
    for _ in range(2):
        await button(nurse.get_by_role("dialog").last, "關閉").click()
    await expect(nurse.locator("tbody tr")).to_contain_text(["Head and neck"] * 2)
    await web.inspect(nurse, "console-patients-zh")
    await button(nurse, "新增病人").click()
    await expect(nurse.get_by_label("病房")).to_have_value("7A")
    await web.inspect(nurse, "console-enrol-zh")


async def test_a_caregivers_link_on_the_patients_phone_warns_first(quick):
    phone = await quick.patient(name="Chen")
    await expect(phone.locator("header")).to_contain_text("Signed in as the patient Chen")
    path = f"/v1/patients/{phone.patient_id}/caregivers"
    link = body(await (await quick.system.nurse()).post(path, json={"name": "Mei"}), 201)["link"]
    await phone.goto(link["url"])
    await expect(phone.locator("main")).to_contain_text("signs out whoever uses this phone")
    await quick.inspect(phone, "join-someone-else")
    await phone.get_by_role("link", name="Keep the present chat").click()
    await expect(phone.locator("header")).to_contain_text("Signed in as the patient")
    own_phone = await quick.follow(link["url"], PHONE)
    await expect(own_phone.locator("header")).to_contain_text("Signed in as caregiver Mei")


async def test_erasure_clears_the_open_pages_of_patient_and_nurse(quick):
    nurse, patient = await quick.staff(), await quick.patient()
    await say(patient, "please have a nurse call me about my sister Anna")
    await open_alert(nurse)
    await expect(nurse.locator(".transcript")).to_contain_text("Anna")
    body(
        await (await quick.system.staff("admin")).delete(f"/v1/patients/{patient.patient_id}"), 204
    )
    for page in (nurse, patient):
        await expect(page.locator("body")).not_to_contain_text("Anna")
    await expect(nurse.locator("main")).to_contain_text("It may have been erased")


async def test_a_new_key_is_by_default_one_that_cannot_open_an_enrolled_patients_chat(quick):
    admin, known = await quick.staff(), await quick.system.enrol()
    await admin.get_by_role("link", name="System").click()
    await button(admin, "Create a key").click()
    await admin.get_by_role("dialog").get_by_label("Name").fill("portal")
    await quick.inspect(admin, "console-key-en")
    await submit(admin, "Create a key")
    portal = quick.system.client(await admin.get_by_role("dialog").locator("code").inner_text())
    await quick.system.enrol(by=portal)
    path = f"/v1/patients/{known['patient']['id']}/people/{known['link']['writer_id']}/link"
    body(await portal.post(path), 403)


async def test_the_chinese_console_has_no_english_errors_or_timeline_entries(quick):
    chat = await quick.system.admit("甲一")
    for _ in range(2):
        await chat.say(CRISIS)
    alert = await quick.system.alert(chat, events=2)
    await quick.system.acknowledge(alert | {"event_count": 1})
    nurse = await quick.staff(locale="zh-TW")
    await open_alert(nurse)
    await expect(nurse.locator(".timeline")).to_contain_text("尚未設定聯絡人")
    assert not ENGLISH.search(await nurse.locator(".timeline").inner_text())
    await nurse.get_by_label("您的回覆").fill(" ")
    await nurse.get_by_role("button", name=re.compile("送出")).click()
    await expect(nurse.locator("form .error")).to_have_text("無法完成：請填寫訊息。")
    await nurse.route("**/replies", lambda route: route.fulfill(status=409, json={"detail": "a b"}))
    await nurse.get_by_role("button", name=re.compile("送出")).click()
    await expect(nurse.locator("form .error")).to_contain_text("告訴管理者：409")

    await nurse.get_by_role("link", name="系統").click()
    await expect(nurse.get_by_role("group", name="稽核紀錄")).to_be_visible()
    await quick.inspect(nurse, "console-system-zh")
