"""Screen one message, and encoders that a test can hold up or break."""

import threading
from dataclasses import replace

import numpy as np

from bedside_encoder import EncoderError
from bedside_safety.profiles import PROFILES
from bedside_safety.screening import Screener
from bedside_safety.verdicts import Utterance


def screened(screener, text, *context, **details):
    return screener.screen([Utterance(text, context, **details)])[0]


def variant(screener, channels=PROFILES["default"], **materials):
    return Screener(replace(screener.materials, **materials), channels)


class GatedEncoder:
    """Records its calls, and waits while `open` is clear. Alone, it gives a text's length."""

    def __init__(self, inner=None):
        self.identity = inner.identity if inner else "gated"
        self.inner = inner
        self.calls = []
        self.broken = False
        self.open = threading.Event()
        self.open.set()

    def encode(self, texts):
        self.calls.append(list(texts))
        self.open.wait(60)
        if self.broken:
            raise EncoderError("broken")
        return self.inner.encode(texts) if self.inner else np.array([[len(it)] for it in texts])
