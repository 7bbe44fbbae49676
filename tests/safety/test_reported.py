"""The messages that screening has got wrong, which are also check cases of every release."""

import pytest

from bedside_packs.checks import Checks
from bedside_packs.files import read_yaml
from bedside_packs.pack import BASE
from bedside_packs.rules.model import Case
from tests.support.screening import screened

_FILE = read_yaml(BASE / "checks/reported.yaml", Checks)
CASES = [
    *((Case(text), label) for label, texts in _FILE.flag.items() for text in texts),
    *((Case(text), "none") for text in _FILE.never_flag),
    *((it.case(), it.expect) for it in _FILE.conversations),
]


@pytest.mark.parametrize(("case", "label"), CASES, ids=[case.text for case, _ in CASES])
def test_the_rules_alone_get_it_right(rules_only, case, label):
    verdict = screened(rules_only, case.text, *case.earlier, conditions=case.on_record)
    assert verdict.categories == {label} - {"none", "not_suicidal"}


@pytest.mark.parametrize(("case", "label"), CASES, ids=[case.text for case, _ in CASES])
def test_all_channels_together_get_it_right(screener, case, label):
    verdict = screened(screener, case.text, *case.earlier, conditions=case.on_record)
    if label == "none":
        assert not verdict.categories
    elif label == "contact_today":
        assert verdict.categories & {"contact_today", "emergency"}
    elif label != "not_suicidal":
        assert verdict.flags(label)
    assert verdict.flags("suicidal_ideation") == (label == "suicidal_ideation")
