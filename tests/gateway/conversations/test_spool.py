import pytest

from bedside_gateway.conversations.spool import Spool
from bedside_serving.errors import BedsideError
from tests.support.records import crisis, held, incoming


async def test_another_process_reads_back_exactly_what_was_added(tmp_path):
    entries = [held(incoming("one", "傷口\u2028🙂")), crisis(incoming("two"))]
    first, second = Spool(tmp_path, most=10), Spool(tmp_path, most=10)
    assert [await first.add(entry) for entry in entries] == [True, True]
    assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}
    await second.scan()
    assert [entry for _, entry in second.entries()] == entries
    await second.remove([name for name, _ in second.entries()])
    await first.scan()
    assert not len(first) and not first.of(entries[0].incoming.conversation.id)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\xff\xfe" + data,
        lambda data: data.replace(b'"format":1', b'"format":2'),
    ],
)
async def test_a_damaged_file_is_set_aside_and_the_others_are_read(tmp_path, damage):
    writer, reader = Spool(tmp_path, most=10), Spool(tmp_path, most=10)
    await writer.add(held(incoming("one")))
    [path] = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    await writer.add(held(incoming("two")))
    assert [entry.incoming.id for entry in await reader.scan()] == ["two"]
    assert path.with_suffix(".unreadable").exists()


async def test_a_full_spool_keeps_its_last_room_for_events(tmp_path):
    spool = Spool(tmp_path, most=5)
    assert [await spool.add(held(incoming(str(n)))) for n in range(5)] == [True] * 4 + [False]
    assert [await spool.add(crisis(incoming(name))) for name in "ab"] == [True, False]


async def test_a_deleted_folder_is_made_again(tmp_path):
    spool = Spool(tmp_path / "spool", most=5)
    (tmp_path / "spool").rmdir()
    assert not await spool.add(held(incoming("one"))) and not spool.writable
    await spool.scan()
    assert spool.writable and await spool.add(held(incoming("two")))
    assert [entry.incoming.id for _, entry in spool.entries()] == ["one", "two"]


def test_a_folder_that_cannot_be_written_stops_start_up_with_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BedsideError, match="BEDSIDE_SPOOL_DIR"):
        Spool(tmp_path / "file" / "spool", most=1)
