import json
import re
from pathlib import Path

import pytest

import bedside_gateway.channels.web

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


async def test_only_the_pages_own_files_are_served_and_unchanged_ones_are_not_resent(gateway):
    client = gateway.client()
    for path in ("/static/chat/..%2f..%2fpages.py", "/static/chat/absent.js", "/static/chat/%00"):
        assert (await client.get(path)).status_code == 404
    tag = (await client.get("/static/chat/main.js")).headers["etag"]
    again = await client.get("/static/chat/main.js", headers={"If-None-Match": tag})
    assert again.status_code == 304
