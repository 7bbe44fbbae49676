"""This version, started on the data that the released one left."""

import pytest

from tests.released import ward
from tests.released.compatibility import losses
from tests.released.installation import LONG, Caller
from tests.support.waiting import wait_until

pytestmark = pytest.mark.timeout(1800)


@pytest.fixture(scope="module")
def seen(installation, leave_as_released):
    return leave_as_released(installation)


@pytest.fixture(scope="module")
def server(installation, seen, receiver):
    if installation.databases:  # SQLite is migrated by starting.
        installation.run("migrate")
    with installation.serving(**ward.paging(receiver)) as server:
        yield server


@pytest.fixture(scope="module")
def staff(server):
    return server.staff()


@pytest.fixture(scope="module")
def chats(server, seen):
    return {name: ward.Chat(server, **kept) for name, kept in seen["chats"].items()}


def test_staff_read_the_same_enrolments_transcripts_traces_alerts_and_audit(staff, seen):
    before = seen["for staff"]
    assert losses(before, {path: staff.get(path) for path in before}) == []


def test_the_figures_count_the_turns_from_before(staff, seen):
    before = [it for page in seen["for writers"].values() for it in page["messages"]]
    answers = [it for it in before if it["reply"] and it["reply"]["parts"][:1]]
    activity = staff.get("/v1/overview")["total"]["activity"]
    assert activity["messages"] >= sum(it["author"] == "patient" for it in before) > 0
    given = sum(it["reply"]["parts"][0]["kind"] == "answer" for it in answers)
    assert activity["answered"] + activity["passed_on"] >= given > 0


def test_writers_are_still_signed_in_and_read_the_same_conversations(chats, seen):
    before = seen["for writers"]
    assert losses(before, {name: chats[name].writer.get(chats[name].path) for name in before}) == []


def test_a_key_and_an_unused_link_work_and_what_was_ended_stays_ended(server, seen):
    assert Caller(server.http, seen["key"]).post("/v1/screen", text=ward.CRISIS)[
        "suicidal_ideation"
    ]
    assert server.join(seen["unused link"]).post("/v1/conversations")["id"]
    key, session = (Caller(server.http, token) for token in seen["ended"])
    assert key.request("GET", "/v1/me").status_code == 401
    assert session.request("GET", "/v1/conversations").status_code == 401


def test_a_message_repeated_across_the_upgrade_is_not_taken_twice(chats):
    before = chats["patient"].messages()
    _welcome, _question, answer, *_ = before
    assert chats["patient"].say(ward.PARKING, key="first")["reply_id"] == answer["id"]
    assert chats["patient"].messages() == before


def test_a_menu_left_open_is_finished_by_a_tap(chats):
    options = chats["menu"].messages()[-1]["reply"]["menu"]["options"]
    [choice] = [option["id"] for option in options if option["label"] == "In radiotherapy"]
    assert "Rinse the splint" in chats["menu"].tap(choice)["text"]


def test_a_menu_left_open_is_finished_by_a_typed_number(chats):
    options = chats["typed menu"].messages()[-1]["reply"]["menu"]["options"]
    number = [option["label"] for option in options].index("After surgery") + 1
    assert "Wipe the splint" in chats["typed menu"].say(str(number))["text"]


def test_yes_to_the_open_question_about_suicide_raises_the_alert(chats, staff, receiver, seen):
    chat = chats["asked"]
    assert chat.alert(staff)["categories"] == ["distress"]
    assert "1925" in chat.say("yes")["text"]
    alert = chat.alert(staff, lambda alert: "suicidal_ideation" in alert["categories"])
    assert alert["urgency"] in ("urgent", "emergency")
    page = ward.first_page(receiver, alert_id=alert["id"], urgency=alert["urgency"])
    assert page.keys() >= seen["pages"]["alert"].keys()


@pytest.mark.parametrize("name", ["outbox", "spooled"])
def test_an_undelivered_crisis_is_paged_with_its_transcript(chats, staff, receiver, name):
    chat = chats[name]
    alert = chat.alert(staff)
    assert (alert["categories"], alert["event_count"]) == (["suicidal_ideation"], 1)
    ward.first_page(receiver, alert_id=alert["id"])

    def stored():
        found = staff.request("GET", f"/v1/transcripts/{chat.conversation}").json()["messages"]
        return len(found) > 2 and found

    _welcome, said, reply = wait_until(stored, "the transcript", LONG)
    assert said["text"] == ward.CRISIS and said["signals"]
    assert "1925" in reply["text"]


def test_a_question_held_in_the_spool_is_answered_and_the_spool_empties(chats, installation):
    def answers():
        return [it for it in chats["held"].messages() if ward.EDITED_ANSWER in it["text"]]

    assert len(wait_until(answers, "the answer", LONG)) == 1
    spool = installation.data / "spool"
    wait_until(lambda: not list(spool.glob("*.entry")), "the spool to empty", LONG)
    assert not list(spool.glob("*.unreadable"))


def test_a_nurse_carries_on_with_an_acknowledged_alert(chats, staff, receiver, seen):
    chat = chats["paused"]
    staff.post(f"/v1/transcripts/{chat.conversation}/replies", text="Is it quiet now?")
    assert chat.messages()[-1]["text"] == "Is it quiet now?"
    assert ward.first_page(receiver, type="nudge").keys() >= seen["pages"]["nudge"].keys()
    alert = chat.alert(staff)
    resolution = {"seen_events": alert["event_count"], "reason": "contacted"}
    assert staff.post(f"/v1/alerts/{alert['id']}/resolve", **resolution)["state"] == "resolved"


def test_the_editors_content_is_still_served_and_approved(server, staff, seen):
    assert ward.EDITED_ANSWER in ward.Chat.enrol(server, staff, "new").say(ward.PARKING)["text"]
    listed = staff.get(ward.RELEASES)
    approvers = {release["id"]: release["approved_by"] for release in listed["releases"]}
    assert approvers[listed["active"]] == approvers[seen["releases"]["edited"]] == "Nurse Lin"


def test_a_rollback_serves_a_release_that_the_released_version_built(server, staff, seen):
    first = seen["releases"]["first"]
    assert staff.post("/v1/knowledge/rollback")["release"] == first
    ward.await_serving(staff, first)
    chat = ward.Chat.enrol(server, staff, "after the rollback")
    assert ward.FIRST_ANSWER in chat.say(ward.PARKING)["text"]
    assert "Ward 7A" in chat.say("much obliged")["text"]
    assert "Press the red button" in chat.say("The monitor is amber")["text"]

    def screened():
        verdict = staff.post("/v1/screen", text=ward.CRISIS)
        return verdict["release"] == first and verdict

    verdict = wait_until(screened, "safety to switch", LONG)
    assert not verdict["degraded"]
    assert "classifier" in {signal["channel"] for signal in verdict["signals"]}
    review = staff.post("/v1/review", message="Can I shower?", reply="Yes, you can shower.")
    assert review["completeness"]["answered"] == 1 and not review["fallback"]
