from bedside_clarifier import paper, policy
from bedside_clarifier.exchange import Candidate, Commit, Decline, Exchange, Menu, Offer, Reply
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


def test_the_paper_policy_asks_even_a_clear_question_and_then_commits():
    assert isinstance(step(CLEAR, decide=paper.decide, close_match=True), Menu)
    replies = (Reply("phase", ("x", "y"), frozenset("x")),)
    assert step(CLEAR, decide=paper.decide, replies=replies) == Commit("best")
