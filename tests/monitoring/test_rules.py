import re
import subprocess

import pytest
import yaml

from tests.support.programs import ROOT, program
from tests.support.prometheus import CONFIG


@pytest.mark.prometheus
@pytest.mark.parametrize("arguments", ["check config prometheus.yml", "test rules rules.test.yml"])
def test_promtool_passes(arguments):
    command = [program("promtool"), *arguments.split()]
    done = subprocess.run(command, cwd=CONFIG, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_rule_is_seen_quiet_and_firing_and_has_its_runbook_entry():
    groups = yaml.safe_load((CONFIG / "rules.yml").read_text())["groups"]
    rules = {rule["alert"]: rule for group in groups for rule in group["rules"]}
    tests = yaml.safe_load((CONFIG / "rules.test.yml").read_text())["tests"]
    cases = [case for test in tests for case in test.get("alert_rule_test", ())]
    seen = {(case["alertname"], "exp_alerts" in case) for case in cases}
    assert seen == {(name, fires) for name in rules for fires in (True, False)}
    entries = re.findall(r"^### (\w+)\n\n(\w+)\.", (ROOT / "docs/runbook.md").read_text(), re.M)
    assert entries == [(name, rule["labels"]["severity"].title()) for name, rule in rules.items()]
    for name, rule in rules.items():
        assert rule["annotations"]["runbook"] == f"docs/runbook.md#{name.lower()}"
