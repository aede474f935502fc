"""Go's fitted weights, in the form that the playouts and the priors compute with."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np

from gomoku_go.knowledge.go import reasons, rows
from gomoku_go.knowledge.go.shapes import shapes
from gomoku_go.knowledge.weight_files import load_weights
from gomoku_go.support.assets import asset_path

_SHAPE_COUNT = rows.PLAIN - rows.SHAPE
# The playouts' are logarithms.
PLAYOUT_SHAPES = {
    "anywhere": (_SHAPE_COUNT,),
    "nearby": (_SHAPE_COUNT,),
    "reasons": (reasons.COUNT,),
}
PRIOR_SHAPES = {"table": (rows.COUNT, rows.WIDTH), "output": (rows.WIDTH,)}
_USUAL_TICKETS = 2048
_MOST_TICKETS = 2**22  # A whole board of them adds up within 31 bits.
_LARGEST = 20


class Weights:
    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        bounded = {
            name: np.clip(a, -_LARGEST, _LARGEST).astype(float) for name, a in arrays.items()
        }
        self.anywhere = _tickets(bounded["anywhere"])
        self.nearby = _tickets(bounded["anywhere"] + bounded["nearby"])
        self.reasons = np.exp(bounded["reasons"])
        self.table = np.rint(bounded["table"] * rows.SCALE).astype(np.int16).ravel()
        self.output = bounded["output"] / rows.SCALE


def _tickets(logarithms: np.ndarray) -> np.ndarray:
    """For each shape, Black's tickets in the lower 32 bits and White's in the upper."""
    tickets = np.clip(_USUAL_TICKETS * np.exp(logarithms), 1, _MOST_TICKETS).astype(np.longlong)
    for_black: np.ndarray = tickets * shapes().playable
    both: np.ndarray = for_black | for_black[shapes().swapped] << 32
    return both


@lru_cache(maxsize=4)
def go_weights(path: Path | None = None) -> Weights:
    path = path or asset_path("weights", "go.npz")
    return Weights(load_weights(path, PLAYOUT_SHAPES | PRIOR_SHAPES))
