"""What people do on the pages."""

from playwright.async_api import expect

MARKUP = "<img src=x onerror=alert(1)></script><b>bold</b>"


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
    await expect(target).to_be_visible()
    for _ in range(80):
        if await target.evaluate("node => node === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")


async def press(page, target):
    await tab_to(page, target)
    await page.keyboard.press("Enter")
