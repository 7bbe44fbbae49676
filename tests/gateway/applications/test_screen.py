from bedside.events.v1.events_pb2 import AUTHOR_APPLICATION
from tests.support.waiting import eventually

ASKING = {
    "text": "this shows distress",
    "alert": {"patient_reference": "B-7", "contact": "ext. 12"},
}


async def test_screening_raises_no_alert_unless_one_is_asked_for_and_allowed(scripted, services):
    portal = await scripted.application("screen")
    verdict = (await portal.post("/v1/screen", json={"text": "this shows distress"})).json()
    assert (verdict["distress"], verdict["emergency"], verdict["event_id"]) == (True, False, None)
    assert verdict["signals"][0]["channel"] == "cues"
    assert (await portal.post("/v1/screen", json=ASKING)).status_code == 403
    assert not len(scripted.gateway.relay) and not services.alerts.calls


async def test_a_requested_alert_is_raised_once_with_words_that_a_nurse_can_read(
    scripted, services
):
    portal = await scripted.application("screen", "alert")
    portal.headers["Idempotency-Key"] = "k"
    ids = {(await portal.post("/v1/screen", json=ASKING)).json()["event_id"] for _ in "ab"}
    [event] = (await eventually(lambda: services.alerts.events, "the event")).values()
    assert (ids, event.author) == ({event.id}, AUTHOR_APPLICATION)
    assert (await scripted.gateway.patients.get(event.patient_id)).contact == "ext. 12"
    nurse = await scripted.staff("nurse")
    transcript = (await nurse.get(f"/v1/transcripts/{event.conversation_id}")).json()
    assert [message["text"] for message in transcript["messages"]] == [ASKING["text"]]


async def test_a_text_that_could_not_be_screened_is_never_called_safe(scripted, services):
    portal = await scripted.application("screen")
    services.safety.also = {"incomplete": True}
    assert (await portal.post("/v1/screen", json={"text": "hello"})).status_code == 503
    assert (await portal.post("/v1/screen", json={"text": "distress"})).json()["degraded"]
    services.safety.down = True
    assert (await portal.post("/v1/screen", json={"text": "hello"})).status_code == 503
