"""Convert a BERT sentence encoder from safetensors to CTranslate2 int8, with NumPy alone."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors.numpy import load_file

from bedside_encoder.models import FORMAT, MANIFEST, TOKENIZER


def convert(original: Path, out: Path) -> None:
    config = json.loads((original / "config.json").read_text(encoding="utf-8"))
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError("only BERT models with a SentencePiece vocabulary run locally")
    spec = transformer_spec.TransformerEncoderModelSpec(
        _encoder(config, load_file(original / "model.safetensors"))
    )
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    spec.validate()
    spec.optimize(quantization="int8")
    out.mkdir()
    spec.save(str(out))
    # The model is fed ids, and a quarter of a million unused strings would cost 30 MB.
    (out / "vocabulary.json").write_text('["<unk>"]', encoding="utf-8")
    shutil.copyfile(original / TOKENIZER, out / TOKENIZER)
    with (original / "model.safetensors").open("rb") as weights:
        digest = hashlib.file_digest(weights, "sha256").hexdigest()
    manifest = {
        "format": FORMAT,
        "identity": f"local-int8:{digest[:16]}",
        "dimension": config["hidden_size"],
    }
    (out / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")


def _encoder(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma = weights[f"{name}.LayerNorm.weight"]
        spec.beta = weights[f"{name}.LayerNorm.bias"]

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # Every token is of type 0, so that vector is added to the positions once, here.
    encoder.position_encodings.encodings = (
        weights["embeddings.position_embeddings.weight"]
        + weights["embeddings.token_type_embeddings.weight"][0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        projections = [f"{at}.attention.self.{part}" for part in ("query", "key", "value")]
        linear(layer.self_attention.linear[0], *projections)
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    return encoder


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
