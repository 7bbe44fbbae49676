"""The wards that have hours or first contacts of their own."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bedside_alerts.contacts import read_contacts
from bedside_alerts.duty import read_days, read_week
from bedside_alerts.ladder import Ladder
from bedside_events.urgency import DEFAULT_WARD

MOST_WARDS = 200
_ID = re.compile(r"\w[\w .-]{0,39}")


class Ward(BaseModel):
    """What is left out is the default ward's."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field("", max_length=100)
    duty_hours: str | None = None
    holidays: str | None = None
    urgent_contacts: str = Field("", repr=False)
    duty_contacts: str = Field("", repr=False)


_WARDS = TypeAdapter(dict[str, Ward])


def read_wards(text: str) -> dict[str, Ward]:
    """Raises `ValueError`, which quotes no address."""
    try:
        wards = _WARDS.validate_json(text.strip() or "{}")
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(": ".join([*map(str, first["loc"]), first["msg"]])) from None
    if len(wards) > MOST_WARDS:
        raise ValueError(f"there may be {MOST_WARDS} wards at most")
    taken = {DEFAULT_WARD}
    for key, ward in wards.items():
        if not _ID.fullmatch(key) or key.casefold() in taken:
            raise ValueError(
                f"a ward's id has up to 40 letters or digits, and is neither {DEFAULT_WARD} nor "
                "another ward's"
            )
        taken.add(key.casefold())
        try:
            read_week("always" if ward.duty_hours is None else ward.duty_hours)
            read_days(ward.holidays or "")
            read_contacts("", f"{ward.urgent_contacts} {ward.duty_contacts}")
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None
    return wards


def with_wards(default: Ladder, wards: Mapping[str, Ward]) -> Ladder:
    ladders = {key: _ladder(default, key, ward) for key, ward in wards.items()}
    firsts = (c for it in ladders.values() for c in (*it.contacts.urgent, *it.contacts.duty))
    own = tuple(contact for contact in firsts if contact not in default.contacts.people)
    return replace(default, wards=ladders, contacts=replace(default.contacts, of_wards=own))


def _ladder(default: Ladder, key: str, ward: Ward) -> Ladder:
    urgent = read_contacts(f"ward {key} urgent", ward.urgent_contacts)
    on_duty = read_contacts(f"ward {key} duty", ward.duty_contacts)
    contacts = replace(
        default.contacts,
        urgent=urgent or default.contacts.urgent,
        duty=on_duty if on_duty or urgent else default.contacts.duty,
    )
    duty = replace(
        default.duty,
        week=default.duty.week if ward.duty_hours is None else read_week(ward.duty_hours),
        holidays=default.duty.holidays if ward.holidays is None else read_days(ward.holidays),
    )
    return replace(default, ward=key, name=ward.name or key, contacts=contacts, duty=duty)
