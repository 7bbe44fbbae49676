"""An OpenAI-compatible embedding endpoint."""

import threading
import time
from collections.abc import Sequence

import numpy as np
import openai

from bedside_encoder.encoder import EncoderError, Vectors, unit
from bedside_encoder.settings import EncoderSettings
from bedside_text import clean

# A Chinese character can take two tokens, and OpenAI takes 8,192 a text and 300,000 a request.
_MAX_CHARACTERS = 4000
_MAX_REQUEST_CHARACTERS = 120_000
_SURELY_FITS = 60


class _Refused(EncoderError):
    pass


def _may_be_too_long(error: Exception) -> bool:
    """OpenAI and vLLM say so with 400, Text Embeddings Inference with 413, llama.cpp with 500."""
    if not isinstance(error, openai.APIStatusError):
        return False
    return error.status_code in (400, 413, 422) or "too large" in error.message


class RemoteEncoder:
    def __init__(self, settings: EncoderSettings) -> None:
        self.identity = f"remote:{settings.model}"
        self._settings = settings
        self._client = openai.OpenAI(
            base_url=str(settings.url),
            api_key=settings.api_key.get_secret_value(),
            timeout=settings.timeout_seconds,
            max_retries=1,
        )
        self._turn = threading.Lock()
        self._next_request = 0.0

    def encode(self, texts: Sequence[str]) -> Vectors:
        batches: list[list[str]] = []
        room = 0
        for text in texts:
            sent = clean(text)[:_MAX_CHARACTERS] or " "
            if len(sent) > room or len(batches[-1]) == self._settings.batch_size:
                batches.append([])
                room = _MAX_REQUEST_CHARACTERS
            batches[-1].append(sent)
            room -= len(sent)
        if not batches:
            return np.empty((0, 0), dtype=np.float32)
        return unit(np.concatenate([self._in_parts(batch) for batch in batches]))

    def _in_parts(self, texts: list[str]) -> Vectors:
        """A text over the server's token limit fails its whole batch, so both are halved."""
        try:
            return self._request(texts)
        except _Refused:
            longest = max(texts, key=len)
            if len(longest) <= _SURELY_FITS:
                raise
        if len(texts) > 1:
            middle = len(texts) // 2
            return np.concatenate([self._in_parts(texts[:middle]), self._in_parts(texts[middle:])])
        middle = len(longest) // 2
        halves = unit(self._in_parts([longest[:middle], longest[middle:]]))
        return np.asarray(halves.mean(axis=0, keepdims=True))

    def _request(self, texts: list[str]) -> Vectors:
        self._wait_for_turn()
        try:
            reply = self._client.embeddings.create(model=self._settings.model, input=texts)
            rows = sorted(reply.data, key=lambda row: row.index)
            vectors = np.array([row.embedding for row in rows], dtype=np.float32)
        except (openai.OpenAIError, ValueError, TypeError, AttributeError) as error:
            # The endpoint's own message may quote the text.
            kind = _Refused if _may_be_too_long(error) else EncoderError
            raise kind(f"the embedding endpoint failed ({type(error).__name__})") from None
        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise EncoderError("the embedding endpoint did not return one vector for each text")
        return vectors

    def _wait_for_turn(self) -> None:
        if limit := self._settings.requests_per_minute:
            with self._turn:
                time.sleep(max(0.0, self._next_request - time.monotonic()))
                self._next_request = time.monotonic() + 60 / limit
