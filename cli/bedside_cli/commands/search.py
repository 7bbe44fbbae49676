"""`bedside search`."""

from typing import Annotated

import typer
from pydantic import Field

from bedside_builder.starting import built
from bedside_commands.lines import Answerer, FileArgument, Line, answer_lines
from bedside_commands.options import PackOption, new_app
from bedside_retriever.search import Results, Searcher
from bedside_retriever.settings import MOST_HITS, RetrieverSettings
from bedside_serving.limits import MAX_TEXT_CHARACTERS

app = new_app()


class Question(Line):
    text: str = Field(max_length=MAX_TEXT_CHARACTERS)


@app.command()
def search(
    file: FileArgument,
    pack: PackOption = None,
    hits: Annotated[int, typer.Option(min=5, max=MOST_HITS, help="Hits for each line.")] = 5,
) -> None:
    """Search the pack for each line's "text", and print its best items and whether any fits."""

    def start() -> Answerer[Question]:
        settings = RetrieverSettings.load()
        found = built(pack)
        searcher = Searcher(found.release, found.encoder, settings)
        return lambda questions: (
            _answer(searcher.search(each.text, limit=hits)) for each in questions
        )

    answer_lines(file, Question, start)


def _answer(results: Results) -> dict[str, object]:
    return {
        "answerable": results.answerable,
        "confidence": round(results.confidence, 4),
        "hits": [
            {
                "id": hit.item.id,
                "source_ids": hit.item.source_ids,
                "question": hit.item.question,
                "score": round(hit.score, 4),
            }
            for hit in results.hits
        ],
    }
