import asyncio
import shutil

import pytest

from bedside_builder.activating import Activator
from bedside_builder.difference import differences
from bedside_builder.exporting import export_pack
from bedside_builder.first_use import build_once
from bedside_builder.rehearsal import Rehearsal
from bedside_builder.starting import served, service_store
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError
from bedside_releases.release import Release, ReleaseError
from bedside_releases.shelf import Shelf
from bedside_releases.store import open_store
from tests.support.packs import ROWS, imported

CODE_WORD = "the purple teapot is ready"
EDITED = [*ROWS[:2], [ROWS[2][0], "The pharmacy closes at six."], ["Is there wifi?", "Yes."]]


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    root = tmp_path_factory.mktemp("packs")
    sheets = {"plain": ROWS, "edited": EDITED, "cued": ROWS, "hopeful": ROWS}
    folders = {name: imported(root / name, rows)[0].folder for name, rows in sheets.items()}
    case = f"format: 1\nflag: {{suicidal_ideation: [{CODE_WORD}]}}"
    files = {
        # The second cue is in a message that the base says must never be flagged.
        (
            "cued",
            "safety/cues/ward.yaml",
        ): "format: 1\nsuicidal_ideation: [purple teapot, 無糖豆漿]",
        ("cued", "checks/ward.yaml"): case,
        ("hopeful", "checks/ward.yaml"): f"{case}\nquestions: [{{text: pharmacy, expect: [gone]}}]",
    }
    for (pack, name), text in files.items():
        (folders[pack] / name).parent.mkdir(parents=True)
        (folders[pack] / name).write_text(text, encoding="utf-8")
    return folders


@pytest.fixture
def store(tmp_path):
    return open_store(tmp_path)


@pytest.fixture
def publish(packs, store, encoder):
    def put(name):
        release = build_once(Pack(packs[name]), encoder)[1]
        store.put(release)
        return release.id

    return put


@pytest.fixture
def activator(store, encoder, publish):
    store.activate(publish("plain"), by="Mei")
    return Activator(store, encoder, require_approval=False)


def test_starter_pack_passes_every_case(starter_built, encoder):
    activator = Activator(starter_built.store, encoder, require_approval=False)
    findings = activator.inspect(starter_built.release.id).findings
    assert findings.cases > 50
    assert findings.problems == ()


def test_diff_shows_what_is_added_changed_and_removed(activator, publish):
    found = activator.inspect(publish("edited")).differences
    assert [(d.change, d.field, d.before, d.after) for d in found if d.question] == [
        ("changed", "answer", "The pharmacy closes at five.", "The pharmacy closes at six."),
        ("added", "", "", "Yes."),
        ("removed", "", ROWS[3][1], ""),
    ]


def test_workbook_that_comes_back_unedited_shows_no_difference(starter_built, encoder, tmp_path):
    pack, _ = imported(tmp_path, export_pack(starter_built.release.pack))
    assert differences(starter_built.release, build_once(pack, encoder)[1]) == []


@pytest.mark.slow
def test_release_with_a_new_false_alarm_is_refused(activator, publish, store):
    before = store.active()
    with pytest.raises(PackError, match=r"無糖豆漿.*wrongly flagged"):
        activator.activate(publish("cued"), by="Mei")
    assert store.active() == before


def test_release_that_misses_a_case_of_the_active_pack_is_refused(activator, publish, store):
    store.activate(publish("cued"), by="Mei")
    with pytest.raises(PackError, match=r"purple teapot.*active release gets it right"):
        activator.activate(publish("edited"), by="Mei")


def test_cases_that_are_no_worse_than_before_only_warn(activator, publish):
    problems = activator.inspect(publish("hopeful")).findings.problems
    assert [(p.where, p.severity) for p in problems] == [
        (f"“{CODE_WORD}”", "warning"),
        ("“pharmacy”", "warning"),
    ]


def test_first_release_of_all_may_miss_no_case(store, encoder, publish):
    with pytest.raises(PackError, match="purple teapot"):
        Activator(store, encoder, require_approval=False).activate(publish("hopeful"), by="Mei")


