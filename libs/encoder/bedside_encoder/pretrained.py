"""A Hugging Face model that someone has named, run by PyTorch. It needs the `baselines` extra."""

import threading
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import numpy as np

from bedside_encoder.encoder import EncoderError, Vectors

Task = Literal["QuestionAnswering", "SequenceClassification"]
_MOST_TOKENS = 384
_BATCH = 8


class Pretrained:
    def __init__(self, name: str, task: Task) -> None:
        """`name` is a hub name or a folder. Blocks. Raises `EncoderError`."""
        if not (find_spec("torch") and find_spec("transformers")):
            raise EncoderError(
                f"the model {name} needs PyTorch, which is optional. In Bedside's folder, run: "
                "pip install '.[baselines]'"
            )
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        folder = Path(name).expanduser()
        if name.startswith(("/", ".", "~")) and not folder.is_dir():
            raise EncoderError(f"there is no folder {name}")
        source = str(folder) if folder.is_dir() else name
        try:
            self._model, loading = getattr(transformers, f"AutoModelFor{task}").from_pretrained(
                source, output_loading_info=True, trust_remote_code=False
            )
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(
                source, trust_remote_code=False
            )
        except Exception as error:
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            raise EncoderError(f"cannot load the model {name}: {cause}") from error
        # The library would fill a missing head with random numbers.
        if loading["missing_keys"]:
            raise EncoderError(f"the model {name} was not trained for {task}")
        self.config = self._model.config
        self.most_tokens: int = min(self.tokenizer.model_max_length, _MOST_TOKENS)
        self._turn = threading.Lock()

    def count_tokens(self, text: str) -> int:
        with self._turn:
            return len(self.tokenizer.tokenize(text))

    def windows(self, *texts: str) -> Any:
        """The last text in overlapping parts that fit the model, each after any first text."""
        with self._turn:
            return self.tokenizer(
                *texts,
                truncation="only_second" if texts[1:] else True,
                max_length=self.most_tokens,
                stride=self.most_tokens // 4,
                return_overflowing_tokens=True,
                return_offsets_mapping=True,
                padding=True,
                return_tensors="pt",
            )

    def run(self, windows: Any, *outputs: str) -> list[Vectors]:
        """Each of the model's named outputs, with a row for each window."""
        import torch

        names = [name for name in self.tokenizer.model_input_names if name in windows]
        try:
            with torch.inference_mode():
                results = [
                    self._model(**{name: windows[name][at : at + _BATCH] for name in names})
                    for at in range(0, len(windows["input_ids"]), _BATCH)
                ]
        except (RuntimeError, IndexError, ValueError) as error:
            raise EncoderError(f"the model failed ({type(error).__name__})") from None
        return [np.concatenate([it[name].float().numpy() for it in results]) for name in outputs]
