"""What the Go network makes of a position, with no search."""

from functools import cache
from typing import NamedTuple, cast

import numpy as np

from gomoku_go.evaluation.go.ladders import LadderReader
from gomoku_go.evaluation.go.network.inference import go_network
from gomoku_go.evaluation.go.network.planes import Planes, unpacked
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point


class Prediction(NamedTuple):
    """All as the side to move sees it."""

    policy: dict[Point | None, float]
    ownership: dict[Point, float]
    lead: float


def predict(position: Position) -> Prediction:
    size = position.rules.size
    ladders, points = _tools(size)
    bits = np.zeros(size * size, np.int32)
    Planes(cast("GoBoard", position.board()), ladders).write(bits.data, 0)
    logits, ownership, values = go_network().run(unpacked(bits.reshape(1, size, size)))
    shares = np.exp(logits[0] - logits[0].max())
    return Prediction(
        dict(zip([*points, None], (shares / shares.sum()).tolist(), strict=True)),
        dict(zip(points, np.tanh(ownership[0]).tolist(), strict=True)),
        float(values[0, 0]),
    )


@cache
def _tools(size: int) -> tuple[LadderReader, list[Point]]:
    return LadderReader(size), [Point(column, row) for row in range(size) for column in range(size)]
