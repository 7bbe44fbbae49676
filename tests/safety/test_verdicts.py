from hypothesis import given
from hypothesis import strategies as st

from bedside_packs.safety import CATEGORIES
from bedside_safety.verdicts import Concern, Note, Signal, Verdict


def sure(category, kind="", **details):
    return Signal("rules", category, 1, 0, 1, kind, **details)


def unsure(category, kind=""):
    return Signal("classifier", category, 0.6, 0, 1, kind, unsure=True)


def faint(category, kind=""):
    return Signal("classifier", category, 0.4, 0, 1, kind, unsure=True, faint=True)


def settled(*signals, concerns=(), remark=""):
    return Verdict(signals, note=Note(remark)).settled(concerns)


def test_a_check_comes_with_a_flag_or_without_one():
    flagged, bare = settled(unsure("emergency", "airway")), settled(faint("emergency", "airway"))
    assert flagged.doubt == bare.doubt == Concern("emergency", "airway")
    assert (flagged.categories, flagged.kinds) == ({"emergency"}, ("airway",))
    assert (bare.categories, bare.kinds) == (set(), ())


def test_a_sure_problem_for_today_stands_beside_a_check_on_something_more_urgent():
    verdict = settled(sure("contact_today", "fever"), faint("emergency"), unsure("contact_today"))
    assert verdict.doubt == Concern("emergency")
    assert verdict.categories == {"contact_today"}
    assert settled(sure("contact_today", "fever"), unsure("contact_today")).doubt is None


def test_a_crisis_is_asked_about_before_a_problem_for_today():
    assert settled(unsure("contact_today"), faint("distress")).doubt == Concern("distress")


def test_a_doubt_about_an_open_concern_flags_at_once():
    verdict = settled(faint("emergency", "fever"), concerns=[Concern("contact_today", "fever")])
    assert (verdict.crisis, verdict.doubt) == (True, None)
    assert settled(faint("distress"), concerns=[Concern("suicidal_ideation")]).crisis


def test_a_doubt_about_something_else_is_still_asked_about():
    concerns = [Concern("contact_today", "fever"), Concern("distress")]
    for signal in (faint("emergency", "airway"), faint("emergency"), faint("suicidal_ideation")):
        assert settled(signal, concerns=concerns).doubt == Concern(signal.category, signal.kind)


def test_panic_over_an_emergency_is_not_despair_unless_it_is_an_overdose():
    doubt = unsure("suicidal_ideation")
    assert settled(sure("emergency", "bleeding"), doubt).categories == {"emergency"}
    assert settled(sure("emergency", "overdose"), doubt).flags("suicidal_ideation")


def test_a_remark_on_a_bleed_explains_a_doubt_but_never_a_sure_flag():
    bleed = {"concerns": [Concern("emergency", "bleeding")], "remark": "alone"}
    assert not settled(unsure("distress"), **bleed).signals
    assert settled(sure("suicidal_ideation"), **bleed).crisis


def test_a_report_is_about_another_only_if_it_is_not_about_the_writer_too():
    report = sure("suicidal_ideation", about_other=True)
    assert settled(report).about_other
    assert not settled(report, sure("suicidal_ideation", about_writer=True)).about_other


CATEGORY, KIND = st.sampled_from(CATEGORIES), st.sampled_from(["", "fever", "overdose"])


@given(
    st.lists(st.one_of([st.builds(it, CATEGORY, KIND) for it in (sure, unsure, faint)])),
    st.lists(st.builds(Concern, CATEGORY, KIND), max_size=2),
)
def test_no_sure_signal_is_lost_no_doubt_goes_unheard_and_no_crisis_waits(signals, concerns):
    verdict = settled(*signals, concerns=concerns)
    assert {it for it in signals if not it.unsure} <= set(verdict.signals)
    assert bool(verdict.categories or verdict.doubt) == bool(signals)
    assert not (verdict.crisis and verdict.doubt)
    assert verdict.settled(concerns) == verdict
