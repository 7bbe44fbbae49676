"""From uploading FOCUSP with one changed answer until a patient gets it, while others keep asking.

python -m bench.releases FOCUSP_FOLDER
"""

import asyncio
import io
import sys
import tempfile
import time
from pathlib import Path

from openpyxl import load_workbook

from bedside_builder.importing import import_pack
from bedside_builder.starting import served
from tests.support.packs import saved
from tests.support.system import running
from tests.support.waiting import eventually

MOST_SECONDS = 15
ROUNDS = 3
PATIENTS = 4
PAUSE_SECONDS = 0.5
UNLIMITED = {"messages_per_minute": 100_000, "requests_per_minute": 100_000}


async def keep_asking(chat, items, outcomes):
    while True:
        item = items[len(outcomes) % len(items)]
        response = await chat.send(item.question)
        # A holding reply or an apology for a dead service would be a failure too.
        outcomes.append(response.status_code == 200 and item.answer[:8] in response.text)
        await asyncio.sleep(PAUSE_SECONDS)


async def answered_at_once(system, item):
    """A question that screening flags gets support, not its item, in any release."""
    chat = await system.chat(language="zh-Hant")
    return item.answer[:8] in (await chat.say(item.question))["text"]


def edited(workbook, item, mark):
    book = load_workbook(io.BytesIO(workbook))
    (row,) = (row for row in book["Items"].rows if row[0].value == item.id)
    row[2].value = f"{item.answer} {mark}"
    return saved(book)


async def change(system, editor, item):
    """Seconds until the upload is accepted, built, activated and heard."""
    path, mark = "/v1/knowledge", f"edited{time.time_ns()}"
    active = (await editor.get(f"{path}/releases")).json()["active"]
    exported = await editor.get(f"{path}/releases/{active}/workbook", timeout=300)
    # In a thread: the system under test shares this event loop.
    workbook = await asyncio.to_thread(edited, exported.content, item, mark)
    chat = await system.chat(reference=mark, language="zh-Hant")

    async def release():
        await asyncio.sleep(0.1)
        state = (await editor.get(f"{path}/builds/{build['id']}")).json()
        assert not state["error"], state["error"]
        return state["release"]

    started, cpu, times = time.monotonic(), time.process_time(), {}
    upload = await editor.post(f"{path}/builds", content=workbook, timeout=300)
    build = upload.raise_for_status().json()["build"]
    times["accepted"] = time.monotonic() - started
    built = await eventually(release, "the build", seconds=600)
    times["built"] = time.monotonic() - started
    (await editor.post(f"{path}/releases/{built}/activate", timeout=300)).raise_for_status()
    times["activated"] = time.monotonic() - started
    await eventually(lambda: system.gateway.releases.current.id == built, "the switch", 300)
    reply = (await chat.say(item.question))["text"]
    assert mark in reply, reply
    return times | {"live": time.monotonic() - started, "CPU": time.process_time() - cpu}


async def main(source, folder):
    import_pack(source, folder / "pack")
    pack = served(folder / "pack", folder / "data")
    questions = [item.question for item in pack.release.pack.items]
    items = [i for i in pack.release.pack.items if i.common and questions.count(i.question) == 1]
    outcomes, slowest = [], 0.0
    async with running(pack, folder / "data", access=UNLIMITED) as system:
        editor = await system.staff("editor")
        chats = [await system.chat(reference=f"p{n}", language="zh-Hant") for n in range(PATIENTS)]
        items = [item for item in items if await answered_at_once(system, item)]
        load = [asyncio.create_task(keep_asking(chat, items[1:], outcomes)) for chat in chats]
        for _ in range(ROUNDS):
            times = await change(system, editor, items[0])
            print(", ".join(f"{name} {value:.1f} s" for name, value in times.items()), flush=True)
            slowest = max(slowest, times["live"])
        for task in load:
            if not task.cancel():
                task.result()
    print(f"{len(outcomes)} turns meanwhile, {outcomes.count(False)} failed")
    return slowest < MOST_SECONDS and all(outcomes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(main(sys.argv[1], Path(scratch))) else "a target was missed")
