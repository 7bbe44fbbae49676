import os
from pathlib import Path

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from bedside_gateway.identity.callers import Role
from tests.support.programs import in_full, program

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 600}
LAPTOP = {"width": 1280, "height": 800}
DESKTOP = {"width": 1440, "height": 900}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PATIENCE_MS = int(os.environ.get("BEDSIDE_BROWSER_PATIENCE_MS", 60_000))
# The hash of an empty rule that Playwright inserts before it takes a picture in Firefox.
SCREENSHOT_STYLE = "YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA="
in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
in_firefox_when_proving = pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=in_full)], indirect=True
)


class Browsing:
    """Opens pages as people do, from their links, and collects what goes wrong in them."""

    def __init__(self, browser, system):
        self.browser = browser
        self.system = system
        self.faults = []

    async def blank(self, viewport, locale="en-GB"):
        context = await self.browser.new_context(viewport=viewport, locale=locale)
        context.set_default_timeout(PATIENCE_MS)
        page = await context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_violation)
        page.on("request", self._note_outside_request)
        return page

    async def follow(self, url, viewport, locale="en-GB"):
        page = await self.blank(viewport, locale)
        await page.goto(url)
        await page.get_by_role("button").click()
        return page

    async def patient(self, viewport=PHONE, **details):
        nurse = await self.system.staff("nurse")
        body = {"reference": "A-1042", "language": "en", "contact": "0912 000 111", **details}
        enrolment = (await nurse.post("/v1/patients", json=body)).raise_for_status().json()
        page = await self.follow(enrolment["link"]["url"], viewport)
        await expect(page.locator(".message.bedside")).to_be_visible()
        page.patient_id = enrolment["patient"]["id"]
        return page

    async def staff_link(self, name="Nurse Lin", *wards):
        link = await self.system.access.links.for_staff(Role, name=name, wards=wards)
        return self.system.url + link.path

    async def staff(self, viewport=DESKTOP, locale="en-GB", name="Nurse Lin", wards=()):
        page = await self.follow(await self.staff_link(name, *wards), viewport, locale)
        await expect(page.get_by_role("navigation")).to_be_visible()
        return page

    async def inspect(self, page, name):
        """No accessibility violation and no sideways scrolling. Keeps a picture, if asked to."""
        if folder := os.environ.get("BEDSIDE_SCREENSHOTS"):
            path = Path(folder) / f"{name}-{self.browser.browser_type.name}.png"
            await page.screenshot(path=path)
        found = await Axe().run(page, options={"runOnly": WCAG_22_AA})
        assert not found.violations_count, f"{name}: {found.generate_report()}"
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_outside_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            self.faults.append(request.url)


@pytest.fixture
async def browser(request):
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        if getattr(request, "param", "") == "firefox":
            browser = await playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=program("firefox-esr", "firefox"),
                firefox_user_prefs={"network.dns.disabled": True},
            )
        else:
            executable = program("chromium", "chromium-browser", "google-chrome")
            browser = await playwright.chromium.launch(executable_path=executable)
        yield browser
        await browser.close()


@pytest.fixture
async def browse(browser):
    """Gives a browser on a system."""
    opened = []

    def start(system):
        opened.append(Browsing(browser, system))
        return opened[-1]

    yield start
    faults = [fault for browsing in opened for fault in browsing.faults]
    assert [fault for fault in faults if SCREENSHOT_STYLE not in fault] == []


@pytest.fixture
def web(ward, browse):
    return browse(ward)


@pytest.fixture
def quick(quick_ward, browse):
    return browse(quick_ward)
