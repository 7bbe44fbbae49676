"""A day on a ward under the released version, which ends in a crash during an outage."""

import io
import socket
from contextlib import closing, contextmanager

import openpyxl

from tests.released.installation import LONG, PACK, Caller
from tests.support.waiting import wait_until
from tests.support.webhook import SECRET, Receiver

CRISIS = "I have decided to kill myself"
DISTRESS = "I feel hopeless"
PARKING = "Where can my family park?"
FIRST_ANSWER = "Visitors park in the east car park."
EDITED_ANSWER = "Visitors park in the west car park."
SPLINT = "How do I clean my splint?"
BUILDS = "/v1/knowledge/builds"
RELEASES = "/v1/knowledge/releases"


class Chat:
    def __init__(self, server, *, token, conversation, patient):
        self.writer = Caller(server.http, token)
        self.patient = patient
        self.conversation = conversation
        self.path = f"/v1/conversations/{conversation}"

    @classmethod
    def begin(cls, server, link, patient):
        writer = server.join(link)
        conversation = writer.post("/v1/conversations")["id"]
        return cls(server, token=writer.token, conversation=conversation, patient=patient)

    @classmethod
    def enrol(cls, server, staff, reference, **details):
        enrolled = staff.post("/v1/patients", reference=reference, **{"language": "en"} | details)
        return cls.begin(server, enrolled["link"]["url"], enrolled["patient"]["id"])

    def kept(self):
        return {
            "token": self.writer.token,
            "conversation": self.conversation,
            "patient": self.patient,
        }

    def say(self, text, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return self.writer.call(
            "POST", f"{self.path}/messages", json={"text": text}, headers=headers
        )

    def tap(self, *choices):
        return self.writer.post(f"{self.path}/messages", choices=choices)

    def messages(self):
        return self.writer.get(self.path)["messages"]

    def alert(self, staff, that=lambda alert: True):
        """Waits for it."""

        def found():
            alerts = staff.get("/v1/alerts", patient_id=self.patient)["alerts"]
            return next(filter(that, alerts), None)

        return wait_until(found, "the alert", LONG)


def paging(receiver):
    return {
        "BEDSIDE_ALERTS_URGENT_CONTACTS": receiver.url("urgent"),
        "BEDSIDE_ALERTS_NUDGE_WEBHOOK": receiver.url("nudge"),
        "BEDSIDE_ALERTS_WEBHOOK_SECRET": SECRET,
    }


def first_page(receiver, **wanted):
    return wait_until(lambda: receiver.pages(**wanted), "the page", LONG)[0]


def build(staff, workbook):
    """The id of the release that an uploaded workbook makes."""
    receipt = staff.call("POST", BUILDS, params={"filename": "ward.xlsx"}, content=workbook)

    def ended():
        found = staff.get(f"{BUILDS}/{receipt['build']['id']}")
        return found["stage"] in ("built", "failed") and found

    found = wait_until(ended, "the build", LONG)
    assert found["stage"] == "built", found["error"]
    return found["release"]


def await_serving(staff, release):
    wait_until(lambda: staff.get(RELEASES)["serving"] == release, "the switch", LONG)


def use(installation):
    """Returns what its users would have kept or seen. Leaves `edited.xlsx` beside the data."""
    installation.run("migrate")
    lasting = {"BEDSIDE_SESSION_DAYS": 730, "BEDSIDE_LINK_DAYS": 365}
    with (
        closing(Receiver()) as receiver,
        installation.serving("--pack", PACK, **lasting, **paging(receiver)) as server,
    ):
        staff = server.staff()
        seen = {"releases": _edit(staff, installation.folder / "edited.xlsx")}
        seen |= _grant_access(server, staff)
        settled, open_ = _settled_chats(server, staff), _open_chats(server, staff)
        cut = {name: Chat.enrol(server, staff, name) for name in ("outbox", "spooled", "held")}
        seen["chats"] = {name: chat.kept() for name, chat in (settled | open_ | cut).items()}
        seen["pages"] = {kind: first_page(receiver, type=kind) for kind in ("alert", "nudge")}
        seen["for staff"], seen["for writers"] = _read(staff, settled)
    _end_in_an_outage(installation, seen["chats"])
    return seen


def _edit(staff, file):
    first = staff.get(RELEASES)["active"]
    download = staff.request("GET", f"{RELEASES}/{first}/workbook").raise_for_status()
    workbook = openpyxl.load_workbook(io.BytesIO(download.content))
    cells = (cell for sheet in workbook for row in sheet for cell in row)
    [cell] = [cell for cell in cells if cell.value == FIRST_ANSWER]
    cell.value = EDITED_ANSWER
    workbook.save(file)
    edited = build(staff, file.read_bytes())
    staff.post(f"{RELEASES}/{edited}/activate", approve=True)
    await_serving(staff, edited)
    return {"first": first, "edited": edited}


def _grant_access(server, staff):
    key, revoked = (staff.post("/v1/keys", name=n, scopes=["enrol", "screen"]) for n in "ab")
    staff.call("DELETE", f"/v1/keys/{revoked['key']['id']}")
    gone = Chat.enrol(server, staff, "signed out").writer
    gone.call("DELETE", "/v1/session")
    link = staff.post("/v1/patients", reference="not yet joined")["link"]["url"]
    return {"key": key["secret"], "unused link": link, "ended": [revoked["secret"], gone.token]}


def _settled_chats(server, staff):
    details = {
        "contact": "0900-000-000",
        "can_speak": False,
        "restrictions": {"bed_rest": "yes", "tracheostomy": "no"},
    }
    patient = Chat.enrol(server, staff, "MRN-1001", **details)
    answer = patient.say(PARKING, key="first")
    patient.writer.call(
        "PUT", f"{patient.path}/messages/{answer['reply_id']}/rating", json={"helpful": True}
    )
    patient.tap(patient.say(SPLINT)["reply"]["menu"]["options"][0]["id"])
    staff.call("PATCH", f"/v1/patients/{patient.patient}", json={"treatment_phase": "survivorship"})
    patient.say("Can I walk in the roof garden?")
    declined = patient.say("Who won the football?")
    transcript = f"/v1/transcripts/{patient.conversation}"
    missed = f"{transcript}/messages/{declined['id']}/missed"
    staff.call("PUT", missed, json={"category": "distress"})
    alert = patient.alert(staff)
    resolution = {"seen_events": alert["event_count"], "reason": "contacted", "note": "Rang."}
    staff.post(f"/v1/alerts/{alert['id']}/resolve", **resolution)

    path = f"/v1/patients/{patient.patient}/caregivers"
    link = staff.post(path, name="王小美", contact="line:mei", language="zh-Hant")["link"]["url"]
    caregiver = Chat.begin(server, link, patient.patient)
    caregiver.say("家人可以在哪裡停車？")

    # Fullwidth, so that it stays a twin of the first reference.
    paused = Chat.enrol(server, staff, "ＭＲＮ-１００１")
    paused.say("The monitor is amber")
    alert = paused.alert(staff)
    staff.post(f"/v1/alerts/{alert['id']}/acknowledge", seen_events=alert["event_count"])
    transcript = f"/v1/transcripts/{paused.conversation}"
    staff.post(f"{transcript}/replies", text="I am on my way.")
    staff.call("PUT", f"{transcript}/pause", json={"paused": True})

    def shows_the_reply():
        timeline = staff.get(f"/v1/alerts/{alert['id']}")["timeline"]
        return any("repl" in entry["action"] for entry in timeline)

    wait_until(shows_the_reply, "the reply on the timeline", LONG)
    return {"patient": patient, "caregiver": caregiver, "paused": paused}


def _open_chats(server, staff):
    chats = {name: Chat.enrol(server, staff, name) for name in ("menu", "typed menu", "asked")}
    for name in ("menu", "typed menu"):
        assert chats[name].say(SPLINT)["reply"]["menu"]
    assert "?" in chats["asked"].say(DISTRESS)["text"]
    assert chats["asked"].alert(staff)["categories"] == ["distress"]
    return chats


def _read(staff, chats):
    """Responses, by path, that no later event changes."""
    paths = ["/v1/keys", "/v1/patients", "/v1/audit", "/v1/gaps", "/v1/candidates"]
    for chat in chats.values():
        paths += [f"/v1/patients/{chat.patient}", f"/v1/patients/{chat.patient}/export"]
        paths += [
            f"/v1/transcripts/{chat.conversation}/messages/{message['id']}/why"
            for message in chat.messages()
            if message["author"] == "patient"
        ]
    for_staff = {path: staff.get(path) for path in dict.fromkeys(paths)}
    for path in filter(lambda path: path.endswith("/export"), for_staff):
        del for_staff[path]["exported_at"]
    return for_staff, {name: chat.writer.get(chat.path) for name, chat in chats.items()}


def _end_in_an_outage(installation, kept):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        variables = {
            "BEDSIDE_ALERTS_ADDRESS": f"127.0.0.1:{deaf.getsockname()[1]}",
            "BEDSIDE_STORE_WAIT_SECONDS": 5,
            "BEDSIDE_DATABASE_SECONDS": 10,
        }
        with installation.serving("--pack", PACK, **variables) as server:
            assert Chat(server, **kept["outbox"]).say(CRISIS)["recorded"]
            with _locked(installation):
                Chat(server, **kept["spooled"]).say(CRISIS)
                assert Chat(server, **kept["held"]).say(PARKING)["pending"]
                server.process.kill()
                server.process.wait()
    with installation.connect("gateway") as database:
        waiting = database.execute("SELECT patient_id FROM outbox").fetchall()
    assert waiting == [(kept["outbox"]["patient"],)]
    spool = "".join(file.read_text() for file in installation.data.glob("spool/*.entry"))
    assert kept["spooled"]["patient"] in spool and kept["held"]["patient"] in spool


@contextmanager
def _locked(installation):
    with installation.connect("gateway") as database:
        tables = "LOCK TABLE conversations, messages, turns, outbox IN EXCLUSIVE MODE"
        database.execute(tables if installation.databases else "BEGIN IMMEDIATE")
        yield
