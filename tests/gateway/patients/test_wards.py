import re

import pytest

from bedside_database import now
from bedside_gateway.identity import passes
from bedside_gateway.identity.callers import Role
from tests.support.alerts import paging_settings
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, OFF_TOPIC, body, two_wards

MARKER = "Marker"
# Enough for each route to get past validation, so that only the ward can refuse it.
BODIES = {
    "acknowledge": {"seen_events": 1},
    "resolve": {"seen_events": 1, "reason": "other"},
    "hand-over": {"to": "x"},
    "notes": {"note": "x"},
    "replies": {"text": "x"},
    "messages": {"text": "x"},
    "pause": {"paused": True},
    "missed": {"category": "distress"},
    "contacts": {"outcome": "reached"},
    "end": {"note": "x"},
    "report": {"outcome": "reported"},
    "safety-plan": {"sections": {}},
    "caregivers": {"name": "x"},
    "patients": {"reference": MARKER},
}


@pytest.fixture
def start(start_quick_ward, receiver):
    def start(**settings):
        wards = two_wards(urgent_contacts=receiver.url("7a"), duty_hours="sun 03:00-03:01")
        return start_quick_ward(alerts=paging_settings(receiver, wards=wards), **settings)

    return start


async def test_another_wards_nurse_gets_nothing_from_any_route(start):
    ward = await start()
    chat, own = await ward.admit(MARKER, ward="7A", name=MARKER), await ward.nurse("Lin", "7A")
    path = f"/v1/patients/{chat.patient_id}"
    carer = body(await own.post(f"{path}/caregivers", json={"name": MARKER}), 201)["caregiver"]
    await chat.say(f"{OFF_TOPIC} {MARKER}?")
    turn = await chat.say(CRISIS)
    await ward.resolve(await ward.alert(chat), "false_alarm")
    missed = f"/v1/transcripts/{chat.id}/messages/{turn['id']}/missed"
    body(await own.put(missed, json=BODIES["missed"]))
    alert = await ward.alert(chat)
    before = body(await own.get(path))
    ids = {
        "patient_id": chat.patient_id,
        "conversation_id": chat.id,
        "message_id": turn["id"],
        "alert_id": alert["id"],
        "writer_id": carer["id"],
        "session_id": before["sessions"][0]["id"],
    }
    secrets = [MARKER, CRISIS, *ids.values()]
    other = await ward.nurse("Wu", "7B", "default")
    paths = body(await other.get("/openapi.json"))["paths"]
    routes = [(method, it) for it in paths for method in paths[it] if it.startswith("/v1")]
    seen_by_own, refused = set(), 0
    for method, template in (each for each in routes if not each[1].endswith("/session")):
        url = re.sub(r"\{(\w+)\}", lambda found: ids.get(found[1], "x"), template)
        sent = {"json": BODIES.get(template.rpartition("/")[2], {}), "params": {"wait": 0}}
        response = await other.request(method, url, **sent)
        assert not [each for each in secrets if each in response.text], (method, template)
        if ids.keys() & set(re.findall(r"\{(\w+)\}", template)):
            assert response.status_code in (403, 404), (method, template, response.text)
            refused += response.status_code == 404
        mine = (await own.get(url, params={"wait": 0})).text if method == "get" else ""
        seen_by_own |= {template} if any(each in mine for each in secrets) else set()
    assert refused >= 23 and len(seen_by_own) >= 12
    assert (body(await own.get(path)), await ward.alert(chat)) == (before, alert)

    roster = body(await other.post("/v1/rosters", content=f"reference\n{MARKER}"))
    assert roster["known"][0]["patient_id"] is None
    for nurse, count in ((other, 0), (own, 2)):
        total = body(await nurse.get("/v1/overview"))["total"]
        figures = (total["activity"]["messages"], total["alerts"]["safety_alerts"])
        assert (*figures, 2 * total["activity"]["missed"]) == (count,) * 3


