from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_database import now
from bedside_gateway.identity.signing import KEY_FILE, Signer, local_keys, rotate
from bedside_serving.errors import BedsideError

LATER = now() + timedelta(days=1)


def test_keys_are_made_once_and_only_their_owner_can_read_them(tmp_path):
    assert local_keys(tmp_path / "a") == local_keys(tmp_path / "a") != local_keys(tmp_path / "b")
    assert (tmp_path / "a" / KEY_FILE).stat().st_mode & 0o077 == 0


def test_rotation_keeps_sessions_until_the_old_key_is_dropped(tmp_path):
    first = Signer(local_keys(tmp_path))
    old = first.sign("writer", {}, LATER)
    rotate(tmp_path, drop_old=False)
    second = Signer(local_keys(tmp_path))
    assert second.verify(old, "writer")
    assert first.verify(second.sign("writer", {}, LATER), "writer") is None
    rotate(tmp_path, drop_old=True)
    assert Signer(local_keys(tmp_path)).verify(old, "writer") is None


def test_a_token_serves_one_purpose_until_it_expires():
    signer = Signer("k" * 32)
    assert signer.verify(signer.sign("flow", {}, LATER), "writer", "staff") is None
    assert signer.verify(signer.sign("writer", {}, now() - timedelta(seconds=1)), "writer") is None


@given(st.integers(0, 60), st.text(min_size=1, max_size=3))
def test_an_altered_token_is_refused_without_an_error(position, insertion):
    signer = Signer("k" * 32)
    token = signer.sign("writer", {"writer_id": "w"}, LATER)
    assert signer.verify(token[:position] + insertion + token[position:], "writer") is None


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe", b"[]", b'{"version":2,"keys":[]}', b'{"version":1,"keys":["a"]}']
)
def test_a_damaged_key_file_is_named_and_left_alone(tmp_path, content):
    (tmp_path / KEY_FILE).write_bytes(content)
    with pytest.raises(BedsideError, match=KEY_FILE):
        local_keys(tmp_path)
    assert (tmp_path / KEY_FILE).read_bytes() == content


def test_a_remembered_token_still_expires_and_keeps_to_its_purpose(monkeypatch):
    signer = Signer("k" * 32)
    token = signer.sign("writer", {}, LATER)
    assert signer.verify(token, "writer")
    assert signer.verify(token, "staff") is None
    monkeypatch.setattr("time.time", lambda: LATER.timestamp() + 1)
    assert signer.verify(token, "writer") is None
