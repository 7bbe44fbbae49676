"""How replies are reviewed."""

from pydantic import Field

from bedside_reviewer.schema import ExtractorName
from bedside_serving.settings import ProfileSettings


class ReviewerSettings(ProfileSettings):
    review_extractor: ExtractorName | None = None
    """`rules`, `local`, `qa` or `llm`. By default `local`, and `rules` under the paper profile."""
    review_qa_model: str = "distilbert/distilbert-base-cased-distilled-squad"
    """For `qa`: the hub name or the folder of a Hugging Face model for extractive QA."""
    review_qa_least: float = Field(default=0.1, ge=0, le=1)
    """For `qa`: a span whose chance is below this is no answer."""
    review_llm_seconds: float = Field(default=20, gt=0)
    """How long the language model has for one whole review before the local extractor does it."""

    @property
    def extractor(self) -> ExtractorName:
        return self.review_extractor or ("rules" if self.profile == "paper" else "local")
