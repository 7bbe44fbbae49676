"""Find a model, and keep its converted form."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from bedside_encoder.encoder import EncoderError
from bedside_encoder.settings import DEFAULT_MODEL, DEFAULT_REVISION

FORMAT = 1
MANIFEST = "encoder.json"
TOKENIZER = "sentencepiece.bpe.model"
ORIGINAL_FILES = ("config.json", "model.safetensors", TOKENIZER)


def converted_model(model: str, cache: Path) -> Path:
    """The folder of `model` in int8. The network is used only for a hub name not seen before."""
    folder = Path(model).expanduser()
    if (folder / MANIFEST).is_file():
        return folder
    is_folder = folder.is_dir() or model.startswith(("/", ".", "~"))
    key = _folder_key(folder) if is_folder else f"{model}@{_revision(model)}"
    converted = cache / f"v{FORMAT}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
    if converted.is_dir():
        return converted
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
            if not converted.is_dir():
                _convert(folder if is_folder else _download(model), Path(scratch) / "model")
                (Path(scratch) / "model").rename(converted)
    except OSError as error:
        raise EncoderError(
            f"cannot write to {cache} ({error.strerror}); set BEDSIDE_CACHE_DIR"
        ) from None
    return converted


def _revision(model: str) -> str | None:
    return DEFAULT_REVISION if model == DEFAULT_MODEL else None


def _folder_key(folder: Path) -> str:
    if missing := [name for name in ORIGINAL_FILES if not (folder / name).is_file()]:
        raise EncoderError(f"BEDSIDE_ENCODER_MODEL: {folder} has no {', '.join(missing)}")
    weights = (folder / "model.safetensors").stat()
    return f"{folder.resolve()}:{weights.st_size}:{weights.st_mtime_ns}"


def _download(model: str) -> Path:
    from huggingface_hub import hf_hub_download

    print(f"Fetching the encoder {model}; this happens once.", file=sys.stderr)
    try:
        files = [hf_hub_download(model, name, revision=_revision(model)) for name in ORIGINAL_FILES]
    except Exception as error:
        raise EncoderError(
            f"cannot download the encoder {model} ({type(error).__name__}). Allow access to "
            f"huggingface.co, or copy the model's {', '.join(ORIGINAL_FILES)} into a folder and "
            "set BEDSIDE_ENCODER_MODEL to that folder."
        ) from error
    return Path(files[0]).parent


def _convert(original: Path, out: Path) -> None:
    """In a child process, so that the float weights never count against a server's memory."""
    command = [sys.executable, "-m", "bedside_encoder.conversion", str(original), str(out)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        cause = done.stderr.strip().splitlines()[-1:] or [f"exit status {done.returncode}"]
        raise EncoderError(f"cannot convert the encoder in {original}: {cause[0]}")
