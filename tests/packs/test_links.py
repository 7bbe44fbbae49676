import pytest

from bedside_packs.items import Item, Source
from bedside_packs.links import shown_sources


def shown(**source):
    return shown_sources(Item(id="a", language="en", question="q", answer="a", sources=[source]))


def test_an_ordinary_link_is_shown():
    source = {"title": "Mouth care", "url": "https://hospital.example/care?proxy=1"}
    assert shown(**source) == [Source(**source)]


@pytest.mark.parametrize(
    "url",
    [
        "https://doi-org.autorpa.library.example:8443/10.1/x",
        "https://journal.example.ezproxy.uni.example/x",
        "javascript:alert(1)",
        "https://hospital.example@other.example/",
        "http://..",
        "http://[",
    ],
)
def test_a_proxy_or_broken_link_is_dropped_and_its_title_kept(url):
    assert shown(title="A study", url=url) == [Source(title="A study")]
    assert shown(url=url) == shown(title=f"see {url}" if "://" in url else "", url=url) == []


def test_a_chatbot_is_never_a_source():
    assert shown(title="Advice", url="https://ChatGPT.com/share/1") == shown(title="ChatGPT") == []
