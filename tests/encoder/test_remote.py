import numpy as np
import pytest

from bedside_encoder import EncoderError, EncoderSettings, open_encoder
from tests.support.llm import HANGS, Reply, fails


def by_length(request):
    """Out of order, as the API allows."""
    rows = [
        {"object": "embedding", "index": index, "embedding": [len(text), 4.0]}
        for index, text in enumerate(request["input"])
    ]
    return Reply(body={"object": "list", "model": "m", "data": rows[::-1]})


def remote(server, **settings):
    seconds = 0.2 if server.reply is HANGS else 120
    return open_encoder(
        EncoderSettings(url=server.url, model="m", timeout_seconds=seconds, **settings)
    )


def test_vectors_come_back_in_order_at_unit_length_across_requests(llm_server):
    llm_server.reply = by_length
    vectors = remote(llm_server, batch_size=2).encode(["abc", "abcd", "abc"])
    assert np.allclose(vectors, [[0.6, 0.8], [0.5**0.5] * 2, [0.6, 0.8]])
    assert llm_server.paths == ["/v1/embeddings"] * 2


def test_empty_and_huge_texts_are_sent_in_a_form_that_the_api_takes(llm_server):
    llm_server.reply = by_length
    remote(llm_server).encode(["", "長" * 9000])
    assert [len(text) for text in llm_server.requests[0]["input"]] == [1, 4000]


@pytest.mark.parametrize(
    "reply",
    [
        fails(400, message="could not embed: a private matter"),
        HANGS,
        Reply(body=b"<html>"),
        Reply(body={"data": []}),
        Reply(body={"data": [{"index": 0, "embedding": [float("nan")]}]}),
    ],
)
def test_a_bad_endpoint_gives_an_error_that_does_not_quote_the_text(llm_server, reply):
    llm_server.reply = reply
    with pytest.raises(EncoderError, match="embedding endpoint") as raised:
        remote(llm_server).encode(["a private matter"])
    assert "private" not in str(raised.value)


@pytest.mark.parametrize(("status", "message"), [(413, "413"), (500, "input is too large")])
def test_a_text_over_the_servers_limit_is_read_in_halves_and_fails_no_other(
    llm_server, status, message
):
    def limited(request):
        too_long = max(map(len, request["input"])) > 100
        return fails(status, message=message) if too_long else by_length(request)

    llm_server.reply = limited
    vectors = remote(llm_server).encode(["abc", "a" * 200 + "the end", "abc"])
    assert np.allclose(vectors[[0, 2]], [0.6, 0.8])
    assert np.allclose(vectors[1], np.array([52, 4]) / np.hypot(52, 4), atol=0.01)
    assert any(
        text.endswith("the end") and len(text) <= 100
        for request in llm_server.requests
        for text in request["input"]
    )
