import ast
import json
import re
from pathlib import Path

import pytest
import yaml

import bedside_gateway.channels.web
from bedside_gateway.conversations.records import CATEGORIES
from bedside_gateway.dialogue.facts import UNSCREENABLE
from bedside_packs.pack import BASE

STATIC = Path(bedside_gateway.channels.web.__file__).parent / "static"


@pytest.mark.parametrize("name", ["chat", "console"])
async def test_a_page_has_a_strict_policy_and_wording_for_every_key_it_uses(gateway, name):
    page = await gateway.client().get(f"/{name}")
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    words = json.loads(re.search(r'id="given">(.*?)</script>', page.text)[1])["words"]
    source = "".join(
        path.read_text() for folder in ("shared", name) for path in (STATIC / folder).glob("*.js")
    )
    used = set(re.findall(r'\bt\("([\w.]+)"', source))
    assert len(used) > 20
    for language in ("zh-Hant", "zh-Hans", "en"):
        assert used <= words[language].keys()


async def test_the_console_has_words_for_every_category_and_kind_of_problem(scripted):
    page = await scripted.client().get("/console")
    words = json.loads(re.search(r'id="given">(.*?)</script>', page.text)[1])["words"]
    protocols = scripted.gateway.turns.releases.current.book.protocols.values()
    kinds = {*(it.id for it in protocols if not it.about), UNSCREENABLE} - {*CATEGORIES}
    wanted = {f"concern.{kind}" for kind in kinds}
    wanted |= {f"category.{name}" for name in (*CATEGORIES, "repeated_check", "missed_check_in")}
    assert len(kinds) > 30
    assert wanted - words["zh-Hant"].keys() == wanted - words["en"].keys() == set()


def test_each_sentence_that_the_console_translates_is_one_that_the_server_says():
    root = Path(__file__).parents[2]
    folders = ("gateway", "builder", "services/alerts", "libs")
    trees = (ast.parse(path.read_bytes()) for it in folders for path in (root / it).rglob("*.py"))
    strings = (
        node.value for tree in trees for node in ast.walk(tree) if type(node) is ast.Constant
    )
    said = "\n".join(each for each in strings if isinstance(each, str))
    said += (BASE / "restrictions.yaml").read_text(encoding="utf-8")
    catalogue = yaml.safe_load((STATIC.parent / "words/said.yaml").read_bytes())
    # Pydantic words the errors of forms.
    ours = [sentence for sentence in catalogue if not sentence.startswith("{field}: ")]
    pieces = {piece.strip() for it in ours for piece in re.split(r"\{\w+\}|[,;:()]", it)}
    assert len(pieces) > 100
    assert {piece for piece in pieces if piece not in said} == set()


async def test_only_the_pages_own_files_are_served_and_unchanged_ones_are_not_resent(gateway):
    client = gateway.client()
    for path in ("/static/chat/..%2f..%2fpages.py", "/static/chat/absent.js", "/static/chat/%00"):
        assert (await client.get(path)).status_code == 404
    tag = (await client.get("/static/chat/main.js")).headers["etag"]
    again = await client.get("/static/chat/main.js", headers={"If-None-Match": tag})
    assert again.status_code == 304
