"""Settings of the alerts service."""

import base64
import binascii
import os
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, SecretStr, ValidationInfo, field_validator, model_validator

from bedside_alerts.contacts import Contact, Contacts, is_web_address, read_contacts
from bedside_alerts.duty import Duty, read_days, read_week
from bedside_alerts.ladder import Ladder
from bedside_alerts.wards import read_wards, with_wards
from bedside_serving.settings import Settings

LOCAL_CONSOLE = "http://127.0.0.1:8080"
_NONE = SecretStr("")
_SHORTEST_KEY = 24
_ZONE_ERRORS = (KeyError, ValueError, OSError)


def _gateway_url() -> str:
    given = os.environ.get("BEDSIDE_STAFF_URL") or os.environ.get("BEDSIDE_PUBLIC_URL")
    return given or LOCAL_CONSOLE


def _machine_zone() -> str:
    linked = str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2]
    for name in (os.environ.get("TZ", ""), linked):
        with suppress(*_ZONE_ERRORS):
            return ZoneInfo(name).key
    return "UTC"


class AlertsSettings(Settings, env_prefix="BEDSIDE_ALERTS_"):
    database_url: SecretStr = _NONE
    """`postgresql://USER:PASSWORD@HOST/NAME` or `sqlite:///PATH`."""
    store_timeout_seconds: float = Field(default=3, gt=0, le=60)
    """An event that is not stored in this time is paged anyway."""
    console_url: str = Field(default_factory=_gateway_url)
    """Where pages link to. By default, `BEDSIDE_STAFF_URL` or `BEDSIDE_PUBLIC_URL`."""

    urgent_contacts: SecretStr = _NONE
    """Paged round the clock: webhook URLs, `mailto:` addresses and those of services such as
    `slack://`, separated by spaces."""
    require_urgent_contact: bool = True
    """Refuse to start without an urgent contact. Off under `bedside serve`."""
    duty_contacts: SecretStr = _NONE
    """Paged in duty hours about what can wait. By default, the urgent contacts."""
    escalation_contacts: SecretStr = _NONE
    """Added when nobody acknowledges, one rung at a time, with `>` between rungs."""
    operator_contacts: SecretStr = _NONE
    """Told of dead letters, failed pages and outages."""
    nudge_webhook: SecretStr = _NONE
    """Called when staff or a check-in write, so that the hospital can tell the patient to look."""
    synthetic_webhook: SecretStr = _NONE
    """Receives the pages of synthetic events, which otherwise end in the pager."""

    wards: SecretStr = _NONE
    """JSON from each ward's id to its own `name`, `duty_hours`, `holidays`, `urgent_contacts` and
    `duty_contacts`. The other settings are the default ward's, and fill what is left out."""

    time_zone: str = Field(default_factory=_machine_zone)
    """The IANA zone of duty hours and daily figures. By default, the machine's."""
    duty_hours: str = "mon-fri 08:00-17:00"
    """`always`, or such as `mon-fri 08:00-17:00, sat 08:00-12:00`. A shift may pass midnight."""
    holidays: str = ""
    """Days on which no shift starts, as `2027-01-01, 2027-02-05`."""
    emergency_wait_seconds: float = Field(default=120, gt=0, le=86_400)
    """How long an emergency waits for acknowledgement at each step of the ladder."""
    urgent_wait_seconds: float = Field(default=300, gt=0, le=86_400)
    """The same for suicidal ideation and unscreened messages."""
    duty_wait_seconds: float = Field(default=3600, gt=0, le=86_400)
    """The same for distress, `contact_today` and requests for a person."""
    longest_deferral_hours: float = Field(default=24, ge=0, le=1000)
    """Distress and `contact_today` go to the urgent contacts if no shift starts within this."""
    unreachable_wait_seconds: float = Field(default=3600, gt=0, le=86_400)
    """An urgent alert that was closed as unreachable opens again after this long."""
    test_page_time: str = Field(default="10:00", pattern=r"^(([01]\d|2[0-3]):[0-5]\d|off)$")
    """Local time of the daily test page, or `off`."""

    page_timeout_seconds: float = Field(default=5, gt=0, le=12)
    """How long one attempt at a webhook or a service may take."""
    mail_timeout_seconds: float = Field(default=30, gt=0, le=120)
    """The same for a mail. Relays that scan what they take are slow to say that they have it."""
    webhook_secret: SecretStr = _NONE
    """Signs webhooks: 24 characters or more, or `whsec_` and base64. List two while rotating."""
    webhook_proxy: SecretStr = _NONE
    """An HTTP proxy for webhooks. The usual proxy variables are ignored."""
    smtp_host: str = ""
    """The mail server."""
    smtp_port: int = Field(default=587, ge=1, le=65535)
    """Its port."""
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    """How the connection is encrypted. `SSL_CERT_FILE` names a private CA."""
    smtp_username: str = ""
    """The user to sign in as, if any."""
    smtp_password: SecretStr = _NONE
    """That user's password."""
    smtp_sender: str = Field(default="", pattern=r"^([^@\s]+@[^@\s]+)?$")
    """The address that pages come from."""

    def contacts(self) -> Contacts:
        def listed(role: str, setting: SecretStr) -> tuple[Contact, ...]:
            return read_contacts(role, setting.get_secret_value())

        rungs = self.escalation_contacts.get_secret_value().split(">")
        return Contacts(
            urgent=listed("urgent", self.urgent_contacts),
            duty=listed("duty", self.duty_contacts),
            escalation=tuple(
                read_contacts(f"escalation {number} contact", rung)
                for number, rung in enumerate(filter(str.strip, rungs), 1)
            ),
            operator=listed("operator", self.operator_contacts),
            nudge=listed("nudge", self.nudge_webhook),
            synthetic=listed("synthetic", self.synthetic_webhook),
        )

    def ladder(self) -> Ladder:
        week, holidays = read_week(self.duty_hours), read_days(self.holidays)
        default = Ladder(
            contacts=self.contacts(),
            duty=Duty(ZoneInfo(self.time_zone), week, holidays),
            emergency_wait=timedelta(seconds=self.emergency_wait_seconds),
            urgent_wait=timedelta(seconds=self.urgent_wait_seconds),
            duty_wait=timedelta(seconds=self.duty_wait_seconds),
            longest_deferral=timedelta(hours=self.longest_deferral_hours),
            unreachable_wait=timedelta(seconds=self.unreachable_wait_seconds),
        )
        return with_wards(default, read_wards(self.wards.get_secret_value()))

    def webhook_keys(self) -> list[bytes]:
        return _keys(self.webhook_secret)

    @field_validator("urgent_contacts", "duty_contacts", "escalation_contacts", "operator_contacts")
    @classmethod
    def _addresses(cls, value: SecretStr, info: ValidationInfo) -> SecretStr:
        text = value.get_secret_value()
        read_contacts("", text.replace(">", " ") if "escalation" in str(info.field_name) else text)
        return value

    @field_validator("console_url", "nudge_webhook", "synthetic_webhook", "webhook_proxy")
    @classmethod
    def _url(cls, value: str | SecretStr) -> str | SecretStr:
        text = value if isinstance(value, str) else value.get_secret_value()
        if text and not is_web_address(text):
            raise ValueError("expected one http:// or https:// URL")
        return value

    @field_validator("time_zone")
    @classmethod
    def _zone(cls, value: str) -> str:
        try:
            return ZoneInfo(value).key
        except _ZONE_ERRORS:
            raise ValueError("expected an IANA time zone, such as Asia/Taipei") from None

    @field_validator("duty_hours")
    @classmethod
    def _week(cls, value: str) -> str:
        read_week(value)
        return value

    @field_validator("holidays")
    @classmethod
    def _dates(cls, value: str) -> str:
        read_days(value)
        return value

    @field_validator("wards")
    @classmethod
    def _wards(cls, value: SecretStr) -> SecretStr:
        read_wards(value.get_secret_value())
        return value

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, value: SecretStr) -> SecretStr:
        if any(len(key) < _SHORTEST_KEY for key in _keys(value)):
            raise ValueError("too short; make one with `openssl rand -hex 32`")
        return value

    @model_validator(mode="after")
    def _contacts_can_be_reached(self) -> Self:
        contacts = self.ladder().contacts
        if any(contact.is_webhook for contact in contacts.all) and not self.webhook_keys():
            raise ValueError("BEDSIDE_ALERTS_WEBHOOK_SECRET: needed to sign webhooks")
        if any(contact.is_mail for contact in contacts.all) and not (
            self.smtp_host and self.smtp_sender
        ):
            raise ValueError("mail needs BEDSIDE_ALERTS_SMTP_HOST and BEDSIDE_ALERTS_SMTP_SENDER")
        if self.smtp_username and self.smtp_security == "none":
            raise ValueError("BEDSIDE_ALERTS_SMTP_SECURITY: a password is only sent encrypted")
        if {c.address for c in contacts.synthetic} & {c.address for c in contacts.people}:
            raise ValueError("BEDSIDE_ALERTS_SYNTHETIC_WEBHOOK: must not be a person's contact")
        return self


def _keys(secrets: SecretStr) -> list[bytes]:
    try:
        return [
            base64.b64decode(secret.removeprefix("whsec_"), validate=True)
            if secret.startswith("whsec_")
            else secret.encode()
            for secret in secrets.get_secret_value().split()
        ]
    except binascii.Error:
        raise ValueError("what follows whsec_ must be base64") from None
