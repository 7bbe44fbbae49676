from bedside_packs.concepts import ConceptFinder, split_units
from bedside_packs.vocabulary import Vocabulary, load_vocabulary

FINDER = ConceptFinder(
    Vocabulary(
        concepts={
            "mouth": ["口腔", "mouth"],
            "cancer": ["口腔癌"],
            "dry": ["乾", "dry"],
            "port": ["port"],
        },
        pairs={"dry_mouth": [("mouth", "dry")]},
        implies={"mouth": ["dry"], "dry": ["port", "mouth"]},
        fillers=["餅乾"],
    )
)


def concepts(text):
    return {mention.concept for mention in FINDER.read(text).mentions}


def test_a_term_inside_a_longer_term_filler_or_word_does_not_count():
    assert concepts("口腔癌 饼干 support") == {"cancer"}


def test_english_matches_by_stem_in_any_case_and_width():
    assert concepts("ＰＯＲＴＳ, Drying") == {"port", "dry"}


def test_a_pair_counts_in_either_order_within_one_clause():
    assert "dry_mouth" in concepts("口腔好乾") & concepts("dry in the mouth")
    assert "dry_mouth" not in concepts("口腔還好，皮膚乾") | concepts("mouth a b c d e f dry")


def test_implications_chain_and_a_loop_ends():
    assert FINDER.broader("mouth") == ("dry", "port")


def test_no_built_in_term_is_a_filler_in_disguise(starter):
    """ "Having" stems to "have", and would then be found in half of all messages."""
    vocabulary = load_vocabulary(starter)
    fillers = {tuple(split_units(word)) for word in vocabulary.fillers}
    terms = [term for terms in vocabulary.concepts.values() for term in terms]
    assert [term for term in terms if tuple(split_units(term)) in fillers] == []
