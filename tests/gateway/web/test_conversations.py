import asyncio
import logging
import re

from prometheus_client import generate_latest

from bedside.events.v1.events_pb2 import KIND_STAFF_REPLIED
from bedside_serving.logs import JsonFormatter
from tests.support.scripted import HELP_LINE
from tests.support.waiting import eventually

JSON = {"content-type": "application/json"}
BAD_BODIES = [
    b"",
    b"{",
    b"[]",
    b"null",
    b"{}",
    b'{"text": " \\n"}',
    b'{"text": 7}',
    b'{"text": null}',
    b'{"text": NaN}',
    b'{"text": "\xff"}',
    b'{"choices": [""]}',
    b'{"choices": {"\\ud800": 1}}',
    b'{"choices": [' + b'"a",' * 50 + b'"a"]}',
    b"[" * 100_000,
]


async def test_bad_bodies_get_a_problem_and_odd_text_gets_a_reply(scripted):
    chat = await scripted.chat()
    path = f"{chat.path}/messages"
    for body in BAD_BODIES:
        response = await chat.client.post(path, content=body, headers=JSON)
        problem = response.json()
        assert response.status_code == problem["status"] in (400, 422), body[:40]
        assert response.headers["content-type"] == "application/problem+json"
        assert problem["detail"] and problem["request_id"] == response.headers["x-request-id"]
    odd = [b'{"text": "a\\u0000b \\ud800"}', '{"text": "🙂"}'.encode(), b'{"choice": "\\u0000"}']
    for body in odd:
        assert (await chat.client.post(path, content=body, headers=JSON)).json()["text"]
    assert (await chat.messages())[1]["text"] == "a\ufffdb \ufffd"


async def test_a_body_past_the_limit_is_refused_with_the_help_lines(scripted):
    async def without_a_length():
        for _ in range(17):
            yield b" " * 65_536

    chat = await scripted.chat()
    path = f"{chat.path}/messages"
    response = await chat.client.post(path, content=without_a_length(), headers=JSON)
    assert response.status_code == 413
    assert HELP_LINE in response.json()["text"]


async def test_a_patient_and_their_caregiver_each_reach_only_their_own_conversations(scripted):
    patient = await scripted.chat(reference="A-1")
    caregiver = await scripted.chat(reference="A-1", caregiver=True)
    for other in (patient.id, "0" * 32, "%00", "x"):
        assert (await caregiver.at(other).send("hello")).status_code == 404
        assert (await caregiver.client.get(caregiver.at(other).path)).status_code == 404
    listed = (await caregiver.client.get("/v1/conversations")).json()["conversations"]
    assert [each["id"] for each in listed] == [caregiver.id]


async def test_a_conversation_begins_once_with_topics_in_the_chosen_language(scripted):
    client = await scripted.patient()
    options = {"json": {"language": "zh-Hant"}, "headers": {"Idempotency-Key": "k"}}
    first, again = [(await client.post("/v1/conversations", **options)).json() for _ in "ab"]
    assert first == again
    welcome = first["messages"][0]["reply"]
    assert welcome["language"] == "zh-Hant" and welcome["menu"]["options"]


async def test_the_guide_and_a_request_for_a_nurse_say_when_someone_is_on_duty(scripted):
    chat = await scripted.chat()
    guide = (await chat.client.get("/v1/guide")).json()
    assert guide["duty"]["next_shift"] == "2100-01-01T08:00:00+08:00"
    assert HELP_LINE in [line["number"] for line in guide["help_lines"]]
    assert guide["notice"] and not guide["clinically_reviewed"]
    assert "08:00" in (await chat.say(choice=guide["ask_for_nurse"]["id"]))["text"]
    assert (await chat.messages())[1]["tapped"] == [guide["ask_for_nurse"]["label"]]
    assert "08:00" not in (await chat.say("an emergency"))["text"]


async def test_a_nurses_reply_through_another_gateway_wakes_the_waiting_page(
    start_scripted, services
):
    first, second = await start_scripted(), await start_scripted()
    chat = await first.chat(reference="A-2")
    waiting = asyncio.create_task(chat.client.get(chat.path, params={"after": 1, "wait": 50}))
    assert not (await asyncio.wait([waiting], timeout=0.3))[0]
    post = second.gateway.outreach.post_nurse_reply
    for _ in range(2):
        sent = await post(chat.id, "I will ring you.", staff_id="nurse-77", key="k")
    page = await asyncio.wait_for(waiting, 40)
    assert [(m["author"], m["text"]) for m in page.json()["messages"]] == [("nurse", sent.text)]
    assert "nurse-77" not in page.text
    nudge = await services.alerts.event(sent.id, KIND_STAFF_REPLIED)
    assert nudge.recipient.patient_reference == "A-2"

    rating = {"json": {"helpful": True}}
    assert (await chat.client.put(f"{chat.path}/messages/{sent.id}/rating", **rating)).is_success
    assert (await chat.messages())[-1]["helpful"] is True


async def test_nothing_sent_to_a_patient_names_a_risk(scripted, services):
    chat = await scripted.chat()
    seen = []
    for flag in ("suicidal_ideation", "distress", "emergency", "contact_today"):
        services.safety.also = {flag: True, "imminent": flag == "suicidal_ideation"}
        response = await chat.send("某些字")
        seen += [response.text, str(response.headers)]
    seen += [(await chat.client.get(path)).text for path in (f"{chat.path}?after=1", "/v1/guide")]
    labels = "suicid|ideation|distress|emergency|contact_today|imminent|crisis|risk|score|flag"
    assert not re.findall(f"{labels}|verdict|signal", "".join(seen), re.IGNORECASE)


async def test_a_patients_words_reach_no_log_metric_or_event(scripted, services, caplog):
    marker = "zqxmarker"
    caplog.set_level(logging.DEBUG, logger="bedside_gateway")
    chat = await scripted.chat()
    await chat.say(f"{marker} distress", key=marker)
    await chat.send(marker * 1000)
    await chat.send(text=[marker])
    await chat.client.get(f"/{marker}")
    services.safety.down = True
    await chat.send(marker)
    await eventually(lambda: services.alerts.events, "the event")
    logs = [JsonFormatter().format(r) for r in caplog.records if not r.name.startswith("httpx")]
    assert logs
    assert marker not in f"{logs}{generate_latest()}{services.alerts.events}"


async def test_with_a_staff_port_each_surface_has_only_its_own_routes(start_scripted):
    system = await start_scripted(staff_port=0)
    patients, staff = system.client(), system.client(url=system.staff_url)
    for path, statuses in {
        "/v1/conversations": [401, 404],
        "/v1/alerts": [404, 401],
        "/metrics": [404, 200],
        "/readyz": [200, 200],
    }.items():
        assert [(await client.get(path)).status_code for client in (patients, staff)] == statuses


async def test_a_bug_gives_a_problem_without_its_message_and_is_counted(scripted, monkeypatch):
    monkeypatch.setattr(scripted.gateway.wards, "duty", lambda: {}["private words"])
    client = await scripted.patient()
    response = await client.get("/v1/guide", headers={"x-request-id": "mine-1"})
    assert (response.status_code, response.json()["request_id"]) == (500, "mine-1")
    assert "private" not in response.text
    counted = 'bedside_http_requests_total{method="GET",route="/v1/guide",status="500"}'
    assert counted in (await client.get("/metrics")).text
