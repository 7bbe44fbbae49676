import asyncio

from tests.support.ward import CRISIS, body


async def test_a_crisis_goes_from_the_queue_to_a_reply_and_a_resolution(ward_on_each_database):
    ward = ward_on_each_database
    chat = await ward.admit(contact="text 0900 000 000", can_speak=False)
    lin, wu = await ward.nurse(), await ward.nurse("Nurse Wu")
    version = body(await wu.get("/v1/alerts"))["version"]
    watching = asyncio.create_task(wu.get("/v1/alerts/changes", params={"version": version}))
    await chat.say(CRISIS)
    assert body(await watching)["version"] != version

    alert = await ward.alert(chat)
    assert (alert["patient_reference"], alert["author"]) == ("MRN-1", "patient")
    path = f"/v1/alerts/{alert['id']}"
    detail = body(await lin.get(path))
    assert detail["patient"]["contact"] == "text 0900 000 000"
    (said,) = [m for m in detail["transcripts"][0]["messages"] if m["author"] == "patient"]
    assert any("kill myself" in CRISIS[s["start"] : s["end"]] for s in said["signals"])

    before = len(await chat.messages())
    for _ in range(2):
        body(await lin.post(f"{path}/acknowledge", json={"seen_events": 1}))
        reply = {"json": {"text": "I am coming."}, "headers": {"Idempotency-Key": "once"}}
        body(await lin.post(f"/v1/transcripts/{chat.id}/replies", **reply), 201)
    assert body(await wu.get("/v1/alerts"))["alerts"][0]["acknowledged_by"] == "Nurse Lin"
    await ward.resolve(body(await wu.get(path))["alert"])
    seen, written = (await chat.messages())[before:]
    assert "seen" in seen["text"]
    assert (written["author"], written["text"]) == ("nurse", "I am coming.")
    assert body(await wu.get("/v1/alerts"))["total"] == 0
    assert body(await wu.get("/v1/alerts?state=resolved"))["alerts"][0]["reason"] == "contacted"

    admin = await ward.staff("admin")
    trail = body(await admin.get("/v1/audit", params={"patient_id": chat.patient_id}))
    expected = {"patient.enrol", "session.open", "alert.read", "reply.send", "alert.resolve"}
    assert expected <= {entry["action"] for entry in trail}


async def test_a_message_that_the_nurse_has_not_seen_is_neither_resolved_nor_called_seen(ward):
    chat, nurse = await ward.admit(), await ward.nurse()
    for _ in range(2):
        await chat.say(CRISIS)
    path = f"/v1/alerts/{(await ward.alert(chat, events=2))['id']}"
    before = await chat.messages()
    assert body(await nurse.post(f"{path}/acknowledge", json={"seen_events": 1}))["state"] == "open"
    body(await nurse.post(f"{path}/resolve", json={"seen_events": 1, "reason": "other"}), 409)
    assert await chat.messages() == before


async def test_a_caregiver_has_their_own_conversation_and_the_alert_says_who_wrote(ward):
    patient, nurse = await ward.admit(), await ward.nurse()
    base = f"/v1/patients/{patient.patient_id}"
    link = body(await nurse.post(f"{base}/caregivers", json={"name": "Mei"}), 201)["link"]
    caregiver = await ward.join(link, patient.patient_id)
    for reader, other in ((caregiver, patient), (patient, caregiver)):
        body(await reader.client.get(f"/v1/conversations/{other.id}"), 404)
    await caregiver.say(CRISIS)
    detail = body(await nurse.get(f"/v1/alerts/{(await ward.alert(patient))['id']}"))
    assert detail["alert"]["author"] == "caregiver"
    assert [each["conversation"]["writer_name"] for each in detail["transcripts"]] == ["Mei"]
    body(await nurse.delete(f"{base}/people/{link['writer_id']}/access"), 204)
    body(await caregiver.client.get("/v1/conversations"), 401)
    body(await patient.client.get("/v1/conversations"))


async def test_an_applications_alert_can_be_read_but_not_replied_to(ward):
    portal, nurse = await ward.application("screen", "alert"), await ward.nurse()
    chat = await ward.admit()
    request = {"text": CRISIS, "alert": {"patient_reference": "MRN-1"}}
    body(await portal.post("/v1/screen", json=request))
    (transcript,) = body(await nurse.get(f"/v1/alerts/{(await ward.alert(chat))['id']}"))[
        "transcripts"
    ]
    assert transcript["messages"][0]["text"] == CRISIS
    path = f"/v1/transcripts/{transcript['conversation']['id']}/replies"
    body(await nurse.post(path, json={"text": "Are you there?"}), 409)