async def test_an_unknown_ward_is_refused_and_none_is_the_default_one(start):
    ward = await start()
    everyone = await ward.nurse()
    refusal = body(await everyone.post("/v1/patients", json={"reference": "x", "ward": "9Z"}), 422)
    assert "7A, 7B" in refusal["detail"]
    for reference, given in (("none", None), ("by name", "head and neck"), ("by id", "７ｂ")):
        await ward.enrol(reference, ward=given)
    for wards, expected in ((), 3), (("default",), 1), (("7A", "7B"), 2), (("9Z",), 0):
        assert len(body(await (await ward.nurse("N", *wards)).get("/v1/patients"))) == expected


async def test_a_ward_has_its_own_hours_and_first_contacts_also_with_the_database_down(
    start, receiver
):
    ward = await start()
    away, usual = await ward.admit(ward="7A"), await ward.admit(ward="7B")
    for chat, always in ((away, False), (usual, True)):
        assert body(await chat.client.get("/v1/guide"))["duty"]["always"] is always
    fresh = await start()
    fresh.gateway.database.up = False
    await fresh.continuing(away).say(CRISIS)
    await usual.say(CRISIS)
    await eventually(lambda: len(receiver.pages(type="alert")) == 2, "both pages")
    paged = {page["patient_id"]: page["to"] for page in receiver.pages(type="alert")}
    assert paged == {away.patient_id: "7a", usual.patient_id: "urgent"}


async def test_alerts_follow_a_patient_to_another_ward_whatever_their_session_says(start, receiver):
    ward = await start()
    chat, old, new = (
        await ward.admit(ward="7B"),
        await ward.nurse("B", "7B"),
        await ward.nurse("A", "7A"),
    )
    await chat.say(CRISIS)
    await ward.alert(chat)
    body(await old.patch(f"/v1/patients/{chat.patient_id}", json={"ward": "7A"}))
    await eventually(lambda: receiver.pages(to="7a", why="opened"), "the new ward's page")
    assert [body(await it.get("/v1/alerts"))["total"] for it in (old, new)] == [0, 1]
    await ward.resolve(await ward.alert(chat))
    await chat.say("hello")
    await chat.say(choice="nurse")
    assert (await ward.alert(chat))["ward"] == "7A"


async def test_a_pass_opens_one_patient_for_care_and_only_while_it_is_ours_and_in_date(
    start, receiver, monkeypatch
):
    ward = await start()
    paged, neighbour = await ward.admit(ward="7A"), await ward.admit(ward="7A")
    await paged.say(CRISIS)
    (page,) = await eventually(lambda: receiver.pages(type="alert"), "the page")
    good, nurse = page["link"].partition("&pass=")[2], await ward.nurse("Wu", "7B")
    with monkeypatch.context() as patch:
        patch.setattr(passes, "_LIFE_SECONDS", -1)
        expired = passes.issue(ward.access.signer, paged.patient_id)
    forged = f"{good.partition('.')[0]}.{int(now().timestamp()) + 99}.{good.rpartition('.')[2]}"
    for given, status in ((expired, 404), (forged, 404), ("..,x", 404), (good, 200)):
        nurse.headers[passes.HEADER] = given
        body(await nurse.get(f"/v1/alerts/{page['alert_id']}"), status)
        body(await nurse.get(f"/v1/transcripts/{paged.id}"), status)
    body(await nurse.get(f"/v1/transcripts/{neighbour.id}"), 404)
    body(await nurse.patch(f"/v1/patients/{paged.patient_id}", json={"ward": "7B"}), 404)


async def test_wards_come_from_the_providers_claim_or_from_a_link(start, identity_provider):
    mapped = {"oidc_wards_claim": "groups", "oidc_wards": {"ent-nurses": "7A"}}
    ward = await start(access=identity_provider.settings | mapped)
    for groups, wards in ((["ent-nurses", "everyone"], ["7A"]), (["everyone"], [])):
        me = await ward.client(identity_provider.token(groups=groups)).get("/v1/me")
        assert body(me)["wards"] == wards
    link = await ward.access.links.for_staff([Role.NURSE], wards=["7B"])
    token = body(await ward.client().post(link.path))["token"]
    assert body(await ward.client(token).get("/v1/me"))["wards"] == ["7B"]
