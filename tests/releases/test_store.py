import asyncio
import json
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import fsspec
import pytest

from bedside_releases.objects import StoreUnreachable
from bedside_releases.release import NotInStore, Release, ReleaseError
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from tests.support.packs import sealed
from tests.support.programs import free_port
from tests.support.waiting import eventually
from tests.support.workers import s3_environment, seaweed


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    with (
        seaweed(tmp_path_factory.mktemp("s3")) as (_, environment),
        pytest.MonkeyPatch.context() as patch,
    ):
        for name, value in environment.items():
            patch.setenv(name, value)
        fsspec.filesystem("s3", skip_instance_cache=True).mkdir("bedside")
        yield


@pytest.fixture(params=["folder", pytest.param("s3", marks=pytest.mark.s3)])
def store(request, tmp_path):
    url = str(tmp_path / "store [1]")
    if request.param == "s3":
        request.getfixturevalue("s3")
        url = f"s3://bedside/{uuid.uuid4().hex}"
    return ReleaseStore(url, cache=tmp_path / "cache")


@pytest.fixture
def releases(store, tmp_path):
    made = [sealed(tmp_path / text, text) for text in ("one", "two", "three")]
    for release in made:
        store.put(release, by="Mei")
    return [release.id for release in made]


def note(release):
    return (release.folder / "pack/note.txt").read_text()


def elsewhere(store, tmp_path, **options):
    return ReleaseStore(store.url, cache=tmp_path / "elsewhere", **options)


def break_store(store):
    store.objects.write("active.json", b"\x00")


def test_empty_store_has_nothing_active_and_names_an_unknown_release(store):
    assert (store.active(), store.publications(), store.history()) == (None, [], [])
    with pytest.raises(NotInStore, match="no release 0123456789abcdef"):
        store.fetch("0123456789abcdef")
    with pytest.raises(NotInStore, match="16 hexadecimal"):
        store.fetch("../active.json")


def test_another_machine_sees_releases_and_their_activations(store, releases, tmp_path):
    other = elsewhere(store, tmp_path)
    for release in releases:
        store.activate(release, by="Mei")
        assert other.active() == release
    assert note(other.fetch(releases[1])) == "two"
    assert [entry.release for entry in other.publications()] == releases[::-1]
    assert [entry.release for entry in other.history()] == releases[::-1]
    assert other.activation().earlier == tuple(releases[:2])


def test_changed_file_is_refused_until_the_release_is_put_again(store, releases, tmp_path):
    store.objects.write(f"releases/{releases[0]}/pack/note.txt", b"tampered")
    with pytest.raises(ReleaseError, match=r"corrupt: pack/note\.txt"):
        store.fetch(releases[0])
    store.put(Release(tmp_path / "one"))
    assert note(store.fetch(releases[0])) == "one"


def test_release_under_another_id_is_refused(store, releases, tmp_path):
    for name in ("release.json", "pack/note.txt"):
        store.objects.upload(f"releases/{releases[0]}/{name}", tmp_path / "two" / name)
    with pytest.raises(ReleaseError, match="corrupt"):
        store.fetch(releases[0])


def test_damaged_local_copy_is_fetched_again_by_readers_at_once(store, releases):
    (store.fetch(releases[0]).folder / "pack/note.txt").write_text("rotten")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: note(store.fetch(releases[0])), range(8))) == {"one"}


def test_manifest_cannot_name_a_file_outside_its_release(tmp_path):
    manifest = {"format": 1, "pack": "p", "encoder": "e", "files": {"../x": "0"}}
    (tmp_path / "release.json").write_text(json.dumps(manifest))
    with pytest.raises(ReleaseError, match="outside"):
        Release(tmp_path)


async def test_old_release_keeps_serving_when_the_new_one_is_corrupt(store, releases):
    shelf = Shelf(store, note)
    store.activate(releases[0], by="Mei")
    await shelf.refresh()
    store.objects.remove(f"releases/{releases[1]}/pack/note.txt")
    store.activate(releases[1], by="Mei")
    with pytest.raises(ReleaseError, match="corrupt"):
        await shelf.refresh()
    assert shelf.current() == "one"


async def test_conversation_can_finish_on_the_release_before_the_current(store, releases):
    shelf = Shelf(store, note)
    for release in releases:
        store.activate(release, by="Mei")
        await shelf.refresh()
    assert [await shelf.get(name) for name in (*releases, "")] == ["one", "two", "three", "three"]


async def test_restart_with_a_broken_store_serves_the_last_good_copy(store, releases):
    store.activate(releases[1], by="Mei")
    await Shelf(store, note).refresh()
    break_store(store)
    restarted = Shelf(store, note)
    with pytest.raises(ReleaseError):
        await restarted.refresh()
    assert restarted.current() == "two"


async def test_first_start_with_a_broken_store_needs_a_standby(store, tmp_path):
    break_store(store)
    without = Shelf(store, note)
    standby = elsewhere(store, tmp_path, standby=lambda: sealed(tmp_path / "base", "base"))
    safety = Shelf(standby, note)
    for shelf in (without, safety):
        with pytest.raises(ReleaseError):
            await shelf.refresh()
    assert not without.ready()
    assert safety.current() == "base"


async def test_store_that_hangs_does_not_hold_up_a_start(tmp_path, monkeypatch):
    monkeypatch.setattr("bedside_releases.shelf._HUNG_SECONDS", 0.01)
    store = ReleaseStore(str(tmp_path), cache=tmp_path, standby=lambda: sealed(tmp_path / "b", "b"))
    volume_returns = threading.Event()
    monkeypatch.setattr(store, "active", lambda: volume_returns.wait(60) and None)
    shelf = Shelf(store, note)
    refreshing = asyncio.create_task(shelf.refresh())
    await eventually(shelf.ready, "the standby")
    assert not refreshing.done()
    volume_returns.set()
    await refreshing


def test_s3_that_is_down_is_an_error_and_not_an_empty_store(tmp_path, monkeypatch):
    for name, value in s3_environment(free_port()).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(StoreUnreachable, match="BEDSIDE_STORE_URL"):
        ReleaseStore("s3://bedside/down", cache=tmp_path).active()


def test_unknown_kind_of_store_names_the_setting(tmp_path):
    with pytest.raises(ReleaseError, match="BEDSIDE_STORE_URL"):
        ReleaseStore("nonsense://somewhere", cache=tmp_path)


def test_s3_is_sent_none_of_the_checksums_that_other_stores_refuse(tmp_path, monkeypatch):
    seen = []

    class Strict(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_PUT(self):
            seen.extend(name.lower() for name in self.headers)
            self.send_response(200)
            self.send_header("content-length", "0")
            self.send_header("connection", "close")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Strict) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        for name, value in s3_environment(server.server_port).items():
            monkeypatch.setenv(name, value)
        ReleaseStore("s3://bedside/strict", cache=tmp_path).objects.write("name", b"")
    assert "authorization" in seen
    assert not [name for name in seen if "checksum" in name or "trailer" in name]
