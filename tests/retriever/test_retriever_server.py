from contextlib import AsyncExitStack

import grpc
import pytest

from bedside.retriever.v1 import retriever_pb2 as pb
from bedside.retriever.v1.retriever_pb2_grpc import RetrieverServiceStub
from tests.support.dialogue import start


@pytest.fixture
async def stub(starter_built):
    async with AsyncExitStack() as stack:
        address = await start("retriever", starter_built, stack)
        yield RetrieverServiceStub(
            await stack.enter_async_context(grpc.aio.insecure_channel(address))
        )


async def test_a_simplified_question_gets_items_in_simplified_with_their_conflicts(
    stub, starter_built
):
    found = await stub.Search(pb.SearchRequest(text="手术后为什么吞咽困难"), timeout=30)
    item = found.hits[0].item
    assert (found.release, found.answerable) == (starter_built.release.id, True)
    assert (item.id, item.language) == ("swallowing-after-surgery.zh", "zh-Hans")
    assert item.conflicts == ["nothing_by_mouth"]
    assert "术" in item.question
    assert len(found.hits) == 38


async def test_items_come_in_the_order_asked_without_unknown_ids(stub):
    found = await stub.GetItems(pb.GetItemsRequest(ids=["sleep.en", "no", "scars.en"]), timeout=30)
    assert [item.id for item in found.items] == ["sleep.en", "scars.en"]


async def test_common_items_come_in_one_language(stub):
    found = await stub.ListCommon(pb.ListCommonRequest(language="en"), timeout=30)
    assert {item.language for item in found.items} == {"en"}


async def test_bad_requests_are_refused_with_their_cause(stub):
    for request, cause in [
        (pb.SearchRequest(text="a" * 4001), "text may have at most 4,000 characters"),
        (pb.SearchRequest(text="a", language="fr"), "language must be one of"),
        (pb.SearchRequest(text="a", release="0" * 16), "release"),
    ]:
        with pytest.raises(grpc.aio.AioRpcError) as refused:
            await stub.Search(request, timeout=30)
        assert refused.value.code() == grpc.StatusCode.FAILED_PRECONDITION
        assert cause in refused.value.details()
