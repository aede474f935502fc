"""Turns games into what the priors and playouts should learn: where the search's visits went."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gomoku_go.arena.fitting.go.observer import Observer
from gomoku_go.arena.fitting.go.self_play import SelfPlayGame
from gomoku_go.games import cells
from gomoku_go.games.go.board import GoBoard
from gomoku_go.knowledge.go.weights import go_weights

_STALEST = 4  # Deep in a search, ownership is that of some moves earlier, so here too.


@dataclass(frozen=True)
class Lessons:
    """Positions; their candidates one after another; and likewise the ways of their lotteries."""

    point_counts: np.ndarray
    rows: np.ndarray
    shares: np.ndarray
    """For each candidate, 1 + its share of the visits in 254ths."""
    way_counts: np.ndarray
    ways: np.ndarray
    """For each way, its point, shape and reason, and the point's share in 254ths."""


def lessons_of(game: SelfPlayGame, weights: Path) -> Iterator[Lessons]:
    board = GoBoard(game.size, 0)
    observer = Observer(board, go_weights(weights))
    for move in game.opening:
        board.apply(move)
    for number, turn in enumerate(game.turns):
        earlier = game.turns[max(0, number - 1 - turn.move % _STALEST)]
        points, rows = observer.moves([share / 100 for share in earlier.ownership])
        visits = np.zeros(cells.MAX_CELLS)
        for move, count in turn.visits:
            visits[move] = count
        shares = np.rint(254 * visits / visits.sum()).astype(np.uint8)
        ways = observer.lottery()
        if len(points) > 1 and shares[ways[:, 0]].any():
            ways = np.column_stack([ways, shares[ways[:, 0]]])
            yield Lessons(
                np.array([len(points)]), rows, 1 + shares[points], np.array([len(ways)]), ways
            )
        board.apply(turn.move)
