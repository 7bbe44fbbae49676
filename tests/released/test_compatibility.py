"""The comparisons can fail."""

import pytest

from tests.released.backup import read_json
from tests.released.compatibility import api_breaks, losses

GONE = object()
SCHEMAS = "components schemas"
SEND = "paths /v1/conversations/{conversation_id}/messages post"
TEXT_OR_NULL = {"anyOf": [{"type": "string"}, {"type": "null"}]}


def breaks_after(place, value):
    changed = inner = read_json("openapi.json")
    *way, last = (int(key) if key[0] == "0" else key for key in place.split())
    for key in way:
        inner = inner[key]
    if value is GONE:
        del inner[last]
    else:
        inner[last] = value
    return api_breaks(read_json("openapi.json"), changed)


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        ("paths /v1/screen", GONE, "POST /v1/screen: gone"),
        ("paths /v1/keys get", GONE, "GET /v1/keys: gone"),
        (f"{SEND} responses 202", GONE, "202: gone"),
        ("paths /v1/alerts get parameters 0", GONE, "query state: gone"),
        ("paths /v1/alerts get parameters 0 required", True, "now required"),
        ("paths /v1/conversations post requestBody required", True, "body: now required"),
        (f"{SCHEMAS} NewMessage properties choice", GONE, "body.choice: gone"),
        (f"{SCHEMAS} NewMessage required", ["text"], "body.text: now required"),
        (f"{SCHEMAS} NewMessage properties choice", {"type": "string"}, "null is no longer taken"),
        (f"{SCHEMAS} NurseReply properties text maxLength", 10, "maxLength is now 10"),
        (f"{SCHEMAS} NurseReply properties text pattern", "^a", "pattern is now"),
        (f"{SCHEMAS} NurseReply properties text enum", ["a"], "only listed values"),
        (f"{SCHEMAS} Permission enum", ["screen"], "'enrol' gone"),
        (f"{SCHEMAS} HelpLine properties number", GONE, "reply.help_lines[].number: gone"),
        (f"{SCHEMAS} Turn properties text", TEXT_OR_NULL, "text: type null is new"),
        (f"{SCHEMAS} Turn properties pending type", "string", "pending: type string is new"),
        (f"{SCHEMAS} Turn required", [], "no longer always there"),
        (f"{SCHEMAS} Token properties expires_at format", "date", "no longer date-time"),
    ],
)
def test_a_break_in_the_api_is_named(place, value, said):
    assert said in "\n".join(breaks_after(place, value))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /v1/wards", {"get": {"responses": {}}}),
        (f"{SEND} responses 409", {}),
        (f"{SCHEMAS} NewMessage properties photo", {"type": "string"}),
        (f"{SCHEMAS} Turn properties ward", {"type": "string"}),
        (f"{SCHEMAS} NurseReply properties text maxLength", 100_000),
        (f"{SCHEMAS} NurseReply properties text", TEXT_OR_NULL),
        (f"{SCHEMAS} Role enum", ["nurse", "editor", "admin", "doctor"]),
    ],
)
def test_an_addition_to_the_api_passes(place, value):
    assert breaks_after(place, value) == []


def test_data_may_grow_but_not_change_or_shrink():
    old = {"messages": [{"text": "a"}, {"text": "b"}]}
    assert losses(old, {"messages": [{"text": "b", "n": 2}, {"text": "a"}, {}], "more": 1}) == []
    assert losses(old, {"messages": [{"text": "a"}]}) == [".messages[1].text: was 'b', is 'a'"]
    assert losses(old, {"messages": []}) == [".messages[0]: gone", ".messages[1]: gone"]
    assert losses(old, {}) == [".messages: gone"]
