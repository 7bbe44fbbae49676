import asyncio
import io
import json

import pytest
from openpyxl import load_workbook

from tests.support.packs import ROWS, imported, saved, xlsx_bytes
from tests.support.programs import in_full
from tests.support.waiting import eventually

QUESTION, ANSWER = ROWS[2]


@pytest.fixture
async def hospital(start_gateway, build_pack, tmp_path):
    return await start_gateway(
        pack=build_pack(imported(tmp_path / "sheet")[0].folder),
        access={"messages_per_minute": 100_000, "requests_per_minute": 100_000},
    )


async def get(client, path):
    return (await client.get(f"/v1/knowledge/{path}")).raise_for_status()


async def publish_edit(editor, answer):
    active = (await get(editor, "releases")).json()["active"]
    book = load_workbook(io.BytesIO((await get(editor, f"releases/{active}/workbook")).content))
    book["Items"]["C3"] = answer
    receipt = await editor.post("/v1/knowledge/builds?filename=衛教.xlsx", content=saved(book))
    assert receipt.status_code == 202, receipt.text

    async def ended():
        build = (await get(editor, f"builds/{receipt.json()['build']['id']}")).json()
        assert not build["error"]
        return build["release"]

    return active, await eventually(ended, "the build", seconds=240)


async def in_use(system, release):
    await eventually(lambda: system.gateway.releases.current.id == release, "the switch", 120)


@in_full
async def test_editor_changes_an_answer_and_takes_it_back_under_load(hospital):
    editor = await hospital.staff("editor")
    old, new = await publish_edit(editor, "The pharmacy closes at six.")
    inspection = (await get(editor, f"releases/{new}")).json()
    assert [(d["before"], d["after"]) for d in inspection["differences"]] == [
        (ANSWER, "The pharmacy closes at six.")
    ]
    assert (inspection["against"], inspection["refused"]) == (old, False)
    trial = await editor.post(f"/v1/knowledge/releases/{new}/try", json={"text": QUESTION})
    assert trial.json()["hits"][0]["answer"] == "The pharmacy closes at six."

    heard, done = [[], []], asyncio.Event()

    async def keep_asking(number):
        chat = await hospital.chat(reference=f"load-{number}")
        while not done.is_set():
            reply = json.dumps((await chat.say(QUESTION))["reply"])
            (hour,) = [hour for hour in ("five", "six") if f"closes at {hour}" in reply]
            if heard[number][-1:] != [hour]:
                heard[number].append(hour)
            await asyncio.sleep(0.01)

    async def all_hear(*hours):
        await eventually(lambda: heard == [list(hours)] * 2, f"patients to hear {hours}", 120)

    async with asyncio.TaskGroup() as patients:
        for number in range(2):
            patients.create_task(keep_asking(number))
        await all_hear("five")
        order = {"approve": True, "replacing": old}
        activation = await editor.post(f"/v1/knowledge/releases/{new}/activate", json=order)
        assert activation.json()["approved_by"] == activation.json()["by"] != ""
        await all_hear("five", "six")
        assert (await editor.post("/v1/knowledge/rollback")).json()["release"] == old
        await all_hear("five", "six", "five")
        done.set()

    listing = (await get(editor, "releases")).json()
    assert (listing["active"], listing["serving"], listing["rollback_to"]) == (old, old, "")
    actions = [entry.action for entry in await hospital.access.audit.entries()]
    assert [action for action in actions[::-1] if action.startswith("release.")] == [
        f"release.{name}" for name in ("export", "publish", "approve", "activate", "rollback")
    ]


async def test_each_mistake_of_an_editor_gets_its_own_reply(hospital):
    editor, key = await hospital.staff("editor"), await hospital.application("knowledge")
    broken = xlsx_bytes(QA=[*ROWS, ["No answer?", ""], ["", "No question."]])
    refusal = await editor.post("/v1/knowledge/builds", content=broken)
    assert refusal.status_code == 422
    assert [problem["where"] for problem in refusal.json()["problems"]] == [
        "sheet QA, row 5, column B",
        "sheet QA, row 6, column A",
    ]
    listing = (await get(editor, "releases")).json()
    assert len(listing["releases"]) == 1
    activate, unknown = f"releases/{listing['active']}/activate", "0" * 16
    for client, path, options, status in [
        (editor, "builds", {"content": b"x" * (16 * 2**20 + 1)}, 413),
        (editor, "builds", {"files": {"file": broken}}, 415),
        (editor, "builds?map=question", {"content": broken}, 422),
        (editor, f"builds?filename={'📋問' * 100}", {"content": b"\x00"}, 422),
        (editor, "builds?filename=../..", {"content": b""}, 422),
        (editor, f"releases/{unknown}/activate", {}, 404),
        (editor, f"releases/{unknown}/try", {"json": {"text": " "}}, 422),
        (editor, "rollback", {}, 409),
        (key, activate, {"json": {"approve": True}}, 403),
        (await hospital.staff("nurse"), activate, {}, 403),
    ]:
        assert (await client.post(f"/v1/knowledge/{path}", **options)).status_code == status, path
    assert "Items" in load_workbook(io.BytesIO((await get(editor, "template")).content))
