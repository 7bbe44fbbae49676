import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from bedside_packs.pack import STARTER
from tests.support.pages import MARKUP, button, press, say

pytestmark = pytest.mark.browser
QUESTION = "Why is it hard to swallow after surgery?"
NEW_ANSWER = f"Swelling makes swallowing hard for a while. {MARKUP}"


async def upload(editor, path):
    await editor.get_by_label("Workbook").set_input_files(path)
    await press(editor, button(editor, "Upload and build"))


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
    (tmp_path / "half.csv").write_text("question,advise\nMay I swim?,Not yet\n")
    await upload(editor, tmp_path / "half.csv")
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
    old.value = NEW_ANSWER
    book.save(tmp_path / "ward.xlsx")
    await upload(editor, tmp_path / "ward.xlsx")
    await press(editor, editor.get_by_role("link", name="Review and activate"))
    await expect(editor.locator("ins")).to_have_text([NEW_ANSWER])
    await editor.get_by_label("Question").fill(QUESTION)
    await editor.keyboard.press("Enter")
    await expect(editor.get_by_role("group", name="Candidates")).to_contain_text(NEW_ANSWER)
    await web.inspect(editor, "console-release-en")

    await press(editor, button(editor, "Activate"))
    await editor.get_by_label("I have reviewed").check()
    await press(editor, button(editor.get_by_role("dialog"), "Activate"))
    in_service = editor.get_by_role("row").filter(has_text="In service")
    await expect(in_service).not_to_contain_text("Nobody yet")
    await expect(in_service).to_be_visible()
    await web.inspect(editor, "console-knowledge-en")
    await expect(await say(patient, QUESTION)).to_contain_text(MARKUP)

    await press(editor, button(editor, "Roll back"))
    await editor.go_back()
    await expect(editor.get_by_role("dialog")).to_have_count(0)
    await editor.go_forward()
    await press(editor, button(editor, "Roll back"))
    await press(editor, button(editor.get_by_role("dialog"), "Roll back"))
    await expect(in_service).to_contain_text("Nobody yet")
    await expect(await say(patient, QUESTION)).to_contain_text("changes to the tongue")
