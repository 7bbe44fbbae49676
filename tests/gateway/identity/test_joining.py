from datetime import timedelta

import pytest
from sqlalchemy import update

from bedside_database import now
from bedside_gateway import local
from bedside_gateway.identity import tables
from bedside_gateway.local import open_access
from bedside_gateway.privacy.retention import sweep
from tests.support.ward import body

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def ward(shared_ward):
    return shared_ward


async def test_a_preview_does_not_use_a_link_up_but_the_button_does(ward):
    url = (await ward.enrol())["link"]["url"]
    for method in ("GET", "HEAD", "GET"):
        assert (await ward.browser().request(method, url)).status_code == 200
    phone = ward.browser()
    joined = await phone.post(url)
    assert (joined.status_code, joined.headers["location"]) == (303, "/chat")
    assert all(word in joined.headers["set-cookie"] for word in ("HttpOnly", "=lax"))
    body(await phone.post("/v1/conversations"), 201)
    assert (await phone.get(url)).headers["location"] == "/chat"
    spent = await ward.browser().post(url)
    assert spent.status_code == 410
    assert 'href="tel:' in spent.text


async def test_a_double_tap_gets_the_same_session(ward):
    enrolment = await ward.enrol()
    phone, url = ward.browser(), enrolment["link"]["url"]
    await phone.get(url)
    assert [(await phone.post(url)).status_code for _ in range(2)] == [303, 303]
    assert len(await ward.access.sessions.of([enrolment["link"]["writer_id"]])) == 1


async def test_a_caregivers_link_on_the_patients_phone_does_not_open_the_patients_chat(ward):
    enrolment, phone = await ward.enrol(), ward.browser()
    await phone.post(enrolment["link"]["url"])
    path = f"/v1/patients/{enrolment['patient']['id']}/caregivers"
    caregiver = body(await (await ward.nurse()).post(path, json={"name": "Mei"}), 201)
    assert (await phone.get(caregiver["link"]["url"])).status_code == 200


async def test_a_link_ends_when_it_expires_or_is_replaced(ward):
    enrolment, nurse = await ward.enrol(), await ward.nurse()
    person = f"/v1/patients/{enrolment['patient']['id']}/people/{enrolment['link']['writer_id']}"
    newer = body(await nurse.post(f"{person}/link"), 201)
    body(await ward.client().post(enrolment["link"]["url"]), 410)
    expire = update(tables.links).values(expires_at=now() - timedelta(seconds=1))
    await ward.gateway.database.write(lambda connection: connection.execute(expire).close())
    body(await ward.client().post(newer["url"]), 410)


async def test_the_links_that_serve_prints_open_the_chat_and_the_console(ward):
    chat, console = (await local.sign_in_links(ward.access, ward.url)).values()
    body(await ward.client().post(chat.replace("/join/", "/sign-in/link/")), 410)
    body(await ward.client().post(console.replace("/sign-in/link/", "/join/")), 410)
    browser = ward.browser()
    assert [(await browser.post(url)).headers["location"] for url in (chat, console)] == [
        "/chat",
        "/console",
    ]
    assert body(await browser.get("/v1/me"))["roles"] == ["admin", "editor", "nurse"]
    body(await browser.post("/v1/conversations"), 201)


async def test_a_revoked_session_ends_here_at_once_and_elsewhere_at_the_next_read(ward):
    chat, nurse = await ward.admit(), await ward.nurse()
    token = chat.token
    elsewhere = open_access(ward.gateway.database, ward.access.settings)
    await elsewhere.refresh()
    assert elsewhere.sessions.verify(token)
    (session,) = body(await nurse.get(f"/v1/patients/{chat.patient_id}"))["sessions"]
    body(await nurse.delete(f"/v1/patients/{chat.patient_id}/sessions/{session['id']}"), 204)
    body(await chat.client.get("/v1/conversations"), 401)
    assert await elsewhere.sessions.renew(elsewhere.sessions.verify(token)) is None
    await elsewhere.refresh()
    assert elsewhere.sessions.verify(token) is None


async def test_a_browser_renews_and_ends_its_session_without_a_script_seeing_the_token(ward):
    phone = ward.browser()
    await phone.post((await ward.enrol())["link"]["url"])
    renewed = await phone.post("/v1/session/renew")
    assert body(renewed)["token"] is None
    copied = ward.client(renewed.cookies["bedside_session"])
    body(await phone.delete("/v1/session"), 204)
    body(await copied.get("/v1/conversations"), 401)


async def test_another_site_cannot_use_a_browsers_cookie_or_sign_it_in(ward):
    browser = ward.browser()
    chat, console = (await local.sign_in_links(ward.access, ward.url)).values()
    foreign = [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://127.0.0.1:1"},
        {"Origin": f"{ward.url}.example"},
        {"Origin": "null"},
        {"Origin": "https://["},
    ]
    for path, status in (
        (chat, 303),
        (console, 303),
        ("/v1/conversations", 201),
        ("/v1/test-page", 200),
    ):
        for headers in foreign:
            assert (await browser.post(path, headers=headers)).status_code == 403, (path, headers)
        assert (await browser.post(path, headers={"Origin": ward.url})).status_code == status


async def test_a_used_link_leads_its_phone_to_the_chat_long_after_it_has_expired(ward):
    phone, url = ward.browser(), (await ward.enrol())["link"]["url"]
    await phone.post(url)
    await sweep(ward.gateway.eraser, at=now() + timedelta(days=60))
    assert (await phone.get(url)).headers["location"] == "/chat"
