"""Fine-tune the encoder and its heads on the built-in examples."""

import json
import math
import random
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from sentencepiece import SentencePieceProcessor
from torch.nn import functional

from bedside_encoder.conversion import convert
from bedside_encoder.local import token_ids
from bedside_encoder.models import TOKENIZER
from bedside_encoder.shipped import HEAD_NAMES, HEAD_WEIGHTS
from bedside_packs.safety import CATEGORIES, Example
from bedside_safety.tuned import ABOUT_WRITER, FORMAT
from bench.safety.training.exercises import Exercise, exercise, one_pass
from bench.training.network import BATCH_TEXTS, Network, batches
from bench.training.vocabulary import original_model, reduced

PASSES = 3
WIDTH = 1120
"""Of 1,536 neurons in each layer. With the vocabulary, it keeps the model under 30 MB."""
_FROZEN_LAYERS = 2
_RATE, _RATE_DECAY, _HEAD_RATE, _WARM_UP = 1.6e-4, 0.93, 2e-3, 0.06
_SMOOTHING = 0.01
_GAIN = 8
_BINARY = (*CATEGORIES, ABOUT_WRITER)


def tune(examples: Sequence[Example], out: Path) -> None:
    torch.manual_seed(0)
    chance = random.Random(0)
    original = original_model()
    plain = [exercise(example) for example in examples]
    vocabulary, rows = reduced(original / TOKENIZER, [it.text for it in plain])
    pieces = SentencePieceProcessor(model_proto=vocabulary)

    def ids(it: Exercise) -> list[int]:
        return token_ids(pieces, it.text)

    network = Network(original, rows)
    sample = batches(chance.sample(plain, min(len(plain), 1500)), ids, chance)
    network.narrow([list(map(ids, batch)) for batch in sample], WIDTH)
    kinds = sorted({it.kind for it in plain} - {""})
    remarks = sorted({it.remark for it in plain} - {""})
    sizes = [len(_BINARY), len(kinds), len(remarks)]
    heads = torch.nn.Linear(network.config["hidden_size"], sum(sizes))
    steps = [
        batch
        for _ in range(PASSES)
        for batch in batches(list(one_pass(examples, chance)), ids, chance)
    ]
    optimiser, schedule = network.optimiser(
        [{"params": list(heads.parameters()), "lr": _HEAD_RATE}],
        _RATE,
        _RATE_DECAY,
        frozen=_FROZEN_LAYERS,
        steps=len(steps),
        warm_up=_WARM_UP,
    )
    mean = math.log(2)
    for step, batch in enumerate(steps):
        vectors = network.vectors(list(map(ids, batch)), training=True)
        binary, kind, remark = heads(_GAIN * vectors).split(sizes, dim=1)
        loss = _binary_loss(binary, batch)
        loss += 0.4 * _choice_loss(kind, kinds, [it.kind for it in batch])
        loss += 0.7 * _choice_loss(remark, remarks, [it.remark for it in batch])
        (loss / BATCH_TEXTS).backward()
        torch.nn.utils.clip_grad_norm_(
            [p for it in optimiser.param_groups for p in it["params"]], 2
        )
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        mean += 0.02 * (loss.item() / len(batch) - mean)
        if step % 50 == 0:
            minutes = time.process_time() / 60
            print(f"{step} of {len(steps)}: loss {mean:.3f}, {minutes:.1f} CPU min", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        network.save(Path(scratch))
        (Path(scratch) / TOKENIZER).write_bytes(vocabulary)
        convert(Path(scratch), out)
    names = [*_BINARY, *(f"kind:{it}" for it in kinds), *(f"remark:{it}" for it in remarks)]
    (out / HEAD_NAMES).write_text(json.dumps({"format": FORMAT, "heads": names}), encoding="utf-8")
    weights = {"weight": _GAIN * heads.weight.detach(), "bias": heads.bias.detach()}
    save_file(weights, out / HEAD_WEIGHTS)


def _binary_loss(scores: torch.Tensor, batch: list[Exercise]) -> torch.Tensor:
    wanted = torch.tensor([[float(it.answers.get(head, 0)) for head in _BINARY] for it in batch])
    counted = torch.tensor([[float(head in it.answers) for head in _BINARY] for it in batch])
    wanted = wanted.clamp(_SMOOTHING / 5, 1 - _SMOOTHING)
    return functional.binary_cross_entropy_with_logits(scores, wanted, counted, reduction="sum")


def _choice_loss(scores: torch.Tensor, names: list[str], chosen: list[str]) -> torch.Tensor:
    wanted = torch.tensor([names.index(it) if it else -1 for it in chosen])
    return functional.cross_entropy(
        scores, wanted, ignore_index=-1, reduction="sum", label_smoothing=2 * _SMOOTHING
    )
