"""Simulated patients, who talk to the real dialogue and can pick only what it shows them."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from bedside_builder.starting import BuiltPack
from bedside_clarifier import server as clarifier
from bedside_clarifier.settings import ClarifierSettings
from bedside_evaluation.questions import Question
from bedside_gateway.answering import Answerer, AnsweringSettings
from bedside_gateway.dialogue import Outcome, Phrasebook, Profile, State, Utterance, Verdict
from bedside_gateway.dialogue.trace import Round
from bedside_generator import server as generator
from bedside_packs.items import Item
from bedside_retriever import server as retriever
from bedside_retriever.settings import RetrieverSettings
from bedside_reviewer import server as reviewer
from bedside_safety import server as safety
from bedside_serving.channels import open_channel
from bedside_serving.errors import BedsideError
from bedside_serving.server import serving
from bedside_serving.settings import ServingSettings, Settings

_MOST_MENUS = 20
_STEP_SECONDS = 120


@dataclass(frozen=True)
class Ward:
    """The dialogue and its services. Messages are not screened: `eval safety` measures that."""

    answerer: Answerer
    book: Phrasebook
    release: str
    items: Mapping[str, Item]

    async def say(self, state: State, utterance: Utterance) -> Outcome:
        outcome = await self.answerer.answer(
            state,
            utterance,
            patient=Profile(),
            verdict=Verdict(),
            book=self.book,
            release=self.release,
        )
        if outcome.trace.unavailable:
            raise BedsideError(f"the {outcome.trace.unavailable[0]} service failed during the run")
        return outcome


@asynccontextmanager
async def open_ward(pack: BuiltPack, **overrides: Any) -> AsyncIterator[Ward]:
    """`overrides` are fields of the retriever's and the clarifier's settings."""
    listener = ServingSettings.load(host="127.0.0.1", grpc_port=0, shutdown_grace_seconds=5)
    store, encoder = pack.store, pack.encoder

    def own(kind: type[Settings]) -> Any:
        return kind.load(**{key: overrides[key] for key in overrides if key in kind.model_fields})

    async with AsyncExitStack() as stack:
        channels = {}
        for service in (
            retriever.create(store=store, encoder=encoder, settings=own(RetrieverSettings)),
            clarifier.create(store=store, settings=own(ClarifierSettings)),
            *(one.create(store=store, encoder=encoder) for one in (safety, generator, reviewer)),
        ):
            address = await stack.enter_async_context(serving(service, listener))
            channel = open_channel(address, listener)
            channels[service.name] = await stack.enter_async_context(channel)
        answerer = Answerer(
            **channels,
            settings=AnsweringSettings.load(step_timeout_seconds=_STEP_SECONDS),
        )
        items = {item.id: item for item in pack.release.pack.items}
        yield Ward(answerer, Phrasebook.load(pack.release.pack), pack.release.id, items)


@dataclass(frozen=True)
class Visit:
    answers: tuple[Item, ...]
    menus: int


async def visit(
    ward: Ward, question: Question, wanted: Item | None, chance: Random, slips: float
) -> Visit:
    """`wanted` holds the patient's true facet values. A share `slips` of replies go wrong."""
    outcome = await ward.say(State(), Utterance(text=question.text))
    answers, menus = _answers(ward, outcome), 0
    while (asked := outcome.state.asked) and menus < _MOST_MENUS:
        menus += 1
        options = asked.menu.options
        place = _true_reply(ward, asked.round, question, wanted, chance)
        if chance.random() < slips:
            # The last option is "skip", or "none of these" on a menu of closest questions.
            wrong = [at for at in range(len(options) - 1) if at != place]
            place = chance.choice(wrong) if wrong and chance.random() < 0.5 else len(options) - 1
        outcome = await ward.say(outcome.state, Utterance(choices=(options[place].id,)))
        answers += _answers(ward, outcome)
    return Visit(answers, menus)


def _true_reply(
    ward: Ward, menu: Round, question: Question, wanted: Item | None, chance: Random
) -> int:
    """One true value, or the first right question; else the option after those shown."""
    shown = list(enumerate(menu.shown))
    if not menu.facet:
        return next(
            (at for at, name in shown if question.answered_by(ward.items[name])), len(shown)
        )
    values = wanted.facets.get(menu.facet, ()) if wanted else ()
    return chance.choice([at for at, value in shown if value in values] or [len(shown)])


def _answers(ward: Ward, outcome: Outcome) -> tuple[Item, ...]:
    return tuple(ward.items[part.item] for part in outcome.reply.parts if part.kind == "answer")


async def narrow(
    ward: Ward, question: Question, wanted: Item, candidates: list[Item], rounds: int
) -> list[list[Item]]:
    """The candidates at first, and after each round those that would get the same ticks."""
    remaining = [candidates]
    outcome = await ward.say(State(), Utterance(text=question.text))
    while len(remaining) <= rounds and (asked := outcome.state.asked) and asked.round.facet:
        ticks = _ticks(wanted, asked.round)
        remaining.append([item for item in remaining[-1] if _ticks(item, asked.round) == ticks])
        choices = tuple(asked.menu.options[at].id for at in ticks or [len(asked.round.shown)])
        outcome = await ward.say(outcome.state, Utterance(choices=choices))
    return remaining + remaining[-1:] * (rounds + 1 - len(remaining))


def _ticks(item: Item, menu: Round) -> list[int]:
    return [at for at, value in enumerate(menu.shown) if value in item.facets.get(menu.facet, ())]
