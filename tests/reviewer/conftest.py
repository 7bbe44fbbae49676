import pytest

from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.settings import ReviewerSettings


@pytest.fixture(scope="session")
def reviewer(starter_built):
    return Reviewer(starter_built.release, starter_built.encoder, ReviewerSettings())


@pytest.fixture(scope="session")
def local(reviewer):
    return reviewer.extractor("local")


class WatchedEncoder:
    def __init__(self, encoder):
        self.identity = encoder.identity
        self.texts = []
        self.error = None
        self._encoder = encoder

    def encode(self, texts):
        if self.error:
            raise self.error
        self.texts += texts
        return self._encoder.encode(texts)


@pytest.fixture
def watched(starter_built):
    return WatchedEncoder(starter_built.encoder)
