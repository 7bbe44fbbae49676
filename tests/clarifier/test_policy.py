from dataclasses import replace

from bedside_clarifier import paper, policy
from bedside_clarifier.exchange import (
    Candidate,
    Commit,
    Decline,
    Exchange,
    Menu,
    Offer,
    Premises,
    Reply,
)
from bedside_clarifier.schema import Schema
from bedside_clarifier.settings import ClarifierSettings
from bedside_packs.facets import Facet


def facet(name, values, **more):
    worded = [{"id": value, "label": {"en": value}} for value in values]
    return Facet(id=name, question={"en": "?"}, values=[*worded, {"id": "code"}], **more)


SCHEMA = Schema([facet("phase", "xy", lasting=True), facet("symptom", "abcdefg")])


def item(name, score, phase="", symptom="", question=None):
    facets = {"phase": frozenset(phase), "symptom": frozenset(symptom)}
    return Candidate(
        name, score, {key: own for key, own in facets.items() if own}, question or name
    )


CROWD = tuple(
    item(f"{phase}{symptom}{n}", 1 / 40, phase, symptom)
    for phase in "xy"
    for symptom in "abcd"
    for n in range(5)
)
CLEAR = (item("best", 0.9, "x", "a"), item("rival", 0.1, "y", "b"))


def step(candidates, *, decide=policy.decide, settings=None, **exchange):
    chosen = ClarifierSettings(**settings or {})
    return decide(Exchange(candidates=tuple(candidates), **exchange), SCHEMA, chosen).step


def test_a_dominant_item_is_the_answer_at_once():
    assert step(CLEAR) == Commit("best")


def test_a_dominant_item_is_confirmed_when_the_pack_may_have_no_answer():
    assert step(CLEAR, confidence=0.6) == Offer(("best", "rival"))


def test_a_story_or_a_later_message_needs_a_clearer_lead():
    pair = [item("best", 0.7), item("rival", 0.3)]
    assert (step(pair), step(pair, tangled=True)) == (Commit("best"), Offer(("best", "rival")))


def test_a_crowd_gets_the_facet_that_tells_most():
    assert step(CROWD).facet == "symptom"


def test_leaders_that_no_facet_separates_are_offered_as_questions():
    assert step([item(name, 1 / 3, "x", "a") for name in "pqr"]) == Offer(("p", "q", "r"))


def test_what_was_said_or_is_known_is_never_asked():
    said = {"symptom": frozenset("a")}
    assert isinstance(step(CROWD, mentioned=said, known={"phase": frozenset("x")}), Offer)
    assert step(CROWD, vague=True, known={"phase": frozenset("x")}).facet == "symptom"


def test_a_known_phase_moves_its_items_ahead_unless_the_question_names_another():
    pair = [item("early", 0.55, "x"), item("late", 0.45, "y")]
    known = {"phase": frozenset("y")}
    assert step(pair, known=known) == Commit("late")
    assert step(pair, known=known, mentioned={"phase": frozenset("x")}) == Commit("early")


def test_a_vague_complaint_is_asked_about_phase_then_symptom_and_then_answered():
    crowd = (item("lucky", 5.0, "y", "d"), *CROWD)
    phase = step(crowd, vague=True)
    replies = (Reply("phase", phase.values, frozenset("x")),)
    symptom = step(crowd, vague=True, replies=replies)
    replies += (Reply("symptom", symptom.values, frozenset("b")),)
    assert (phase.facet, symptom.facet) == ("phase", "symptom")
    assert step(crowd, vague=True, replies=replies) == Commit("xb0")


def test_one_question_with_an_answer_for_each_phase_asks_the_phase():
    twins = [item("early", 0.6, "x", question="q"), item("late", 0.4, "y", question="q")]
    assert step(twins, close_match=True).facet == "phase"
    replies = (Reply("phase", ("x", "y"), frozenset("y")),)
    assert step(twins, close_match=True, replies=replies) == Commit("late")


def test_no_facet_is_asked_past_the_limit_under_epsilon_or_after_a_skip():
    assert isinstance(step(CROWD, settings={"clarifier_max_rounds": 0}), Offer)
    assert isinstance(step(CROWD, settings={"clarifier_min_gain": 5}), Offer)
    assert isinstance(step(CROWD, replies=(Reply("phase", ("x", "y")),)), Offer)


def test_a_menu_has_at_most_five_values_and_none_without_wording():
    crowd = [
        item(f"{value}{n}", 0.01, symptom=[value])
        for value in [*"abcdefg", "code"]
        for n in range(12 if value == "code" else 9)
    ]
    assert step(crowd).values == tuple("abcde")


def test_after_a_rejection_nothing_is_assumed_and_two_menus_end_in_a_decline():
    assert step(CLEAR, rejected=frozenset(["best"]), close_match=True) == Offer(("rival",))
    assert step(CROWD, rejected=frozenset(["xa0"]), offers=2) == Decline()
    assert step(CLEAR, rejected=frozenset(["best", "rival"])) == Decline()
    assert step([]) == Decline()


def test_no_menu_holds_a_far_fetched_item_first_or_second():
    tail = [item(f"far{n}", 0.004) for n in range(5)]
    close = [item("p", 0.5), item("q", 0.48), *tail]
    assert step(close, tangled=True) == Offer(("p", "q"))
    assert step(close, rejected=frozenset("pq"), offers=1) == Decline()


def test_one_question_in_two_wordings_takes_one_place_and_is_turned_down_once():
    def about(name, score, question, subject):
        return replace(item(name, score, question=question), subjects=frozenset([subject]))

    three = [
        about("first", 0.4, "傷口很癢該怎麼辦？", "itch"),
        about("copy", 0.3, "我的傷口好癢，怎麼辦？", "itch"),
        about("other", 0.3, "傷口很痛該怎麼辦？", "pain"),
    ]
    assert step(three, tangled=True) == Offer(("first", "other"))
    assert step(three, rejected=frozenset(["first"])) == Offer(("other",))


def test_a_tracheostomy_is_never_assumed():
    premises = Premises(conditions=frozenset(["tracheostomy"]))
    pair = [replace(item("with one", 0.97), premises=premises), item("plain", 0.03)]
    assert step(pair) == Offer(("with one", "plain"))
    assert step(pair, conditions={"tracheostomy": True}) == Commit("with one")
    assert step(pair, conditions={"tracheostomy": False}) == Offer(("plain",))


def test_a_phase_that_the_question_names_is_never_assumed():
    x, y = ({"phase": frozenset(name)} for name in "xy")
    pair = [replace(item("early", 0.95), premises=Premises(values=x)), item("any", 0.05)]
    assert step(pair) == step(pair, known=y) == Offer(("early", "any"))
    assert step(pair, known=x) == step(pair, earlier=x) == Commit("early")


def test_the_paper_policy_asks_even_a_clear_question_and_then_commits():
    assert isinstance(step(CLEAR, decide=paper.decide, close_match=True), Menu)
    replies = (Reply("phase", ("x", "y"), frozenset("x")),)
    assert step(CLEAR, decide=paper.decide, replies=replies) == Commit("best")
