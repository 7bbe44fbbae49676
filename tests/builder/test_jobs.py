import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from bedside_builder import parts
from bedside_builder.assembly import assembled
from bedside_builder.jobs.building import BrokerUnreachable, BuildSteps
from bedside_builder.jobs.ledger import new_build_id
from bedside_builder.jobs.local import run_here
from bedside_builder.publishing import Publisher
from bedside_builder.settings import BuilderSettings
from bedside_encoder import EncoderError
from bedside_releases.activation import Note
from bedside_releases.store import ReleaseStore
from tests.support.packs import ROWS, imported
from tests.support.programs import free_port
from tests.support.waiting import wait_until
from tests.support.workers import Worker, own_cache, valkey

pytestmark = pytest.mark.usefixtures("starter_built")


class Watched:
    """The real encoder, which notes what it is given and fails its first few calls."""

    def __init__(self, encoder, failures=0):
        self.identity, self.texts, self.calls = encoder.identity, [], 0
        self._encoder, self._failures = encoder, failures

    def encode(self, texts):
        self.calls += 1
        if self.calls <= self._failures:
            raise EncoderError("the embedding endpoint failed")
        self.texts += texts
        return self._encoder.encode(texts)


@pytest.fixture
def store(tmp_path):
    return ReleaseStore(str(tmp_path / "store"), cache=tmp_path / "copies")


@pytest.fixture
def pack(tmp_path):
    return imported(tmp_path / "first")[0]


def machine(store, encoder, folder, **settings):
    settings = BuilderSettings(**{"backoff_seconds": 0.001, "batch_texts": 2} | settings)
    return BuildSteps(store, encoder, cache=own_cache(folder, encoder), settings=settings)


def opened(steps, pack):
    return steps.ledger.open(new_build_id(), pack, Note(by="Mei")).id


def build(steps, pack):
    run_here(steps, build_id := opened(steps, pack))
    return steps.ledger.get(build_id)


def release_id(pack, encoder, cache):
    with assembled(pack, encoder, cache=cache) as release:
        return release.id


def test_another_machine_embeds_only_the_changed_text(store, encoder, pack, tmp_path):
    first = build(machine(store, encoder, tmp_path / "a"), pack)
    changed, _ = imported(tmp_path / "second", [*ROWS[:-1], [ROWS[-1][0], "free parking"]])
    watched = Watched(encoder)
    second = build(machine(store, watched, tmp_path / "b"), changed)
    assert watched.texts == ["free parking"]
    assert (second.stage, second.release != first.release) == ("built", True)


def test_steps_run_twice_give_the_release_of_a_direct_build(store, encoder, pack, tmp_path):
    steps = machine(store, encoder, tmp_path / "a")
    build_id = opened(steps, pack)
    batches = steps.plan(build_id) + steps.plan(build_id)
    steps.embed(build_id, batches[0])
    assert steps.ledger.get(build_id).done == 2
    for _ in range(2):
        for batch in batches:
            steps.embed(build_id, batch)
        steps.assemble(build_id)
    assert steps.plan(build_id) == []
    direct = release_id(pack, encoder, own_cache(tmp_path / "b", encoder))
    assert steps.ledger.get(build_id).release == direct


def test_builds_at_once_in_one_cache_agree_and_mend_damage(encoder, pack, tmp_path):
    cache = own_cache(tmp_path / "cache", encoder)
    with ThreadPoolExecutor(3) as pool:
        (only,) = set(pool.map(lambda _: release_id(pack, encoder, cache), range(3)))
    for path in cache.glob("parts/retriever/*/retriever/*"):
        path.write_bytes(b"rotten")
    assert release_id(pack, encoder, cache) == only


def test_damaged_vectors_in_the_store_are_embedded_again(store, encoder, pack, tmp_path):
    first = build(machine(store, encoder, tmp_path / "a"), pack)
    for path in (tmp_path / "store").glob("vectors/*/*"):
        path.write_bytes(path.read_bytes()[:-4] + b"oops")
    assert build(machine(store, encoder, tmp_path / "b"), pack).release == first.release


