"""A multilingual MiniLM in PyTorch, cut down to a size that can be shipped."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn
from torch.nn import functional

from bedside_encoder.local import MAX_TOKENS

_PADDING = 1
_DROPOUT = 0.1
_BATCH_TOKENS, BATCH_TEXTS = 768, 48
_WORDS = "embeddings.word_embeddings.weight"


def batches(examples, ids, chance, most_tokens=_BATCH_TOKENS):
    """Of roughly like length: exactly alike, they would be alike in their labels too."""
    made, tokens = [[]], 0
    for it in sorted(examples, key=lambda it: len(ids(it)) * chance.uniform(0.5, 1.5)):
        if tokens >= most_tokens or len(made[-1]) == BATCH_TEXTS:
            made.append([])
            tokens = 0
        made[-1].append(it)
        tokens += len(ids(it))
    chance.shuffle(made)
    return made


class Network:
    """Weights keep their published names, so that the usual conversion reads them."""

    def __init__(self, original: Path, rows: list[int]):
        self.config = json.loads((original / "config.json").read_text(encoding="utf-8"))
        stored = load_file(original / "model.safetensors")
        stored = {name.removeprefix("roberta."): weight for name, weight in stored.items()}
        self.weights = {
            name: weight.float()
            for name, weight in stored.items()
            if name.startswith(("embeddings", "encoder")) and weight.is_floating_point()
        }
        self.weights[_WORDS] = self.weights[_WORDS][rows]
        positions = "embeddings.position_embeddings.weight"
        # A RoBERTa is a BERT that counts positions from 2.
        first = 0 if self.config["model_type"] == "bert" else _PADDING + 1
        self.config["model_type"] = "bert"
        self.weights[positions] = self.weights[positions][first : first + MAX_TOKENS].clone()
        self.layers = self.config["num_hidden_layers"]

    def keep_layers(self, numbers):
        layers = {
            f"encoder.layer.{old}.": f"encoder.layer.{new}." for new, old in enumerate(numbers)
        }
        kept = {name: it for name, it in self.weights.items() if name.startswith("embeddings")}
        for old, new in layers.items():
            own = (name for name in self.weights if name.startswith(old))
            kept |= {name.replace(old, new): self.weights[name] for name in own}
        self.weights = kept
        self.layers = self.config["num_hidden_layers"] = len(numbers)

    def optimiser(self, groups, rate, decay, *, frozen, steps, warm_up):
        """Lower layers move less, and the embeddings not at all: unseen words keep their sense."""
        for number in range(frozen, self.layers):
            own = [it for name, it in self.weights.items() if f".layer.{number}." in name]
            lowered = rate * decay ** (self.layers - 1 - number)
            groups = [*groups, {"params": [it.requires_grad_() for it in own], "lr": lowered}]
        optimiser, warm = torch.optim.AdamW(groups, fused=True), warm_up * steps
        return optimiser, torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / warm, (steps - step) / (steps - warm))
        )

    def vectors(self, batch, *, training=False):
        """Mean-pooled unit vectors."""
        return functional.normalize(self.states(batch, training=training).sum(dim=1))

    def states(self, batch, *, training=False, at_neurons=None):
        """A vector for each token, and zeros for padding, which only attention pays for."""
        ids = nn.utils.rnn.pad_sequence(list(map(torch.tensor, batch)), True, _PADDING)
        real = ids != _PADDING
        weights = self.weights

        def linear(states, name):
            return functional.linear(states, weights[f"{name}.weight"], weights[f"{name}.bias"])

        def norm(states, name):
            scale, shift = (weights[f"{name}.LayerNorm.{it}"] for it in ("weight", "bias"))
            return functional.layer_norm(
                states, scale.shape, scale, shift, self.config["layer_norm_eps"]
            )

        def added(states, update, name):
            return norm(states + functional.dropout(update, _DROPOUT, training), name)

        def padded(states):
            return states.new_zeros(*ids.shape, states.shape[-1]).index_put((real,), states)

        states = weights[_WORDS][ids] + weights["embeddings.token_type_embeddings.weight"][0]
        states = states + weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
        states = functional.dropout(norm(states[real], "embeddings"), _DROPOUT, training)
        shape = (*ids.shape, self.config["num_attention_heads"], -1)
        for number in range(self.layers):
            at = f"encoder.layer.{number}"
            projected = (
                padded(linear(states, f"{at}.attention.self.{it}")).view(shape).transpose(1, 2)
                for it in ("query", "key", "value")
            )
            mixed = functional.scaled_dot_product_attention(*projected, real[:, None, None])
            update = linear(mixed.transpose(1, 2).flatten(2)[real], f"{at}.attention.output.dense")
            states = added(states, update, f"{at}.attention.output")
            neurons = functional.gelu(linear(states, f"{at}.intermediate.dense"))
            if at_neurons:
                at_neurons(number, neurons)
            states = added(states, linear(neurons, f"{at}.output.dense"), f"{at}.output")
        return padded(states)

    @torch.no_grad()
    def narrow(self, batches, width):
        """Keep the neurons that matter most, and let them stand in for the rest (least squares)."""
        moments = [0] * self.layers

        def note(number, neurons):
            neurons = functional.pad(neurons, (0, 1), value=1)
            moments[number] = moments[number] + neurons.T @ neurons

        for batch in batches:
            self.states(batch, at_neurons=note)
        for number, moment in enumerate(moments):
            first, second = (
                f"encoder.layer.{number}.{it}.dense" for it in ("intermediate", "output")
            )
            out = torch.column_stack([self.weights[f"{second}.{it}"] for it in ("weight", "bias")])
            moment = moment.double()
            moment += 0.01 * moment.diag().median() * torch.eye(len(moment))
            loss_without = out.square().sum(dim=0) / moment.inverse().diag()
            kept = loss_without[:-1].topk(width).indices.sort().values
            rows = functional.pad(kept, (0, 1), value=len(moment) - 1)
            out = torch.linalg.solve(moment[rows][:, rows], moment[rows] @ out.T.double()).T.float()
            self.weights[f"{second}.weight"] = out[:, :-1].contiguous()
            self.weights[f"{second}.bias"] = out[:, -1].contiguous()
            for name in (f"{first}.weight", f"{first}.bias"):
                self.weights[name] = self.weights[name][kept]

    def save(self, folder: Path):
        config = self.config | {"vocab_size": len(self.weights[_WORDS])}
        (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
        weights = {name: weight.detach() for name, weight in self.weights.items()}
        save_file(weights, folder / "model.safetensors")
