import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from bedside_encoder import EncoderError
from bedside_encoder.local import LocalEncoder
from bedside_encoder.models import ORIGINAL_FILES, converted_model
from bedside_encoder.settings import DEFAULT_MODEL, DEFAULT_REVISION
from bedside_packs.safety import read_examples
from bedside_serving.settings import CacheSettings
from tests.support.bert import ReferenceEncoder

ODD = ["", " ", "😀", "好" * 300, "a " * 22, "a " * 23]


@pytest.fixture(scope="module")
def original():
    files = [hf_hub_download(DEFAULT_MODEL, it, revision=DEFAULT_REVISION) for it in ORIGINAL_FILES]
    return Path(files[0]).parent


@pytest.fixture(scope="module")
def texts(starter):
    examples = [example.text for example in read_examples(starter, "base", "calibration")]
    return [*random.Random(0).sample(examples, 40), *ODD]


def opened_offline(tmp_path, **settings):
    script = (
        "import sys, bedside_encoder as it\n"
        "try: print(it.open_encoder().identity)\n"
        "except it.EncoderError as error: sys.exit(str(error))"
    )
    empty = {"HF_HUB_CACHE": tmp_path / "hub", "BEDSIDE_CACHE_DIR": tmp_path / "cache"}
    env = os.environ | {"HF_HUB_OFFLINE": "1", "BEDSIDE_ENCODER_MODEL": ""} | empty | settings
    return subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)


def test_every_vector_is_within_a_hundredth_of_the_float_model(encoder, original, texts):
    reference = ReferenceEncoder(original)
    expected = np.array([reference.vector(text) for text in texts])
    assert (encoder.encode(texts) * expected).sum(axis=1).min() >= 0.99


def test_a_vector_has_the_same_bits_alone_batched_and_from_any_thread(encoder, texts):
    with ThreadPoolExecutor(3) as threads:
        alone = np.concatenate(list(threads.map(lambda text: encoder.encode([text]), texts)))
    assert np.array_equal(alone, encoder.encode(texts))


def test_text_that_cannot_be_stored_still_gets_a_unit_vector(encoder):
    assert np.linalg.norm(encoder.encode(["a\x00b\ud800"])) == pytest.approx(1)


def test_a_model_folder_needs_no_network_and_is_converted_once(encoder, original, tmp_path):
    opened = opened_offline(tmp_path, BEDSIDE_ENCODER_MODEL=original)
    assert opened.stdout.strip() == encoder.identity
    (weights,) = tmp_path.glob("cache/encoders/*/model.bin")
    written = weights.stat().st_mtime_ns
    assert converted_model(str(original), tmp_path / "cache" / "encoders") == weights.parent
    assert weights.stat().st_mtime_ns == written
    assert converted_model(str(weights.parent), tmp_path / "unused") == weights.parent


def test_a_failed_download_says_what_to_do(tmp_path):
    error = opened_offline(tmp_path).stderr
    assert "cannot download" in error
    assert "set BEDSIDE_ENCODER_MODEL to that folder" in error
    assert "Traceback" not in error


def test_a_folder_without_a_model_names_what_it_lacks(tmp_path):
    with pytest.raises(EncoderError, match=r"has no config\.json, model\.safetensors"):
        converted_model(str(tmp_path), tmp_path / "cache")


def test_a_damaged_conversion_says_how_to_get_a_new_one(tmp_path):
    (tmp_path / "encoder.json").write_text("{")
    with pytest.raises(EncoderError, match="delete it to convert it again"):
        LocalEncoder(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="only there has each thread a priority")
def test_the_models_threads_give_way_and_its_caller_does_not():
    def priorities():
        found = {}
        for task in Path("/proc/self/task").iterdir():
            with suppress(ProcessLookupError):
                found[task] = os.getpriority(os.PRIO_PROCESS, int(task.name))
        return found

    folder = converted_model(DEFAULT_MODEL, CacheSettings.load().cache_dir / "encoders")
    before, own = priorities(), os.nice(0)
    encoder = LocalEncoder(folder, threads=3)
    assert len(encoder.encode(["wound"])) == 1
    new = [nice for task, nice in priorities().items() if task not in before]
    assert new.count(min(own + 10, 19)) >= 3
    assert os.nice(0) == own
