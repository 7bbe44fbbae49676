import asyncio

import pytest

from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.local import open_access
from bedside_gateway.schema import SCHEMA
from tests.support.ward import CRISIS, body


async def test_of_many_who_use_a_link_at_once_one_gets_in(ward_on_each_database):
    ward = ward_on_each_database
    url = (await ward.enrol())["link"]["url"]
    responses = await asyncio.gather(*(ward.client().post(url) for _ in range(8)))
    assert sorted(response.status_code for response in responses) == [200] + [410] * 7


async def test_renewal_moves_a_session_to_the_new_key_and_the_current_enrolment(ward, start_ward):
    chat, nurse = await ward.admit(), await ward.nurse()
    body(await nurse.patch(f"/v1/patients/{chat.patient_id}", json={"can_speak": False}))
    old, new = ward.access.settings.signing_keys.get_secret_value(), "n" * 32

    during = await start_ward(access={"signing_keys": f"{new},{old}"})
    renewed = body(await during.client(chat.token).post("/v1/session/renew"))["token"]
    after = open_access(ward.gateway.database, AccessSettings.load(signing_keys=new))
    assert after.sessions.verify(renewed).can_speak is False
    assert after.sessions.verify(chat.token) is None


async def test_behind_https_links_use_the_public_address_and_cookies_are_secure(start_ward):
    ward = await start_ward(access={"public_url": "https://ask.example/"})
    url = (await ward.enrol())["link"]["url"]
    assert url.startswith("https://ask.example/join/")
    joined = await ward.browser().post(url.removeprefix("https://ask.example"))
    assert "Secure" in joined.headers["set-cookie"]


@pytest.mark.postgres
async def test_a_session_gets_a_crisis_reply_and_a_nurse_the_alert_with_the_database_hung(
    postgres, postgres_url, start_ward
):
    SCHEMA.upgrade(postgres_url)
    ward = await start_ward(
        gateway_database_url=postgres_url, database_seconds=1, store_wait_seconds=0.2
    )
    chat, revoked = await ward.admit(), await ward.admit()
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
