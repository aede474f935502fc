"""Which stones are dead, and whether anything is left to play for, judged by playouts."""

from collections.abc import Mapping
from statistics import fmean
from typing import cast

from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.go.counting import chain_at
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.knowledge.go.guide import GoGuide

Ownership = Mapping[Point, float]
"""From 1 where Black always ends up with the point to -1 where White does."""

_PLAYOUT_POINTS = 80_000  # About 1,000 playouts on 9x9, and fewer on boards where they are long.


def ownership(position: Position, seed: int = 0, effort: float = 1) -> Ownership:
    board = cast("GoBoard", position.board())
    playouts = max(2, round(effort * _PLAYOUT_POINTS / board.point_count))
    by_cell = GoGuide(board, seed).ownership(playouts)
    points = (Point(column, row) for row in range(board.size) for column in range(board.size))
    return {point: by_cell[board.cell(point)] for point in points}


def share(owners: Ownership, point: Point, colour: Colour) -> float:
    """Ownership as `colour` sees it."""
    return owners[point] if colour is Colour.BLACK else -owners[point]


def dead_stones(position: Position, owners: Ownership | None = None) -> frozenset[Point]:
    """The chains whose points mostly end up with the other side."""
    owners = owners or ownership(position)
    dead: set[Point] = set()
    unjudged = dict(position.stones)
    while unjudged:
        stone, colour = unjudged.popitem()
        chain = chain_at(position, stone)
        if fmean(share(owners, point, colour) for point in chain) < 0:
            dead |= chain
        for point in chain:
            unjudged.pop(point, None)
    return frozenset(dead)
