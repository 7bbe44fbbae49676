"""`bedside chat`: the real gateway and services, with a throwaway store and nobody to page."""

import asyncio
import codecs
import os
import sys
import threading
from collections.abc import AsyncIterator
from typing import Annotated, Any

import httpx
import typer

from bedside_builder.starting import BuiltPack, built
from bedside_cli.trial import trial
from bedside_commands.loop import run_loop
from bedside_commands.options import PackOption, new_app
from bedside_gateway.app import create_app
from bedside_gateway.conversations.screening import within_budget
from bedside_gateway.dialogue import Profile
from bedside_gateway.dialogue.language import reply_language
from bedside_gateway.local import writer_token
from bedside_serving.errors import BedsideError
from bedside_serving.logs import configure_logs
from bedside_text import Language

app = new_app()

_LATE_SECONDS = 50
_LONGEST_LINE_BYTES = 1024 * 1024
_LOCALES: dict[str, Language] = {"zh_CN": "zh-Hans", "zh": "zh-Hant", "en": "en"}


@app.command()
def chat(
    pack: PackOption = None,
    language: Annotated[
        Language | None, typer.Option(help="Used until your own words show yours.")
    ] = None,
) -> None:
    """Hold a conversation in the terminal. Piped, it answers standard input line by line."""
    ready = built(pack)
    configure_logs("ERROR")
    print("This is a trial: nothing is kept, and no care team is alerted.", file=sys.stderr)
    run_loop(_chat(ready, language))


async def _chat(pack: BuiltPack, language: Language | None) -> None:
    async with trial(pack) as gateway:
        book = gateway.releases.current.book
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(create_app(gateway, "patient")),
            base_url="http://localhost",
            headers={"Authorization": f"Bearer {await writer_token(gateway.access)}"},
            trust_env=False,
        ) as client:
            terminal = sys.stdin.isatty()
            path = ""
            if terminal:
                path = await _begin(
                    client, language or _locale() or book.manifest.language, show=True
                )
            async for text in _lines(prompt=terminal):
                if not terminal:
                    print(f"> {_shown(text)}")
                first = language or reply_language(book, Profile(), None, text)
                path = path or await _begin(client, first, show=False)
                await _exchange(client, path, text)


async def _begin(client: httpx.AsyncClient, language: Language, *, show: bool) -> str:
    page = (await client.post("/v1/conversations", json={"language": language})).json()
    if show:
        _say(page["messages"][0])
    return f"/v1/conversations/{page['id']}"


async def _exchange(client: httpx.AsyncClient, path: str, text: str) -> None:
    turn = (await client.post(f"{path}/messages", json={"text": within_budget(text)})).json()
    _say(turn)
    after = 0
    while turn.get("pending"):
        page = (await client.get(path, params={"after": after, "wait": _LATE_SECONDS})).json()
        if page.get("cursor", after) == after:
            return
        after = page["cursor"]
        for message in page["messages"]:
            if message["in_reply_to"] == turn["id"] and message["id"] != turn["reply_id"]:
                _say(message)
                return


def _say(body: dict[str, Any]) -> None:
    print(f"\n{_shown(body.get('text') or body['detail'])}\n", flush=True)


def _shown(text: str) -> str:
    """A pack or a piped file must not be able to send the terminal escape codes."""
    printable = "".join(char for char in text if char in "\n\t" or not _is_control(char))
    return printable.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)


def _is_control(char: str) -> bool:
    return char < " " or "\x7f" <= char <= "\x9f"


async def _lines(*, prompt: bool) -> AsyncIterator[str]:
    """Read in a daemon thread, so that the services keep running and Ctrl-C ends the command."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()
    # Unbuffered, since the lock of a buffered reader would abort the interpreter at exit.
    source = os.fdopen(os.dup(sys.stdin.fileno()), "rb", buffering=0)

    def read() -> None:
        loop.call_soon_threadsafe(lines.put_nowait, source.readline(_LONGEST_LINE_BYTES))

    while True:
        if prompt:
            print("> ", end="", flush=True)
        threading.Thread(target=read, daemon=True).start()
        if not (line := await lines.get()):
            source.close()
            return
        for text in _decoded(line).split("\r"):
            if text.strip():
                yield text.strip()


def _decoded(line: bytes) -> str:
    if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BedsideError("the input is UTF-16; save it as UTF-8")
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        print("warning: this line is not UTF-8, so part of it is lost", file=sys.stderr)
        return line.decode("utf-8-sig", "replace")


def _locale() -> Language | None:
    name = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    return next((_LOCALES[prefix] for prefix in _LOCALES if name.startswith(prefix)), None)
