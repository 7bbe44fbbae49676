"""One attempt at one contact: by signed webhook, by mail, or in a service's own format."""

import asyncio
import base64
import hmac
import json
import logging
import smtplib
import ssl
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from email.message import EmailMessage
from email.utils import formatdate
from functools import partial

import httpx

from bedside_alerts import metrics, services
from bedside_alerts.contacts import Contact
from bedside_alerts.paging.pages import Page
from bedside_alerts.settings import AlertsSettings
from bedside_serving.threads import Busy, Threads

_log = logging.getLogger(__name__)
MOST_AT_ONCE = 24
"""Pages on their way to one contact."""
_TEST_MAIL_SECONDS = 15
"""Someone is waiting to be told how it went."""
_MOST_REPLY_BYTES = 64 * 1024


def signature(keys: Sequence[bytes], page_id: str, timestamp: str, body: bytes) -> str:
    """As Standard Webhooks defines it, so that receivers can verify with a stock library."""
    signed = f"{page_id}.{timestamp}.".encode() + body
    digests = (base64.b64encode(hmac.digest(key, signed, "sha256")).decode() for key in keys)
    return " ".join(f"v1,{digest}" for digest in digests)


class Sender:
    def __init__(self, settings: AlertsSettings) -> None:
        self._settings = settings
        self._keys = settings.webhook_keys()
        self._tls = ssl.create_default_context()
        self._http = httpx.AsyncClient(
            verify=self._tls,
            trust_env=False,
            proxy=settings.webhook_proxy.get_secret_value() or None,
            timeout=settings.page_timeout_seconds,
            # Callers bound each contact, so that a hung one cannot use up a shared pool.
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=8),
        )
        # Threads for each, so that one that hangs holds up no other.
        self._callers = {
            address: Threads("page", count=MOST_AT_ONCE, queue=256)
            for address in {
                it.address for it in settings.ladder().contacts.all if not it.is_webhook
            }
        }

    async def send(self, contact: Contact, page: Page) -> str:
        """What went wrong, in words that hold no address; empty once the contact has taken it."""
        if page.type == "test":
            page = replace(page, path=f"{page.path}#proof={contact.proof}")
        payload = page.payload(self._settings.console_url)
        seconds = self._settings.page_timeout_seconds
        try:
            if contact.is_mail:
                # A mail that is given up on while the relay thinks is still delivered.
                seconds = self._settings.mail_timeout_seconds
                seconds = min(seconds, _TEST_MAIL_SECONDS) if page.type == "test" else seconds
                mail = partial(self._mail, contact, payload)
                await self._callers[contact.address].run(mail, timeout=seconds)
                problem = ""
            elif not contact.is_webhook:
                call = partial(services.send, contact.address, payload, seconds=seconds)
                taken = await self._callers[contact.address].run(call, timeout=seconds)
                problem = "" if taken else "the service refused it, or cannot be reached"
            else:
                async with asyncio.timeout(seconds):
                    problem = await self._post(contact, payload)
        except (TimeoutError, httpx.TimeoutException, Busy):
            problem = f"no answer within {seconds:g} s"
        except Exception as error:
            problem = _describe(error)
        metrics.PAGES.labels(contact.name, "failed" if problem else "delivered").inc()
        if problem:
            _log.warning("page failed", extra={"contact": contact.name, "problem": problem})
        return problem

    async def close(self) -> None:
        for threads in self._callers.values():
            threads.close()
        await self._http.aclose()

    async def _post(self, contact: Contact, payload: Mapping[str, str | int]) -> str:
        body = json.dumps(payload).encode()
        page_id, timestamp = str(payload["id"]), str(int(time.time()))
        headers = {
            "content-type": "application/json",
            "webhook-id": page_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": signature(self._keys, page_id, timestamp, body),
        }
        async with self._http.stream("POST", contact.address, content=body, headers=headers) as got:
            # Reading a short reply to its end keeps the connection for the next page.
            if int(got.headers.get("content-length", 0)) in range(1, _MOST_REPLY_BYTES):
                async for _ in got.aiter_raw():
                    pass
            return "" if got.is_success else f"the webhook answered {got.status_code}"

    def _mail(self, contact: Contact, payload: Mapping[str, str | int]) -> None:
        settings = self._settings
        message = EmailMessage()
        message["From"] = settings.smtp_sender
        message["To"] = contact.address.removeprefix("mailto:")
        message["Subject"] = str(payload["text"])
        message["Date"] = formatdate()
        message["Message-ID"] = f"<{payload['id']}@{settings.smtp_sender.partition('@')[2]}>"
        message["Auto-Submitted"] = "auto-generated"
        lines = [payload["text"], payload.get("link")]
        if payload.get("why") == "unstored":
            lines.append(f"Patient id: {payload['patient_id']}")
        message.set_content("\n\n".join(str(line) for line in lines if line))
        connect = partial(smtplib.SMTP_SSL, context=self._tls)
        with closing(
            (connect if settings.smtp_security == "tls" else smtplib.SMTP)(
                settings.smtp_host, settings.smtp_port, timeout=settings.mail_timeout_seconds
            )
        ) as server:
            if settings.smtp_security == "starttls":
                server.starttls(context=self._tls)
            if settings.smtp_username:
                server.login(settings.smtp_username, settings.smtp_password.get_secret_value())
            server.send_message(message)
            with suppress(OSError):
                server.putcmd("quit")


def _describe(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return "its certificate is not trusted"
        cause = cause.__cause__ or cause.__context__
    match error:
        case smtplib.SMTPRecipientsRefused():
            return "the mail server refused the recipient"
        case smtplib.SMTPResponseException():
            return f"the mail server answered {error.smtp_code}"
        case smtplib.SMTPNotSupportedError():
            return "the mail server does not offer STARTTLS or sign-in"
        case httpx.ConnectError() | ConnectionRefusedError():
            return "cannot connect"
    return f"the connection failed ({type(error).__name__})"
