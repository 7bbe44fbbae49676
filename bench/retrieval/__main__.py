"""Train the retriever's reader and fit its calibrations, on the starter pack and `messages/`.

The calibrations are fitted on messages and topics that the reader never learns, as a hospital's own
pack will be. No evaluation data is read.
"""

import shutil
import tempfile
from pathlib import Path

from bedside_encoder import open_encoder
from bedside_encoder.memory import VectorMemory
from bedside_packs.pack import STARTER, Pack
from bedside_packs.vocabulary import load_vocabulary
from bedside_retriever import reader
from bench.retrieval.cases import Cases, is_held, is_unseen
from bench.retrieval.fitting import calibrate
from bench.retrieval.tuning import Tuning
from bench.retrieval.turns import Corpus

corpus, encoder = Corpus(), VectorMemory(open_encoder(), size=200_000)
terms = [term for each in load_vocabulary(Pack(STARTER)).concepts.values() for term in each]
tuning = Tuning(corpus, encoder, terms)
tuning.learn(
    [item for item in corpus.items if not is_unseen(item.topic)],
    [turn for turn in corpus.turns if not is_held(turn)],
    [turn for turn in corpus.phrasings if not is_held(turn)],
    passes=4,
)
with tempfile.TemporaryDirectory() as scratch:
    trained = Path(scratch) / "reader"
    tuning.save(trained)
    cases = Cases(corpus, encoder, reader.Reader.load(trained))
    for tuned in (True, False):
        calibrate(list(cases.searches(tuned)), list(cases.follow_ups(tuned))).save(tuned)
    shutil.rmtree(reader.FOLDER, ignore_errors=True)
    shutil.copytree(trained, reader.FOLDER, copy_function=shutil.copyfile)
