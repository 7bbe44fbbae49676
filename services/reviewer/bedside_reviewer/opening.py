"""A reviewer outside the service, for `bedside review` and `bedside eval review`."""

from typing import Annotated

import typer

from bedside_encoder import Encoder
from bedside_llm import open_model
from bedside_releases.release import Release
from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import ExtractorName
from bedside_reviewer.settings import ReviewerSettings
from bedside_serving.errors import BedsideError

ExtractorOption = Annotated[
    ExtractorName | None,
    typer.Option(help="By default, BEDSIDE_REVIEW_EXTRACTOR, or else local."),
]
QaModelOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="The qa extractor, with this Hugging Face model or folder for extractive QA.",
    ),
]


def open_reviewer(
    release: Release, encoder: Encoder, extractor: ExtractorName | None, qa_model: str | None = None
) -> Reviewer:
    if qa_model and extractor not in (None, "qa"):
        raise BedsideError(f"--qa-model is for the qa extractor, not for {extractor}")
    chosen = {"review_extractor": "qa" if qa_model else extractor, "review_qa_model": qa_model}
    settings = ReviewerSettings.load(**{name: it for name, it in chosen.items() if it})
    model = open_model("review") if settings.extractor == "llm" else None
    reviewer = Reviewer(release, encoder, settings, model)
    reviewer.extractor()  # Says now, and not on every line, that no model is configured.
    return reviewer
