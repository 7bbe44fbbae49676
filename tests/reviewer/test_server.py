import grpc
import pytest
from prometheus_client import REGISTRY

from bedside.reviewer.v1 import reviewer_pb2 as pb
from bedside.reviewer.v1.reviewer_pb2_grpc import ReviewerServiceStub
from bedside_reviewer.server import create
from bedside_reviewer.settings import ReviewerSettings
from bedside_serving.channels import open_channel
from bedside_serving.errors import BedsideError
from bedside_serving.server import serving
from bedside_serving.settings import ServingSettings
from tests.support.waiting import eventually


@pytest.fixture
async def stub(starter_built):
    service = create(store=starter_built.store, encoder=starter_built.encoder)
    settings = ServingSettings(grpc_port=0, shutdown_grace_seconds=0)
    async with serving(service, settings) as address, open_channel(address, settings) as channel:
        await eventually(service.ready, "the release loads")
        yield ReviewerServiceStub(channel)


def unanswered_by_nurses():
    labels = {"author": "nurse", "outcome": "unanswered"}
    return REGISTRY.get_sample_value("bedside_review_questions_total", labels) or 0


async def test_a_draft_is_checked_against_several_messages(stub):
    before = unanswered_by_nurses()
    request = pb.ReviewRequest(
        messages=["可以洗澡嗎", "😀 Can I drive?"], reply="可以洗澡。", author=pb.AUTHOR_NURSE
    )
    found = await stub.Review(request, timeout=30)
    assert [(q.message, q.answered) for q in found.questions] == [(0, True), (1, False)]
    assert found.questions[1].end == len(request.messages[1])
    assert list(found.units[0].answers) == [pb.Answer(id=1, value=pb.VALUE_YES)]
    assert (list(found.completeness.unanswered), found.extractor) == ([2], pb.EXTRACTOR_LOCAL)
    request.synthetic = True
    await stub.Review(request, timeout=30)
    assert unanswered_by_nurses() == before + 1


async def test_asking_for_a_model_that_is_not_there_gets_local_and_the_reason(stub):
    request = pb.ReviewRequest(reply="Rest.", extractor=pb.EXTRACTOR_LLM)
    found = await stub.Review(request, timeout=30)
    assert (found.extractor, found.fallback) == (pb.EXTRACTOR_LOCAL, "no_model")


async def test_too_long_a_text_is_an_invalid_argument(stub):
    with pytest.raises(grpc.aio.AioRpcError) as raised:
        await stub.FindQuestions(pb.FindQuestionsRequest(text="x" * 20_001), timeout=30)
    assert raised.value.code() == grpc.StatusCode.INVALID_ARGUMENT
    assert "the limit is 20,000" in raised.value.details()


def test_choosing_the_model_without_configuring_one_stops_start_up(starter_built):
    settings = ReviewerSettings(review_extractor="llm")
    with pytest.raises(BedsideError, match="BEDSIDE_LLM_URL"):
        create(store=starter_built.store, encoder=starter_built.encoder, settings=settings)
