import numpy as np

from bedside_encoder.memory import VectorMemory


class Counting:
    identity = "counting"

    def __init__(self):
        self.seen = []

    def encode(self, texts):
        self.seen += texts
        return np.array([[len(text), 1] for text in texts], dtype=np.float32)


def test_a_text_is_encoded_once_and_rows_keep_their_order():
    inner = Counting()
    shared = VectorMemory(inner, size=2)
    shared.encode(["bb"])
    assert shared.encode(["a", "bb", "a"]).tolist() == [[1, 1], [2, 1], [1, 1]]
    assert inner.seen == ["bb", "a"]


def test_a_caller_cannot_change_what_the_next_one_gets():
    shared = VectorMemory(Counting(), size=2)
    shared.encode(["a"])[0] = 0
    assert shared.encode(["a"]).tolist() == [[1, 1]]
