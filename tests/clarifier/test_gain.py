from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_clarifier.exchange import Candidate, Reply
from bedside_clarifier.gain import entropy, expected_gain, likelihood, reply_chances
from bedside_clarifier.paper import printed_gain, rerank


def candidates(*values):
    return [
        Candidate(str(n), 1 - n / 10, {"f": frozenset(own)}, str(n)) for n, own in enumerate(values)
    ]


def gain(group, belief=None, shown="ab"):
    belief = np.array(belief or [1 / len(group)] * len(group))
    return expected_gain(belief, reply_chances("f", shown, group, lasting=False))


@given(
    st.lists(st.tuples(st.sets(st.sampled_from("abcdefg")), st.floats(0.01, 1)), min_size=1),
    st.booleans(),
)
def test_replies_are_a_distribution_and_gain_lies_between_none_and_all(rows, lasting):
    chances = reply_chances("f", "abcde", candidates(*(own for own, _ in rows)), lasting=lasting)
    belief = np.array([weight for _, weight in rows]) / sum(weight for _, weight in rows)
    assert chances.sum(axis=1) == pytest.approx(1)
    assert expected_gain(belief, chances) <= entropy(belief) + 1e-9
    assert entropy(belief @ chances) >= belief @ entropy(chances) - 1e-9


def test_a_facet_that_all_candidates_share_tells_nothing():
    assert gain(candidates("ab", "ab")) == pytest.approx(0)


def test_a_facet_tells_little_when_it_only_separates_unlikely_candidates():
    group = candidates("a", "a", "b")
    assert gain(group, [0.495, 0.495, 0.01]) < 0.05 < 0.4 < gain(group, [0.25, 0.25, 0.5])


def test_a_mistaken_reply_rules_nothing_out():
    right, wrong = likelihood(
        Reply("f", ("a", "b"), frozenset("a")), candidates("a", "b"), lasting=False
    )
    assert right > 10 * wrong > 0


def test_other_favours_candidates_outside_the_menu_and_a_typed_value_counts():
    group = candidates("a", "z")
    for reply in (Reply("f", ("a",), other=True), Reply("f", ("a",), frozenset("z"))):
        assert likelihood(reply, group, lasting=False).argmax() == 1


def test_the_printed_formula_is_right_for_single_values_and_breaks_on_others():
    assert printed_gain("f", candidates("a", "a", "b", "b")) == pytest.approx(log(2))
    several, rare = candidates("ab", "ab", "ab", "a"), candidates("a", "", "", "")
    assert printed_gain("f", several) < 0 < gain(several)
    assert printed_gain("f", rare) == pytest.approx(log(4))


def test_the_paper_ranks_by_equal_parts_of_scaled_similarity_and_mean_match():
    replies = [Reply("f", tuple("abc"), frozenset("ab")), Reply("g", ("x",))]
    assert dict(rerank(candidates("c", "ab", "a"), replies)) == pytest.approx(
        {"1": 0.75, "0": 0.5, "2": 0.25}
    )
    other = [Reply("f", ("a",), other=True)]
    assert dict(rerank(candidates("a", "z", "a"), other)) == pytest.approx(
        {"1": 0.75, "0": 0.5, "2": 0}
    )
