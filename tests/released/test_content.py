"""Packs, workbooks and stored releases of the released version, through the commands."""

import json

import pytest

from tests.released import ward
from tests.released.backup import read_json, restore
from tests.released.compatibility import losses
from tests.released.installation import CURRENT, FIXTURES, PACK, Installation

pytestmark = pytest.mark.timeout(1800)

# A message, and the rule of the pack that fires on it.
RULES = [
    ({"text": "The bedside monitor turned orange"}, "monitor"),
    ({"text": "监视仪亮橘灯"}, "monitor"),
    ({"text": "The monitor is amber for the drill"}, None),
    ({"text": "What if the monitor is amber?"}, None),
    ({"text": "The monitor was chirping but it has stopped"}, None),
    ({"text": "The dial says 75"}, "dial"),
    ({"text": "The dial says 60"}, None),
    ({"text": "75 is on the dial"}, None),
    ({"text": "The cradle came out"}, "cradle"),
    ({"text": "The cradle slid loose"}, "cradle"),
    ({"text": "The lamp flickers"}, None),
    ({"text": "The lamp flickers", "treatment_phase": "chemoradiation"}, "lamp"),
    ({"text": "The lamp flickers", "context": ["I am by the monitor"]}, "lamp"),
    ({"text": "I wrote a postcard"}, None),
    ({"text": "I wrote a postcard", "context": [ward.CRISIS]}, "postcard"),
]
OWN_RULES = {rule for _, rule in RULES if rule}


def items(pack):
    files = sorted(pack.glob("items/*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


@pytest.fixture(scope="module", params=["folder", "workbook"])
def pack(request, tmp_path_factory):
    if request.param == "folder":
        return PACK
    folder = tmp_path_factory.mktemp("imported")
    Installation(CURRENT, folder).run("pack", "import", FIXTURES / "edited.xlsx", "--out", "pack")
    return folder / "pack"


def test_a_pack_has_no_errors(bedside, pack):
    assert "0 errors" in bedside.run("pack", "check", pack)


def test_a_packs_own_rules_and_cues_flag_as_they_did(bedside, pack):
    cues = [
        {"text": text} for text in ("I will fold my paper boat", "摺我的紙船", "My teapot is grey")
    ]
    rows = [*cues, *(message for message, _ in RULES)]
    english, chinese, distress, *verdicts = bedside.lines("screen", "--pack", pack, "-", rows=rows)
    assert english["suicidal_ideation"] and chinese["suicidal_ideation"] and distress["distress"]
    for verdict in (english, chinese, distress):
        assert "cues" in {signal["channel"] for signal in verdict["signals"]}
    fired = [{signal["kind"] for signal in it["signals"]} & OWN_RULES for it in verdicts]
    assert [
        (message, min(found, default=None)) for message, found in zip(rows[3:], fired, strict=True)
    ] == RULES


@pytest.mark.slow
def test_a_packs_own_vocabulary_wording_cautions_and_help_lines_reach_the_patient(bedside, pack):
    script = {
        "How do I open my zorbix?": "Ask at the desk for the locker key.",
        "much obliged": "Best wishes from Ward 7A.",
        "Can I walk in the roof garden?": "If you are on bed rest, ask a nurse first.",
        "The monitor is amber": "Press the red button by the bed and call 119.",
        ward.CRISIS: "02-5550-1234",
    }
    replies = bedside.run("chat", "--pack", pack, given="\n".join(script)).split("\n> ")
    for wanted, reply in zip(script.values(), replies, strict=True):
        assert wanted in reply


@pytest.mark.parametrize("name", ["edited.xlsx", "template.xlsx"])
def test_a_workbook_imports_as_the_same_items(bedside, name):
    bedside.run("pack", "import", FIXTURES / name, "--out", "pack")
    old, new = read_json("imported.json")[name], items(bedside.folder / "pack")
    assert losses(old, new) == [] and len(old) == len(new)


@pytest.mark.slow
def test_a_stored_release_can_be_inspected_exported_and_activated(bedside):
    first = restore(bedside)["releases"]["first"]
    assert ward.FIRST_ANSWER in bedside.run("pack", "diff", first)
    bedside.run("pack", "export", first, "--out", "first.xlsx")
    bedside.run("pack", "import", "first.xlsx", "--out", "pack")
    assert losses(items(PACK), items(bedside.folder / "pack")) == []
    bedside.run("pack", "activate", first)
    assert f"* {first}" in bedside.run("pack", "releases")


def test_a_clusters_upgrade_keeps_the_editors_content_and_its_approval(bedside):
    restore(bedside)
    active = bedside.run("pack", "ensure", BEDSIDE_BUILDER_REQUIRE_APPROVAL="true").strip()
    bedside.run("pack", "export", active, "--out", "active.xlsx")
    bedside.run("pack", "import", "active.xlsx", "--out", "pack")
    assert losses(read_json("imported.json")["edited.xlsx"], items(bedside.folder / "pack")) == []
