"""What people do on the pages."""

import re

from playwright.async_api import expect

MARKUP = "<img src=x onerror=alert(1)></script><b>bold</b>"
_IS_BEHIND = """node => Boolean(
    document.activeElement.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING)"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def replied(page, action):
    """Do something in the chat, and return Bedside's reply to it."""
    replies = page.locator(".message.bedside")
    before = await replies.count()
    await action
    await expect(replies).to_have_count(before + 1)
    return replies.nth(before)


async def say(page, text):
    await page.locator("#message").fill(text)
    return await replied(page, page.keyboard.press("Enter"))


async def tab_to(page, target):
    """Reach a control with the Tab key alone."""
    await page.bring_to_front()
    await expect(target).to_be_visible()
    for _ in range(80):
        if await target.evaluate("node => node === document.activeElement"):
            return
        # Going round the other way would lead through Firefox's own toolbar.
        await page.keyboard.press("Shift+Tab" if await target.evaluate(_IS_BEHIND) else "Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")


async def press(page, target):
    await tab_to(page, target)
    await page.keyboard.press("Enter")


async def open_alert(nurse, text=""):
    await nurse.locator(".list-pane > .queue .entry", has_text=text).first.click()
    await expect(nurse.locator(".alert-head h1")).to_contain_text(text)


async def submit(page, verb):
    """Press a dialog's own button."""
    await button(page.get_by_role("dialog"), verb).click()


async def reply(nurse, text):
    await nurse.get_by_label("Your reply").fill(text)
    await nurse.get_by_role("button", name=re.compile("^Send")).click()
    await expect(nurse.locator(".message.nurse", has_text=text)).to_have_count(1)


async def resolve(nurse, note=""):
    await button(nurse.locator(".alert-head"), "Resolve").click()
    await nurse.get_by_label("Contacted and assessed").check()
    await nurse.get_by_label("Note (optional)").fill(note)
    await submit(nurse, "Resolve")


async def lose_the_reply(route):
    await route.fetch()
    await route.abort()
