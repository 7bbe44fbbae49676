import pytest

from bedside_gateway.knowledge.alike import groups
from tests.support.editor import Editor, Sheet
from tests.support.packs import ROWS, imported
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body

WIFI = {"language": "en", "question": "What is the wifi password?", "answer": "It is on the door."}


@pytest.fixture
async def editor(start_ward, build_pack, tmp_path):
    folder = imported(tmp_path / "sheet")[0].folder
    with (folder / "pack.yaml").open("a") as manifest:
        manifest.write("notice: {en: Model-written and unreviewed.}\n")
    ward = await start_ward(pack=build_pack(folder), access={"messages_per_minute": 1000})
    return Editor(ward, await ward.staff("editor"))


async def test_a_gap_becomes_an_answer_that_says_who_stands_behind_it_and_closes(editor):
    ward, client = editor.system, editor.client
    chats = [await ward.admit() for _ in range(3)]
    for chat, text in zip(
        chats, (WIFI["question"], "wifi password please", "Is there a zoo?"), strict=True
    ):
        await chat.say(text)
    await ward.write(chats[0], "Mr Chen, it is on the door.")
    wifi, zoo = body(await client.get("/v1/gaps"))
    asked = {"questions": [wifi["question"], *wifi["also_asked"]]}
    assert (wifi["count"], wifi["conversations"], zoo["count"]) == (2, 2, 1)
    assert "Mr Chen" in body(await client.post("/v1/gaps/first-draft", json=asked))["text"]

    text = WIFI | {"phrasings": asked["questions"], "reviewed": True}
    shown = body(await editor.post("preview", json={"text": text}))["reply"]["parts"][0]
    await editor.activate(await editor.edit(texts=[text], note="Wifi"), confirmed=[])
    new, old = [
        (await chats[2].say(it))["reply"]["parts"][0] for it in (WIFI["question"], ROWS[1][0])
    ]
    assert (new["notice"], old["notice"]) == (
        "Your hospital has reviewed this answer.",
        "Model-written and unreviewed.",
    )
    assert new | {"item": ""} == shown

    async def open_gaps(count):
        return len(body(await client.get("/v1/gaps"))) == count

    await eventually(lambda: open_gaps(1), "the gap to close")
    assert [it["note"] for it in (await editor.get("releases"))["releases"]] == ["Wifi", ""]
    body(await editor.post("rollback"))
    await eventually(lambda: open_gaps(2), "the gap to open again")


@pytest.mark.slow
async def test_two_editors_undo_nothing_of_each_others(editor):
    listed = await editor.get("answers")
    first, (clinic, pharmacy, _) = listed["release"], listed["answers"]
    workbook = Sheet((await editor.client.get(f"/v1/knowledge/releases/{first}/workbook")).content)
    retiring = await editor.edit(group=clinic["group"], texts=[])
    await editor.activate(await editor.edit(texts=[WIFI]))
    found = await editor.get(f"releases/{retiring}")
    assert (found["hazards"], found["removed"]) == (["removal", "stale"], 2)
    body(await editor.post(f"releases/{retiring}/activate", json={"confirmed": ["removal"]}), 409)
    merged = await editor.built(editor.post(f"releases/{retiring}/merge", json={}))
    await editor.activate(merged, confirmed=["removal"])

    # As the first version exported it, with no release named.
    workbook.items.delete_cols(workbook.items.max_column - 2, 3)
    workbook.set(pharmacy["group"], answer="It closes at six.")
    found = await editor.get(
        f"releases/{await editor.built(editor.post('builds', content=workbook.saved()))}"
    )
    assert [found[name] for name in ("added", "changed", "removed", "hazards")] == [0, 1, 0, []]
    assert {each["where"] for each in found["differences"]} == {"sheet Items, row 3"}

    draft = await editor.edit(texts=[WIFI | {"question": "Is there a shop?"}])
    own = await editor.client.get(f"/v1/knowledge/releases/{draft}/workbook")
    again = await editor.built(editor.post("builds", content=own.content))
    assert (await editor.get(f"releases/{again}"))["added"] == 1

    stale = {"group": clinic["group"], "texts": [WIFI | {"id": clinic["texts"][0]["id"]}]}
    for revision, cause in [
        (stale, "another release has removed it"),
        ({"texts": [WIFI | {"question": CRISIS}]}, "reads as a crisis"),
        ({"texts": [WIFI | {"answer": "N/A"}]}, "is no answer"),
    ]:
        refusal = body(await editor.post(f"releases/{first}/edits", json=revision), 422)
        assert cause in refusal["problems"][0]["what"]

    for approve in (False, True):
        await editor.activate(merged, approve=approve)
    actions = [
        it.action for it in await editor.system.access.audit.entries() if it.subject == merged
    ]
    assert actions == ["release.approve", "release.activate"]


@pytest.mark.parametrize(
    ("questions", "count"),
    [
        (["Can I have bubble tea?", "bubble tea ok?"], 1),
        (["可以染頭髮嗎", "什麼時候能染髮"], 1),
        (["可以吃芒果嗎", "可以吃榴槤嗎"], 2),
        (["drink water?", "drink water before my operation", "drink water after my operation"], 2),
        (["開刀前可以吃阿斯匹靈嗎", "開刀後可以吃阿斯匹靈嗎"], 2),
    ],
)
def test_questions_are_grouped_only_if_one_answer_would_do(questions, count):
    assert len(groups(questions)) == count
