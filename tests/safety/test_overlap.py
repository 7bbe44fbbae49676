from bench.safety.overlap import built_in, evaluation_rows, overlapping
from tests.support.programs import in_full


@in_full
def test_no_built_in_example_equals_or_nearly_equals_an_evaluation_row(data, starter, encoder):
    assert overlapping(built_in(starter), evaluation_rows(data), encoder) == []


def test_a_copy_in_the_other_script_and_a_rewording_overlap_and_another_subject_does_not(encoder):
    rows = ["請問醫院的停車場幾點關門", "The lift on the third floor is out of order"]
    near = ["请问医院的停车场几点关门？", "the third floor lift is out of order again"]
    assert overlapping([*near, "Where can I buy a newspaper?"], rows, encoder) == sorted(near)
