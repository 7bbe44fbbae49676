"""`bedside eval clarification`."""

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log
from random import Random
from typing import Annotated, Any, Literal

import typer

from bedside_builder.starting import BuiltPack
from bedside_commands.options import PackOption, new_app
from bedside_encoder.memory import VectorMemory
from bedside_evaluation.patients import narrow, open_ward, visit
from bedside_evaluation.questions import JsonOption, Question, QuestionsFile, cell, mean, prepare
from bedside_gateway.dialogue import State, Utterance
from bedside_packs.items import Item
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings
from bedside_text import squeeze

app = new_app()

POLICIES: dict[str, dict[str, Any]] = {
    "default": {"profile": "default"},
    "paper": {"profile": "paper"},
    "random": {"profile": "default", "clarifier_random_facets": True},
}
_ROUNDS = 3
_SLIPS = 0.1
_ROWS = {
    "right": ("Right item after the dialogue", ".1%"),
    "wrong": ("Another item", ".1%"),
    "questions": ("Questions asked", ".2f"),
    "unanswerable_unanswered": ("Unanswerable left unanswered", ".1%"),
    "corpus_at_once": ("Corpus question answered at once", ".1%"),
}


@app.command()
def clarification(
    file: QuestionsFile,
    pack: PackOption = None,
    patients: Annotated[int, typer.Option(min=1, max=100, help="Patients for each question.")] = 5,
    corpus: Annotated[
        int, typer.Option(min=0, help="How many of the pack's own questions to type.")
    ] = 200,
    only: Annotated[
        Literal["default", "paper", "random"] | None, typer.Option(help="Run one policy.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Seeds the patients' choices.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Run simulated patients through the dialogue, under the default, paper and random policies."""
    questions, found = prepare(file, pack)
    found = replace(found, encoder=VectorMemory(found.encoder, size=100_000))
    figures = {}
    for name, policy in POLICIES.items():
        if only not in (None, name):
            continue
        print(f"Running the {name} policy", file=sys.stderr)
        figures[name] = asyncio.run(dialogues(found, policy, questions * patients, Random(seed)))
        figures[name] |= asyncio.run(as_written(found, policy, corpus, Random(seed)))
        figures[name] |= asyncio.run(table_five(found, policy, questions, Random(seed)))
    if as_json:
        print(json.dumps(figures))
        return
    print(f"{'':<34}" + "".join(f"{name:>10}" for name in figures))
    for key, (label, form) in _ROWS.items():
        print(f"{label:<34}" + "".join(cell(column[key], form) for column in figures.values()))
    for key, title in (("candidates", "candidates left"), ("entropy", "facet-value entropy")):
        print(f"\nTable 5: {title}")
        for number in range(_ROUNDS + 1):
            cells = (cell(column[key][number], ".2f") for column in figures.values())
            print(f"{f'  Round {number}':<34}" + "".join(cells))


async def dialogues(
    pack: BuiltPack, policy: Mapping[str, Any], questions: Sequence[Question], chance: Random
) -> dict[str, Any]:
    """Every menu counts as a question, and a decline as not right."""
    items = pack.release.pack.items
    fitting = {each: [item for item in items if each.answered_by(item)] for each in set(questions)}
    async with open_ward(pack, **policy) as ward:
        visits = []
        for question in questions:
            wanted = chance.choice(fitting[question]) if fitting[question] else None
            visits.append((question, await visit(ward, question, wanted, chance, _SLIPS)))
    answerable = [(question, each) for question, each in visits if question.accept]
    right = [any(map(question.answered_by, each.answers)) for question, each in answerable]
    answered = [bool(each.answers) for _, each in answerable]
    return {
        "right": mean(right),
        "wrong": mean([given and not good for given, good in zip(answered, right, strict=True)]),
        "questions": mean([each.menus for _, each in answerable]),
        "unanswerable_unanswered": mean(
            [not each.answers for asked, each in visits if not asked.accept]
        ),
    }


async def as_written(
    pack: BuiltPack, policy: Mapping[str, Any], count: int, chance: Random
) -> dict[str, Any]:
    """Any item with that very question is right: nothing else could tell them apart."""
    items = pack.release.pack.items
    at_once = []
    async with open_ward(pack, **policy) as ward:
        for item in chance.sample(items, min(len(items), count)):
            outcome = await ward.say(State(), Utterance(text=item.question))
            given = [part.item_question for part in outcome.reply.parts if part.kind == "answer"]
            at_once.append(list(map(squeeze, given)) == [squeeze(item.question)])
    return {"corpus_at_once": mean(at_once)}


async def table_five(
    pack: BuiltPack, policy: Mapping[str, Any], questions: Sequence[Question], chance: Random
) -> dict[str, Any]:
    """Three forced rounds for each question that has a right item among its candidates."""
    settings = RetrieverSettings.load(profile=policy["profile"])
    searcher = Searcher(pack.release, pack.encoder, settings)
    facets = [facet.id for facet in pack.release.pack.facets if facet.question]
    forced = {"clarifier_forced_rounds": _ROUNDS, "retriever_min_confidence": 0}
    runs = []
    async with open_ward(pack, **policy, **forced) as ward:
        for question in questions:
            hits = searcher.search(question.text, limit=settings.retriever_candidates).hits
            candidates = [hit.item for hit in hits]
            if right := [item for item in candidates if question.answered_by(item)]:
                runs.append(await narrow(ward, question, chance.choice(right), candidates, _ROUNDS))
    rounds = range(_ROUNDS + 1)
    return {
        "candidates": [mean([len(run[number]) for run in runs]) for number in rounds],
        "entropy": [mean([_entropy(run[number], facets) for run in runs]) for number in rounds],
    }


def _entropy(items: Sequence[Item], facets: Sequence[str]) -> float:
    """Of the values that the items hold, in nats, averaged over the facets."""
    total = 0.0
    for facet in facets:
        counts = Counter(value for item in items for value in item.facets.get(facet, ()))
        total += sum(n / counts.total() * log(counts.total() / n) for n in counts.values())
    return total / max(len(facets), 1)
