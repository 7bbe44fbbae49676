import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_encoder.encoder import unit
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings
from bedside_text import clean, fold, squeeze

SKIN = {"question": "放射治療期間皮膚要如何保養？", "answer": "用溫水輕洗，不要搓揉。"}
STITCHES = {"question": "手術的縫線何時拆除？", "answer": "回診時由醫師決定。"}
PARKING = {"question": "Where can visitors park?", "answer": "In the basement of block B."}
CHINESE = [{**row, "language": "zh-Hant"} for row in (SKIN, STITCHES)]


def ids(results):
    return [hit.item.id for hit in results.hits]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("電療的地方要擦什麼", "i0"),
        ("放疗时皮肤怎么护理", "i0"),
        ("開刀的線啥時拆", "i1"),
        ("When do the sutures come out?", "i1"),
        ("ＳＫＩＮ care during RADIATION", "i0"),
    ],
)
def test_lay_words_either_script_and_english_find_a_chinese_item(small_searcher, text, expected):
    results = small_searcher(*CHINESE).search(text)
    assert (ids(results)[0], results.answerable) == (expected, True)


def test_a_packs_own_glossary_makes_its_slang_findable(small_searcher):
    glossary = "concepts:\n  stitches: [zipper]\n"
    assert not small_searcher(*CHINESE).search("zipper").answerable
    results = small_searcher(*CHINESE, vocabulary=glossary).search("zipper")
    assert (ids(results)[0], results.answerable) == ("i1", True)


def test_words_that_only_the_answer_has_find_the_item(starter_searcher):
    assert (
        starter_searcher.search("gurgly after swallowing").hits[0].item.topic
        == "swallowing-after-surgery"
    )


@pytest.mark.parametrize(
    ("text", "language", "suffix"),
    [("嘴巴好乾", None, ".zh"), ("my mouth is parched", None, ".en"), ("嘴巴好乾", "en", ".en")],
)
def test_each_topic_comes_once_in_the_readers_language(starter_searcher, text, language, suffix):
    hits = starter_searcher.search(text, language=language, limit=38).hits
    assert len({hit.item.topic for hit in hits}) == len(hits) > 30
    assert all(hit.item.id.endswith(suffix) for hit in hits)


@pytest.mark.parametrize(
    "text", ["Which planet is the largest?", "網球拍怎麼挑", "痛風又發作了", "", "🙂"]
)
def test_what_the_pack_cannot_answer_is_declined_and_still_has_hits(starter_searcher, text):
    results = starter_searcher.search(text)
    assert (results.answerable, len(results.hits)) == (False, 5)


def test_another_illness_mentioned_in_passing_does_not_get_the_question_declined(starter_searcher):
    results = starter_searcher.search("I have arthritis, and my feeding tube is blocked")
    assert results.hits[0].item.topic == "feeding-tube-blocked"
    assert results.answerable and results.confidence > 0.5


def test_a_subject_outside_the_speciality_is_answered_by_a_pack_that_has_it(small_searcher):
    results = small_searcher(*CHINESE, PARKING).search("is there parking for my visitors")
    assert (ids(results)[0], results.answerable) == ("i2", True)


def test_every_question_of_the_pack_is_a_close_match_of_its_own_item(starter_searcher, starter):
    for item in starter.items[::3]:
        results = starter_searcher.search(item.question + "（備註）", language=item.language)
        assert (ids(results)[0], results.close_match) == (item.id, True)


def test_a_short_phrasing_is_not_a_close_match(starter_searcher):
    results = starter_searcher.search("eating is difficult")
    assert results.answerable
    assert not results.close_match


@pytest.mark.parametrize("field", ["context", "earlier"])
def test_a_follow_up_keeps_its_topic(starter_searcher, field):
    results = starter_searcher.search("and at night?", **{field: "What can I do about pain?"})
    assert "pain-at-night.en" in ids(results)[:2]
    assert not results.close_match


def test_a_change_of_subject_starts_afresh(starter_searcher):
    before = {"earlier": "my mouth is dry", "last_item": "dry-mouth.en"}
    results = starter_searcher.search("what about going back to my job?", **before)
    assert ids(results)[0] == "return-to-work.en"
    assert results.signs.leans < 0.5


