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
        # Into a store that is thrown away: an image whose own pack fails its checks is not built.
        subprocess.run(
            [root / "bin" / "bedside", "pack", "ensure", "--data", scratch],
            env=os.environ
            | {"BEDSIDE_CACHE_DIR": str(seed), "BEDSIDE_ENCODER_MODEL": str(encoder)},
            check=True,
        )
    # A second copy of what `built` holds.
    shutil.rmtree(seed / "releases")
    subprocess.run(["chmod", "-R", "a+rX", encoder, seed], check=True)


if __name__ == "__main__":
    bake(Path(sys.argv[1]))
