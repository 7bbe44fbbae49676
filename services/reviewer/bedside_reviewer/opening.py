"""A reviewer outside the service, for `bedside review` and `bedside eval review`."""

from typing import Annotated

import typer

from bedside_encoder import Encoder
from bedside_llm import open_model
from bedside_releases.release import Release
from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import ExtractorName
from bedside_reviewer.settings import ReviewerSettings

ExtractorOption = Annotated[
    ExtractorName | None,
    typer.Option(help="By default, BEDSIDE_REVIEW_EXTRACTOR, or else local."),
]


def open_reviewer(release: Release, encoder: Encoder, extractor: ExtractorName | None) -> Reviewer:
    settings = ReviewerSettings.load(**({"review_extractor": extractor} if extractor else {}))
    model = open_model("review") if settings.extractor == "llm" else None
    reviewer = Reviewer(release, encoder, settings, model)
    reviewer.extractor()  # Says now, and not on every line, that no model is configured.
    return reviewer
