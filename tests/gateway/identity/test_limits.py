import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_gateway.identity.limits import RateLimit


def test_a_caller_is_told_how_long_to_wait_and_others_are_unaffected():
    seconds = [0.0]
    limit = RateLimit("test", 2, clock=lambda: seconds[0])
    assert [limit.take("a") for _ in range(3)] == [0, 0, pytest.approx(30)]
    assert limit.take("b") == 0
    seconds[0] = 30
    assert limit.take("a") == 0


@given(st.lists(st.floats(0, 20), max_size=100))
def test_no_pattern_of_requests_beats_the_burst_plus_the_rate(gaps):
    seconds, allowed = [0.0], 0
    limit = RateLimit("test", 6, clock=lambda: seconds[0])
    for gap in gaps:
        seconds[0] += gap
        allowed += limit.take("a") == 0
        assert allowed <= 6 + seconds[0] / 10 + 1e-6


def test_the_longest_silent_caller_is_forgotten_first():
    limit = RateLimit("test", 1, clock=lambda: 0, most_callers=2)
    assert [limit.take(caller) > 0 for caller in "abacab"] == [0, 0, 1, 0, 1, 0]
