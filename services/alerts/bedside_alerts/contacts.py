"""Who can be paged."""

import hmac
import re
from dataclasses import dataclass, field

import httpx

from bedside_alerts import services

_MAILBOX = re.compile(r"mailto:[\w.+'=-]+@[\w-]+(\.[\w-]+)*", re.ASCII)
_NOT_WEBHOOKS = {
    r"\.logic\.azure\.|\.powerplatform\.|\.webhook\.office\.com$": ("Teams", "teams"),
    r"^hooks\.slack\.com$": ("Slack", "slack"),
    r"\.pagerduty\.com$": ("PagerDuty", "pagerduty"),
}


@dataclass(frozen=True)
class Contact:
    name: str
    """Stands for the address, which may hold a token, in the store, logs and metrics."""
    address: str = field(repr=False)

    @property
    def is_mail(self) -> bool:
        return self.address.startswith("mailto:")

    @property
    def is_webhook(self) -> bool:
        return self.address.lower().startswith(("http://", "https://"))

    @property
    def proof(self) -> str:
        """In its test page's link. It changes with the address, which then needs proving again."""
        return hmac.new(self.address.encode(), b"proof", "sha256").hexdigest()[:32]

    @property
    def doubt(self) -> str:
        """Why pages to it may be taken and never shown."""
        host = httpx.URL(self.address).host if self.is_webhook else ""
        known = (it for pattern, it in _NOT_WEBHOOKS.items() if re.search(pattern, host))
        return next(
            (
                f"this looks like {name}, which needs a {scheme}:// address"
                for name, scheme in known
            ),
            "",
        )


def read_contacts(role: str, text: str) -> tuple[Contact, ...]:
    """Addresses with spaces or commas between them. Raises `ValueError`, which quotes none."""
    contacts = []
    addresses = re.split(r"[\s,;]*\s[\s,;]*|[,;](?=[a-z0-9]+://|mailto:)", text.strip(" \t\r\n,;"))
    for number, address in enumerate(filter(None, addresses), 1):
        if _MAILBOX.fullmatch(address):
            contacts.append(Contact(f"{role} {number} (mail)", address))
        elif is_web_address(address):
            contacts.append(Contact(f"{role} {number} (webhook)", address))
        elif services.knows(address):
            contacts.append(
                Contact(f"{role} {number} ({address.partition(':')[0].lower()})", address)
            )
        else:
            raise ValueError(
                f"address {number} is neither https://HOST/PATH nor mailto:NAME@HOST, nor a whole "
                "address of a service such as slack:// or teams://"
            )
    return tuple(contacts)


def is_web_address(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except (httpx.InvalidURL, ValueError):
        return False
    plain = not re.search(r"[\s<>]", text)
    return plain and url.scheme in ("http", "https") and bool(url.host) and (url.port or 0) < 65536


@dataclass(frozen=True, kw_only=True)
class Contacts:
    urgent: tuple[Contact, ...] = ()
    duty: tuple[Contact, ...] = ()
    escalation: tuple[tuple[Contact, ...], ...] = ()
    operator: tuple[Contact, ...] = ()
    nudge: tuple[Contact, ...] = ()
    synthetic: tuple[Contact, ...] = ()
    of_wards: tuple[Contact, ...] = ()
    """The first contacts that other wards have of their own."""

    @property
    def people(self) -> tuple[Contact, ...]:
        """Those who get a test page."""
        return (*self.urgent, *self.duty, *self.of_wards, *sum(self.escalation, ()), *self.operator)

    @property
    def all(self) -> tuple[Contact, ...]:
        return (*self.people, *self.nudge, *self.synthetic)
