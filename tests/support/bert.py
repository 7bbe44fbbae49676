"""The encoder's float32 reference: BERT with mean pooling, in plain NumPy."""

import json

import numpy as np
from safetensors import safe_open
from scipy.special import erf, softmax
from sentencepiece import SentencePieceProcessor


class ReferenceEncoder:
    def __init__(self, folder):
        self.config = json.loads((folder / "config.json").read_text())
        self.pieces = SentencePieceProcessor(model_file=str(folder / "sentencepiece.bpe.model"))
        with safe_open(folder / "model.safetensors", "np") as file:
            self.weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118

    def vector(self, text):
        ids = [0, *(piece + 1 if piece else 3 for piece in self.pieces.encode(text)[:126]), 2]
        states = (
            self.weights["embeddings.word_embeddings.weight"][ids]
            + self.weights["embeddings.position_embeddings.weight"][: len(ids)]
            + self.weights["embeddings.token_type_embeddings.weight"][0]
        )
        states = self._norm("embeddings", states)
        for number in range(self.config["num_hidden_layers"]):
            states = self._layer(f"encoder.layer.{number}", states)
        mean = states.mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _layer(self, name, states):
        shape = len(states), self.config["num_attention_heads"], -1
        query, key, value = (
            self._linear(f"{name}.attention.self.{part}", states).reshape(shape).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5, axis=-1)
        mixed = (attention @ value).swapaxes(0, 1).reshape(states.shape)
        states = states + self._linear(f"{name}.attention.output.dense", mixed)
        states = self._norm(f"{name}.attention.output", states)
        inner = self._linear(f"{name}.intermediate.dense", states)
        inner = inner * (1 + erf(inner / 2**0.5)) / 2
        return self._norm(f"{name}.output", states + self._linear(f"{name}.output.dense", inner))

    def _linear(self, name, states):
        return states @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _norm(self, name, states):
        spread = np.sqrt(states.var(axis=-1, keepdims=True) + self.config["layer_norm_eps"])
        scaled = (states - states.mean(axis=-1, keepdims=True)) / spread
        gain, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return scaled * gain + bias