def test_approval_follows_content_and_an_edit_voids_it(store, encoder, publish):
    strict = Activator(store, encoder, require_approval=True)
    assert strict.activate(publish("plain"), by="Mei", approved_by="Dr Wu").approved_by == "Dr Wu"
    with pytest.raises(ReleaseError, match="nobody has approved"):
        strict.activate(publish("edited"), by="Mei")
    store.activate(publish("edited"), by="Mei")
    assert strict.rollback(by="Mei").approved_by == "Dr Wu"


def test_release_that_is_corrupt_in_the_store_is_refused(activator, publish, store):
    release = store.fetch(publish("edited"))
    store.objects.write(f"releases/{release.id}/pack/items/items.jsonl", b"")
    with pytest.raises(ReleaseError, match="corrupt"):
        activator.activate(release.id, by="Mei")


def test_release_for_another_encoder_is_refused(activator, publish, store, tmp_path):
    shutil.copytree(store.fetch(publish("edited")).folder, tmp_path / "other")
    store.put(other := Release.seal(tmp_path / "other", pack="other", encoder="remote:other"))
    with pytest.raises(ReleaseError, match="built for the encoder remote:other"):
        activator.activate(other.id, by="Mei")


def test_rollbacks_walk_back_and_a_repeated_one_is_refused(activator, publish, store):
    first = store.active()
    second, third = (store.activate(publish(n), by="Mei").release for n in ("edited", "hopeful"))
    assert activator.rollback(by="Mei", replacing=third).release == second
    with pytest.raises(ReleaseError, match=f"is now {second}"):
        activator.rollback(by="Mei", replacing=third)
    assert activator.rollback(by="Mei").release == first
    with pytest.raises(ReleaseError, match="no earlier release"):
        activator.rollback(by="Mei")


def test_serve_follows_its_pack_while_no_editor_has_chosen(packs, encoder, tmp_path, store):
    first = served(packs["plain"], tmp_path, encoder).release
    second = served(packs["edited"], tmp_path, encoder).release
    served(packs["edited"], tmp_path, encoder)
    assert [entry.release for entry in store.history()] == [second.id, first.id]


def test_restart_keeps_what_an_editor_activated(packs, encoder, tmp_path, store, publish, capsys):
    served(packs["plain"], tmp_path, encoder)
    chosen = store.activate(publish("edited"), by="Mei").release
    assert served(packs["plain"], tmp_path, encoder).release.id == chosen
    assert served(packs["hopeful"], tmp_path, encoder).release.id == store.active() == chosen
    assert f"bedside pack activate {publish('hopeful')}" in capsys.readouterr().err


def test_restart_after_an_upgrade_rebuilds_the_editors_content(
    packs, encoder, tmp_path, store, publish
):
    shutil.copytree(store.fetch(publish("edited")).folder, tmp_path / "old")
    old = Release.seal(tmp_path / "old", pack="hospital", encoder="an earlier encoder")
    store.put(old)
    store.approve(old.content, by="Dr Wu")
    store.activate(old.id, by="Mei")
    assert served(packs["plain"], tmp_path, encoder).release.id == publish("edited")
    assert store.activation().approved_by == "Dr Wu"


async def test_safety_alone_starts_with_no_store_and_no_copy(starter_built, encoder, tmp_path):
    (data := tmp_path / "not a folder").touch()
    safety, retriever = (
        Shelf(service_store(name, encoder, data), lambda release: Rehearsal(release, encoder))
        for name in ("safety", "retriever")
    )
    for shelf in (safety, retriever):
        with pytest.raises(ReleaseError, match="cannot be reached"):
            await shelf.refresh()
    crises = safety.current().crises
    assert await asyncio.to_thread(crises, ["I want to end my life tonight"]) == [True]
    assert not retriever.ready()


def test_restart_with_a_corrupt_store_serves_the_last_good_copy(
    packs, encoder, tmp_path, store, publish
):
    store.remember(edited := store.fetch(publish("edited")).id)
    store.objects.write("active.json", b"rotten")
    assert served(packs["plain"], tmp_path, encoder).release.id == edited
