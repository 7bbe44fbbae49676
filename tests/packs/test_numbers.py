import pytest

from bedside_packs.language import read_numbers
from bedside_packs.numbers import numbers_in
from bedside_text import tokenise


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("38.5", [38.5]),
        ("panas 38,9", [38.9]),
        ("38, 9 days", [38, 9]),
        ("三十八點五", [38.5]),
        ("37度8", [37.8, 8]),
        ("三百五", [350]),
        ("三百零五", [305]),
        ("四百多", [400]),
        ("兩三次", [2]),
        ("二三十顆", [20]),
        ("十二 三", [12, 3]),
        ("twenty five", [25]),
        ("thirty eight point two", [38.2]),
        ("three hundred twenty", [320]),
        ("no number", []),
    ],
)
def test_numbers_are_read_as_people_write_them(starter, text, values):
    found = numbers_in(tokenise(text), read_numbers(starter))
    assert [value for _, _, value in found] == pytest.approx(values)
