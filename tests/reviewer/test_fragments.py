import pytest

from bedside_reviewer.schema import Exchange


async def answered(extractor, message, reply):
    analysis = await extractor.analyse(Exchange(messages=(message,), reply=reply))
    return not analysis.completeness.unanswered


@pytest.mark.parametrize(
    "reply", ["Most likely a seroma.", "Probably thrush.", "A blood clot.", "Just a bruise."]
)
async def test_a_terse_diagnosis_says_what_it_is(local, reply):
    assert await answered(local, "What is this?", reply)


@pytest.mark.parametrize("reply", ["Probably not.", "Probably tomorrow.", "Maybe."])
async def test_a_guess_that_names_nothing_does_not(local, reply):
    assert not await answered(local, "What is this?", reply)


@pytest.mark.parametrize("name", ["local", "rules"])
@pytest.mark.parametrize("reply", ["ok", "OK, thanks!", "Noted.", "👍", "好的"])
@pytest.mark.parametrize("message", ["Can I drive?", "Is it safe?", "可以開車嗎"])
async def test_a_bare_acknowledgement_answers_no_question(reviewer, name, message, reply):
    assert not await answered(reviewer.extractor(name), message, reply)


@pytest.mark.parametrize("reply", ["Yes.", "No", "OK, you can drive.", "It is ok."])
async def test_a_short_reply_that_takes_a_side_is_an_answer(local, reply):
    assert await answered(local, "Can I drive?", reply)


async def test_ok_grants_a_request_but_tells_nothing(local):
    assert await answered(local, "Can you call my wife?", "OK.")
    assert not await answered(local, "Could you tell me if I can drive?", "OK.")
