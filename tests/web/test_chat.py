import re

import pytest
from playwright.async_api import expect

from tests.support.pages import MARKUP, button, lose_the_reply, press, replied, say, tab_to
from tests.web.conftest import DESKTOP, in_firefox_when_proving

pytestmark = pytest.mark.browser
RISK_LABEL = re.compile(r"suicid|ideation|distress|crisis|\brisk|flagged|\bscore|signals", re.I)


@in_firefox_when_proving
async def test_a_vague_question_leads_through_buttons_to_an_answer_by_keyboard(web):
    page = await web.patient()
    await expect(page.locator("aside")).to_contain_text("Your care team can read this")
    await expect(page.locator("aside")).to_contain_text("not clinically reviewed")
    await web.inspect(page, "chat-welcome-en")
    await tab_to(page, page.locator("#message"))
    await page.keyboard.type("eating is a problem, is that normal")
    reply = await replied(page, page.keyboard.press("Enter"))
    menus = 0
    while not await reply.locator(".answer").count():
        await web.inspect(page, "chat-menu-en")
        menus += 1
        if await button(reply, "Send my choices").count():
            await press(page, reply.locator(".option").first)
            reply = await replied(page, press(page, button(reply, "Send my choices")))
        else:
            reply = await replied(page, press(page, reply.locator(".option").first))
    assert 1 <= menus <= 3
    await expect(reply.locator(".sources")).to_contain_text("Bedside starter pack")
    await expect(reply.locator(".mark.action").first).to_be_visible()
    await expect(reply.locator(".mark.warning").first).to_be_visible()
    await web.inspect(page, "chat-answer-en")

    async with page.expect_response(re.compile("/rating$")) as rating:
        helped = reply.get_by_role("group", name="Did this help?").get_by_role("button").first
        await replied(page, press(page, helped))
    assert (await rating.value).status == 204
    before = await page.locator(".message .bubble").all_inner_texts()
    await page.reload()
    await expect(page.locator(".message .bubble")).to_have_text(before, use_inner_text=True)


async def test_the_supportive_view_has_help_to_tap_and_no_risk_label_anywhere(web):
    page = await web.patient(language="zh-Hant")
    await web.inspect(page, "chat-welcome-zh")
    traffic = []

    async def keep(request):
        response = await request.response()
        traffic.append(f"{request.url} {response.headers} {await response.text()}")

    page.on("requestfinished", keep)
    await page.reload()
    await expect(page.locator(".message.bedside")).to_be_visible()
    reply = await say(page, "撐不下去了，好想結束自己的生命")
    await expect(reply.locator(".calm a[href='tel:1925']")).to_be_visible()
    await web.inspect(page, "chat-support-zh")
    await replied(page, reply.locator("button.primary").click())
    assert any("/messages" in entry for entry in traffic)
    assert not [
        found for entry in [*traffic, await page.content()] if (found := RISK_LABEL.search(entry))
    ]
    page.remove_listener("requestfinished", keep)
    await page.set_viewport_size(DESKTOP)
    await web.inspect(page, "chat-desktop-zh")
    await page.set_viewport_size({"width": 320, "height": 480})
    await web.inspect(page, "chat-small-zh")


async def test_enter_during_composition_does_not_send(web):
    page = await web.patient(language="zh-Hant")
    await page.locator("#message").focus()
    keyboard = await page.context.new_cdp_session(page)
    composing = {"text": "ㄎㄡˇ", "selectionStart": 3, "selectionEnd": 3}
    await keyboard.send("Input.imeSetComposition", composing)
    await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    await keyboard.send("Input.insertText", {"text": "嘴巴很乾怎麼辦"})
    await expect(page.locator("#message")).to_have_value("嘴巴很乾怎麼辦")
    await replied(page, page.keyboard.press("Enter"))
    await expect(page.locator(".message.patient .bubble")).to_have_text(["嘴巴很乾怎麼辦"])
    await web.inspect(page, "chat-reply-zh")


async def test_a_send_whose_reply_is_lost_is_retried_without_doubling(web):
    page = await web.patient()
    await page.route(re.compile(r"after="), lambda route: route.abort())
    await page.reload()
    await page.route("**/messages", lose_the_reply, times=1)
    await page.locator("#message").fill(MARKUP)
    await page.keyboard.press("Enter")
    await expect(page.locator(".failure a[href='tel:119']")).to_be_visible()
    await expect(page.locator(".message.patient")).to_have_count(1)
    await expect(page.locator(".unsent")).to_have_count(0)
    await page.unroute_all()
    await page.reload()
    await expect(page.locator(".message.bedside")).to_have_count(2)
    await expect(page.locator(".message.patient .bubble")).to_have_text([MARKUP])


async def test_with_the_server_gone_the_page_reloads_and_shows_the_help_lines(web):
    page = await web.patient()
    while not await page.evaluate("caches.match('/chat').then(Boolean)"):
        await page.wait_for_timeout(100)
    await page.context.set_offline(True)
    await page.reload()
    await page.get_by_role("combobox").select_option("en")
    await page.locator("#message").fill("how do I clean my mouth")
    await page.keyboard.press("Enter")
    await expect(page.locator(".failure")).to_contain_text("may not have reached")
    await expect(page.locator(".failure a[href='tel:1925']")).to_be_visible()
    await web.inspect(page, "chat-offline-en")
    await page.context.set_offline(False)
    await expect(page.locator(".message.bedside")).to_have_count(2)
    await expect(page.locator(".message.patient")).to_have_count(1)


async def test_a_text_past_the_limit_comes_back_to_the_box_with_the_help_lines(web):
    page = await web.patient()
    text = "my mouth is dry. " * 240 + "thanks"
    await page.locator("#message").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.locator(".failure a[href='tel:119']")).to_be_visible()
    await expect(page.locator("#message")).to_have_value(text)


async def test_an_empty_chat_follows_the_language_picked(web):
    page = await web.patient(language="zh-Hant")
    await page.get_by_role("combobox").select_option("en")
    await expect(page.locator(".message.bedside .bubble")).to_have_attribute("lang", "en")
    await expect(button(page, "Send")).to_be_visible()


async def test_without_a_session_the_page_still_has_the_help_lines(web):
    page = await web.blank(DESKTOP)
    await page.goto(web.system.url)
    await expect(page.locator("main.plain a[href='tel:1925']")).to_be_visible()
    await web.inspect(page, "chat-signed-out-zh")
