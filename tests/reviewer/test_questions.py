import pytest

from bedside_reviewer.schema import TITLE, Exchange


@pytest.mark.parametrize(
    "parts",
    [
        ["can i eat rice", "can i drink tea", "when can i drive"],
        ["Is the bruise normal", "and how long will it last?"],
        ["Could you explain why it bleeds", "and whether I should stop aspirin?"],
        ["Tell me about radiotherapy.", "I also need advice on mouth care."],
        ["傷口會痛嗎", "要住院幾天", "可以洗澡嗎"],
        ["鼻胃管多久換一次", "還有灌食要灌多少", "另外可以洗頭嗎"],
        ["吃不下饭怎么办", "体重一直掉要不要紧"],
        ["嗎啡可以加量嗎？"],
        ["怎麼知道引流管通不通？"],
        ["Should I use ice? Or heat?"],
    ],
)
def test_questions_are_found_below_sentence_level_with_or_without_punctuation(reviewer, parts):
    text = (" " if parts[0].isascii() else "").join(parts)
    assert [(one.text, one.implicit) for one in reviewer.find_questions(text)] == [
        (part, False) for part in parts
    ]


@pytest.mark.parametrize(
    "text",
    [
        "When I swallow it hurts. What I eat comes back up.",
        "It keeps oozing, which is getting me down.",
        "這幾天什麼都吃不下，也沒什麼力氣",
        "不管怎么漱口还是很干",
    ],
)
def test_a_message_that_only_tells_is_one_implicit_question(reviewer, text):
    [question] = reviewer.find_questions(text)
    assert (question.implicit, question.text, question.polarity) == (True, text, "open")


@pytest.mark.parametrize("text", ["", "  \n", "Thank you so much!", "好的，謝謝護理師", "???"])
def test_courtesy_asks_nothing(reviewer, text):
    assert reviewer.find_questions(text) == []


def test_a_call_for_help_is_no_question_beside_a_real_one(reviewer):
    found = reviewer.find_questions("Can I ask a question? Is the graft infected? Can anyone help?")
    assert [one.text for one in found] == ["Is the graft infected?"]


@pytest.mark.parametrize(
    ("text", "polarity", "kind"),
    [
        ("Is it dangerous?", "binary", "assessment"),
        ("Why is my lip numb?", "open", "identification"),
        ("Should I take it before or after food?", "categorical", "advice"),
        ("Can you tell me how long the hoarseness will last?", "open", "outcome_prediction"),
        ("要冰敷還是熱敷？", "categorical", "advice"),
        ("以后会不会留疤", "binary", "outcome_prediction"),
        ("這是怎麼回事", "open", "identification"),
    ],
)
async def test_polarity_and_type(local, text, polarity, kind):
    [question] = (await local.analyse(Exchange(messages=(text,)))).questions
    assert (question.polarity, question.type) == (polarity, kind)


async def test_a_title_and_its_message_share_the_id_of_what_both_ask(local):
    message = "I grazed my shin last week. How should I treat it? Will it scar?"
    found = (await local.analyse(Exchange(title="What do I do?", messages=(message,)))).questions
    assert [(one.id, one.source) for one in found] == [(1, TITLE), (1, 0), (2, 0)]


@pytest.mark.parametrize(
    "text",
    [
        "Can I drink coffee? Can I drink tea?",
        "My mouth is dry. What should I do? My shoulder hurts. What should I do?",
        "左手可以提東西嗎？右腳可以踩地嗎？",
        "Can I eat plums? Can I eat figs?",
    ],
)
def test_questions_that_only_look_alike_stay_apart(reviewer, text):
    assert [one.id for one in reviewer.find_questions(text)] == [1, 2]


def test_a_repeated_question_is_searched_for_once(reviewer):
    found = reviewer.find_questions("Can I drive? When is my scan? can I drive??")
    assert [one.text for one in found] == ["Can I drive?", "When is my scan?"]


@pytest.mark.parametrize(
    ("text", "searches"),
    [
        (
            "My neck is swollen. Is it normal? What should I do? Can I drink coffee?",
            [
                "My neck is swollen. Is it normal?",
                "My neck is swollen. What should I do?",
                "Can I drink coffee?",
            ],
        ),
        ("喉嚨很痛 正常嗎 多久會好", ["喉嚨很痛 正常嗎", "喉嚨很痛 多久會好"]),
        ("I had a flap last week. Can I shower?", ["I had a flap last week. Can I shower?"]),
    ],
)
def test_a_bare_question_is_searched_with_what_it_leans_on(reviewer, text, searches):
    assert [one.search_text for one in reviewer.find_questions(text)] == searches


@pytest.mark.parametrize(
    ("text", "searches"),
    [
        ("Can I eat, drive and work?", ["Can I eat?", "Can I drive?", "Can I work?"]),
        ("可以喝咖啡、茶嗎？", ["可以喝咖啡嗎？", "可以喝茶嗎？"]),
        ("Can I take morphine and drive?", ["Can I take morphine and drive?"]),
    ],
)
def test_a_list_is_several_questions_and_a_combination_is_one(reviewer, text, searches):
    assert [one.search_text for one in reviewer.find_questions(text)] == searches


@pytest.mark.parametrize(
    ("reply", "value"), [("Stop the warfarin today.", "yes"), ("Keep taking the warfarin.", "no")]
)
async def test_yes_or_no_follows_the_way_the_question_points(local, reply, value):
    analysis = await local.analyse(Exchange(messages=("Should I stop warfarin?",), reply=reply))
    assert [answer.value for answer in analysis.units[0].answers] == [value]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("mouth very dry at night this is normal or not", "assessment"),
        ("i can eat rice or not", "advice"),
        ("need to come back or not please", "advice"),
    ],
)
def test_a_statement_that_ends_in_or_not_asks_for_a_yes_or_a_no(reviewer, text, kind):
    [question] = reviewer.find_questions(text)
    assert (question.implicit, question.polarity, question.type) == (False, "binary", kind)


@pytest.mark.parametrize(
    "text",
    [
        "I take it whether it hurts or not.",
        "Believe it or not, I slept.",
        "Hungry or not, I have my feed.",
        "It may or may not be the tape.",
    ],
)
def test_or_not_inside_a_statement_asks_nothing(reviewer, text):
    assert [one.implicit for one in reviewer.find_questions(text)] == [True]