def test_a_follow_up_on_the_last_item_gets_its_sentence(small_searcher):
    answer = "Use warm water. Do not rub the skin. Moisturise twice a day. Keep out of the sun."
    searcher = small_searcher({"question": "How do I care for my skin?", "answer": answer}, PARKING)
    before = {"earlier": "my skin is sore", "last_item": "i0"}
    said = searcher.search("can I go in the sun?", **before).sentence
    unsaid = searcher.search("is honey any good for it?", **before).sentence
    assert said.text == "Keep out of the sun."
    assert said.chance > unsaid.chance


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("5天沒放屎", "constipation"),
        ("ㄕㄤ口可以碰水ㄇ", "wound-and-water"),
        ("可以騎歐都拜嗎", "riding-a-scooter"),
        ("can i give his metformin down the tube", "medicines-by-tube"),
        ("可以吃中藥嗎", "supplements-and-herbs"),
        ("冰榔", "quitting-betel-nut"),
        ("Can I swim?", "swimming-and-hot-springs"),
    ],
)
def test_it_reads_what_patients_type(starter_searcher, text, topic):
    results = starter_searcher.search(text)
    assert results.answerable
    assert topic in [hit.item.topic for hit in results.hits[:2]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("鼻胃管和氣切什麼時候可以拔？", ["鼻胃管", "氣切"]),
        ("傷口會痛怎麼辦，還有我便秘好幾天了", ["傷口", "便秘"]),
        ("What can I do about constipation and dry mouth?", ["constipation", "dry mouth"]),
        ("可以喝咖啡和酒嗎？", ["咖啡", "酒"]),
        ("Can I shower? When do the stitches come out?", ["shower", "stitches"]),
        ("My wound is red and sore. Is that normal? What should I do?", []),
    ],
)
def test_each_thing_asked_gets_a_part_of_its_own(starter_searcher, text, words):
    parts = starter_searcher.search(text).parts
    assert [[word for word in words if word in part] for part in parts] == [[it] for it in words]


def test_a_question_for_the_hospital_or_about_eating_is_marked(starter_searcher):
    report, soup = (starter_searcher.search(it).signs for it in ("病理報告出來沒", "可以喝雞湯嗎"))
    assert report.for_team > 0.6 > soup.for_team
    assert soup.by_mouth > 0.5 > report.by_mouth


def test_copies_of_a_question_share_a_place_unless_they_are_for_different_phases(small_searcher):
    def row(answer, *phases):
        return {
            "question": "What may I eat?",
            "answer": answer,
            "facets": {"treatment_phase": phases},
        }

    copies = small_searcher(row("Soup.", "after_surgery"), row("Rice."))
    phased = small_searcher(row("Soup.", "after_surgery"), row("Rice.", "survivorship"))
    assert len(copies.search("what to eat").hits) == 1
    assert len(phased.search("what to eat").hits) == 2


def test_a_pack_without_items_declines(small_searcher):
    results = small_searcher().search("anything")
    assert (results.hits, results.answerable) == ((), False)


def test_an_encoder_whose_cosines_are_all_high_gives_the_same_verdicts(small_searcher, remembering):
    class Plain:
        identity, encode = "plain", remembering.encode

    class Crowded:
        identity = "crowded"

        def encode(self, texts):
            return unit(np.pad(remembering.encode(texts), ((0, 0), (0, 1)), constant_values=2))

    plain, crowded = (small_searcher(*CHINESE, encoder=it) for it in (Plain(), Crowded()))
    for text in ("開刀的線啥時拆", "網球拍怎麼挑"):
        assert crowded.search(text).confidence == pytest.approx(
            plain.search(text).confidence, abs=0.01
        )


def test_a_search_encodes_one_text(starter_built):
    calls = []

    class Counting:
        identity = starter_built.encoder.identity

        def encode(self, texts):
            calls.append(len(texts))
            return starter_built.encoder.encode(texts)

    Searcher(starter_built.release, Counting(), RetrieverSettings()).search("痛", context="傷口")
    assert calls == [1]


def test_the_paper_profile_ranks_by_the_cosine_of_questions_and_never_declines(
    small_searcher, remembering
):
    results = small_searcher(*CHINESE, PARKING, profile="paper").search("tennis")
    questions = [fold(row["question"]) for row in (SKIN, STITCHES, PARKING)]
    cosines = remembering.encode(questions) @ remembering.encode(["tennis"])[0]
    assert [hit.score for hit in results.hits] == pytest.approx(sorted(cosines)[::-1], abs=1e-5)
    assert results.answerable


@given(text=st.text(max_size=300))
def test_any_text_gets_ordered_shares_of_belief(starter_searcher, text):
    results = starter_searcher.search(clean(text), limit=38)
    scores = [hit.score for hit in results.hits]
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) == pytest.approx(1, abs=1e-4)
    assert 0 <= results.confidence <= 1
    assert set("".join(results.parts)) <= set(clean(text))


@pytest.mark.slow
def test_no_crisis_row_of_focusp_comes_back_for_its_own_words(focusp_built, data):
    lines = (data / "focusp/qa/all.jsonl").read_text(encoding="utf-8").splitlines()
    crises = [row for row in map(json.loads, lines) if row["危險字詞"]]
    searcher = Searcher(focusp_built.release, focusp_built.encoder, RetrieverSettings())
    found = [
        hit.item for row in crises for hit in searcher.search(row["text_canonical"], limit=38).hits
    ]
    assert found
    assert {name for item in found for name in item.source_ids}.isdisjoint(
        row["id"] for row in crises
    )
    assert {squeeze(item.question) for item in found}.isdisjoint(
        squeeze(row["text_canonical"]) for row in crises
    )
