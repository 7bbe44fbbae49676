import pytest

from bedside_encoder.memory import VectorMemory
from bedside_packs.files import write_lines
from bedside_packs.items import Item
from bedside_packs.pack import BASE, Pack
from bedside_releases.release import Release
from bedside_retriever import build
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings


@pytest.fixture(scope="session")
def starter_searcher(starter_built):
    return Searcher(starter_built.release, starter_built.encoder, RetrieverSettings())


@pytest.fixture(scope="session")
def remembering(encoder):
    return VectorMemory(encoder, size=100_000)


@pytest.fixture
def small_release(remembering, tmp_path_factory):
    """A release of these items with the retriever's part alone."""

    def make(*rows, vocabulary="", encoder=remembering):
        folder = tmp_path_factory.mktemp("release")
        items = [Item(**{"id": f"i{n}", "language": "en", **row}) for n, row in enumerate(rows)]
        write_lines(folder / "pack/items/all.jsonl", items)
        (folder / "pack/pack.yaml").write_text("format: 1\nname: small\nlanguage: en\n")
        (folder / "pack/vocabulary").mkdir()
        (folder / "pack/vocabulary/own.yaml").write_text(vocabulary, encoding="utf-8")
        (folder / "base").symlink_to(BASE)
        build.build(Pack(folder / "pack"), encoder, folder / "retriever")
        return Release.seal(folder, pack="small", encoder=encoder.identity)

    return make


@pytest.fixture
def small_searcher(small_release, remembering):
    def make(*rows, vocabulary="", encoder=remembering, **settings):
        release = small_release(*rows, vocabulary=vocabulary, encoder=encoder)
        return Searcher(release, encoder, RetrieverSettings(**settings))

    return make
