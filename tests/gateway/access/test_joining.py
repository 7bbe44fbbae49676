import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import update

from bedside_database import now
from bedside_gateway.access import local, tables
from bedside_gateway.access.control import Access
from bedside_gateway.access.settings import AccessSettings
from bedside_gateway.store.tables import SCHEMA
from tests.support.ward import CRISIS, body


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


async def test_of_many_who_use_a_link_at_once_one_gets_in(ward_on_each_database):
    ward = ward_on_each_database
    url = (await ward.enrol())["link"]["url"]
    responses = await asyncio.gather(*(ward.client().post(url) for _ in range(8)))
    assert sorted(response.status_code for response in responses) == [200] + [410] * 7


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
    await ward.context.database.write(lambda connection: connection.execute(expire).close())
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
    elsewhere = Access(ward.context.database, ward.access.settings)
    await elsewhere.refresh()
    assert elsewhere.sessions.verify(token)
    (session,) = body(await nurse.get(f"/v1/patients/{chat.patient_id}"))["sessions"]
    body(await nurse.delete(f"/v1/patients/{chat.patient_id}/sessions/{session['id']}"), 204)
    body(await chat.client.get("/v1/conversations"), 401)
    assert await elsewhere.sessions.renew(elsewhere.sessions.verify(token)) is None
    await elsewhere.refresh()
    assert elsewhere.sessions.verify(token) is None


async def test_renewal_moves_a_session_to_the_new_key_and_the_current_enrolment(ward, start_ward):
    chat, nurse = await ward.admit(), await ward.nurse()
    body(await nurse.patch(f"/v1/patients/{chat.patient_id}", json={"can_speak": False}))
    old, new = ward.access.settings.signing_keys.get_secret_value(), "n" * 32

    during = await start_ward(access={"signing_keys": f"{new},{old}"})
    renewed = body(await during.client(chat.token).post("/v1/session/renew"))["token"]
    after = Access(ward.context.database, AccessSettings.load(signing_keys=new))
    assert after.sessions.verify(renewed).can_speak is False
    assert after.sessions.verify(chat.token) is None


async def test_behind_https_links_use_the_public_address_and_cookies_are_secure(start_ward):
    ward = await start_ward(access={"public_url": "https://ask.example/"})
    url = (await ward.enrol())["link"]["url"]
    assert url.startswith("https://ask.example/join/")
    joined = await ward.browser().post(url.removeprefix("https://ask.example"))
    assert "Secure" in joined.headers["set-cookie"]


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


@pytest.mark.postgres
async def test_a_session_gets_a_crisis_reply_and_a_nurse_the_alert_with_the_database_hung(
    postgres, postgres_url, start_ward
):
    SCHEMA.upgrade(postgres_url)
    ward = await start_ward(
        gateway_database_url=postgres_url, database_seconds=1, store_wait_seconds=0.2
    )
    chat, revoked = await ward.admit(), await ward.admit("MRN-2")
    portal, nurse = await ward.application("screen"), await ward.nurse()
    body(await revoked.client.delete("/v1/session"), 204)
    postgres.hang()
    try:
        assert (await chat.say(CRISIS))["reply"]["help_lines"]
        body(await revoked.client.post("/v1/conversations"), 401)
        assert body(await portal.post("/v1/screen", json={"text": CRISIS}))["suicidal_ideation"]
        path = f"/v1/alerts/{(await ward.alert(chat))['id']}"
        assert body(await nurse.get(path))["complete"] is False
        taken = body(await nurse.post(f"{path}/acknowledge", json={"seen_events": 1}))
        assert taken["state"] == "acknowledged"
    finally:
        postgres.resume()
