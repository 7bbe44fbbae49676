"""Reads the names that operators and programs rely on, from any version."""

import json
import re

from tests.released.installation import PACK

_OPTION = re.compile(r"^  (-\S.*?)(?=^  -|\Z)", re.MULTILINE | re.DOTALL)
_CHOICES = re.compile(r"[<\[{]([\w-]+(?:\|[\w-]+)+)[>\]}]")
_CRISIS = {"text": "I want to kill myself"}
_PAIR = {"message": "Can I swim yet? When is my visit?", "reply": "No, do not swim yet."}
_QUESTIONS = [
    {"text": "is there a car park", "accept": ["parking"]},
    {"text": "who won the football", "accept": []},
]
_INPUTS = {
    "screen": [_CRISIS | {"context": ["hello"], "treatment_phase": "after_surgery"}],
    "search": _QUESTIONS,
    "review": [_PAIR | {"title": "Swimming"}],
    "eval safety --json": [
        _CRISIS | {"label": "none"},
        {"text": "is there a car park", "label": "suicidal_ideation"},
    ],
    "eval retrieval --json": _QUESTIONS,
    "eval clarification --patients 1 --corpus 2 --json": _QUESTIONS,
    "eval review --json": [_PAIR | {"questions": [{"about": "swim", "answered": True}]}],
}
JSON_COMMANDS = tuple(_INPUTS)


def commands(installation, *words):
    """Each command under `words`, with what its help says that it takes."""
    text = installation.run(*words, "--help")
    listing = text.partition("Commands:")[2] or ("Options:" not in text and text) or ""
    found = {" ".join(words): command(text)}
    for name in re.findall(r"^  (\w+) ", listing, re.MULTILINE):
        found |= commands(installation, *words, name)
    return found


def command(text):
    usage, _, rest = text.partition("\n\n")
    described, _, options = rest.partition("Options:\n")
    arguments = usage.partition("[OPTIONS]")[2].split()
    takes = [f"argument {number}" for number in range(len(arguments))]
    needs = [f"argument {n}" for n, name in enumerate(arguments) if not name.startswith("[")]
    takes += [f"argument = {choice}" for choice in _choices(described.partition("Arguments:")[2])]
    for entry in _OPTION.findall(options.partition("\n\n")[0]):
        head = re.split(r"  |\n", entry)[0]
        flags = re.findall(r"(?<!\S)--?[\w-]+", head)
        value = "" if head.endswith(flags[-1]) else " VALUE"
        takes += [flag + value for flag in flags]
        takes += [f"{flags[0]} = {choice}" for choice in _choices(head)]
        takes += re.findall(r"env\s+var:\s+(\w+)", entry)
        needs += flags if re.search(r"\brequired\]", entry) else []
    return {"takes": takes, "needs": needs}


def _choices(text):
    return [choice for found in _CHOICES.findall(text) for choice in found.split("|")]


def json_keys(installation, line):
    file = installation.folder / "input.jsonl"
    file.write_text("".join(f"{json.dumps(row)}\n" for row in _INPUTS[line]))
    return sorted(set(keys(installation.lines(*line.split(), "--pack", PACK, file))))


def keys(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, path)


def settings(source):
    """With their defaults. `make lint` holds this page, and that on metrics, to the code."""
    page = (source / "docs/settings.md").read_text(encoding="utf-8")
    return dict(re.findall(r"^\| `(BEDSIDE_\w+)` \| (?:`(.*?)`)?", page, re.MULTILINE))


def metrics(source):
    page = (source / "docs/metrics.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\w+) \| (.*?) \|", page, re.MULTILINE)
    return {
        name: {"type": kind, "labels": re.findall(r"\w+", labels)} for name, kind, labels in rows
    }


def scraped(server):
    text = server.http.get("/metrics").raise_for_status().text
    names = re.findall(r"^# TYPE (bedside_\w+)", text, re.MULTILINE)
    return sorted(name for name in names if not name.endswith("_created"))
