"""Which contacts are known to reach a person. That a page was taken does not show it."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import Connection

from bedside_alerts.contacts import Contact
from bedside_alerts.store.notices import mark, read_marks


def proof_mark(contact: Contact) -> str:
    return f"link opened {contact.proof[:12]}"


def prove(
    connection: Connection, contacts: Iterable[Contact], proof: str, now: datetime
) -> list[str]:
    """The names of those whose test page had this in its link."""
    proven = [each for each in contacts if each.proof == proof]
    for contact in proven:
        mark(connection, proof_mark(contact), now)
    return [each.name for each in proven]


def proven_at(connection: Connection, contacts: Iterable[Contact]) -> dict[str, datetime | None]:
    """By name."""
    marks = read_marks(connection)
    return {each.name: marks.get(proof_mark(each)) for each in contacts}
