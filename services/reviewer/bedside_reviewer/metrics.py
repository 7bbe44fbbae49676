"""The reviewer's metrics."""

from prometheus_client import Counter

QUESTIONS = Counter(
    "bedside_review_questions",
    "Distinct explicit questions in reviewed exchanges, by who replied and whether they answered.",
    ["author", "outcome"],
)
REVIEWS = Counter(
    "bedside_reviews", "Replies reviewed, by the extractor that gave the result.", ["extractor"]
)
FALLBACKS = Counter(
    "bedside_review_fallbacks", "Reviews that the wanted extractor could not give.", ["cause"]
)
DROPPED = Counter(
    "bedside_review_dropped_spans",
    "Quotations and numbers from the language model that were not in the text.",
)
