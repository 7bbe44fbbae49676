"""Fine-tune the reviewer's model. Usage: python -m bench.review.tuning"""

import json
import random
import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from sentencepiece import SentencePieceProcessor
from torch import nn
from torch.nn import functional

from bedside_encoder.conversion import convert
from bedside_encoder.models import TOKENIZER
from bedside_encoder.shipped import HEAD_NAMES, HEAD_WEIGHTS
from bedside_packs.pack import STARTER, Pack
from bedside_packs.review import read_examples
from bedside_reviewer.learning import tuned
from bedside_reviewer.learning.inputs import Tokeniser
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_text import fold
from bench.review.exchanges import Written, read_exchanges
from bench.review.exercises import UNTAGGED, Course, Linking, Tagging, from_example
from bench.training.network import Network, batches
from bench.training.vocabulary import original_model, reduced

ORIGINAL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"
PASSES = 2
WIDTH = 1088
"""Of 1,536 neurons in each layer. With the vocabulary, it keeps the model under 30 MB."""
_FROZEN_LAYERS = 2
_RATE, _RATE_DECAY, _HEAD_RATE, _WARM_UP = 1.3e-4, 0.93, 1e-3, 0.05
_BATCH_TOKENS = 1100
_SMOOTHING = 0.02
_VALUES = {"y": 0, "n": 1}


class Heads(nn.Module):
    """`hidden` and `page` start as the original's, which tell whether a passage is relevant."""

    def __init__(self, original: Path, size: int) -> None:
        super().__init__()
        self.hidden, self.page = nn.Linear(size, size), nn.Linear(size, 1)
        self.sentence, self.tag = nn.Linear(size, 3), nn.Linear(size, 3)
        stored = load_file(original / "model.safetensors")
        for head, name in ((self.hidden, "dense"), (self.page, "out_proj")):
            head.load_state_dict(
                {it: stored[f"classifier.{name}.{it}"] for it in ("weight", "bias")}
            )

    def loss(self, states: torch.Tensor, exercise: Linking | Tagging) -> torch.Tensor:
        if isinstance(exercise, Tagging):
            tags = torch.tensor(exercise.tags)
            scores = self.tag(states[1 : len(tags) + 1])
            loss = functional.cross_entropy(scores, tags, ignore_index=UNTAGGED, reduction="sum")
            return 1.5 * loss / len(tags) ** 0.5
        places, answers = exercise.page.places, exercise.answers
        whole = self.page(self.hidden(states[0]).tanh())
        each = self.sentence(torch.stack([states[it].mean(dim=0) for it in places.values()]))
        wanted = torch.tensor([bool(answers), *(at in answers for at in places)]).float()
        losses = functional.binary_cross_entropy_with_logits(
            torch.cat([whole, each[:, 0]]),
            wanted.clamp(_SMOOTHING, 1 - _SMOOTHING),
            reduction="none",
        )
        # Only a side task: in service, the word lists tell yes from no just as well.
        values = torch.tensor([_VALUES.get(answers.get(at, ""), -1) for at in places])
        sides = functional.cross_entropy(each[:, 1:], values, ignore_index=-1, reduction="sum")
        return losses[0] + losses[1:].sum() / len(places) ** 0.5 + 0.4 * sides


def tune(exchanges: Sequence[Written], examples: Sequence[Written], out: Path) -> None:
    torch.manual_seed(0)
    chance = random.Random(0)
    original = original_model(*ORIGINAL)
    everything = [*exchanges, *examples]
    texts = [it.message for it in everything]
    texts += [line.text for it in everything for reply in it.replies for line in reply]
    vocabulary, rows = reduced(original / TOKENIZER, list(map(fold, texts)))
    tokeniser = Tokeniser(SentencePieceProcessor(model_proto=vocabulary))
    course = Course(exchanges, examples, tokeniser, SubjectReader.load(Pack(STARTER)))
    passes = (list(course.one_pass()) for _ in range(PASSES))
    steps = [
        it for each in passes for it in batches(each, lambda it: it.ids, chance, _BATCH_TOKENS)
    ]
    network = Network(original, rows)
    network.narrow([[it.ids for it in batch] for batch in steps[:30]], WIDTH)
    heads = Heads(original, network.config["hidden_size"])
    fresh = [*heads.sentence.parameters(), *heads.tag.parameters()]
    kept = [*heads.hidden.parameters(), *heads.page.parameters()]
    optimiser, schedule = network.optimiser(
        [{"params": fresh, "lr": _HEAD_RATE}, {"params": kept, "lr": _RATE}],
        _RATE,
        _RATE_DECAY,
        frozen=_FROZEN_LAYERS,
        steps=len(steps),
        warm_up=_WARM_UP,
    )
    mean = 2.0
    for step, batch in enumerate(steps):
        states = network.states([it.ids for it in batch], training=True)
        loss = sum(map(heads.loss, states.unbind(), batch)) / len(batch)
        loss.backward()
        nn.utils.clip_grad_norm_([p for it in optimiser.param_groups for p in it["params"]], 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        mean += 0.02 * (loss.item() - mean)
        if step % 50 == 0:
            minutes = time.process_time() / 60
            print(f"{step} of {len(steps)}: loss {mean:.3f}, {minutes:.1f} CPU min", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        network.save(Path(scratch))
        (Path(scratch) / TOKENIZER).write_bytes(vocabulary)
        convert(Path(scratch), out)
    (out / HEAD_NAMES).write_text(json.dumps({"format": tuned.FORMAT}), encoding="utf-8")
    save_file(heads.state_dict(), out / HEAD_WEIGHTS)


def main() -> None:
    examples = list(map(from_example, read_examples(Pack(STARTER))))
    with tempfile.TemporaryDirectory() as scratch:
        tune(read_exchanges(), examples, Path(scratch) / "model")
        shutil.rmtree(tuned.FOLDER, ignore_errors=True)
        shutil.copytree(Path(scratch) / "model", tuned.FOLDER, copy_function=shutil.copyfile)


if __name__ == "__main__":
    main()
