"""`bedside eval retrieval`."""

import json
from collections.abc import Sequence

from bedside_commands.options import PackOption, new_app
from bedside_evaluation.questions import JsonOption, Question, QuestionsFile, cell, mean, prepare
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings

app = new_app()

_ROWS = {
    "first": "Right item first",
    "first_five": "In the first five",
    "unanswerable_declined": "Unanswerable declined",
    "answerable_declined": "Answerable declined",
}


@app.command()
def retrieval(file: QuestionsFile, pack: PackOption = None, as_json: JsonOption = False) -> None:
    """Measure search on labelled questions, under the default and the paper profile."""
    questions, found = prepare(file, pack)
    figures = {
        profile: measure(
            Searcher(found.release, found.encoder, RetrieverSettings.load(profile=profile)),
            questions,
        )
        for profile in ("default", "paper")
    }
    answerable = sum(bool(question.accept) for question in questions)
    counts = {"answerable": answerable, "unanswerable": len(questions) - answerable}
    if as_json:
        print(json.dumps(counts | figures))
        return
    print("{answerable} answerable and {unanswerable} unanswerable questions\n".format(**counts))
    print(f"{'':<24}{'default':>10}{'paper':>10}")
    for key, label in _ROWS.items():
        print(f"{label:<24}" + "".join(cell(column[key]) for column in figures.values()))


def measure(searcher: Searcher, questions: Sequence[Question]) -> dict[str, float | None]:
    searched = [(question, searcher.search(question.text)) for question in questions]
    right = [
        [question.answered_by(hit.item) for hit in results.hits]
        for question, results in searched
        if question.accept
    ]
    declined = [(bool(question.accept), not results.answerable) for question, results in searched]
    return {
        "first": mean([any(hits[:1]) for hits in right]),
        "first_five": mean([any(hits[:5]) for hits in right]),
        "unanswerable_declined": mean([no for answerable, no in declined if not answerable]),
        "answerable_declined": mean([no for answerable, no in declined if answerable]),
    }
