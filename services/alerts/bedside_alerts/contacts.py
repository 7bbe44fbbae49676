"""Who can be paged."""

import re
from dataclasses import dataclass, field

import httpx

_MAILBOX = re.compile(r"mailto:[\w.+'=-]+@[\w-]+(\.[\w-]+)*", re.ASCII)


@dataclass(frozen=True)
class Contact:
    name: str
    """Stands for the address, which may hold a token, in the store, logs and metrics."""
    address: str = field(repr=False)

    @property
    def is_mail(self) -> bool:
        return self.address.startswith("mailto:")


def read_contacts(role: str, text: str) -> tuple[Contact, ...]:
    """Addresses with spaces or commas between them. Raises `ValueError`, which quotes none."""
    contacts = []
    addresses = re.split(r"[\s,;]*\s[\s,;]*|[,;](?=https?://|mailto:)", text.strip(" \t\r\n,;"))
    for number, address in enumerate(filter(None, addresses), 1):
        if _MAILBOX.fullmatch(address):
            contacts.append(Contact(f"{role} {number} (mail)", address))
        elif is_web_address(address):
            contacts.append(Contact(f"{role} {number} (webhook)", address))
        else:
            raise ValueError(f"address {number} is neither https://HOST/PATH nor mailto:NAME@HOST")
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
