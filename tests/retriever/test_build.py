import pytest

from bedside_releases.release import ReleaseError
from bedside_retriever import build, dense
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings

ROW = {"question": "What is a flap? How is it checked?", "answer": "Tissue that was moved."}


def test_build_encodes_exactly_the_texts_that_it_announces(small_release, remembering):
    seen = set()

    class Recording:
        identity = remembering.identity

        def encode(self, texts):
            seen.update(texts)
            return remembering.encode(texts)

    release = small_release({**ROW, "phrasings": ["flap?"]}, encoder=Recording())
    assert seen == set(build.texts(release.pack))


def test_two_builds_give_the_same_bytes(small_release):
    assert small_release(ROW).id == small_release(ROW).id


@pytest.mark.parametrize("profile", ["default", "paper"])
def test_a_large_pack_is_clustered_and_still_finds_its_items(
    small_release, remembering, monkeypatch, profile
):
    monkeypatch.setattr(dense, "EXACT_UP_TO", 520)
    rows = [{"question": f"Bed {number}?", "answer": "Ask."} for number in range(270)] + [ROW]
    release = small_release(*rows)
    assert (release.part("retriever") / "vectors.faiss").read_bytes().startswith(b"IwSq")
    assert small_release(*rows).id == release.id
    searcher = Searcher(release, remembering, RetrieverSettings(profile=profile))
    assert searcher.search("how is a flap checked").hits[0].item.id == "i270"


def test_check_names_unknown_restrictions_and_undefined_concepts(small_release):
    release = small_release({**ROW, "conflicts": ["nil_by_mouth"]}, vocabulary="vague: [malaise]")
    problems = "\n".join(map(str, build.check(release.pack)))
    assert "item i0: conflicts with nil_by_mouth" in problems
    assert "malaise" in problems


def test_the_starter_pack_has_no_problems(starter):
    assert build.check(starter) == []


@pytest.mark.parametrize(
    ("name", "content"),
    [("index.json", '{"format": 99}'), ("vectors.faiss", "x"), ("starts.npy", "")],
)
def test_an_unreadable_index_is_refused_with_the_fix(small_release, remembering, name, content):
    release = small_release(ROW)
    (release.part("retriever") / name).write_text(content)
    with pytest.raises(ReleaseError, match="publish the pack again"):
        Searcher(release, remembering, RetrieverSettings())
