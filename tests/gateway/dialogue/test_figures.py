import random

import pytest

from bedside_gateway.dialogue import Phrasebook


@pytest.fixture(scope="module")
def book():
    return Phrasebook.builtin()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("pain 9", {"pain": 9}),
        ("體重51", {"weight": 51}),
        ("體重：５１．５公斤", {"weight": 51.5}),
        ("今天痛到八分", {"pain": 8}),
        ("pain 7-8, weight 132 lbs", {"pain": 8, "weight": 59.9}),
        ("pain went from 3 to 6/10", {"pain": 6}),
        ("昨天痛8分，現在4", {"pain": 4}),
        ("體重從70掉到64", {"weight": 64}),
        ("体重102斤", {"weight": 51}),
        ("體溫37度8", {"temperature": 37.8}),
        ("pain for 3 days", {}),
        ("止痛藥 2 顆", {}),
        ("傷口痛10分鐘", {}),
        ("十分痛", {}),
        ("有一點痛", {}),
        ("What do I do if the pain is 8?", {}),
        ("I have lost 30 kg", {}),
        ("my weight was 80 kg", {}),
        ("pain 90", {}),
        ("the clinic is on 9/10", {}),
    ],
)
def test_only_a_figure_for_how_things_are_now_is_taken(book, text, values):
    assert book.figures.read(text).values == values


def test_any_jumble_gives_only_figures_within_their_range(book):
    luck = random.Random(1)
    pieces = [
        "pain",
        "體重",
        "kg",
        "分",
        "/10",
        "到",
        "，",
        " ",
        "9",
        "51.55",
        "千",
        "half",
        "-",
        "?",
    ]
    read = [
        book.figures.read(
            "".join(luck.choices(pieces, k=luck.randrange(7))), about=luck.choice(["", "pain"])
        )
        for _ in range(3000)
    ]
    found = [
        (book.measures[name].range, value) for each in read for name, value in each.values.items()
    ]
    assert len(found) > 50 and all(low <= value <= high for (low, high), value in found)


@pytest.mark.parametrize(
    ("text", "earlier", "asked"),
    [
        ("安眠藥最多可以吃幾顆", "", "means"),
        ("and the most?", "are sleeping pills safe", "means"),
        ("年年春放久了還有效嗎", "", "means"),
        ("can I have morphine with whisky?", "", "means"),
        ("普拿疼最多一天幾次", "", "dose"),
        ("Is the antibiotic before breakfast?", "", "dose"),
        ("Does morphine cause constipation?", "", ""),
        ("山藥一天可以吃多少", "", ""),
        ("How many times do I rinse?", "", ""),
    ],
)
def test_questions_about_doses_and_means_are_told_from_the_rest(book, text, earlier, asked):
    assert book.means.asked(text, earlier, is_question=True) == asked
