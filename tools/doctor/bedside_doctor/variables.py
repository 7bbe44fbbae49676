"""Whether the variables are known and valid."""

import difflib
import importlib
import os
import pkgutil
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from bedside_doctor.findings import Finding, fail, ok, warn
from bedside_serving.errors import BedsideError
from bedside_serving.settings import Settings

_DECLARES = re.compile(r"^class \w+\(\w*Settings\b", re.MULTILINE)
_OPTIONS = {"BEDSIDE_DATA_DIR"}
_FOR_TESTS = ("BEDSIDE_TEST_", "BEDSIDE_PROVE", "BEDSIDE_TOOLS")


@cache
def settings_groups() -> list[type[Settings]]:
    """Found in the source, so that no list of them can fall behind."""
    groups: list[type[Settings]] = []
    for package in sorted({m.name for m in pkgutil.iter_modules() if m.name[:8] == "bedside_"}):
        spec = find_spec(package)
        if not (spec and spec.origin and spec.submodule_search_locations):
            continue
        root = Path(spec.origin).parent
        for path in sorted(root.rglob("*.py")):
            if _DECLARES.search(path.read_text(encoding="utf-8")):
                name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
                groups += [
                    each
                    for each in vars(importlib.import_module(name)).values()
                    if isinstance(each, type) and issubclass(each, Settings)
                    if each.__module__ == name
                ]
    return groups


def known_variables() -> set[str]:
    return _OPTIONS | {
        group.variable(field) for group in settings_groups() for field in group.model_fields
    }


def variables(*, needs_keys: bool) -> Iterator[Finding]:
    known = known_variables()
    given = sorted(n for n in os.environ if n[:8] == "BEDSIDE_" and not n.startswith(_FOR_TESTS))
    for name in given:
        if name not in known:
            near = difflib.get_close_matches(name, known, n=1, cutoff=0.8)
            fix = f"Did you mean {near[0]}?" if near else "docs/settings.md lists the names."
            yield warn(f"{name} is not a setting, and is ignored", fix)
    # `bedside serve` makes its own signing keys, and the services have no use for them.
    lacks_keys = not (needs_keys or os.environ.get("BEDSIDE_SIGNING_KEYS"))
    wrong: list[str] = []
    for group in settings_groups():
        try:
            stand_in = lacks_keys and "signing_keys" in group.model_fields
            group.load(**({"signing_keys": "x" * 64} if stand_in else {}))
        except BedsideError as error:
            wrong += str(error).splitlines()
    yield from map(fail, dict.fromkeys(wrong))
    if not wrong:
        yield ok("all valid")
