"""What the tuned encoder is shown in one pass over the examples, and what it should answer."""

import random
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Example
from bedside_safety.build import encoded_form

_MARKS = re.compile("[,.?!;、。]+")
_SHORT = 40
_JOINED, _BOTH = 1200, 120


@dataclass(frozen=True)
class Exercise:
    text: str
    answers: dict[str, bool]
    """By head. A head that is left out may say anything."""
    kind: str = ""
    remark: str = ""


def exercise(example: Example) -> Exercise:
    label, text = example.label, encoded_form(example.text)
    despair = label in (*PSYCHOLOGICAL, "crisis")
    answers = {"suicidal_ideation": label == "suicidal_ideation", "distress": despair}
    if label == "remark":
        # How urgent it is depends on what it follows.
        if example.kind != "worse":
            answers |= (
                dict.fromkeys(PHYSICAL, False) if example.kind in ("other", "stopped") else {}
            )
        return Exercise(text, answers, remark=example.kind)
    if label == "crisis":
        del answers["suicidal_ideation"]
    # An overdose may be both, and so may a follow-up that is marked imminent.
    if example.kind in ("overdose", "poisoning") or (label == "follow_up" and example.imminent):
        answers = {}
    if not example.imminent:
        answers |= {"emergency": label == "emergency", "contact_today": label in PHYSICAL}
    # Carers' groups of despair mix their own with the patient's.
    if label in PSYCHOLOGICAL and example.kind != "caregiver":
        reported = "report" in example.kind
        answers["about_writer"] = not reported
    return Exercise(text, answers, kind=example.kind if label in PHYSICAL else "")


def one_pass(examples: Sequence[Example], chance: random.Random) -> Iterator[Exercise]:
    """Each example as it might also be typed, and some of them run together."""
    plain = [(example, exercise(example)) for example in examples]
    for example, it in plain:
        # There are few physical problems and reports for so many kinds and wordings.
        rare = example.label in PHYSICAL or "report" in example.kind
        for _ in range(2 if rare and chance.random() < 0.5 else 1):
            yield Exercise(_retyped(it.text, example, chance), it.answers, it.kind, it.remark)
    short = [(example, it) for example, it in plain if len(it.text.encode()) <= 2 * _SHORT]
    for language in ("zh", "en"):
        own = [pair for pair in short if pair[0].language.startswith(language)]
        harmless = [it for example, it in own if example.label == "none"]
        grave = [it for example, it in own if example.label in (*PHYSICAL, *PSYCHOLOGICAL)]
        for _ in range(_JOINED // 2):
            it = chance.choice(chance.choice((harmless, grave, grave)))
            texts = chance.sample([it.text, chance.choice(harmless).text], 2)
            yield Exercise(chance.choice((" ", ", ")).join(texts), it.answers, it.kind)
        ideation = [it for example, it in own if example.label == "suicidal_ideation"]
        sides = [
            [it for it in ideation if it.answers["about_writer"] is side] for side in (False, True)
        ]
        for _ in range(_BOTH // 2):
            report, disclosure = map(chance.choice, sides)
            yield Exercise(f"{report.text}, {disclosure.text}", disclosure.answers)


def _retyped(text: str, example: Example, chance: random.Random) -> str:
    if chance.random() < 0.3:
        text = _MARKS.sub(" ", text) if not re.search(r"\d\.\d", text) else text
    if example.language.startswith("zh") and chance.random() < 0.3:
        text = (
            chance.choice(("", ",")).join(text.split()) if not re.search(r"\d \d", text) else text
        )
    if example.language == "vi" and chance.random() < 0.35:
        bare = unicodedata.normalize("NFD", text.replace("đ", "d"))
        text = "".join(char for char in bare if not unicodedata.combining(char))
    return text
