import base64
import ssl
from contextlib import ExitStack, suppress
from email import message_from_bytes, policy
from functools import partial

import grpc
import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from sqlalchemy import text

from bedside_alerts.paging.sending import MOST_AT_ONCE
from bedside_database import open_engine
from tests.support.alerts import IDEATION, event
from tests.support.programs import free_port
from tests.support.waiting import eventually
from tests.support.webhook import SECRET


async def answer(call):
    """For a service whose deadline for the store is short: asks until it keeps that deadline."""

    async def answered():
        with suppress(grpc.aio.AioRpcError):
            return [await call()]

    return (await eventually(answered, "an answer"))[0]


class Mailbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def mail_server(tmp_path, monkeypatch):
    """Starts one, and gives its mailbox and the settings that reach it."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))

    def signs_in(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == b"right", handled=False)

    def begin(security, *, signer=authority):
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        signer.issue_cert("127.0.0.1").configure_cert(tls)
        options = {
            "starttls": {"tls_context": tls, "auth_required": True, "authenticator": signs_in},
            "tls": {"ssl_context": tls},
            "none": {},
        }
        mailbox, port = Mailbox(), free_port()
        server = Controller(mailbox, "127.0.0.1", port, ready_timeout=120, **options[security])
        server.start()
        servers.callback(server.stop)
        return mailbox, {
            "urgent_contacts": "mailto:night@ward.test",
            "smtp_host": "127.0.0.1",
            "smtp_port": port,
            "smtp_sender": "bedside@ward.test",
        }

    with ExitStack() as servers:
        yield begin


@pytest.mark.parametrize("security", ["starttls", "tls", "none"])
async def test_mail_holds_a_link_and_nothing_clinical(start, mail_server, security):
    mailbox, settings = mail_server(security)
    if security == "starttls":
        settings |= {"smtp_username": "bedside", "smtp_password": "right"}
    async with start(**settings, smtp_security=security) as alerts:
        await alerts.Submit(events=[event(IDEATION)])
        (mail,) = await eventually(lambda: mailbox, "the mail")
        assert f"#alert={(await alerts.queue())[0].id}" in mail.get_content()
    assert (mail["To"], "URGENT" in mail["Subject"]) == ("night@ward.test", True)
    assert "suicid" not in str(mail)


@pytest.mark.parametrize(
    ("server", "problem"),
    [
        ({"security": "starttls"}, "answered 535"),
        ({"security": "none"}, "does not offer STARTTLS"),
        ({"security": "starttls", "signer": trustme.CA()}, "not trusted"),
    ],
)
async def test_test_page_says_what_is_wrong_with_a_contact(start, mail_server, server, problem):
    mailbox, settings = mail_server(**server)
    async with start(**settings, smtp_username="bedside", smtp_password="wrong") as alerts:
        mail, *webhooks = (await alerts.SendTestPage()).results
        assert (mail.delivered, mailbox, problem in mail.problem) == (False, [], True)
        assert [result.delivered for result in webhooks] == [True] * 4
        (notice,) = (await alerts.ListNotices()).notices
        assert notice.kind == "test_page_failed"
        await alerts.DismissNotice(id=notice.id)
        assert not (await alerts.ListNotices()).notices


@pytest.mark.parametrize("stored", [True, pytest.param(False, marks=pytest.mark.postgres)])
async def test_a_page_says_that_a_question_went_unanswered_but_not_which(
    start, receiver, request, stored
):
    async with (start if stored else request.getfixturevalue("start_on_postgres"))() as alerts:
        if not stored:
            request.getfixturevalue("postgres").stop()
        events = [event(IDEATION, "unanswered_question"), event(IDEATION, patient="p2")]
        with suppress(grpc.aio.AioRpcError):
            await alerts.Submit(events=events)
        await eventually(
            lambda: len({p["patient_id"] for p in receiver.pages(to="urgent")}) > 1, "pages"
        )
    pages = {page["patient_id"]: page for page in receiver.pages(to="urgent")}
    assert (
        "URGENT: a patient needs you now; a question to them went unanswered" in pages["p1"]["text"]
    )
    assert "unanswered" not in pages["p2"]["text"]
    assert ("alert_id" in pages["p1"], "suicid" in str(pages)) == (stored, False)


async def test_receiver_with_the_old_secret_still_verifies_during_rotation(start, receiver):
    newer = "whsec_" + base64.b64encode(b"n" * 32).decode()
    async with start(webhook_secret=f"{newer} {SECRET}") as alerts:
        assert all(result.delivered for result in (await alerts.SendTestPage()).results)


async def test_refused_page_is_retried_under_one_id_across_a_restart(start, receiver):
    receiver.statuses["urgent"] = 307
    # These make the lease short, which the next replica waits out if this one stops in mid-page.
    async with start(page_timeout_seconds=1, store_timeout_seconds=2) as alerts:
        await answer(partial(alerts.Submit, events=[event(IDEATION)]))
        await eventually(lambda: receiver.attempts, "an attempt")
    receiver.statuses.clear()
    async with start():
        await eventually(receiver.pages, "the retry")
    assert len({(page["id"], page["to"]) for page in receiver.attempts}) == 1


async def test_hung_contact_holds_up_no_other(start, receiver):
    receiver.statuses["urgent"] = None
    both = f"{receiver.url('urgent')} {receiver.url('second')}"
    async with start(urgent_contacts=both, page_timeout_seconds=3600) as alerts:
        await alerts.Submit(events=[event(IDEATION, patient=f"p{n}") for n in range(40)])
        await eventually(lambda: len(receiver.pages(to="second")) == 40, "the other's pages")
        assert len(receiver.pages(status=None)) <= MOST_AT_ONCE


@pytest.mark.postgres
async def test_two_replicas_take_each_step_of_the_ladder_once(start_on_postgres, receiver):
    def sent():
        return [(page["step"], page["to"]) for page in receiver.pages(type="alert")]

    start = start_on_postgres
    async with start(urgent_wait_seconds=0.5) as one, start(urgent_wait_seconds=0.5) as other:
        crisis = event(IDEATION)
        for replica in (one, other):
            await replica.Submit(events=[crisis])
        steps = {(0, "urgent"), (1, "senior"), (2, "head")}
        await eventually(lambda: steps <= set(sent()), "every step of the ladder")
    assert len(sent()) == len(set(sent()))


@pytest.mark.postgres
async def test_ladder_keeps_climbing_while_the_store_is_down(start_on_postgres, postgres, receiver):
    async with start_on_postgres(urgent_wait_seconds=0.7) as alerts:
        await alerts.Submit(events=[event(IDEATION)])
        postgres.stop()
        await eventually(lambda: receiver.pages(to="head", why="unstored"), "escalation")
        assert alerts.ready()
        assert (await alerts.GetDuty()).duty.on_duty


@pytest.mark.postgres
async def test_hung_store_pages_even_when_the_caller_gives_up_first(
    start_on_postgres, postgres, receiver
):
    async with start_on_postgres(store_timeout_seconds=1) as alerts:
        await answer(alerts.queue)
        postgres.hang()
        emergency = event("emergency")

        async def paged():
            """A call that ends before it reaches the service is made again."""
            with pytest.raises(grpc.aio.AioRpcError):
                await alerts.Submit(events=[emergency], timeout=0.5)
            return receiver.pages(to="urgent")

        (page,) = await eventually(paged, "a page")
        assert (page["why"], page["patient_id"]) == ("unstored", "p1")
        postgres.resume()
        await eventually(lambda: receiver.pages(why="opened"), "the stored alert's page")


async def test_event_that_the_store_refuses_is_paged_and_blocks_no_other(start, receiver, tmp_path):
    async with start() as alerts:
        engine = open_engine(f"sqlite:///{tmp_path}/a.db")
        with engine.begin() as connection:
            refuse = "WHEN NEW.patient_id = 'odd' BEGIN SELECT RAISE(ABORT, 'no'); END"
            connection.execute(text(f"CREATE TRIGGER refuse BEFORE INSERT ON alerts {refuse}"))
        engine.dispose()
        await alerts.Submit(events=[event(IDEATION, patient="odd"), event(IDEATION)])
        assert [alert.patient_id for alert in await alerts.queue()] == ["p1"]
        await eventually(lambda: receiver.pages(to="urgent", patient_id="odd"), "its page")
        await eventually(lambda: receiver.pages(to="operator", kind="dead_letter"), "the notice")


@pytest.mark.postgres
async def test_store_too_slow_for_a_whole_batch_still_takes_every_event(
    start_on_postgres, postgres_url
):
    engine = open_engine(postgres_url)
    with engine.begin() as connection:
        default = "DEFAULT pg_sleep(0.03)::text"
        connection.execute(text(f"ALTER TABLE alert_events ADD COLUMN slow text {default}"))
    engine.dispose()
    events = [event(IDEATION) for _ in range(40)]
    async with start_on_postgres(store_timeout_seconds=1.1) as alerts:
        await answer(partial(alerts.Submit, events=events))
        assert await answer(alerts.event_count) == 40
