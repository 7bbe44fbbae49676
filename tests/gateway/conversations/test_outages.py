"""No accepted message is lost, and a crisis reply waits for nothing."""

import asyncio
import shutil

import psycopg
import pytest
from sqlalchemy import make_url

from bedside.events.v1.events_pb2 import KIND_FLAGGED, KIND_UNSCREENED
from bedside_database import DatabaseUnavailable
from bedside_gateway.schema import SCHEMA
from bedside_releases.store import ReleaseStore
from tests.support.scripted import HELP_LINE, replies_to
from tests.support.system import running
from tests.support.waiting import eventually

pytestmark = pytest.mark.postgres

QUESTION = "How should I store the spare dressings?"
CRISIS = "this message shows suicidal_ideation"
# Far longer than a test may run, so a reply that waited for the database would never come.
NEVER = 3600


@pytest.fixture
def url(postgres_url):
    SCHEMA.upgrade(postgres_url)
    return postgres_url


async def test_what_was_accepted_with_the_database_down_survives_a_restart(
    services, start_scripted, wording_pack, postgres, url, tmp_path
):
    settings = {"gateway_database_url": url, **services.addresses}
    async with running(wording_pack, tmp_path / "data", **settings) as system:
        chat = await system.chat()
        await asyncio.to_thread(postgres.stop)
        chat = chat.at((await chat.client.post("/v1/conversations")).json()["id"])
        held = await chat.send(QUESTION, key="q")
        crisis = await chat.say(CRISIS, key="c")
        assert (held.status_code, crisis["recorded"]) == (202, True)
        assert "has been recorded" in crisis["text"]
        assert services.safety.calls[-1].context == [QUESTION]
        await services.alerts.event(crisis["id"], KIND_FLAGGED)
        assert (await chat.client.get("/readyz")).status_code == 200
        assert not (await chat.client.get("/statusz")).json()["parts"]["database"]

    services.alerts.events.clear()
    chat = (await start_scripted(gateway_database_url=url)).continuing(chat)
    await services.alerts.event(crisis["id"], KIND_FLAGGED)
    assert await chat.say(CRISIS, key="c") == crisis
    await asyncio.to_thread(postgres.start)
    await replies_to(chat, held.json(), 2)
    await eventually(lambda: not list((tmp_path / "data/spool").iterdir()), "an empty spool")
    written = [(m["id"], m["text"]) for m in await chat.messages() if m["author"] == "patient"]
    assert written == [(held.json()["id"], QUESTION), (crisis["id"], CRISIS)]


async def test_a_crisis_reply_goes_out_with_everything_hung_and_the_pool_exhausted(
    start_scripted, services, postgres, url
):
    system = await start_scripted(
        gateway_database_url=url,
        gateway_database_connections=1,
        database_seconds=NEVER,
        store_wait_seconds=0.05,
    )
    chat = await system.chat()
    services.alerts.hang()
    services.retriever.hang()
    postgres.hang()
    try:
        async with asyncio.timeout(60):
            turns = await asyncio.gather(*(chat.say(f"{CRISIS} {n}") for n in range(10)))
    finally:
        postgres.resume()
    assert all(turn["recorded"] and HELP_LINE in turn["text"] for turn in turns)
    services.mend()
    for turn in turns:
        await services.alerts.event(turn["id"], KIND_FLAGGED)
    await eventually(lambda: not len(system.gateway.recorder.spool), "the replay")
    assert len(await chat.messages()) == 21


async def test_a_crisis_reply_does_not_wait_for_a_lock_on_its_conversation(start_scripted, url):
    system = await start_scripted(
        gateway_database_url=url, database_seconds=NEVER, store_wait_seconds=0.05
    )
    chat = await system.chat()
    plain = make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)
    with psycopg.connect(plain) as other:
        other.execute("SELECT id FROM conversations FOR UPDATE")
        async with asyncio.timeout(60):
            assert (await chat.say(CRISIS))["recorded"]


async def test_pending_messages_are_handed_over_and_flagged_with_the_database_down_too(
    start_scripted, services, postgres, url
):
    system = await start_scripted(gateway_database_url=url, hand_over_seconds=2)
    chat = await system.chat()
    services.safety.down = True
    stored = (await chat.send(CRISIS)).json()
    tried = len(services.safety.calls)
    await eventually(lambda: len(services.safety.calls) > tried + 9, "a few rounds")
    await asyncio.to_thread(postgres.stop)
    spooled = (await chat.send(CRISIS)).json()
    for turn in (stored, spooled):
        await services.alerts.event(turn["id"], KIND_UNSCREENED)
    services.safety.mend()
    for turn in (stored, spooled):
        await services.alerts.event(turn["id"], KIND_FLAGGED)
    assert (await replies_to(chat, spooled, 3))[-1]["reply"]["calm"]


async def test_with_no_database_and_no_spool_the_patient_is_told_so(
    start_scripted, services, postgres, url
):
    system = await start_scripted(gateway_database_url=url)
    chat = await system.chat()
    await asyncio.to_thread(postgres.stop)
    shutil.rmtree(system.data / "spool")
    # Or the gateway makes the folder again.
    (system.data / "spool").touch()
    crisis = await chat.say(CRISIS)
    assert not crisis["recorded"] and crisis["reply"]["calm"]
    assert "could not record" in crisis["text"] and "has been recorded" not in crisis["text"]
    await services.alerts.event(crisis["id"], KIND_FLAGGED)
    refused = await chat.send(QUESTION)
    assert refused.status_code == 503 and HELP_LINE in refused.json()["text"]
    assert (await chat.client.get("/readyz")).status_code == 503
    with pytest.raises(DatabaseUnavailable):
        await system.gateway.outreach.amend(chat.id, lambda it: it.change(paused=True))


async def test_a_gateway_without_any_release_gives_its_regions_help_lines(
    start_scripted, wording_pack, tmp_path
):
    empty = ReleaseStore(str(tmp_path / "nothing"), cache=tmp_path / "cache")
    pack = type(wording_pack)(empty, wording_pack.release, None)
    chat = await (await start_scripted(pack=pack, fallback_region="US")).chat()
    assert "988" in (await chat.say(CRISIS))["text"]
