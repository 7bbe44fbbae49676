"""Pages in each service's own format. Every request is turned to a server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote_plus

import pytest
from requests.adapters import HTTPAdapter

from tests.support.alerts import IDEATION, event
from tests.support.waiting import eventually

CONSOLE = "https://ward.example"
TEAMS = "a.logic.azure.test/workflows/0123abcd/triggers/manual/paths/invoke"
ADDRESSES = {
    "teams": f"teams://{TEAMS}?api-version=1&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=a-b_c",
    "slack": "slack://T0001/B0002/abcdef",
    "pagerduty": "pagerduty://routingkey@apikey",
    "line": "line://accesstoken/U0123",
    "sms": "smseagle://token@sms.test/+886912000111",
    "form": "forms://sms.test/send?:message=smbody&:dstaddr=0912000111",
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"])).decode()
        self.server.requests.append((self.headers["meant-for"], body))
        said = b'{"result": {"status": "ok"}}' if "jsonrpc" in self.headers["meant-for"] else b"ok"
        self.send_response(self.server.status)
        self.send_header("content-length", str(len(said)))
        self.end_headers()
        self.wfile.write(said)

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, send = [], 200, HTTPAdapter.send

        def to_loopback(self, request, **options):
            request.headers["meant-for"] = request.url
            request.url = f"http://127.0.0.1:{server.server_port}/"
            return send(self, request, **options | {"proxies": {}})

        monkeypatch.setattr(HTTPAdapter, "send", to_loopback)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


async def test_each_service_gets_the_page_in_its_own_format(start, service):
    async with start(urgent_contacts=" ".join(ADDRESSES.values()), console_url=CONSOLE) as alerts:
        await alerts.Submit(events=[event(IDEATION)])
        await eventually(lambda: len(service.requests) >= len(ADDRESSES), "the pages")
        link = f"{CONSOLE}/console#alert={(await alerts.queue())[0].id}"

    def sent_to(part):
        (body,) = [body for url, body in service.requests if part in url]
        return json.loads(body) if body[0] == "{" else unquote_plus(body)

    (card,) = sent_to(TEAMS)["attachments"]
    assert card["contentType"] == "application/vnd.microsoft.card.adaptive"
    assert f"]({link}" in card["content"]["body"][-1]["text"]
    assert link in str(sent_to("hooks.slack.com/services/T0001")["attachments"])
    incident = sent_to("events.pagerduty.com/v2/enqueue")
    assert (incident["event_action"], incident["payload"]["severity"]) == ("trigger", "critical")
    assert incident["dedup_key"] and incident["links"][0]["href"].startswith(link)
    push = sent_to("api.line.me/v2/bot/message/push")
    assert push["to"] == "U0123" and link in push["messages"][0]["text"]
    assert link in str(sent_to("sms.test/jsonrpc")) and "smbody=Bedside" in sent_to("sms.test/send")


async def test_a_refusal_is_a_failed_page_and_names_no_token(start, service, caplog):
    service.status = 403
    async with start(urgent_contacts=ADDRESSES["slack"]) as alerts:
        results = {it.contact: it.problem for it in (await alerts.SendTestPage()).results}
    assert "refused" in results["urgent 1 (slack)"] and "abcdef" not in caplog.text


async def test_a_contact_is_proven_by_its_own_link_until_its_address_changes(start, receiver):
    async def proven(alerts):
        return [
            it.name for it in (await alerts.ListContacts()).contacts if it.HasField("proven_at")
        ]

    async with start(console_url=CONSOLE) as alerts:
        await alerts.SendTestPage()
        assert await proven(alerts) == []
        proof = receiver.pages(to="urgent")[0]["link"].partition("#proof=")[2]
        await alerts.ProveContact(proof=proof)
        assert await proven(alerts) == ["urgent 1 (webhook)"]
    async with start(urgent_contacts=receiver.url("another")) as alerts:
        assert (list((await alerts.ProveContact(proof=proof)).names), await proven(alerts)) == (
            [],
            [],
        )
