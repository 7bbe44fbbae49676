"""The last commit, installed elsewhere and used only through its command and its port."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.visitor import CRISIS, QUESTION, enrol, say

pytestmark = [
    pytest.mark.skipif(not os.environ.get("BEDSIDE_PROVE"), reason="run by `make prove`"),
    pytest.mark.timeout(1800),
]

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
FLAGS = {"suicidal_ideation", "distress", "emergency", "contact_today"}
MARKS = {"directive", "severe", "conditional", "prognosis"}


def environment():
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(folder, *command, stdin=""):
    done = subprocess.run(
        command, cwd=folder, env=environment(), input=stdin, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def bedside(folder, *arguments, stdin=""):
    return run(folder, folder / "env/bin/bedside", *arguments, stdin=stdin)


def through(folder, command, rows):
    lines = "".join(f"{json.dumps(row)}\n" for row in rows)
    printed = bedside(folder, command, "--pack", "focusp", "-", stdin=lines)
    results = [json.loads(line) for line in printed.splitlines()]
    assert len(results) == len(rows)
    return results


def as_repository(source, folder):
    shutil.copytree(source, folder)
    folder.chmod(0o700)
    run(folder, "git", "init")
    run(folder, "git", "add", ".")
    run(folder, "git", "-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m", "All")
    return folder.as_uri()


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, data, tmp_path_factory):
    """A folder with the installation in `env`, and FOCUSP imported by it into `focusp`."""
    folder = tmp_path_factory.mktemp(request.param)
    run(folder, "git", "clone", ROOT, "clone")
    if request.param == "wheel":
        run(folder, UV, "build", "--native-tls", "--wheel", "clone", "--out-dir", "dist")
        [package] = folder.glob("dist/*.whl")
        source = data / "focusp"
    else:
        package = f"git+{(folder / 'clone').as_uri()}"
        source = as_repository(data / "focusp", folder / "published")
    run(folder, UV, "venv", "--python", sys.executable, "env")
    run(folder, UV, "pip", "install", "--native-tls", "--compile", "--python", "env", package)
    shutil.rmtree(folder / "clone")
    bedside(folder, "pack", "import", source, "--out", "focusp")
    return folder


@contextmanager
def serving(folder):
    command = [folder / "env/bin/bedside", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, env=environment(), stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            ready = next(line for line in server.stdout if line.startswith("Bedside is ready"))
            yield ready.split()[-1]
        finally:
            server.terminate()


def test_screen_gives_the_four_flags_and_the_signals(installed):
    crisis, question = through(installed, "screen", [{"text": CRISIS}, {"text": QUESTION, "n": 2}])
    assert set(crisis) >= FLAGS | {"signals"}
    assert crisis["suicidal_ideation"]
    assert [question[flag] for flag in FLAGS] == [False] * 4


def test_search_never_gives_a_crisis_row(installed, data):
    lines = (data / "focusp/qa/all.jsonl").read_text(encoding="utf-8").splitlines()
    crises = {row["id"]: row["text_canonical"] for row in map(json.loads, lines) if row["危險字詞"]}
    assert crises
    for result in through(installed, "search", [{"text": text} for text in crises.values()]):
        assert isinstance(result["answerable"], bool)
        assert len(result["hits"]) >= 5
        for hit in result["hits"]:
            assert set(hit) >= {"id", "source_ids", "question", "score"}
            assert hit["source_ids"] and crises.keys().isdisjoint(hit["source_ids"])


def test_review_gives_the_questions_and_a_unit_for_each_sentence(installed):
    pair = {"message": "Can I swim yet?", "reply": "No, do not swim yet. Keep the wound dry."}
    [result] = through(installed, "review", [pair])
    [question] = result["questions"]
    assert set(question) >= {"id", "text", "implicit", "polarity", "type", "answered"}
    assert [set(unit) >= MARKS | {"text", "answers"} for unit in result["units"]] == [True, True]


def test_chat_clarifies_answers_and_supports(installed):
    lines = "我最近吃東西有點困難，這樣正常嗎？\n我大概一個月前動了手術。\n兩個都有。\n我不想活了"
    printed = bedside(installed, "chat", "--pack", "focusp", stdin=lines)
    menu, _, answer, support = printed.split("\n> ")
    assert "  1. " in menu
    assert "\n— " in answer
    assert "1925" in support


async def test_serve_has_its_pages_and_answers_an_enrolled_patient(installed):
    with serving(installed) as url:
        key = bedside(installed, "keys", "create", "portal", "--scope", "enrol").strip()
        async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
            for page in ("/chat", "/console"):
                html = (await http.get(page)).raise_for_status().text
                files = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', html)
                assert files
                for path in files:
                    (await http.get(path)).raise_for_status()
            session = await enrol(http, key, staff=url, patients=url)
            answered = await say(http, url, session, QUESTION)
            assert "answer" in [part["kind"] for part in answered["reply"]["parts"]]
            assert "1925" in (await say(http, url, session, CRISIS))["text"]
