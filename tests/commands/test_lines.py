import json

import pytest

from bedside_commands.lines import MAX_LINE_BYTES, Line, answer_lines, numbered_lines, read_lines
from bedside_serving.errors import BedsideError


class Said(Line):
    text: str


def echo():
    return lambda lines: [{"text": line.text} for line in lines]


def test_every_line_gets_one_answer_in_order_and_bad_ones_say_why(tmp_path, capfd):
    lines = [
        ('\ufeff{"text": "甲\u2028", "other": 1}\r'.encode(), {"text": "甲\u2028"}),
        (" \u3000".encode(), {"error": "line 2: blank"}),
        (b"{", {"error": "line 3: not valid JSON"}),
        (b"[]", {"error": "line 4: not a JSON object"}),
        (b"{}", {"error": "line 5: text: Field required"}),
        (b'{"text": "\xff"}', {"error": "line 6: not UTF-8"}),
        (b"x" * 3 * MAX_LINE_BYTES, {"error": "line 7: longer than 1,048,576 bytes"}),
        (b"[" * 100_000, {"error": "line 8: not valid JSON"}),
        (rb'{"text": "a\u0000\ud800"}', {"text": "a\ufffd\ufffd"}),
    ]
    (tmp_path / "in").write_bytes(b"\n".join(raw for raw, _ in lines) + b"\n\n \n")
    with pytest.raises(BedsideError, match="6 line"):
        answer_lines(tmp_path / "in", Said, echo)
    printed = capfd.readouterr().out.splitlines()
    assert list(map(json.loads, printed)) == [answer for _, answer in lines]


def test_a_missing_file_is_named_before_anything_is_built(tmp_path):
    with pytest.raises(BedsideError, match=r"cannot read .*absent"):
        answer_lines(tmp_path / "absent", Said, pytest.fail)


def test_a_labelled_file_may_have_blank_lines_but_no_bad_one(tmp_path):
    path = tmp_path / "in"
    path.write_text('{"text": "a"}\n\n')
    assert read_lines(path, Said) == [Said(text="a")]
    path.write_text('{"text": "a"}\n\n{"text": null}')
    with pytest.raises(BedsideError, match="line 3: text"):
        read_lines(path, Said)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_labelled_file_reads_alike_however_it_was_saved(tmp_path, encoding, newline):
    lines = ["", '{"text": "上\u2028"}', " ", '{"text": "b"}']
    (tmp_path / "in").write_bytes(newline.join(lines).encode(encoding))
    assert numbered_lines(tmp_path / "in", Said) == {2: Said(text="上\u2028"), 4: Said(text="b")}
