"""The part of the encoder's vocabulary that is shipped. A rarer word falls into smaller pieces."""

import re
from pathlib import Path

from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2

from bedside_encoder.models import ORIGINAL_FILES
from bedside_encoder.settings import DEFAULT_MODEL, DEFAULT_REVISION
from bedside_text import fold

SIZE = 27_500
# Only for its list of English words, which runs from the most to the least common.
_ENGLISH = "google-bert/bert-base-uncased", "vocab.txt"
_SPECIAL = 3
_LETTER = re.compile("▁?[ -~à-ỹ\u3105-\u3129]?")
_CHINESE = re.compile("▁?[\u4e00-\u9fff]+")


def original_model(name: str = DEFAULT_MODEL, revision: str = DEFAULT_REVISION) -> Path:
    files = [hf_hub_download(name, it, revision=revision) for it in ORIGINAL_FILES]
    return Path(files[0]).parent


def english_words() -> list[str]:
    listed = Path(hf_hub_download(*_ENGLISH)).read_text(encoding="utf-8").split()
    return [word for word in listed if re.fullmatch("[a-z]+", word)]


def reduced(original: Path, texts: list[str]) -> tuple[bytes, list[int]]:
    """A SentencePiece model, and the rows of the original embeddings that go with it."""
    model = sentencepiece_model_pb2.ModelProto.FromString(original.read_bytes())
    pieces = SentencePieceProcessor(model_file=str(original))
    wanted = [*range(_SPECIAL), *(it for text in texts for it in pieces.encode(text))]
    wanted += [at for at, entry in enumerate(model.pieces) if _is_basic(entry.piece)]
    wanted += [it for word in english_words() for it in pieces.encode(word)]
    kept = sorted(list(dict.fromkeys(wanted))[:SIZE])
    entries = [model.pieces[at] for at in kept]
    del model.pieces[:]
    model.pieces.extend(entries)
    # The encoder's ids are SentencePiece's plus one.
    return model.SerializeToString(), [0, *(at + 1 for at in kept)]


def _is_basic(piece: str) -> bool:
    if _CHINESE.fullmatch(piece):
        return fold(piece) == piece and "?" not in piece.lstrip("▁").encode(
            "gb2312", "replace"
        ).decode("gb2312")
    return bool(_LETTER.fullmatch(piece)) and fold(piece) == piece
