"""A pack can enter a scored instrument of its own, and a broken plan is refused by name."""

import pytest
import yaml

from bedside_gateway.dialogue import (
    Phrasebook,
    Profile,
    State,
    Utterance,
    Verdict,
    check_ins,
    protocols,
    read,
)
from bedside_gateway.dialogue.facts import Offer
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError

SCALE = [{"label": {"en": str(points)}, "points": points} for points in range(4, -1, -1)]
SIXTH = [{"label": {"en": "yes"}, "level": "urgent"}, {"label": {"en": "no"}}]
FIVE_AND_ONE = {
    "id": "five",
    "about": "distress",
    "measure": "five",
    "thresholds": [
        {"points": 6, "level": "none"},
        {"points": 10, "level": "today"},
        {"points": 15, "level": "urgent"},
    ],
    "questions": [
        {"id": f"q{n}", "ask": {"en": f"Item {n}"}, "private": True}
        | ({"options": SCALE, "then": f"q{n + 1}"} if n < 6 else {"options": SIXTH})
        for n in range(1, 7)
    ],
}


def book_with(folder, **files):
    (folder / "pack.yaml").write_text("format: 1\nname: ward\nlanguage: en\n")
    for name, content in files.items():
        path = folder / ("protocols/own.yaml" if name == "protocols" else f"care/{name}.yaml")
        path.parent.mkdir(exist_ok=True)
        key = "rows" if name == "plan" else name
        path.write_text(yaml.safe_dump({"format": 1, key: content}))
    return Phrasebook.load(Pack(folder))


def test_five_scored_items_and_a_sixth_reach_their_bands(tmp_path):
    measure = {"id": "five", "label": {"en": "Sum"}, "range": [0, 20], "private": True}
    book = book_with(tmp_path, protocols=[FIVE_AND_ONE], measures=[measure])

    def answered(*labels):
        state, reply = check_ins.started(
            book, State(), Profile(), Offer("five", "a" * 32), occasion="opening", at=0
        )
        menu = reply.menu
        for label in labels:
            said = Utterance(choices=tuple(it.id for it in menu.options if it.label == label))
            verdict, answer = read(book, state, Profile(), said, Verdict())
            menu = answer.following and protocols.menu(book, answer.following, Profile(), "en")
        return verdict.readings[0].value, verdict.distress, verdict.suicidal_ideation

    assert answered(*"21211", "no") == (7, False, False)
    assert answered(*"22222", "no") == (10, True, False)
    assert answered(*"33333", "no") == (15, False, True)
    assert answered(*"00000", "yes") == (0, False, True)
    caregiver = Profile(caregiver=True)
    assert not check_ins.started(
        book, State(), caregiver, Offer("five", "a" * 32), occasion="opening", at=0
    )


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"plan": [{"send": "bleeding", "days": "1"}]}, "cannot send “bleeding”"),
        ({"plan": [{"send": "check_in", "days": "9-2"}]}, "“9-2” is not a day"),
        ({"plan": [{"send": "caring", "days": "1"}]}, "counted after follow_up"),
        ({"protocols": [FIVE_AND_ONE]}, "the measure five is not in"),
    ],
)
def test_a_broken_plan_or_instrument_is_refused(tmp_path, files, cause):
    with pytest.raises(PackError, match=cause):
        book_with(tmp_path, **files)
