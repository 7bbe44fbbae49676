"""Whether a crisis would reach a person."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from bedside_doctor.findings import Finding, fail, ok, warn


def contacts(*, alone: bool, page: bool) -> Iterator[Finding]:
    from bedside_alerts.paging.pages import trial_page
    from bedside_alerts.paging.sending import Sender
    from bedside_alerts.settings import AlertsSettings
    from bedside_database import now

    settings = AlertsSettings.load()
    listed = settings.contacts()
    if not listed.urgent:
        yield (warn if alone and not page else fail)(
            "nobody is paged; alerts show only in the console",
            "Set BEDSIDE_ALERTS_URGENT_CONTACTS to someone who is reached round the clock.",
        )
        return
    yield ok(f"urgent contacts: {len(listed.urgent)}; duty hours are in {settings.time_zone}")
    if not listed.operator:
        yield warn("nobody is told of failed pages", "Set BEDSIDE_ALERTS_OPERATOR_CONTACTS.")

    async def send() -> dict[str, str]:
        sender = Sender(settings)
        try:
            sent = await asyncio.gather(*(sender.send(c, trial_page(now())) for c in listed.people))
        finally:
            await sender.close()
        return {contact.name: problem for contact, problem in zip(listed.people, sent, strict=True)}

    if page:
        yield from outcomes(asyncio.run(send()))


def proofs(contacts: Iterable[tuple[str, bool, str]]) -> Iterator[Finding]:
    """Each is a contact's name, whether it is proven, and any doubt about its address."""
    for name, proven, doubt in contacts:
        if proven:
            yield ok(f"{name} is proven to reach a person")
        else:
            fix = "Send a test page (--page), and have whoever gets it open its link."
            yield warn(f"{name} is not proven to reach a person" + f"; {doubt}" * bool(doubt), fix)


def stored_proofs(data: Path) -> Iterator[Finding]:
    from bedside_alerts.settings import AlertsSettings
    from bedside_alerts.store.proofs import proven_at
    from bedside_commands.data_folder import alerts_database_url
    from bedside_database import open_engine, parse_url

    people, url = AlertsSettings.load().ladder().people(), alerts_database_url(data)
    proven: Mapping[str, object] = {}
    parsed = parse_url(url)
    if people and (parsed.get_backend_name() != "sqlite" or Path(parsed.database or "").exists()):
        engine = open_engine(url, connections=1, read_only=True)
        try:
            with engine.connect() as connection:
                proven = proven_at(connection, people)
        finally:
            engine.dispose()
    yield from proofs((each.name, bool(proven.get(each.name)), each.doubt) for each in people)


def outcomes(problems: Mapping[str, str]) -> Iterator[Finding]:
    """`problems` holds what went wrong with each contact's test page, if anything did."""
    if not problems:
        yield fail("there is nobody to page", "Set BEDSIDE_ALERTS_URGENT_CONTACTS.")
    for contact, problem in problems.items():
        if problem:
            yield fail(f"the test page to {contact} failed: {problem}", "Mend that contact.")
        else:
            yield ok(f"{contact} took the test page")
