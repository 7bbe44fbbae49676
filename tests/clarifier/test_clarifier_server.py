from contextlib import AsyncExitStack

import grpc
import pytest

from bedside.clarifier.v1 import clarifier_pb2 as pb
from bedside.clarifier.v1.clarifier_pb2_grpc import ClarifierServiceStub
from tests.support.dialogue import start


@pytest.fixture
async def stub(starter_built):
    async with AsyncExitStack() as stack:
        address = await start("clarifier", starter_built, stack)
        yield ClarifierServiceStub(
            await stack.enter_async_context(grpc.aio.insecure_channel(address))
        )


async def test_a_menu_is_worded_for_the_patient_and_explained_for_staff(stub, starter):
    names = [item.id for item in starter.items if item.facets["topic"] == ("eating",)][::2]
    candidates = [pb.Candidate(id=name, score=0.1) for name in [*names, "gone"]]
    request = pb.NextRequest(text="吃东西有困难", language="zh-Hans", candidates=candidates)
    step = await stub.Next(request, timeout=30)
    assert (step.ask.facet, step.ask.lasting, step.reason) == ("treatment_phase", True, "vague")
    assert step.ask.options[0].label == "还没开刀"
    assert {each.facet for each in step.gains} == {"treatment_phase", "symptom"}
    assert [each.facet for each in step.mentioned] == ["topic"]


async def test_a_long_reply_is_interpreted(stub):
    text = "well, let me think. " * 50 + "two weeks after the operation"
    found = await stub.Interpret(
        pb.InterpretRequest(text=text, facet="treatment_phase"), timeout=30
    )
    assert list(found.mentioned) == [
        pb.FacetValues(facet="treatment_phase", values=["after_surgery"], lasting=True)
    ]


async def test_bad_requests_are_refused_with_their_cause(stub):
    for request, cause in [
        (pb.NextRequest(text="a" * 4001), "4,000 characters"),
        (pb.NextRequest(candidates=[pb.Candidate(id="x")] * 101), "candidates may have at most"),
        (pb.NextRequest(candidates=[pb.Candidate(id="x", score=float("nan"))]), "score"),
        (pb.NextRequest(confidence=2), "confidence"),
    ]:
        with pytest.raises(grpc.aio.AioRpcError) as refused:
            await stub.Next(request, timeout=30)
        assert refused.value.code() == grpc.StatusCode.FAILED_PRECONDITION
        assert cause in refused.value.details()
