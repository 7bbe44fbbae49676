"""The two formats of rule files, and the examples that are written beside rules."""

import re
from pathlib import Path

import pytest
import yaml

from bedside_packs.pack import BASE, STARTER, Pack
from bedside_packs.problems import PackError
from bedside_packs.rules import read_rules
from bedside_packs.rules.format_1 import BUILT_IN_LISTS
from bedside_safety import build
from bedside_safety.compiled_rules import CompiledRules
from bedside_safety.conversation import findings
from bedside_safety.rule_examples import try_examples
from bedside_safety.verdicts import Utterance

KINDS = """
    bleeding airway flap fever chest_pain unresponsive gastrostomy overdose poisoning
    stroke_seizure anaphylaxis head_injury suction glucose withdrawal black_stool breathless
    neck_leak swelling nasogastric feed_cough confusion calf dehydration urinary_retention vomiting
    diarrhoea pain weight_loss rash medicine_out
"""
PUMP = {
    "kind": "pump",
    "category": "contact_today",
    "description": "The pump's alarm sounds",
    "when": ["pump with beeping"],
    "must_match": ["the pump is beeping"],
    "must_not_match": ["the pump is quiet"],
}
LISTS = {
    "pump": {"description": "The pump", "phrases": "pump"},
    "beeping": {"description": "Its alarm", "phrases": "beeping\nbeeps"},
}


def pack_with(folder, content):
    (folder / "safety/rules").mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\nname: ward")
    (folder / "safety/rules/own.yaml").write_text(yaml.safe_dump(content))
    return Pack(folder)


def kinds(pack, text, *earlier, **record):
    rules = CompiledRules.load(pack, "pack")
    found = findings(rules, rules.read(text), Utterance(text, earlier, **record))
    return {finding.rule.kind for finding in found}


def test_every_example_beside_a_built_in_rule_holds(starter, rules_only):
    try_examples(starter)


def test_the_built_in_rules_cover_each_kind_and_no_other():
    rules = [rule for file in read_rules(Pack(STARTER), "base") for rule in file.rules]
    physical = {rule.kind for rule in rules if rule.category in ("emergency", "contact_today")}
    assert physical - {""} == set(KINDS.split())


def test_the_example_in_the_manual_holds(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")
    pack = pack_with(tmp_path, yaml.safe_load(re.findall("```yaml(.*?)```", manual, re.S)[0]))
    try_examples(pack)
    assert kinds(pack, "The drain fell out") == {"drain"}


@pytest.mark.parametrize(
    ("rule", "lists", "cause"),
    [
        ({"must_match": ["it beeps"]}, {}, "rule 1 (pump): must match “it beeps”, and does not"),
        ({"must_not_match": ["pump beeps"]}, {}, "rule 1 (pump): must not match “pump beeps”"),
        ({"must_not_match": []}, {}, "rules.0.must_not_match"),
        ({"when": ["pump & beeping"]}, {}, 'cannot read "pump & beeping"'),
        ({"when": ["pump with siren"]}, {}, 'rule 1 (pump): there is no word list "siren"'),
        ({"when": ["pump at least 3"]}, {}, '"pump" has a threshold, but no phrase with {number}'),
        ({"when": ["times from 9 to 3"]}, {}, "the lower number first"),
        ({"following": ["bleed"]}, {}, 'no rule has the kind "bleed"'),
        ({}, {"pump": "pump, feeder"}, "write one phrase a line"),
        ({}, {"pump": "(feed|food) pump"}, "write one phrase a line"),
        ({}, {"pump": "{brand} pump"}, 'list pump: there is no list or part "brand"'),
        ({}, {"pump": "{brand pump"}, "a brace without its partner"),
        ({}, {"pump": "big {pump}"}, "leads back to itself"),
        ({}, {"pump": "{1 to 999} {1 to 999}"}, "more than 5,000 wordings"),
    ],
)
def test_a_check_names_the_file_and_what_is_wrong(tmp_path, rules_only, rule, lists, cause):
    changed = {name: {"description": "-", "phrases": phrases} for name, phrases in lists.items()}
    pack = pack_with(tmp_path, {"format": 2, "rules": [PUMP | rule], "lists": LISTS | changed})
    with pytest.raises(PackError) as raised:
        try_examples(pack)
    assert any(cause in str(it) and "own.yaml" in str(it) for it in raised.value.problems)


def test_a_failing_example_is_an_error_of_the_pack(tmp_path):
    rule = PUMP | {"must_match": ["it beeps"]}
    (problem,) = build.check(pack_with(tmp_path, {"format": 2, "rules": [rule], "lists": LISTS}))
    assert problem.severity == "error"


def test_the_base_keeps_every_list_that_a_format_1_pack_may_use(starter):
    kept = {name for file in read_rules(starter, "base") for name in file.lists}
    assert BUILT_IN_LISTS - kept == {"harmless"}
    assert {file.format for file in read_rules(Pack(STARTER, base=BASE), "base")} == {2}


def test_a_format_1_pack_works_over_the_built_in_lists(tmp_path):
    rule = {
        "id": "drain",
        "category": "contact_today",
        "meaning": "The drain is out",
        "when": ["drain & came_out", "drain > millilitres"],
        "unless_before": ["what_if"],
        "given": ["phase_after_surgery"],
    }
    words = {"drain": "(wound|neck) drain", "millilitres": "(100~300) ml", "harmless": "drain out"}
    pack = pack_with(tmp_path, {"format": 1, "words": words, "rules": [rule]})
    for text, found in [
        ("my neck drain fell out", {"drain"}),
        ("wound drain has 150 ml", {"drain"}),
        ("wound drain has 50 ml", set()),
        ("what if my neck drain fell out", set()),
    ]:
        assert kinds(pack, text, treatment_phase="after_surgery") == found
    assert not kinds(pack, "my neck drain fell out")


def test_a_format_1_list_stays_its_own_when_the_base_has_come_to_use_its_name(tmp_path):
    rule = {"id": "pump", "category": "contact_today", "meaning": "-", "when": ["broken"]}
    pack = pack_with(tmp_path, {"format": 1, "words": {"broken": "error 12"}, "rules": [rule]})
    assert kinds(pack, "the suction shows error 12") == {"pump"}
    assert kinds(pack, "the suction is broken") == {"suction"}
