"""Put the encoder, and a cache that holds the built starter pack, into the image's folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bedside_encoder.models import converted_model
from bedside_encoder.settings import DEFAULT_MODEL


def bake(root: Path) -> None:
    encoder, seed = root / "encoder", root / "seed"
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(converted_model(DEFAULT_MODEL, Path(scratch)), encoder)
    subprocess.run(
        [root / "bin" / "bedside", "screen", "-"],
        input=b'{"text": "hello"}\n',
        env=os.environ | {"BEDSIDE_CACHE_DIR": str(seed), "BEDSIDE_ENCODER_MODEL": str(encoder)},
        check=True,
    )
    # A second copy of what `built` holds.
    shutil.rmtree(seed / "releases")
    subprocess.run(["chmod", "-R", "a+rX", encoder, seed], check=True)


if __name__ == "__main__":
    bake(Path(sys.argv[1]))
