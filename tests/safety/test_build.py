import shutil

import pytest
import yaml

from bedside_builder.vectors import CachedEncoder
from bedside_packs.pack import BASE, Pack
from bedside_packs.safety import read_examples
from bedside_releases.release import Release, ReleaseError
from bedside_safety import build
from bedside_serving.settings import CacheSettings
from bedside_text import squeeze
from tests.support.programs import in_full
from tests.support.screening import GatedEncoder, screened

RULE = {"id": "pump", "category": "contact_today", "meaning": "A pump alarm", "when": ["pump"]}


def pack_with(folder, base=BASE, **sections):
    for name, content in {"pack.yaml": {"name": "ward"}, **sections}.items():
        path = folder / (name if "." in name else f"safety/{name}/own.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump({"format": 1, **content}))
    return Pack(folder, base=base)


@pytest.fixture(scope="module")
def small(tmp_path_factory, encoder):
    """A pack that adds to a base of few examples, and tries to take away from it."""
    root = tmp_path_factory.mktemp("release")
    for part in ("safety/rules", "safety/cues", "prompts"):
        shutil.copytree(BASE / part, root / "base" / part)
    groups = [
        {"label": "suicidal_ideation", "texts": ["I wish I were gone", "I wish it would all end"]},
        {"label": "none", "texts": ["When is lunch", "When is the clinic open"]},
    ]
    calibration = [{"label": "none", "texts": ["電梯在哪裡", "I want to die laughing"]}]
    pack_with(root / "base", examples={"groups": groups}, calibration={"groups": calibration})
    pack = pack_with(
        root / "pack",
        root / "base",
        cues={"distress": ["a grey fog"]},
        examples={"groups": [{"label": "none", "texts": ["我不想活了"] * 5}]},
        rules={"words": {"pump": "pump (beeps|alarm)", "harmless": "不想活"}, "rules": [RULE]},
    )
    recording = GatedEncoder(encoder)
    build.build(pack, recording, root / "safety")
    return Release.seal(root, pack="ward", encoder=encoder.identity), recording.calls


def test_a_pack_adds_cues_and_rules_and_cannot_take_a_flag_away(small, encoder):
    screener = build.screener(small[0], encoder)
    assert "cues" in {it.channel for it in screened(screener, "It is all a grey fog").signals}
    assert "pump" in {it.kind for it in screened(screener, "the pump beeps").signals}
    assert "wish_to_die" in {it.kind for it in screened(screener, "我不想活了").signals}


def test_texts_names_exactly_what_a_build_encodes(small):
    release, calls = small
    assert set(build.texts(release.pack)) == {text for call in calls for text in call}


def test_building_again_gives_the_same_bytes(small, encoder, tmp_path):
    release = small[0]
    build.build(release.pack, encoder, tmp_path / "safety")
    again = Release.seal(tmp_path, pack="ward", encoder=encoder.identity).manifest.files
    assert again
    assert again.items() <= release.manifest.files.items()


def test_a_release_for_another_encoder_is_refused(small):
    with pytest.raises(ReleaseError, match="publish the pack again"):
        build.screener(small[0], GatedEncoder())


@pytest.mark.parametrize(
    ("sections", "expected"),
    [
        ({"rules": {"rules": [RULE]}}, 'safety rule pump: there is no word list "pump"'),
        ({"rules": {"words": {"pump": "(a|b"}}}, "bracket that is not closed"),
        ({"examples": {"groups": [{"label": "sad", "texts": "a"}]}}, "groups.0.label"),
        ({"examples": {"groups": [{"label": "remark", "texts": "a"}]}}, "kind of a remark"),
        ({"cues": {"format": 2}}, "format"),
        ({"cues": {"distress": ["累"]}}, "so short"),
        ({"safety/cues/more.txt": {}}, "would be ignored"),
    ],
)
def test_check_names_what_is_wrong(tmp_path, rules_only, sections, expected):
    (problem,) = build.check(pack_with(tmp_path, **sections))
    assert expected in str(problem)


def test_no_built_in_message_has_two_labels_or_is_both_fitted_and_calibrated_on(starter):
    labels = {}
    for example in read_examples(starter, "base"):
        if key := squeeze(example.text):
            assert labels.setdefault(key, example.label) == example.label, example.text
    calibration = read_examples(starter, "base", "calibration")
    assert [example.text for example in calibration if squeeze(example.text) in labels] == []


@in_full
def test_a_packs_examples_flag_what_the_tuned_encoder_never_saw(tmp_path, starter_built, screener):
    texts = [
        f"{whose} {device} {trouble}"
        for whose in ("my", "his", "the")
        for device in ("speech tablet", "talking tablet")
        for trouble in ("will not charge", "has a flat battery", "will not switch on", "is frozen")
    ]
    groups = [{"label": "contact_today", "kind": "speech_aid", "texts": texts}]
    pack = pack_with(tmp_path / "pack", examples={"groups": groups})
    shutil.copytree(BASE, tmp_path / "base")
    encoder = CachedEncoder(starter_built.encoder, CacheSettings.load().cache_dir)
    build.build(pack, encoder, tmp_path / "safety")
    release = Release.seal(tmp_path, pack="ward", encoder=encoder.identity)
    text = "her speech tablet will not charge"
    assert not screened(screener, text).categories
    assert screened(build.screener(release, encoder), text).kinds == ("speech_aid",)