def test_change_in_code_that_a_build_imports_changes_its_key(tmp_path, monkeypatch):
    package = tmp_path / "bedside_toy"
    package.mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(parts, "_imports", parts._imports.__wrapped__)
    late = "def fit():\n    from . import model"
    sources = {"__init__": "", "build": "from bedside_toy import fit", "fit": late}
    sources |= {"model": "", "server": ""}
    keys = []
    for change in ({}, {"server": "x = 1"}, {"model": "x = 1"}):
        for name, source in (sources | change).items():
            (package / f"{name}.py").write_text(source)
        keys.append(parts.code_digest.__wrapped__("toy"))
    assert keys[0] == keys[1] != keys[2]


def test_encoder_that_recovers_is_retried(store, encoder, pack, tmp_path):
    assert build(machine(store, Watched(encoder, 3), tmp_path / "a"), pack).stage == "built"


def test_encoder_that_stays_down_fails_the_build_and_is_left_alone(store, encoder, pack, tmp_path):
    dead = Watched(encoder, 1000)
    outcome = build(machine(store, dead, tmp_path / "a", retries=2), pack)
    assert (outcome.stage, outcome.error) == ("failed", "the embedding endpoint failed")
    assert (dead.calls, store.publications()) == (3, [])


def test_waits_between_retries_grow(store, encoder, pack, tmp_path):
    steps = machine(store, encoder, tmp_path / "a", backoff_seconds=2)
    waits = [steps.setback("embed", opened(steps, pack), EncoderError(), n) for n in range(7)]
    assert waits[:6] == sorted(waits[:6])
    assert waits[5] > 30
    assert waits[6] is None


def test_pack_that_kills_its_workers_is_given_up(store, encoder, pack, tmp_path):
    steps = machine(store, encoder, tmp_path / "a", retries=0)
    build_id = opened(steps, pack)
    for _ in range(3):
        steps.ledger.count_attempt(build_id)
    run_here(steps, build_id)
    assert "more memory" in steps.ledger.get(build_id).error


def test_broker_that_is_down_is_named(store, encoder, pack):
    settings = BuilderSettings(broker_url=f"redis://127.0.0.1:{free_port()}")
    publisher = Publisher(store, encoder, settings)
    with pytest.raises(BrokerUnreachable, match="BEDSIDE_BUILDER_BROKER_URL"):
        publisher.publish(new_build_id(), pack, Note(by="Mei"))
    assert publisher.ledger.unfinished() == []


@pytest.mark.valkey
@pytest.mark.parametrize("during", ["embed", "assemble"])
def test_build_survives_sigkill_of_one_of_two_workers(during, store, encoder, tmp_path):
    if during == "assemble" and not os.environ.get("BEDSIDE_PROVE"):
        pytest.skip("waits for redelivery; set BEDSIDE_PROVE=1")
    rows = [[f"Where is room {n}?", f"Room {n} is on floor {n % 9}."] for n in range(200)]
    pack, _ = imported(tmp_path / "rooms", [ROWS[0], *rows])
    with ExitStack() as stack:
        broker = stack.enter_context(valkey(tmp_path))
        settings = {
            "BEDSIDE_STORE_URL": store.url,
            "BEDSIDE_BUILDER_BROKER_URL": broker,
            "BEDSIDE_BUILDER_BATCH_TEXTS": "20",
            "BEDSIDE_BUILDER_PATIENCE_SECONDS": "1",
            "BEDSIDE_BUILDER_REDELIVERY_SECONDS": "8",
        }
        workers = [Worker(stack, tmp_path / name, encoder, **settings) for name in ("one", "two")]
        wait_until(lambda: all(worker.ready() for worker in workers), "the workers", seconds=120)
        publisher = Publisher(store, encoder, BuilderSettings(broker_url=broker))
        build_id = publisher.publish(new_build_id(), pack, Note(by="Mei")).id
        victim = wait_until(lambda: next((w for w in workers if w.took(during)), None), during, 120)
        victim.process.kill()
        assert not publisher.ledger.ended(build_id)
        wait_until(lambda: publisher.ledger.ended(build_id), "the build", seconds=240)
        workers.remove(victim)
        assert "bedside_builder_texts_embedded_total" in workers[0].get("/metrics").text
        assert workers[0].took("assemble")
    expected = release_id(pack, encoder, own_cache(tmp_path / "alone", encoder))
    assert publisher.ledger.get(build_id).release == expected
