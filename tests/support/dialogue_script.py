"""Drives the dialogue's state machine with results that a test chooses."""

from dataclasses import replace
from functools import cache

from bedside_gateway.dialogue import (
    Option,
    Phrasebook,
    Profile,
    State,
    Utterance,
    Verdict,
    plain_text,
    read_state,
    steps,
    to_json,
)
from bedside_gateway.dialogue.machine import turn
from bedside_gateway.dialogue.trace import Scored
from bedside_packs.pack import STARTER, Pack


@cache
def starter_book():
    return Phrasebook.load(Pack(STARTER))


def item(name):
    conflicts = ("nothing_by_mouth",) if name.startswith("soup") else ()
    return steps.Item(
        id=name, language="en", question=f"{name}?", answer=f"On {name}.", conflicts=conflicts
    )


def found(*names, release="new", share=0.5, close_match=False, signs=None, **more):
    """Without names, nothing fits."""
    hits = names or ("unrelated",)
    return steps.Found(
        release=release,
        items=tuple(map(item, hits)),
        scores=tuple(Scored(item=name, score=share / rank) for rank, name in enumerate(hits, 1)),
        answerable=bool(names),
        confidence=0.9 if names else 0.1,
        close_match=close_match,
        signs=steps.Signs(**signs or {}),
        **more,
    )


def move(kind, *ids, **fields):
    options = tuple(Option(id=name, label=f"Label {name}") for name in ids)
    return steps.Move(kind=kind, reason="scripted", options=options, **fields)


def first_not_rejected(step):
    left = [each.id for each in step.found.items if each.id not in step.rejected]
    return move("commit", left[0]) if left else move("decline")


class Scripted:
    """`results` maps a kind of step to its result, or to a function of the step."""

    def __init__(self, **patient):
        self.patient = Profile(**{"language": "en", **patient})
        self.state = State()
        self.release, self.book = "new", starter_book()
        self.steps = []
        self.results = {
            steps.Search: found("a", "b", "c"),
            steps.Fetch: lambda step: tuple(map(item, step.ids)),
            steps.FindQuestions: (),
            steps.Clarify: first_not_rejected,
            steps.Interpret: (),
            steps.Generate: lambda step: steps.Worded(text=step.item.answer, language="en"),
            steps.Screen: False,
            steps.Review: steps.Reviewed(marks=(), answered=True),
        }

    def say(self, text="", choices=(), at=0, **flags):
        flow = turn(
            self.state,
            Utterance(id="0" * 32, at=at, text=text, choices=tuple(choices)),
            patient=self.patient,
            verdict=Verdict(**flags),
            book=self.book,
            release=self.release,
        )
        self.steps, result = [], None
        while True:
            try:
                self.steps.append(step := flow.send(result))
            except StopIteration as stop:
                self.outcome = stop.value
                break
            result = self.results[type(step)]
            result = result(step) if callable(result) else result
        self.state = read_state(to_json(self.outcome.state))
        assert self.state == self.outcome.state
        concerns = (*self.outcome.verdict.concerns, *self.patient.concerns)
        self.patient = replace(self.patient, concerns=concerns)
        self.reply = self.outcome.reply
        self.text = plain_text(self.reply)
        self.items = [part.item for part in self.reply.parts if part.kind == "answer"]
        self.referrals = [(each.reason, each.question) for each in self.outcome.referrals]
        return self.reply

    def tap(self, *labels):
        shown = (*(self.reply.menu.options if self.reply.menu else ()), *self.reply.actions)
        ids = {option.label: option.id for option in shown}
        return self.say(choices=[ids[label] for label in labels])

    def taken(self, kind):
        return [step for step in self.steps if isinstance(step, kind)]
