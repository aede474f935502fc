"""Turns games into what the network should learn: a value and a policy for each position.

Only the moves are kept, and a position's inputs are worked out each time that it is drawn.
"""

from array import array
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from gomoku_go.evaluation.gomoku.evaluator import GomokuEvaluator
from gomoku_go.evaluation.gomoku.sizes import FEATURES
from gomoku_go.evaluation.gomoku.weights import gomoku_weights
from gomoku_go.games import cells
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.vocabulary import Game, Point
from gomoku_go.training.gomoku.self_play import PROVED_TURNS, SelfPlayGame, Turn

_HINDSIGHT = 0.8  # How much a position's value is taken from what the game went on to show.


class Batch(NamedTuple):
    """By position, and then by point, along the rows from A1."""

    rows: np.ndarray
    roles: np.ndarray
    listed: np.ndarray
    """Whether the point is a candidate."""
    shares: np.ndarray
    """Of the visits. A lost position has none."""
    values: np.ndarray


class _Sample(NamedTuple):
    evaluator: GomokuEvaluator
    moves: list[int]
    """Of the whole game."""
    number: int
    value: float
    visits: "array[int]"
    """Moves and their visits in turn, packed since there are millions."""


class Samples:
    def __init__(self, size: int) -> None:
        self._size = size
        boards = [GomokuBoard(size, rule) for rule in Game.GOMOKU.rules]
        self._evaluators = {b.rule: GomokuEvaluator(b, 0, 0, gomoku_weights()) for b in boards}
        self._cells = [boards[0].cell(Point(x, y)) for y in range(size) for x in range(size)]
        self._samples: list[_Sample] = []

    def __len__(self) -> int:
        return len(self._samples)

    def add(self, game: SelfPlayGame) -> None:
        evaluator, proved = self._evaluators[game.rule], 0
        moves = [turn.move for turn in game.turns]
        for number, (turn, value) in enumerate(zip(game.turns, _values(game.turns), strict=True)):
            is_proved = turn.value in (0, 1)
            proved += is_proved
            if proved <= PROVED_TURNS if is_proved else len(turn.visits) > 1:
                visits = array("i", [each for pair in turn.visits for each in pair])
                self._samples.append(_Sample(evaluator, moves, number, value, visits))

    def batch(self, chosen: np.ndarray, _rng: np.random.Generator) -> Batch:
        """The network is symmetric by construction, so there is no symmetry to draw."""
        count, size = len(chosen), self._size
        rows = np.empty((count, size**2 * FEATURES), np.int16)
        listed = np.zeros((count, cells.MAX_CELLS), np.uint8)
        visits = np.zeros((count, cells.MAX_CELLS), np.float32)
        samples, roles = [self._samples[index] for index in chosen], []
        for row, (evaluator, moves, number, _value, pairs) in enumerate(samples):
            roles.append(evaluator.describe(moves[:number], rows[row].data, listed[row].data))
            visits[row].put(pairs[::2], pairs[1::2])
        is_listed = listed[:, self._cells] > 0
        visits = visits[:, self._cells] * is_listed
        return Batch(
            rows.reshape(count, size, size, FEATURES),
            np.array(roles),
            is_listed,
            visits / visits.sum(1, keepdims=True).clip(min=1),
            np.array([sample.value for sample in samples], np.float32),
        )


def samples_by_size(games: Iterable[SelfPlayGame]) -> dict[int, Samples]:
    by_size: dict[int, Samples] = {}
    for game in games:
        if game.size not in by_size:
            by_size[game.size] = Samples(game.size)
        by_size[game.size].add(game)
    return by_size


def _values(turns: list[Turn]) -> list[float]:
    """Each search's value, corrected by those that followed, as far as the next detour."""
    values: list[float] = []
    for turn in reversed(turns):
        value = turn.value or 0.0
        if values and not turn.detour and 0 < value < 1:
            value += _HINDSIGHT * (1 - values[-1] - value)
        values.append(value)
    return values[::-1]
