"""The retriever's settings."""

from pydantic import Field

from bedside_serving.settings import ProfileSettings

MOST_HITS = 100


class RetrieverSettings(ProfileSettings):
    retriever_candidates: int = Field(default=38, ge=5, le=MOST_HITS)
    """How many items a search hands to clarification."""
    retriever_min_confidence: float = Field(default=0.25, ge=0, le=1)
    """A question is declined when the chance that the pack answers it is lower than this."""
