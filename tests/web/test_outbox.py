"""What the patient sends is delivered once and in order, whatever happens to the page."""

import json
import random

import pytest
from playwright.async_api import expect

from tests.support.pages import button, replied, say
from tests.support.programs import in_full
from tests.support.waiting import eventually
from tests.support.ward import BLEEDING, CRISIS, body
from tests.web.conftest import SMALL_PHONE, in_firefox_when_proving

pytestmark = pytest.mark.browser


class Network:
    """`cut` drops every call, `deaf` only the answers to sends, and `refusing` only the sends."""

    def __init__(self):
        self.state = "up"

    async def install(self, page):
        await page.context.route("**/v1/**", self._carry)
        return self

    async def _carry(self, route):
        sending = route.request.url.endswith("/messages")
        if self.state == "up" or (self.state != "cut" and not sending):
            return await route.continue_()
        if self.state == "deaf":
            await route.fetch()
        return await route.abort()


async def type_in(page, text):
    await page.locator("#message").fill(text)
    await page.keyboard.press("Enter")


async def received(web, page):
    """What the server has from the patient, once the page has nothing left to send."""
    # A page that has only just loaded shows nothing unsent, since it shows nothing yet.
    await expect(page.locator(".message.patient").first).to_be_attached()
    await expect(page.locator(".unsent")).to_have_count(0)
    await web.system.stored()
    nurse = await web.system.nurse()
    (conversation,) = body(await nurse.get(f"/v1/patients/{page.patient_id}"))["conversations"]
    messages = body(await nurse.get(f"/v1/transcripts/{conversation['id']}"))["messages"]
    return [it["text"] or it["tapped"][0] for it in messages if it["author"] == "patient"]


@in_firefox_when_proving
async def test_a_failed_yes_is_not_lost_to_a_later_tap(quick):
    page = await quick.patient()
    question = await say(page, CRISIS)
    network = await Network().install(page)
    network.state = "refusing"
    await button(question, "Yes").click()
    await expect(page.locator(".failure")).to_be_visible()
    network.state = "up"
    await button(page.locator("aside"), "Ask for a nurse").click()
    assert await received(quick, page) == [CRISIS, "Yes", "Ask for a nurse"]
    assert (await quick.system.alert(page, events=3))["urgency"] == "emergency"


async def test_words_typed_into_a_page_loaded_in_an_outage_survive_a_reload_in_english(quick):
    page = await quick.patient(SMALL_PHONE)
    network = await Network().install(page)
    network.state = "cut"
    await page.reload()
    await type_in(page, "first")
    await type_in(page, "second")
    await page.locator("#message").fill("half a thought")
    await page.reload()
    await expect(page.locator(".unsent .patient .bubble")).to_have_text(["first", "second"])
    await expect(page.locator(".failure")).to_contain_text("may not have reached")
    await expect(page.locator("#message")).to_have_value("half a thought")
    await quick.inspect(page, "chat-queue-en")
    network.state = "up"
    assert await received(quick, page) == ["first", "second"]


async def test_what_the_released_page_had_kept_is_sent(quick):
    page = await quick.patient()
    nurse = await quick.system.nurse()
    (conversation,) = body(await nurse.get(f"/v1/patients/{page.patient_id}"))["conversations"]
    kept = [{"key": "1-2", "text": "kept", "choices": [], "labels": [], "after": 1}]
    item = [f"bedside.1.unsent.{conversation['id']}", json.dumps(kept)]
    await page.evaluate("item => localStorage.setItem(...item)", item)
    await page.reload()
    await expect(page.locator(".message.bedside")).to_have_count(2)
    assert await received(quick, page) == ["kept"]


async def test_a_failed_message_hides_neither_instructions_nor_the_nurse(quick):
    page = await quick.patient(SMALL_PHONE)
    network = await Network().install(page)
    network.state = "deaf"
    await type_in(page, BLEEDING)
    await expect(page.locator(".message .important").first).to_be_in_viewport(ratio=0.9)
    network.state = "refusing"
    await type_in(page, "please hurry")
    await expect(page.locator(".failure")).to_be_visible()
    path = f"/v1/patients/{page.patient_id}/messages"
    body(await (await quick.system.nurse()).post(path, json={"text": "I am calling now."}), 201)
    await expect(page.locator(".message.nurse .bubble")).to_be_in_viewport(ratio=0.9)


async def test_a_slow_answer_does_not_hold_back_a_crisis(quick, services):
    page = await quick.patient()
    services.retriever.hang()
    await type_in(page, "When can I shower?")
    await eventually(lambda: services.retriever.calls, "the search")
    await expect((await say(page, CRISIS)).locator(".calm")).to_be_visible()
    services.mend()


async def test_another_writers_unsent_words_are_neither_shown_nor_sent(quick):
    page = await quick.patient()
    network = await Network().install(page)
    network.state = "refusing"
    await type_in(page, "private")
    await expect(page.locator(".failure")).to_be_visible()
    nurse, path = await quick.system.nurse(), f"/v1/patients/{page.patient_id}"
    link = body(await nurse.post(f"{path}/caregivers", json={"name": "Mei"}), 201)["link"]
    await page.goto(link["url"])
    network.state = "up"
    await page.get_by_role("button").click()
    await expect(page.locator(".message.bedside")).to_have_count(1)
    await replied(page, type_in(page, "hello"))
    await expect(page.locator(".message.patient .bubble")).to_have_text(["hello"])


@pytest.mark.parametrize("seed", [0, *(pytest.param(it, marks=in_full) for it in (1, 2))])
async def test_random_cuts_reloads_and_taps_deliver_each_once_and_in_order(
    start_quick_ward, browse, seed
):
    web = browse(await start_quick_ward(access={"messages_per_minute": 10_000}))
    page, chance, sent = await web.patient(), random.Random(seed), []
    network = await Network().install(page)
    for step in range(25):
        action = chance.choice(["type", "type", "tap", "network", "network", "reload"])
        if action == "type":
            sent.append(chance.choice(["ok", f"note {step}"]))
            await type_in(page, sent[-1])
        elif action == "tap":
            sent.append("Ask for a nurse")
            await button(page.locator("aside"), sent[-1]).click()
        elif action == "network":
            network.state = chance.choice(["up", "cut", "deaf", "refusing"])
        else:
            await page.reload()
    network.state = "up"
    assert await received(web, page) == sent
    await expect(page.locator(".message.patient .bubble")).to_have_text(sent)
