"""The reviewer on replies that it never trained on: doctors', and those of whole corpora."""

import asyncio
import json
from pathlib import Path

from bedside_reviewer.schema import Exchange
from bedside_reviewer.scoring.completeness import Label, Pair, score_pairs

LABELS = Path(__file__).with_name("woundcare-labels.jsonl")
"""Model-labelled: where each question lies in a post's title and message, and if it is answered."""


def rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def doctors_replies(extractor, data):
    posts = {row["id"]: row for row in rows(data / "replies" / "woundcare-train-en.jsonl")}

    def pair(labelled):
        post = posts[labelled["id"]]
        text = f"{post['title']}\n{post['message']}"
        labels = [Label(about=text[a:b], answered=it) for a, b, it in labelled["questions"]]
        return Pair.model_validate({**post, "questions": labels})

    return asyncio.run(score_pairs(extractor, map(pair, rows(LABELS))))


def corpora(pack, data):
    """By name, questions with their answers, in the corpus's own order."""
    focusp = [it for it in rows(data / "focusp" / "qa" / "all.jsonl") if not it["危險字詞"]]
    medquad = rows(data / "questions" / "medquad-head-neck.jsonl")
    starter = sorted(pack.items, key=lambda item: item.language)
    return {
        "starter": [(item.question, item.answer) for item in starter],
        "FOCUSP": [(it["text_canonical"], it["answer"]) for it in focusp],
        "MedQuAD": [(it["question"], it["answer"]) for it in medquad],
    }


def called_unanswered(extractor, items, *, shift, most=80):
    """The share, of questions spread over the corpus, given the answer so many items on."""
    chosen = range(0, len(items) - 1, -(-len(items) // most))
    exchanges = (Exchange(messages=(items[at][0],), reply=items[at + shift][1]) for at in chosen)
    sums = [extractor.analyse_now(exchange).completeness for exchange in exchanges]
    return sum(bool(it.unanswered) for it in sums) / len(sums)
