from bedside_encoder.yielding import YieldingEncoder
from tests.support.screening import GatedEncoder


def test_work_that_can_wait_does_so_before_every_few_texts_and_still_ends(monkeypatch):
    inner = GatedEncoder()
    monkeypatch.setattr("time.sleep", lambda _: inner.calls.append("wait"))
    texts = ["a" * n for n in range(12)]
    assert YieldingEncoder(inner, lambda: True).encode(texts).ravel().tolist() == [*range(12)]
    assert inner.calls == [*["wait"] * 50, texts[:8], *["wait"] * 50, texts[8:]]
