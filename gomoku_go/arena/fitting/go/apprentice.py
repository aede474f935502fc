"""Playouts that note how each of their weights bears on where they end."""

import numpy as np

from gomoku_go.games import cells
from gomoku_go.games.go.board import GoBoard
from gomoku_go.knowledge.go import reasons
from gomoku_go.knowledge.go.playout import Playout
from gomoku_go.knowledge.go.tally import Tally
from gomoku_go.knowledge.go.weights import Weights
from gomoku_go.support.arrays import floats, zeros
from gomoku_go.support.rng import Rng

TRAIL = 1 << 18


class Apprentice(Playout):
    """A weight's trail is how often it won a draw, less how often it was expected to.

    Raising it makes playouts with a positive trail likelier. So the trail, times how much
    nearer the truth than usual a playout ended, says which way the weight should go.
    """

    def __init__(self, size: int, seed: int, weights: Weights, slopes: np.ndarray) -> None:
        """`slopes` has those by `anywhere`, then by `nearby`, then by `reasons`."""
        Playout.__init__(self, GoBoard(size, 0), Rng(seed), weights)
        self.tally = Tally(self.go)
        self.moves = zeros(1200)
        self.shape_count = len(weights.anywhere)
        self.slopes = floats(slopes)
        self.trail_weight = np.zeros(TRAIL, np.intc).data
        self.trail_amount = floats(np.zeros(TRAIL))
        self.trail_length = 0
        self.is_noting = False

    def practise(
        self, board: GoBoard, truth: "memoryview[float]", warm_up: int, playouts: int
    ) -> float:
        """Add to `slopes` those of the squared error in ownership, and return that error."""
        self.tally.assume([0.0] * board.point_count, 0, 0)
        for number in range(warm_up + playouts):
            self.go.copy_from(board)
            self.is_noting, self.trail_length = number >= warm_up, 0
            self.play_out(self.moves)
            if self.is_noting:
                gain = self.gain(truth) / playouts
                for index in range(self.trail_length):
                    self.slopes[self.trail_weight[index]] -= gain * self.trail_amount[index]
            self.tally.add(0)
        return float(np.mean((np.array(self.tally.ownerships()) - truth) ** 2))

    def gain(self, truth: "memoryview[float]") -> float:
        gain = 0.0
        for index in range(self.go.point_count):
            owner = self.go.owner(self.go.points[index])
            usual = self.tally.ownership(self.go.points[index])
            gain += (truth[index] - usual) * ((owner & 1) - (owner >> 1) - usual)
        return gain / self.go.point_count

    def take(self, point: int, reason: int) -> int:
        if not self.is_noting or self.trail_length + 2 * cells.MAX_MOVES > TRAIL:
            return point
        self.note(point, reason, 1)
        total = self.anywhere + self.beside + self.diagonal + self.tactical
        for index in range(self.go.empty_count):
            other = self.go.empties[index]
            self.note(other, reasons.NONE, -self.ours(self.patterns.weight[other]) / total)
        for direction in range(8 if self.go.last_move != cells.PASS else 0):
            closeness = reasons.BESIDE + (direction >> 2)
            chance = self.ours(self.nearby(direction)) * self.reason_weight[closeness] / total
            self.note(self.go.last_move + self.patterns.around[direction], closeness, -chance)
        for index in range(self.replies.count):
            chance = self.reply_weight[index] / total
            self.note(self.replies.point[index], self.replies.reason[index], -chance)
        return point

    def note(self, point: int, reason: int, amount: float) -> None:
        shape = self.patterns.shape(point)
        self.extend_trail(shape, amount)
        if reason != reasons.NONE:
            self.extend_trail(2 * self.shape_count + reason, amount)
            if reason <= reasons.DIAGONAL:
                self.extend_trail(self.shape_count + shape, amount)

    def extend_trail(self, weight: int, amount: float) -> None:
        self.trail_weight[self.trail_length] = weight
        self.trail_amount[self.trail_length] = amount
        self.trail_length += 1
