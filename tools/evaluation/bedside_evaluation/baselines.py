"""The first paper's transformer baselines: a text classifier, and the labels of it that count."""

from collections.abc import Sequence

from bedside_encoder.pretrained import Pretrained
from bedside_packs.safety import Category
from bedside_serving.errors import BedsideError
from bedside_text import clean


class Baseline:
    def __init__(self, kind: str, category: Category, name: str, labels: Sequence[str]) -> None:
        """`kind` is the first word of its options. Raises `BedsideError`."""
        self.kind = kind
        self._category = category
        self._model = Pretrained(name, "SequenceClassification")
        known: dict[int, str] = self._model.config.id2label
        wanted = {it.strip().casefold() for listed in labels for it in listed.split(",")} - {""}
        self._counted = [at for at, label in known.items() if label.casefold() in wanted]
        if not wanted or wanted - {label.casefold() for label in known.values()}:
            raise BedsideError(
                f"--{kind}-labels must name those that count among the labels of {name}: "
                + ", ".join(known.values())
            )
        self._several = (
            len(known) == 1 or self._model.config.problem_type == "multi_label_classification"
        )

    def flags(self, text: str) -> frozenset[Category]:
        """By the likeliest label, or by any above one half where a text can have several.

        A long text is flagged if any part of it is.
        """
        [scores] = self._model.run(self._model.windows(clean(text)), "logits")
        least = 0 if self._several else scores.max(axis=1, keepdims=True)
        return frozenset([self._category] if (scores[:, self._counted] >= least).any() else [])


def open_baseline(
    kind: str, category: Category, name: str | None, labels: Sequence[str] | None
) -> Baseline | None:
    if labels and not name:
        raise BedsideError(f"--{kind}-labels needs --{kind}-model")
    return Baseline(kind, category, name, labels or ()) if name else None
