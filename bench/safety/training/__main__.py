"""Train the models that ship with the safety service, on the built-in examples alone.

python -m bench.safety.training encoder|languages
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from bedside_packs.pack import STARTER, Pack
from bedside_packs.safety import read_examples
from bedside_safety import languages, tuned

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("model", choices=("encoder", "languages"))
model = parser.parse_args().model
pack = Pack(STARTER)
examples = list(read_examples(pack, "base"))
with tempfile.TemporaryDirectory() as scratch:
    made = Path(scratch) / model
    if model == "encoder":
        from bench.safety.training.tuning import tune

        tune(examples, made)
    else:
        from bench.safety.training.spelling import fit_spelling

        fit_spelling([*examples, *read_examples(pack, "base", "languages")], made)
    folder = tuned.FOLDER if model == "encoder" else languages.FOLDER
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(made, folder, copy_function=shutil.copyfile)
