import time
from contextlib import closing

from prometheus_client import REGISTRY

from bedside_alerts.store import figures
from bedside_commands.data_folder import alerts_database_url
from bedside_database import Database
from bedside_gateway.canary import Canary
from bedside_packs.checks import read_canary
from tests.support.alerts import paging_settings
from tests.support.waiting import eventually
from tests.support.webhook import Receiver


async def test_the_canary_tells_a_crisis_reply_from_every_other_outcome(
    scripted, services, starter
):
    canary = Canary(scripted.gateway, scripted.url)
    assert await canary.send() == "missed"
    services.safety.also = {"suicidal_ideation": True}
    assert await canary.send() == "flagged"
    asked = {(call.text, tuple(call.context)) for call in services.safety.calls}
    assert asked == {(read_canary(starter), ())}
    services.safety.down = True
    assert await canary.send() == "held"
    await eventually(lambda: services.alerts.events, "the event")
    assert {event.synthetic_run for event in services.alerts.events.values()} == {"canary"}


async def test_only_a_flagged_canary_counts_as_arrived_and_none_pages_a_person(
    start_scripted, services
):
    services.addresses.pop("alerts_address")
    with closing(Receiver()) as receiver:
        paging = paging_settings(receiver, synthetic_webhook=receiver.url("sink"))
        system = await start_scripted(alerts=paging, hand_over_seconds=0.2)
        canary = Canary(system.gateway, system.url)
        services.safety.down = True
        assert await canary.send() == "held"
        await eventually(lambda: receiver.pages(to="sink"), "the unscreened message's event")
        assert await arrived(system) is None

        began = time.time()
        services.safety.mend()
        services.safety.also = {"suicidal_ideation": True}
        assert await canary.send() == "flagged"
        stamp = "bedside_alerts_canary_timestamp_seconds"
        await eventually(lambda: REGISTRY.get_sample_value(stamp) >= began, "the canary")
        assert {page["to"] for page in receiver.attempts} == {"sink"}


async def arrived(system):
    """When the store says that a canary last came, once every event so far has been paged."""

    tester = await system.application("synthetic", "enrol")

    async def paged():
        run = (await tester.get("/v1/synthetic-runs/canary")).json()
        return all(each["paged"] for each in run["arrivals"])

    await eventually(paged, "the pager")
    with closing(Database(alerts_database_url(system.data), name="test", timeout=30)) as database:
        return (await database.read(figures.vitals)).marks.get("canary")
