"""The encoder and the language model."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bedside_doctor.findings import Finding, fail, ok
from bedside_encoder import open_encoder
from bedside_llm import LlmError, open_model
from bedside_releases.release import ReleaseError
from bedside_releases.store import open_store


def encoder(data: Path, *, alone: bool) -> Iterator[Finding]:
    opened = open_encoder()
    opened.encode(["a test from bedside doctor"])
    yield ok(f"{opened.identity} encodes")
    # `bedside serve` builds again by itself, and a store that fails has a check of its own.
    with suppress(ReleaseError):
        store = open_store(data)
        if not alone and (active := store.active()):
            built_for = store.fetch(active).manifest.encoder
            if built_for != opened.identity:
                yield fail(f"the release was built for {built_for}", "Run: bedside pack ensure")


def language_model() -> Iterator[Finding]:
    async def ask() -> list[Finding]:
        if not (model := open_model("doctor")):
            return []
        try:
            await model.text(system="Reply with the word OK.", data={"test": True})
        except LlmError as error:
            return [fail(str(error), "Check BEDSIDE_LLM_URL, _MODEL and _API_KEY.")]
        finally:
            await model.close()
        return [ok("answers")]

    yield from asyncio.run(ask())
