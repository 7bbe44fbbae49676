"""Fit the retriever's weights on the starter pack's phrasings and `unanswerable.txt`.

No phrasing is in the index that it is searched in. No evaluation data is read.
"""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp
from sklearn.linear_model import LogisticRegression

from bedside_encoder import open_encoder
from bedside_encoder.memory import VectorMemory
from bedside_packs.pack import STARTER, Pack
from bedside_packs.vocabulary import load_vocabulary
from bedside_retriever import calibration
from bedside_retriever.evidence import FEATURES, SIGNS, Evidence
from bedside_retriever.index import Index, write_index

UNANSWERABLE = Path(__file__).with_name("unanswerable.txt")
FOLDS = 3
POOL = 48
EVEN = 0.004
"""Pulls the weights towards each other: the starter pack is one pack, and others differ."""
UNANSWERABLE_SHARE = 0.25
UNCOVERED_SHARE = 0.2
"""Questions on oral cancer care whose own topic was taken out of the pack."""


@dataclass(frozen=True)
class Case:
    evidence: Evidence
    right: np.ndarray
    kind: str


def packs(items):
    """(items, questions): packs as hospitals have them, with and without phrasings."""
    for language in ("zh-Hant", "en"):
        own = [item for item in items if item.language == language]
        for fold in range(FOLDS):
            held = [(text, item.topic) for item in own for text in item.phrasings[fold::FOLDS]]
            if language == "zh-Hant" and not fold:
                held += [(item.phrasings[0], item.topic) for item in items if item not in own]
            kept = [item for number, item in enumerate(own) if number % 12 != fold]
            asked = {text for text, _ in held}
            for share in (0, None):
                rest = [tuple(p for p in item.phrasings if p not in asked)[:share] for item in kept]
                pairs = zip(kept, rest, strict=True)
                yield [item.model_copy(update={"phrasings": left}) for item, left in pairs], held


def gather(encoder):
    pack = Pack(STARTER)
    vocabulary = load_vocabulary(pack)
    lines = UNANSWERABLE.read_text(encoding="utf-8").splitlines()
    unanswerable = [(line, "") for line in lines if not line.startswith("#")]
    for items, questions in packs(pack.items):
        topics = np.array([item.topic for item in items])
        chinese = items[0].language != "en"
        with tempfile.TemporaryDirectory() as folder:
            write_index(items, vocabulary, encoder, Path(folder))
            index = Index(Path(folder), vocabulary, encoder)
        for text, topic in questions + [row for row in unanswerable if chinese or row[0].isascii()]:
            evidence = index.evidence(text, count=POOL)
            kind = "answerable" if topic in topics else "uncovered" if topic else "unanswerable"
            yield Case(evidence, topics[evidence.pool.items] == topic, kind)


def fit_features(cases):
    """A conditional logit: the softmax of the scores is the chance that each item is wanted."""
    found = [(case.evidence.features(), case.right) for case in cases if case.right.any()]

    def loss(weights):
        value, slope = 0.0, np.zeros_like(weights)
        for features, right in found:
            scores = features @ weights
            shares = np.exp(scores - logsumexp(scores))
            value -= np.log(shares[right].sum())
            slope += shares @ features - features[right][0]
        uneven = weights - weights.mean()
        return value / len(found) + EVEN * uneven @ uneven, slope / len(found) + 2 * EVEN * uneven

    return minimize(loss, np.ones(len(FEATURES)), jac=True, method="L-BFGS-B").x


def fit_signs(cases, weights):
    features = [case.evidence.features() for case in cases]
    pairs = zip(cases, features, strict=True)
    signs = np.array([case.evidence.signs(each, each @ weights) for case, each in pairs])
    kinds = np.array([case.kind for case in cases])
    shares = {"unanswerable": UNANSWERABLE_SHARE, "uncovered": UNCOVERED_SHARE}
    shares["answerable"] = 1 - sum(shares.values())
    importance = [shares[kind] / np.mean(kinds == kind) for kind in kinds]
    model = LogisticRegression(C=0.3).fit(signs, kinds == "answerable", importance)
    for kind in shares:
        print(
            f"{kind}: {model.predict_proba(signs[kinds == kind])[:, 1].mean():.2f} mean confidence"
        )
    return model.coef_[0], model.intercept_[0]


def main():
    cases = list(gather(VectorMemory(open_encoder(), size=100_000)))
    weights = fit_features(cases)
    signs, intercept = fit_signs(cases, weights)
    fitted = {
        "format": 1,
        "features": dict(zip(FEATURES, weights.round(2).tolist(), strict=True)),
        "signs": dict(zip(SIGNS, signs.astype(float).round(2).tolist(), strict=True)),
        "intercept": round(float(intercept), 2),
    }
    calibration.FILE.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
