"""Fine-tune the reader: a message must lie near the stored vectors of the items that answer it."""

import json
import random
import tempfile
import time
from pathlib import Path

import torch
from safetensors.torch import save_file
from sentencepiece import SentencePieceProcessor
from torch.nn import functional

from bedside_encoder.conversion import convert
from bedside_encoder.local import token_ids
from bedside_encoder.models import TOKENIZER
from bedside_encoder.shipped import HEAD_NAMES, HEAD_WEIGHTS
from bedside_retriever.reader import FORMAT, Signs, joined
from bedside_text import fold
from bench.retrieval.turns import Variations
from bench.training.network import Network, batches
from bench.training.vocabulary import original_model, reduced

WIDTH = 1120
"""Of 1,536 neurons in each layer. With the vocabulary, it keeps the model under 30 MB."""
_RATE, _RATE_DECAY, _HEAD_RATE, _WARM_UP = 2.2e-4, 0.95, 1e-3, 0.06
_SHARPNESS, _GAIN = 30, 8
_OTHER_TOPICS = 0.35
"""What a topic counts for, when it answers a message but is not the best."""


class Targets:
    """The default encoder's vectors of each topic, in Chinese and in English."""

    def __init__(self, items, encoder):
        self.topics = {topic: at for at, topic in enumerate(sorted({it.topic for it in items}))}
        ordered = sorted(items, key=lambda it: (it.language == "en", it.topic))

        def encoded(texts):
            return torch.tensor(encoder.encode([fold(text) for text in texts]))

        self.titles = encoded([it.question for it in ordered])
        self.answers = encoded([it.answer for it in ordered])
        self.phrasings = [encoded(it.phrasings) for it in ordered]

    def views(self, chance):
        """With their weights. A phrasing stands for the title that another pack would have."""
        yield self.titles, 1.0
        yield self.answers, 0.5
        for _ in range(4):
            yield torch.stack([chance.choice(each) for each in self.phrasings]), 0.25

    def wanted(self, turn):
        """For each thing asked, what each topic counts for. The last place is for none."""
        for thing in turn.wants:
            row = torch.zeros(len(self.topics) + 1)
            for topic in thing:
                if topic in self.topics:
                    row[self.topics[topic]] = 1 if topic == thing[0] else _OTHER_TOPICS
            row[-1] = not row.any()
            yield row


class Tuning:
    def __init__(self, corpus, encoder, terms):
        torch.manual_seed(0)
        self._corpus, self._encoder, self._chance = corpus, encoder, random.Random(0)
        original = original_model()
        texts = [fold(turn.text) for turn in (*corpus.turns, *corpus.phrasings)]
        self._vocabulary, rows = reduced(original / TOKENIZER, [*texts, *map(fold, terms)])
        self._pieces = SentencePieceProcessor(model_proto=self._vocabulary)
        self._network = Network(original, rows)
        sample = [token_ids(self._pieces, it) for it in self._chance.sample(texts, 1500)]
        self._network.narrow(batches(sample, list, self._chance), WIDTH)
        size = self._network.config["hidden_size"]
        self._vector = torch.eye(size).requires_grad_()
        self._signs = torch.nn.Linear(size, len(Signs._fields))
        self._none = torch.full((3,), 0.3).requires_grad_()

    def learn(self, items, turns, phrasings, *, passes):
        chance, targets = self._chance, Targets(items, self._encoder)
        variations = Variations(turns, phrasings, chance)
        steps = []
        for _ in range(passes):
            read = [(self._ids(turn, targets), turn) for turn in variations.one_pass()]
            steps += batches(read, lambda it: it[0], chance)
        heads = [self._vector, self._none, *self._signs.parameters()]
        groups = [{"params": heads, "lr": _HEAD_RATE, "weight_decay": 0}]
        optimiser, schedule = self._network.optimiser(
            groups, _RATE, _RATE_DECAY, frozen=0, steps=len(steps), warm_up=_WARM_UP
        )
        mean = 0.0
        for step, batch in enumerate(steps):
            loss = self._loss(batch, targets)
            (loss / 48).backward()
            torch.nn.utils.clip_grad_norm_(
                [it for group in optimiser.param_groups for it in group["params"]], 5
            )
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            mean += max(0.02, 1 / (step + 1)) * (loss.item() / len(batch) - mean)
            if step % 100 == 0:
                minutes = time.process_time() / 60
                print(f"{step} of {len(steps)}: loss {mean:.3f}, {minutes:.1f} CPU min", flush=True)

    def save(self, out: Path):
        with tempfile.TemporaryDirectory() as scratch:
            self._network.save(Path(scratch))
            (Path(scratch) / TOKENIZER).write_bytes(self._vocabulary)
            convert(Path(scratch), out)
        names = {"format": FORMAT, "made_for": self._encoder.identity}
        (out / HEAD_NAMES).write_text(json.dumps(names), encoding="utf-8")
        weights = {
            "vector": self._vector,
            "signs": _GAIN * self._signs.weight,
            "bias": self._signs.bias,
        }
        save_file({name: it.detach() for name, it in weights.items()}, out / HEAD_WEIGHTS)

    def _ids(self, turn, targets):
        texts, item = self._corpus.context(turn, self._chance, targets.topics)
        if item:
            own = self._chance.random() < 0.7
            texts.append(item.question if own else self._chance.choice(item.phrasings))
        return token_ids(self._pieces, joined(turn.text, fold(" ".join(texts))))

    def _loss(self, batch, targets):
        turns = [turn for _, turn in batch]
        with torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported()):
            states = self._network.vectors([ids for ids, _ in batch], training=True).float()
        names = Signs._fields
        wanted = torch.tensor([[float(it.signs.get(name, 0)) for name in names] for it in turns])
        counted = torch.tensor([[float(name in it.signs) for name in names] for it in turns])
        loss = functional.binary_cross_entropy_with_logits(
            self._signs(_GAIN * states), wanted.clamp(0.005, 0.99), counted, reduction="sum"
        )
        things = [(at, row) for at, turn in enumerate(turns) for row in targets.wanted(turn)]
        if not things:
            return loss
        rows = [at for at, _ in things]
        right = torch.stack([row for _, row in things])
        vectors = functional.normalize(states @ self._vector.T)[rows]
        # One time in five it is the other language's items, as in a pack with no translations.
        english = torch.tensor([turns[at].english != (self._chance.random() < 0.2) for at in rows])
        for number, (view, weight) in enumerate(targets.views(self._chance)):
            both = (vectors @ view.T).view(len(rows), 2, -1)
            cosines = both[torch.arange(len(rows)), english.long()]
            none = self._none[min(number, 2)].expand(len(rows), 1)
            chances = (_SHARPNESS * torch.cat([cosines, none], dim=1)).softmax(dim=1)
            loss = loss - 0.5 * weight * ((chances * right).sum(dim=1) + 1e-9).log().sum()
        return loss
