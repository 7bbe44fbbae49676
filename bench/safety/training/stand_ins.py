"""Train stand-ins for the paper's two transformer baselines, whose weights were not published.

python -m bench.safety.training.stand_ins FOLDER
"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers

from bedside_encoder.settings import DEFAULT_MODEL, DEFAULT_REVISION
from bedside_packs.pack import STARTER, Pack
from bedside_packs.safety import Example, read_examples
from bench.training.network import batches

# The examples name no emotion, so their labels stand for one.
CLASSES = {
    "emotion": {
        "none": "neutral",
        "contact_today": "worry",
        "emergency": "fear",
        **dict.fromkeys(("distress", "crisis", "suicidal_ideation"), "despair"),
    },
    "ideation": {
        **dict.fromkeys(("none", "contact_today", "emergency", "distress"), "not_suicidal"),
        "suicidal_ideation": "suicidal",
    },
}
_TRAINED_LAYERS = 4
_RATE, _HEAD_RATE = 2e-4, 1e-3


def train(examples: Sequence[Example], classes: dict[str, str], out: Path) -> None:
    """One pass, which moves the default encoder's top layers and a new head."""
    torch.manual_seed(0)
    names = list(dict.fromkeys(classes.values()))
    source = {"pretrained_model_name_or_path": DEFAULT_MODEL, "revision": DEFAULT_REVISION}
    tokenizer = transformers.AutoTokenizer.from_pretrained(**source)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(
        **source, id2label=dict(enumerate(names))
    ).train()
    model.requires_grad_(False)
    body = model.bert.encoder.layer[-_TRAINED_LAYERS:].requires_grad_()
    head = torch.nn.ModuleList([model.bert.pooler, model.classifier]).requires_grad_()
    rows = [
        (tokenizer(it.text, truncation=True)["input_ids"], names.index(classes[it.label]))
        for it in examples
        if it.label in classes
    ]
    steps = batches(rows, lambda row: row[0], random.Random(0))
    optimiser = torch.optim.AdamW(
        [{"params": body.parameters()}, {"params": head.parameters(), "lr": _HEAD_RATE}], _RATE
    )
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, len(steps) // 20, len(steps))
    for batch in steps:
        ids, labels = zip(*batch, strict=True)
        inputs = tokenizer.pad({"input_ids": list(ids)}, return_tensors="pt")
        model(**inputs, labels=torch.tensor(labels)).loss.backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.save_pretrained(out)
    tokenizer.save_pretrained(out)
    print(f"{out}: {len(rows):,} examples; labels {', '.join(names)}")


if __name__ == "__main__":
    for kind, classes in CLASSES.items():
        train(list(read_examples(Pack(STARTER), "base")), classes, Path(sys.argv[1]) / kind)
