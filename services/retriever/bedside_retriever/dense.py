"""The passages' vectors, in FAISS."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_retriever.passages import Rows

EXACT_UP_TO = 20_000
"""Past this many passages, only the nearest clusters are searched, at a byte a dimension."""
_FILE = "vectors.faiss"
_CLUSTERS = 256
_PROBED = 20
_BATCH = 4096


class DenseIndex:
    def __init__(self, folder: Path) -> None:
        self._index: Any = faiss.read_index(str(folder / _FILE))

    @staticmethod
    def write(passages: Sequence[str], encoder: Encoder, folder: Path) -> None:
        index: Any
        if len(passages) <= EXACT_UP_TO:
            vectors = encoder.encode(passages) if passages else np.empty((0, 1), dtype=np.float32)
            index = faiss.IndexFlatIP(vectors.shape[1])
            index.add(vectors)
        else:
            # A fixed number of clusters, trained on a fixed number of rows, keeps the build linear.
            rows = np.random.default_rng(0).choice(len(passages), EXACT_UP_TO // 2, replace=False)
            sample = encoder.encode([passages[row] for row in rows])
            layout = f"IVF{_CLUSTERS},SQ8"
            index = faiss.index_factory(sample.shape[1], layout, faiss.METRIC_INNER_PRODUCT)
            index.cp.min_points_per_centroid = 1
            index.train(sample)
            index.nprobe = _PROBED
            index.make_direct_map()
            for start in range(0, len(passages), _BATCH):
                index.add(encoder.encode(passages[start : start + _BATCH]))
        faiss.write_index(index, str(folder / _FILE))

    def nearest(self, vector: Vectors, count: int, *, among: Rows | None = None) -> Rows:
        """Best first."""
        parameters = None
        if among is not None:
            allowed = np.zeros(self._index.ntotal, dtype=bool)
            allowed[among] = True
            bits = np.packbits(allowed, bitorder="little")
            # The stubs of FAISS lack the forms that keep `bits` alive during the search.
            untyped: Any = faiss
            parameters = untyped.SearchParametersIVF(
                sel=untyped.IDSelectorBitmap(bits), nprobe=_PROBED
            )
        _, rows = self._index.search(vector[None], count, params=parameters)
        return np.asarray(rows[rows >= 0], dtype=np.int32)

    def vectors(self, rows: Rows) -> Vectors:
        return np.asarray(self._index.reconstruct_batch(rows.astype(np.int64)), dtype=np.float32)
