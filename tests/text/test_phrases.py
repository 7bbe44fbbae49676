from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_text import COMMA, STOP, Hit, PhraseMatcher, fold, tokenise, wordings

WORDS = st.sampled_from(["a", "b", "ab", "口"])
PHRASES = st.lists(WORDS, max_size=3).map(" ".join)
LISTS = st.dictionaries(st.sampled_from("xyz"), st.lists(PHRASES, max_size=4))
TEXTS = st.text("我乾干 abＡ'’.,。!(:\n13%㎎😀\u200b", max_size=60)


def is_inside(hit, other):
    return other.start <= hit.start and hit.end <= other.end and hit[:2] != other[:2]


@given(LISTS, st.lists(WORDS, max_size=12))
def test_the_hits_are_exactly_the_runs_of_words_that_are_listed(lists, words):
    assert PhraseMatcher(lists.items(), str.split).find(words) == [
        Hit(start, end, name)
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
        for name, phrases in lists.items()
        if " ".join(words[start:end]) in phrases
    ]


@given(LISTS, st.lists(WORDS, max_size=12))
def test_the_longest_hits_are_those_inside_no_other(lists, words):
    matcher = PhraseMatcher(lists.items(), str.split)
    hits = matcher.find(words)
    outer = [hit for hit in hits if not any(is_inside(hit, other) for other in hits)]
    assert matcher.longest(words, overlap=True) == outer


@given(LISTS, st.lists(WORDS, max_size=12))
def test_without_overlap_each_hit_gives_way_only_to_an_earlier_or_longer_one(lists, words):
    matcher = PhraseMatcher(lists.items(), str.split)
    kept = matcher.longest(words, overlap=False)
    spans = sorted({hit[:2] for hit in kept})
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    for hit in set(matcher.find(words)) - set(kept):
        assert any(
            start < hit.start < end or (start == hit.start and hit.end < end)
            for start, end in spans
        )


@given(TEXTS, st.booleans())
def test_tokens_lie_in_order_and_point_back_into_the_original(text, literal):
    tokens = tokenise(text, literal=literal)
    assert all(one[1] <= other[0] for one, other in pairwise(tokens.spans))
    for at, (start, end) in enumerate(tokens.spans):
        assert tokens.folded[start:end] in fold(text[slice(*tokens.original_span(at, at + 1))])
    assert all(word and " " not in word for word in tokens.words)


@given(TEXTS, st.booleans())
def test_case_width_and_script_do_not_change_the_words(text, literal):
    assert tokenise(text, literal=literal).words == tokenise(fold(text), literal=literal).words


@given(st.lists(st.lists(st.text("ab口", max_size=2), min_size=1, max_size=3), max_size=3))
def test_brackets_spell_out_every_combination(groups):
    phrase = "x" + "".join(f"({'|'.join(options)})" for options in groups)
    assert list(wordings(phrase)) == ["x" + "".join(chosen) for chosen in product(*groups)]


def test_brackets_nest_and_ranges_are_spelt_out():
    assert list(wordings("a (b|c(d|)), (3~4)、(37.9~38.1)°")) == [
        *["a b", "a cd", "a c", "3", "4"],
        *["37.9°", "38°", "38.1°"],
    ]


@pytest.mark.parametrize("phrase", ["(a|b", "a)", "a|b", "(0~999)(0~999)"])
def test_a_phrase_that_cannot_be_spelt_out_is_named(phrase):
    with pytest.raises(ValueError, match=r'^"'):
        list(wordings(phrase))


@pytest.mark.parametrize(
    ("disguised", "plain"),
    [
        ("自 * 殺", "自杀"),
        ("自\u200b殺", "自杀"),
        ("s.u.i.c.i.d.e", "suicide"),
        ("su1c1de", "suicide"),
        ("ＣＡＮ’Ｔ", "cant"),
        ("38.50", "38.5"),
    ],
)
def test_a_disguised_word_reads_as_the_plain_one(disguised, plain):
    assert tokenise(disguised).words == tokenise(plain).words


def test_a_literal_reading_takes_nothing_for_a_disguise():
    words = tokenise("We'll see!A b c (T1a)", literal=True).words
    assert words == ["we'll", "see", STOP, "a", "b", "c", COMMA, "t", "1", "a", COMMA]
