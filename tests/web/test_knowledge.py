import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from bedside_packs.pack import STARTER
from tests.support.editor import through_libreoffice
from tests.support.packs import imported, saved
from tests.support.pages import MARKUP, button, press, say, submit
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser
QUESTION = "Why is it hard to swallow after surgery?"
NEW_ANSWER = "Ask your speech therapist."


async def upload(editor, path):
    await editor.get_by_label("Workbook").set_input_files(path)
    await press(editor, button(editor, "Upload and build"))


@pytest.mark.slow
async def test_an_uploaded_workbook_changes_an_answer_until_it_is_rolled_back(
    start_ward, browse, build_pack, tmp_path
):
    web = browse(await start_ward(pack=build_pack(STARTER)))
    editor, patient = await web.staff(), await web.patient()
    await press(editor, editor.get_by_role("link", name="Knowledge"))
    (tmp_path / "broken.csv").write_text("question,answer\nMay I swim?,\n")
    await upload(editor, tmp_path / "broken.csv")
    await expect(editor.get_by_role("group", name="Problems")).to_contain_text("row 2")
    await web.inspect(editor, "console-problems-en")
    await expect(editor.get_by_label("Workbook")).to_have_value("")
    (tmp_path / "broken.csv").write_text("question,advise\nMay I swim?,Not yet\n")
    await upload(editor, tmp_path / "broken.csv")
    await expect(editor.get_by_role("cell", name="no answer column")).not_to_contain_text("--map")

    async with editor.expect_download() as download:
        await press(editor, editor.get_by_role("link", name="Download", exact=True))
    await (await download.value).save_as(tmp_path / "ward.xlsx")
    book = load_workbook(tmp_path / "ward.xlsx")
    (old,) = (
        cell
        for row in book.worksheets[0]
        for cell in row
        if str(cell.value).startswith("Swelling and changes to the tongue")
    )
    old.value += f" {NEW_ANSWER}"
    (tmp_path / "ward.xlsx").write_bytes(through_libreoffice(saved(book), tmp_path / "office"))
    await editor.get_by_label("Note for this release").fill(MARKUP)
    await upload(editor, tmp_path / "ward.xlsx")
    await expect(editor.get_by_text("Rows read")).to_be_visible()
    await editor.reload()
    await press(editor, editor.get_by_role("link", name="Review and activate"))
    await expect(editor.locator("ins")).to_have_text([NEW_ANSWER])
    await expect(editor.locator("main")).to_contain_text(
        "Answers added: 0. Changed: 1. Removed: 0."
    )
    warnings = editor.get_by_role("group", name="Warnings about this change").locator("tbody tr")
    await expect(warnings).to_contain_text(
        [f"row {old.row}has changed, but its Traditional Chinese"]
    )
    await expect(warnings).to_have_count(1)
    await editor.get_by_label("Question").fill(QUESTION)
    await editor.keyboard.press("Enter")
    await expect(editor.locator(".preview")).to_contain_text(NEW_ANSWER)
    await web.inspect(editor, "console-release-en")

    await press(editor, button(editor, "Activate"))
    await editor.get_by_label("I have reviewed").check()
    await press(editor, button(editor.get_by_role("dialog"), "Activate"))
    in_service = editor.get_by_role("row").filter(has_text="In service")
    await expect(in_service).not_to_contain_text("Nobody yet")
    await expect(in_service).to_contain_text(MARKUP)
    await web.inspect(editor, "console-knowledge-en")
    await expect(await say(patient, QUESTION)).to_contain_text(NEW_ANSWER)

    await press(editor, button(editor, "Roll back"))
    await editor.go_back()
    await expect(editor.get_by_role("dialog")).to_have_count(0)
    await editor.go_forward()
    await press(editor, button(editor, "Roll back"))
    await press(editor, button(editor.get_by_role("dialog"), "Roll back"))
    await expect(in_service).to_contain_text("Nobody yet")
    await expect(await say(patient, QUESTION)).not_to_contain_text(NEW_ANSWER)


async def test_gaps_become_an_answer_and_a_phrasing_and_harm_takes_a_second_step(
    start_ward, browse, build_pack, tmp_path
):
    ward = await start_ward(pack=build_pack(imported(tmp_path)[0].folder))
    web, chat = browse(ward), await ward.admit()
    for question in ("chemist hours", "May I have bubble tea?"):
        await chat.say(question)
    await ward.write(chat, f"Yes, drink it slowly. {MARKUP}")
    editor = await web.staff()

    async def activate(*, leaving):
        async def reviewed():
            """The page waits only a moment for the new release to be searched."""
            return len((await (await ward.nurse()).get("/v1/gaps")).json()) == leaving

        await submit(editor, "Activate")
        await expect(editor.get_by_text("In service", exact=True)).to_be_visible()
        await eventually(reviewed, "the gap to close")
        await editor.get_by_role("link", name="Unanswered questions", exact=True).click()

    await editor.goto(f"{ward.url}/console#gaps")
    await button(editor.get_by_role("row").filter(has_text="bubble"), "Write an answer").click()
    await expect(editor.locator(".preview")).to_contain_text(MARKUP)
    await expect(editor.get_by_text("This may harm such a patient")).to_be_visible()
    await web.inspect(editor, "console-answer-en")
    await editor.get_by_role("checkbox", name="by mouth").check()
    await editor.reload()
    await editor.get_by_label("The patient's restrictions").select_option("nothing_by_mouth")
    await expect(editor.locator(".preview")).to_contain_text("care team")
    await expect(editor.locator(".preview")).not_to_contain_text("drink it slowly")
    await editor.get_by_role("checkbox", name="by mouth").uncheck()
    await button(editor, "Save and review").click()
    await button(editor, "Activate").click()
    await submit(editor, "Activate")
    await web.inspect(editor, "console-second-step-en")
    await editor.get_by_label("An answer may break a restriction").check()
    await activate(leaving=1)

    await expect(editor.locator("tbody tr")).to_have_count(1)
    await web.inspect(editor, "console-gaps-en")
    await button(editor, "Add to an answer").click()
    await button(editor, "When does the pharmacy close?").click()
    await button(editor, "Save and review").click()
    await expect(editor.locator("ins")).to_have_text(["chemist hours"])
    await button(editor, "Activate").click()
    await activate(leaving=0)
    await expect(editor.get_by_text("None.", exact=True)).to_be_visible()

    await editor.goto(f"{ward.url}/console#answers")
    await expect(editor.get_by_role("link", name="May I have bubble tea?")).to_be_visible()
    await web.inspect(editor, "console-answers-en")
    await editor.get_by_role("link", name="Where is the speech clinic?").click()
    await button(editor, "Retire this answer").click()
    await submit(editor, "Retire this answer")
    await expect(editor.get_by_text("This removes 1 of the 4 answers.")).to_be_visible()

    await editor.goto(f"{ward.url}/console#report")
    await expect(editor.get_by_role("row").filter(has_text="Questions asked")).to_contain_text("2")
    await web.inspect(editor, "console-report-en")
    waits = (
        "import('/static/console/widgets.js').then((it) => [172, 59.5, 3601, 0].map(it.longest))"
    )
    assert await editor.evaluate(waits) == ["2 min 52 s", "1 min", "1 h 1 min", "0 s"]
