import pytest

from bedside_packs.pack import Pack
from bedside_releases.release import ReleaseError
from bedside_reviewer import build
from bedside_reviewer.learning.models import FILE, Models
from bedside_reviewer.reading.subjects import SubjectReader


def pack_with(folder, concepts):
    (folder / "review" / "concepts").mkdir(parents=True)
    (folder / "review" / "concepts" / "own.yaml").write_text(f"format: 1\nconcepts: [{concepts}]")
    (folder / "pack.yaml").write_text("format: 1\nname: own")
    return Pack(folder)


def test_a_pack_adds_terms_to_the_bases_concepts(tmp_path):
    reader = SubjectReader.load(pack_with(tmp_path, "{id: alcohol, terms: [ouzo]}"))
    assert reader.subject("ouzo").concepts == reader.subject("beers").concepts == {"alcohol"}


def test_a_concept_within_an_unknown_one_is_a_problem(tmp_path):
    [problem] = build.check(pack_with(tmp_path, "{id: ouzo, terms: [ouzo], within: [drinks]}"))
    assert "drinks, which is not a concept" in str(problem)


def test_damaged_models_are_refused(tmp_path):
    (tmp_path / FILE).write_bytes(b"damaged")
    with pytest.raises(ReleaseError, match="publish the pack again"):
        Models.load(tmp_path)
