"""What a search is made with: a message's words, its vectors and its signs."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_retriever.reader import Reader, Signs, joined
from bedside_text import fold

_LEANS = 0.5


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    context: str
    signs: Signs
    vectors: Vectors
    """Three: the encoder's own, then the reader's for the text alone and for it in its context."""

    @classmethod
    def read(cls, text: str, context: str, encoder: Encoder, reader: Reader, tuned: bool) -> Self:
        """`tuned`: the reader's vectors suit the encoder. If not, the encoder's own stand in."""
        text, context = fold(text), fold(context)
        read, signs = reader.read(list(dict.fromkeys([joined(text, ""), joined(text, context)])))
        found = signs[-1] if context else signs[-1]._replace(leans=0)
        if tuned:
            plain = encoder.encode([text])
        else:
            leaning = [f"{context} {text}"] if found.leans >= _LEANS else []
            plain = read = encoder.encode([text, *leaning])
        return cls(text, context, found, np.array([plain[0], read[0], read[-1]]))
