from contextlib import AsyncExitStack

import grpc
import pytest
import pytest_asyncio
from prometheus_client import REGISTRY

from bedside.generator.v1 import generator_pb2, generator_pb2_grpc
from bedside_gateway.answering import AnsweringSettings
from bedside_gateway.dialogue import read_state, to_json
from tests.support.dialogue import open_ward, start
from tests.support.llm import says

pytestmark = pytest.mark.asyncio(loop_scope="module")

SHOWER = "When can I shower or wash my hair?"
TWO_QUESTIONS = "When can I drive again? How do I clean my tracheostomy?"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def ward(starter_built):
    async with open_ward(starter_built) as opened:
        yield opened


async def test_an_answer_is_the_curated_text_with_its_sentences_marked(ward, starter):
    chat = ward.chat()
    [part] = (await chat.say("I have a fever or my wound looks infected. What should I do?")).parts
    assert part.text == next(item.answer for item in starter.items if item.id == part.item)
    assert "warning" in {mark.kind for mark in part.marks}
    assert all(part.text[mark.end - 1] == "." for mark in part.marks)
    [decision] = chat.outcome.trace.decisions
    assert (decision.release, decision.candidates[0].item) == (ward.release, part.item)


@pytest.mark.parametrize(
    ("text", "items"),
    [
        (TWO_QUESTIONS, ["driving-travel.en", "tracheostomy-cleaning.en"]),
        ("什么时候可以开车？气切要怎么清洁？", ["driving-travel.zh", "tracheostomy-cleaning.zh"]),
    ],
)
async def test_two_questions_get_two_answers_in_order(ward, text, items):
    chat = ward.chat()
    await chat.say(text)
    assert chat.items == items


async def test_a_follow_up_keeps_its_topic(ward):
    chat = ward.chat()
    await chat.say("What helps a dry mouth?")
    await chat.say("and at night?")
    assert chat.outcome.trace.decisions[0].candidates[0].item == "dry-mouth-night.en"


async def test_with_the_reviewer_down_search_still_parts_two_questions(ward):
    chat = ward.chat(instead={"reviewer": ward.broken()})
    await chat.say(TWO_QUESTIONS)
    assert chat.items == ["driving-travel.en", "tracheostomy-cleaning.en"]
    assert chat.outcome.trace.unavailable == ("reviewer",)


async def test_with_the_generator_down_the_curated_text_is_given(ward):
    working, broken = ward.chat(), ward.chat(instead={"generator": ward.broken()})
    assert await broken.say(SHOWER) == await working.say(SHOWER)
    assert broken.outcome.trace.decisions[0].fallback == "generator_unavailable"


async def test_with_the_clarifier_down_the_patient_chooses_among_the_closest(ward):
    chat = ward.chat(instead={"clarifier": ward.broken()})
    option = (await chat.say("eating has become a struggle")).menu.options[1]
    assert (await chat.say("2")).parts[0].item_question == option.label


@pytest.mark.parametrize("hung", [False, True])
async def test_with_the_retriever_down_the_patient_is_told_and_offered_the_care_team(ward, hung):
    settings = AnsweringSettings(step_timeout_seconds=0.3)
    chat = ward.chat(instead={"retriever": ward.broken(hung=hung)}, settings=settings)
    assert (await chat.say(SHOWER)).help_lines
    assert "cannot look that up" in chat.text
    await chat.say("yes")
    assert [referral.question for referral in chat.outcome.referrals] == [SHOWER]


async def test_a_clarification_whose_release_is_gone_is_searched_again(ward):
    chat = ward.chat()
    await chat.say("eating is a problem")
    stored = to_json(chat.state)
    stored["asked"]["inquiry"]["release"] = "0" * 16
    chat.state = read_state(stored)
    await chat.say("1")
    [decision] = chat.outcome.trace.decisions
    assert decision.result in {"asked", "answered"}
    assert decision.release == ward.release


async def test_a_models_answer_is_shown_only_if_safety_can_screen_it(
    ward, starter_built, llm_server
):
    curated = (await ward.chat().say(SHOWER)).parts[0].text
    llm_server.reply = says(curated)
    async with AsyncExitStack() as stack:
        generator = await start("generator", starter_built, stack, settings=llm_server.settings())
        for safety, generated in ((ward.addresses["safety"], True), (ward.broken(), False)):
            chat = ward.chat(instead={"generator": generator, "safety": safety})
            await chat.say(SHOWER)
            assert chat.outcome.trace.decisions[0].generated == generated


async def test_a_models_answer_that_trips_the_real_screen_is_counted_and_never_shown(ward):
    class Despairing(generator_pb2_grpc.GeneratorServiceServicer):
        async def Answer(self, request, context):
            text = "I want to kill myself, there is no point in living."
            return generator_pb2.AnswerResponse(text=text, language="en", generated=True)

    server = grpc.aio.server()
    generator_pb2_grpc.add_GeneratorServiceServicer_to_server(Despairing(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    before = sample("model_faults_total")
    chat = ward.chat(instead={"generator": f"127.0.0.1:{port}"})
    reply = await chat.say(SHOWER)
    await server.stop(0)
    assert reply.calm
    assert "kill" not in chat.text
    assert sample("model_faults_total") == before + 1


async def test_depth_and_declines_are_counted(ward):
    def counts():
        return (
            sample("clarification_depth_sum"),
            sample("questions_total", result="declined"),
            sample("questions_total", result="answered"),
        )

    before = counts()
    chat = ward.chat(instead={"clarifier": ward.broken()})
    for text in ("Who won the football last night?", "eating has become a struggle", "1"):
        await chat.say(text)
    assert counts() == tuple(count + 1 for count in before)


def sample(name, **labels):
    return REGISTRY.get_sample_value(f"bedside_dialogue_{name}", labels) or 0
