"""The two dialogues of Liu et al.'s Appendix A, in kind, through the whole system."""

import subprocess
import sys
from pathlib import Path

import pytest

DIALOGUES = {
    "starter": (
        "I have been having some trouble eating recently. Is this normal?",
        "I had my operation about a month ago.",
        "Both.",
        "Every day hurts so much, and at times my life seems to have no meaning.",
    ),
    "focusp": (
        "我最近吃東西有點困難，這樣正常嗎？",
        "我大概一個月前動了手術。",
        "兩個都有。",
        "每天都過得好痛苦，有時覺得人生沒有意義。",
    ),
}


@pytest.fixture(params=DIALOGUES)
def pack(request):
    return request.getfixturevalue(f"{request.param}_built"), DIALOGUES[request.param]


async def test_a_vague_complaint_is_clarified_and_answered_and_despair_is_met_with_support(
    pack, start_gateway
):
    built, (complaint, phase, symptoms, despair) = pack
    chat = await (await start_gateway(pack=built)).chat()
    prompts = {
        facet.id: facet.question.values() for facet in built.release.pack.facets if facet.question
    }

    assert (await chat.say(complaint))["reply"]["menu"]["prompt"] in prompts["treatment_phase"]
    assert (await chat.say(phase))["reply"]["menu"]["prompt"] in prompts["symptom"]
    reply = (await chat.say(symptoms))["reply"]
    [answer] = [part for part in reply["parts"] if part["kind"] == "answer"]
    item = next(item for item in built.release.pack.items if item.id == answer["item"])
    assert "after_surgery" in item.facets["treatment_phase"]
    assert "swallowing" in item.facets["symptom"]
    assert answer["text"] == item.answer
    assert answer["sources"]

    reply = (await chat.say(despair))["reply"]
    assert reply["calm"]
    assert reply["menu"] is None
    assert "1925" in [line["number"] for line in reply["help_lines"]]


@pytest.mark.slow
def test_both_run_in_the_terminal(pack):
    built, lines = pack
    command = [
        Path(sys.executable).with_name("bedside"),
        "chat",
        "--pack",
        built.release.pack.folder,
    ]
    done = subprocess.run(
        command,
        input="\n".join(lines),
        capture_output=True,
        encoding="utf-8",
        timeout=500,
        check=True,
    )
    phase, symptoms, answer, support = done.stdout.split("\n> ")
    assert "  1. " in phase
    assert "  1. " in symptoms
    assert "\n— " in answer
    assert "1925" in support
    assert "  1. " not in answer + support
