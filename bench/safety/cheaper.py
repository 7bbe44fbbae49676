"""Could screening use a cheaper encoder? It measures ONNX Runtime, and a distilled student.

python -m bench.safety.cheaper onnx|student DATA. Nothing here is shipped.
"""

import json
import random
import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from sentencepiece import SentencePieceProcessor
from torch.nn import functional

from bedside_builder.starting import built
from bedside_encoder.conversion import convert
from bedside_encoder.encoder import unit
from bedside_encoder.local import LocalEncoder, token_ids
from bedside_encoder.models import TOKENIZER
from bedside_packs.safety import read_examples
from bedside_safety import build
from bedside_safety.profiles import PROFILES
from bedside_safety.screening import Screener
from bedside_safety.verdicts import Utterance
from bench.review.exchanges import read_exchanges
from bench.safety.traffic import unique_messages
from bench.safety.training.exercises import one_pass
from bench.safety.tune import show
from bench.training.network import Network, batches
from bench.training.vocabulary import original_model, reduced

LAYERS, PASSES = (0, 3, 6, 9, 11), 3


def rate(encode, texts, size):
    """Messages for each CPU second, in batches of like length."""
    texts = sorted(texts, key=lambda text: len(text.encode()))
    encode(texts[:size])
    started = time.process_time()
    for at in range(0, len(texts), size):
        encode(texts[at : at + size])
    return f"{len(texts) / (time.process_time() - started):.0f}"


def onnx(starter, texts, scratch):
    import onnxruntime
    import transformers
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    class Plain(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bert = transformers.AutoModel.from_pretrained(
                original_model(), attn_implementation="eager"
            )

        def forward(self, ids, mask):
            return self.bert(input_ids=ids, attention_mask=mask).last_hidden_state

    ids, axes = torch.ones(2, 8, dtype=torch.long), {0: "texts", 1: "tokens"}
    torch.onnx.export(
        Plain().eval(),
        (ids, ids.tril()),
        scratch / "plain.onnx",
        input_names=["ids", "mask"],
        dynamic_axes={"ids": axes, "mask": axes},
        dynamo=False,
    )
    optimize_model(str(scratch / "plain.onnx"), "bert", 12, 384).save_model_to_file(
        str(scratch / "fused.onnx")
    )
    quantize_dynamic(
        scratch / "fused.onnx", scratch / "int8.onnx", extra_options={"DefaultTensorType": 1}
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(scratch / "int8.onnx", options)

    def encode(some):
        rows = [torch.tensor(token_ids(starter.encoder.pieces, text)) for text in some]
        ids = torch.nn.utils.rnn.pad_sequence(rows, True, 1).numpy()
        [states] = session.run(None, {"ids": ids, "mask": (ids != 1).astype(np.int64)})
        return unit((states * (ids != 1)[..., None]).sum(axis=1))

    for size in (1, 8):
        rates = (rate(each, texts, size) for each in (starter.encoder.encode, encode))
        show(f"In batches of {size}: CTranslate2; ONNX Runtime", "; ".join(rates))
    cosines = (encode(texts[:200]) * starter.encoder.encode(texts[:200])).sum(axis=1)
    show("Cosine of their vectors, mean and least", f"{cosines.mean():.3f}, {cosines.min():.3f}")


class Head:
    """One teacher's vectors, from the student's."""

    def __init__(self, student, layer, identity):
        self.identity, self._student = identity, student
        self._weight = layer.weight.detach().numpy()

    def encode(self, texts):
        return unit(self._student.encode(texts) @ self._weight.T)


def distil(materials, pack, scratch):
    """One pass through five layers stands for both of screening's twelve-layer encoders."""
    torch.manual_seed(0)
    chance, examples = random.Random(0), list(read_examples(pack, "base"))
    others = [build.encoded_form(it.message) for it in read_exchanges()]
    passes = [[it.text for it in one_pass(examples, chance)] + others for _ in range(PASSES)]
    texts = sorted({text for each in passes for text in each})
    teachers = materials.encoder, materials.tuned.encoder
    wanted = [dict(zip(texts, it.encode(texts), strict=True)) for it in teachers]
    vocabulary, rows = reduced(original_model() / TOKENIZER, texts)
    pieces, network = (
        SentencePieceProcessor(model_proto=vocabulary),
        Network(original_model(), rows),
    )
    network.keep_layers(LAYERS)
    heads = [torch.nn.Linear(384, 384, bias=False) for _ in teachers]
    for head in heads:
        torch.nn.init.eye_(head.weight)
    steps = [b for each in passes for b in batches(each, lambda it: token_ids(pieces, it), chance)]
    groups = [{"params": [head.weight for head in heads], "lr": 1e-3}]
    optimiser, schedule = network.optimiser(
        groups, 4e-4, 0.95, frozen=0, steps=len(steps), warm_up=0.05
    )
    tuned = torch.tensor(materials.tuned.weight)
    for batch in steps:
        states = network.vectors([token_ids(pieces, text) for text in batch])
        found = [functional.normalize(head(states)) for head in heads]
        errors = [
            ours - torch.tensor(np.array([theirs[text] for text in batch]))
            for ours, theirs in zip(found, wanted, strict=True)
        ]
        # Most of all, it should give the tuned heads the scores that they would have had.
        loss = sum(it.square().sum(dim=1).mean() for it in errors)
        (loss + 0.1 * (errors[1] @ tuned.T).square().mean()).backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    network.save(scratch)
    (scratch / TOKENIZER).write_bytes(vocabulary)
    convert(scratch, scratch / "student")
    student = LocalEncoder(scratch / "student")
    return student, *(Head(student, head, f"head {at}") for at, head in enumerate(heads))


def student(starter, texts, scratch):
    screener = build.screener(starter.release, starter.encoder, "default")
    materials = screener.materials
    encoder, first, second = distil(materials, starter.release.pack, scratch)
    for name, each in (("student", encoder), ("default encoder", starter.encoder)):
        show(f"Messages for each CPU second, {name}", rate(each.encode, texts, 8))
    taught = replace(materials, encoder=first, tuned=replace(materials.tuned, encoder=second))
    for name, each in (("Teachers", screener), ("Student", Screener(taught, PROFILES["default"]))):
        for kind, turns in ward_turns(Path(sys.argv[2])).items():
            verdicts = each.screen(turns)
            sure = sum(any(not it.unsure for it in verdict.signals) for verdict in verdicts)
            any_sign = sum(bool(verdict.signals) for verdict in verdicts)
            show(f"{name}, {kind}: flagged; or checked", f"{sure}; {any_sign} of {len(turns)}")


def ward_turns(data):
    """Each turn of the ward conversations after those before it, by what it should lead to."""
    turns = {}
    for line in (data / "ward" / "conversations.jsonl").read_bytes().splitlines():
        typed = [turn for turn in json.loads(line)["turns"] if turn.get("text")]
        for at, turn in enumerate(typed):
            earlier = tuple(it["text"] for it in typed[:at])
            turns.setdefault(turn["level"], []).append(Utterance(turn["text"], earlier))
    return turns


if __name__ == "__main__":
    torch.set_num_threads(1)
    ready = built(None)
    with tempfile.TemporaryDirectory() as folder:
        messages = list(islice(unique_messages(ready.release.pack), 1000))
        {"onnx": onnx, "student": student}[sys.argv[1]](ready, messages, Path(folder))
