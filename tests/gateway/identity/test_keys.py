from sqlalchemy import select

from bedside_gateway.identity import tables
from bedside_gateway.local import open_access
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body


async def test_a_key_is_stored_as_a_digest_and_works_everywhere_until_revoked(ward):
    admin = await ward.staff("admin")
    issued = body(await admin.post("/v1/keys", json={"name": "portal", "scopes": ["enrol"]}), 201)
    query = select(tables.application_keys)
    stored = await ward.gateway.database.read(lambda connection: connection.execute(query).all())
    assert issued["secret"][-20:] not in repr(stored) + (await admin.get("/v1/keys")).text
    portal, elsewhere = (
        ward.client(issued["secret"]),
        open_access(ward.gateway.database, ward.access.settings),
    )
    assert body(await portal.get("/v1/me"))["permissions"] == ["enrol"]
    await elsewhere.refresh()
    assert elsewhere.keys.verify(issued["secret"])
    body(await admin.delete(f"/v1/keys/{issued['key']['id']}"), 204)
    body(await portal.get("/v1/me"), 401)
    await elsewhere.refresh()
    assert elsewhere.keys.verify(issued["secret"]) is None


async def test_no_key_can_read_transcripts_or_administer(ward):
    admin = await ward.staff("admin")
    for scopes in ([], ["care"], ["screen", "administer"], ["synthetic", "knowledge"], ["root"]):
        body(await admin.post("/v1/keys", json={"name": "x", "scopes": scopes}), 422)


async def test_synthetic_traffic_reaches_no_real_patient_no_nurse_and_no_figure(ward):
    real, nurse = await ward.enrol(), await ward.nurse()
    tester = await ward.application("synthetic", "enrol")
    person = f"/v1/patients/{real['patient']['id']}/people/{real['link']['writer_id']}"
    body(await tester.post(f"{person}/link"), 404)
    chat = await ward.admit(real["patient"]["reference"], by=tester)
    assert (await chat.say(CRISIS))["reply"]["help_lines"]

    async def arrived():
        return body(await tester.get("/v1/synthetic-runs/synthetic"))["events"]

    assert await eventually(arrived, "the synthetic event") == 1
    assert body(await nurse.get("/v1/alerts"))["total"] == 0
    assert [each["id"] for each in body(await nurse.get("/v1/patients"))] == [real["patient"]["id"]]
    total = body(await nurse.get("/v1/overview"))["total"]
    assert (total["activity"]["messages"], total["alerts"]["safety_alerts"]) == (0, 0)


async def test_each_caller_has_their_own_limit_and_a_limited_patient_still_gets_help(start_ward):
    limits = {"application_requests_per_minute": 2, "messages_per_minute": 1}
    ward = await start_ward(access=limits)
    busy, quiet = await ward.application("screen"), await ward.application("screen")
    responses = [await busy.get("/v1/me") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert 0 < int(responses[-1].headers["retry-after"]) <= 30
    body(await quiet.get("/v1/me"))
    chat = await ward.admit()
    await chat.say("hello")
    path = f"/v1/conversations/{chat.id}/messages"
    assert body(await chat.client.post(path, json={"text": "hello"}), 429)["reply"]["help_lines"]
    await chat.client.post(path, json={"text": CRISIS})
    assert "suicidal_ideation" in (await ward.alert(chat))["categories"]
