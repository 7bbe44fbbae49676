"""The retriever's metrics."""

from prometheus_client import Counter

SEARCHES = Counter(
    "bedside_retriever_searches",
    "Searches, by whether an item fits (answerable, unanswerable).",
    ["outcome"],
)
