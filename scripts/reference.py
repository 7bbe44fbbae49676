"""Write docs/settings.md and docs/metrics.md from the code that declares them."""

import argparse
import importlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from prometheus_client import REGISTRY
from prometheus_client.metrics import MetricWrapperBase
from pydantic import SecretStr
from pydantic.fields import FieldInfo
from pydantic_core import to_json

from bedside_serving.settings import Settings

ROOT = Path(__file__).parent.parent
_DECLARATION = re.compile(r"^class \w+\(\w*Settings\b|= (Counter|Gauge|Histogram)\(", re.MULTILINE)
_SETTINGS_INTRO = """# Settings

Every setting is an environment variable. A wrong one stops start-up with its name. Lists and
mappings are JSON unless the entry says otherwise. `make reference` writes this page from the code.
"""
_METRICS_INTRO = """# Metrics

Every process serves `/metrics` in the Prometheus format, with the client library's `process_*`
and `python_*` metrics beside these. No label holds a patient's words or an id. `make reference`
writes this page from the code.

| Metric | Type | Labels | Meaning |
|---|---|---|---|
"""


def import_declarations() -> None:
    for pattern in ("bedside_*", "*/bedside_*"):
        for package in sorted(ROOT.glob(f"[a-z]*/{pattern}")):
            for path in sorted(package.rglob("*.py")):
                if _DECLARATION.search(path.read_text(encoding="utf-8")):
                    parts = path.relative_to(package.parent).with_suffix("").parts
                    importlib.import_module(".".join(parts))


def settings_page() -> str:
    page = _SETTINGS_INTRO
    for group in sorted(_groups(Settings), key=lambda group: group.__name__):
        title = group.__name__.removesuffix("Settings")
        title = title.upper() if title in ("Llm", "Tls") else title
        page += f"\n## {title}\n\n| Variable | Default | Meaning |\n|---|---|---|\n"
        for name, field in group.model_fields.items():
            if name in group.__annotations__:
                if not field.description:
                    sys.exit(f"{group.variable(name)} has no docstring")
                page += _row(f"`{group.variable(name)}`", _default(field), field.description)
    return page


def metrics_page() -> str:
    rows = {
        _row(
            f"`{metric._name}{'_total' if metric._type == 'counter' else ''}`",
            str(metric._type),
            ", ".join(metric._labelnames),
            metric._documentation,
        )
        for metric in REGISTRY._collector_to_names
        if isinstance(metric, MetricWrapperBase)
    }
    return _METRICS_INTRO + "".join(sorted(rows))


def _groups(base: type[Settings]) -> Iterator[type[Settings]]:
    for group in base.__subclasses__():
        yield group
        yield from _groups(group)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    if field.default_factory or field.default in (None, "", (), [], {}):
        return ""
    if isinstance(field.default, SecretStr):
        return ""
    text = to_json(field.default).decode().strip('"')
    return f"`{text}`"


def _row(*cells: str) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a page is out of date")
    check = parser.parse_args().check
    import_declarations()
    for name, page in (("settings.md", settings_page()), ("metrics.md", metrics_page())):
        path = ROOT / "docs" / name
        if not check:
            path.write_text(page, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != page:
            sys.exit(f"docs/{name} is out of date; run `make reference`")


if __name__ == "__main__":
    main()
