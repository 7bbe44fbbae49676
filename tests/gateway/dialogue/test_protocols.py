"""The protocol engine, on the built-in protocols and on a hospital's own."""

import shutil
from typing import get_args

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside_gateway.dialogue import Concern, Phrasebook
from bedside_packs.pack import STARTER, Pack
from bedside_packs.problems import PackError
from bedside_packs.protocols import read_protocols
from bedside_text import Language
from tests.support.dialogue_script import Scripted, starter_book

BOOK = starter_book()
CATEGORIES = ("emergency", "contact_today", "suicidal_ideation", "distress")
KINDS = [
    name
    for name, it in BOOK.protocols.items()
    if name not in (*CATEGORIES, "media") and not it.about
]
DOUBTS = [*map(Concern, CATEGORIES), *(Concern("emergency", kind) for kind in KINDS)]


def question(name, following=None, **option):
    options = [
        {"label": {"en": f"{points} of 4"}, "points": points, "next": following, **option}
        for points in (4, 2, 0)
    ]
    return {"id": name, "ask": {"en": f"How much {name}?"}, "options": options}


def with_protocol(tmp_path, **protocol):
    folder = shutil.copytree(STARTER, tmp_path / "pack")
    (folder / "protocols").mkdir()
    file = {"format": 1, "protocols": [{"id": "distress", **protocol}]}
    (folder / "protocols/own.yaml").write_text(yaml.safe_dump(file))
    return Pack(folder)


@pytest.mark.parametrize("language", get_args(Language))
@pytest.mark.parametrize("caregiver", [False, True])
def test_in_every_check_the_first_option_and_not_sure_raise_and_the_last_does_not(
    language, caregiver
):
    for doubt in DOUBTS:
        for position in (0, -2, -1):
            chat = Scripted(language=language, caregiver=caregiver)
            options = chat.say("…", doubt=doubt).menu.options
            assert len({option.label for option in options}) == len(options)
            chat.say(choices=[options[position].id])
            assert bool(chat.outcome.verdict.concerns) == (position != -1), doubt
            assert chat.outcome.verdict.settled and "{" not in chat.text


def test_every_kind_has_first_steps_and_wording_for_what_is_said_next():
    remarks = ("worse", "stopped", "wait", "medicine", "alone", "meanwhile")
    names = [f"{when}.{kind}" for kind in KINDS for when in ("now", "today")]
    names += [
        f"next.{kind}.{remark}" for kind in (*KINDS, *CATEGORIES, "other") for remark in remarks
    ]
    assert [name for name in names if name not in BOOK.messages] == []
    assert {name[4:] for name in BOOK.messages if name.startswith("now.")} == set(KINDS)


@pytest.mark.parametrize(
    ("taps", "flags"),
    [((0, 2), ()), ((2, 2), ("distress",)), ((4, 4), ("suicidal_ideation",))],
)
def test_an_instrument_is_graded_by_the_sum_of_its_points(tmp_path, taps, flags):
    bands = [{"points": 4, "level": "today"}, {"points": 7, "level": "urgent"}]
    pack = with_protocol(tmp_path, questions=[question("a", "b"), question("b")], thresholds=bands)
    chat = Scripted()
    chat.book = Phrasebook.load(pack)
    chat.say("hm", doubt=Concern("distress"))
    chat.tap(f"{taps[0]} of 4")
    assert not chat.outcome.verdict.settled and chat.reply.menu.check
    chat.tap(f"{taps[1]} of 4")
    assert tuple(each.category for each in chat.outcome.verdict.concerns) == flags
    assert chat.outcome.verdict.settled


def test_a_tap_on_a_question_that_a_new_release_changed_counts_as_yes(tmp_path):
    chat = Scripted()
    no = chat.say("hm", doubt=Concern("distress")).menu.options[-1]
    bands = [{"points": 4, "level": "today"}]
    chat.book = Phrasebook.load(
        with_protocol(tmp_path, questions=[question("now")], thresholds=bands)
    )
    chat.say(choices=[no.id])
    assert chat.outcome.verdict.distress


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        ([question("a", "a")], "not a question after a"),
        ([question("a"), question("a")], "two questions"),
        ([question("a", level="today")], "to one of level none"),
        ([question("a", advice={"en": "Call {ward}"})], "{ward} has no value"),
        ([question("a")], "no answer to it would reach a nurse"),
    ],
)
def test_a_broken_protocol_is_refused_with_its_file_and_cause(tmp_path, questions, cause):
    with pytest.raises(PackError) as refused:
        read_protocols(with_protocol(tmp_path, questions=questions))
    assert "own.yaml" in str(refused.value) and cause in str(refused.value)


_SAID = st.sampled_from(
    ["no", "yes", "ok", "2", "nurse", "how do I feed?", "not great", "😢", "沒有"]
)
_FLAGS = st.sampled_from(
    [{}, {"remark": "wait"}, {"contact_today": True}, {"doubt": Concern("distress")}]
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(DOUBTS), st.lists(st.tuples(_SAID, _FLAGS), max_size=4))
def test_a_check_stays_in_view_until_it_is_settled_and_only_a_no_raises_nothing(doubt, turns):
    chat = Scripted()
    chat.say("hm", doubt=doubt)
    for text, flags in turns:
        chat.say(text, **flags)
        if settled := chat.outcome.verdict.settled:
            assert settled.outcome == "no" or chat.outcome.verdict.concerns
            assert settled.outcome != "no" or text in ("no", "沒有")
            return
        assert chat.reply.menu.check and chat.state.run.message


def test_a_doubt_about_the_body_is_asked_before_the_open_question_about_safety_comes_back():
    chat = Scripted()
    chat.say("I want to die", suicidal_ideation=True)
    chat.say("so wet here", doubt=Concern("emergency", "bleeding"))
    assert chat.reply.menu.check and not chat.outcome.verdict.emergency
    chat.say("no")
    assert chat.state.support.check == "acting"
    assert ("question_passed_over", "") in chat.referrals


def test_a_new_disclosure_is_never_taken_for_a_remark_that_things_have_eased():
    chat = Scripted()
    chat.say("it is all too much", distress=True)
    chat.say("calm now that I have decided", suicidal_ideation=True, remark="stopped")
    assert "eased" not in chat.text and chat.state.support.check == "acting"
