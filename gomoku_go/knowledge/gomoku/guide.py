"""Leads `full` at gomoku: line patterns give the candidates, their priors and the value."""

from typing import cast

from gomoku_go.games import cells
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.knowledge.gomoku import shapes
from gomoku_go.knowledge.gomoku.patterns import PatternBoard
from gomoku_go.search import marks
from gomoku_go.search.guide import Guide, Tuning
from gomoku_go.support import native
from gomoku_go.support.arrays import zeros

# What making each shape is worth, from DEAD to FIVE.
WORTH = [0.0, 0.0, 0.05, 0.1, 0.3, 0.9, 1.0, 1.1, 1.0, 2.0, 2.3, 1.6, 4.0, 6.0]
DEFENCE = 0.75  # Spoiling a shape, against making it.
TEMPO = 1.5  # The shapes of the side to move, against the other's.
VALUE_SCALE = 0.01
FAR_PRIOR = 0.01  # For a point that the neighbor filter would leave out.


class GomokuGuide(Guide):
    def __init__(self, board: GomokuBoard, seed: int, radius: int) -> None:
        Guide.__init__(self, board, seed)
        self.gomoku = cast("GomokuBoard", self.board)
        self.patterns = PatternBoard(board)
        self.radius = radius
        self.path = zeros(cells.MAX_MOVES)
        self.path_length = 0
        self.first_mover = board.to_move
        self.scratch = zeros(cells.MAX_MOVES)
        self.near_rows = zeros(24)

    def tuning(self) -> Tuning:
        return Tuning(exploration=0.8, first_play=0.1, width=8, repeatable=True)

    def rewind(self) -> None:
        Guide.rewind(self)
        self.path_length = 0

    def play(self, move: int) -> None:
        self.gomoku.play(move)
        self.path[self.path_length] = move
        self.path_length += 1

    def catch_up(self) -> None:
        """Bring the patterns to this position. Descents mostly begin alike, so few stones move."""
        common = 0
        while (
            common < min(self.path_length, self.patterns.placed_count)
            and self.patterns.placed[common] == self.path[common]
        ):
            common += 1
        while self.patterns.placed_count > common:
            self.patterns.take_back()
        for index in range(common, self.path_length):
            self.patterns.place(self.path[index], self.gomoku.colour[self.path[index]])

    def list_moves(self) -> int:
        """Every empty point, unless a threat leaves only a few that do not lose at once."""
        self.catch_up()
        us = self.gomoku.to_move
        them = cells.BOTH - us
        if (
            self.patterns.collect(us, shapes.MAKES_FIVE, self.moves, 0)
            or self.patterns.collect(them, shapes.MAKES_FIVE, self.moves, 0)
            or self.patterns.collect(us, shapes.WINNING_FOUR, self.moves, 0)
        ):
            return 1
        if self.patterns.count(them, shapes.WINNING_FOUR):
            return self.list_defences(us)
        if self.gomoku.stone_count == 0:
            self.moves[0] = self.gomoku.cell_at(self.gomoku.size // 2, self.gomoku.size // 2)
            return 1
        count = 0
        for index in range(self.gomoku.point_count):
            self.moves[count] = self.gomoku.points[index]
            count += native.one_if(self.gomoku.refusal(self.moves[count]) == cells.LEGAL)
        return count

    def list_defences(self, us: int) -> int:
        """Our own fours, and the points where the enemy would make one."""
        count, blocks = 0, 0
        for threat in range(shapes.BARE_FOUR, shapes.MAKES_FIVE):
            count = self.patterns.collect(us, threat, self.moves, count)
            blocks = self.patterns.collect(cells.BOTH - us, threat, self.scratch, blocks)
        for index in range(blocks):
            if self.patterns.threat(self.scratch[index], us) < shapes.BARE_FOUR:
                self.moves[count] = self.scratch[index]
                count += 1
        return count

    def weigh_moves(self, count: int) -> None:
        us = self.gomoku.to_move
        self.mark_near()
        for index in range(count):
            move = self.moves[index]
            worth = self.worth(move, us) + DEFENCE * self.worth(move, cells.BOTH - us)
            prior = native.exp(worth + 0.2 * self.rng.fraction())
            near = (
                self.near_rows[self.gomoku.row_of(move) + 2] >> self.gomoku.column_of(move)
            ) & 32
            self.priors[index] = prior if near else prior * FAR_PRIOR
        self.normalise_priors(count)

    def mark_near(self) -> None:
        """For each row, a bit for each point within `radius` of a stone."""
        for row in range(24):
            self.near_rows[row] = 0 if self.radius else -1
        for row in range(self.gomoku.size):
            near = self.gomoku.bits[160 + row] | self.gomoku.bits[320 + row]
            for _ in range(self.radius):
                near |= (near << 1) | (near >> 1)
            for other in range(row + 2 - self.radius, row + 3 + self.radius):
                self.near_rows[other] |= near

    def worth(self, cell: int, colour: int) -> float:
        made = self.patterns.shapes_at(cell, colour)
        return WORTH[made & 15] + WORTH[made >> 4 & 15] + WORTH[made >> 8 & 15] + WORTH[made >> 12]

    def prove(self) -> int:
        if self.gomoku.winner != cells.EMPTY:
            return 1
        self.catch_up()
        us = self.gomoku.to_move
        if self.patterns.count(us, shapes.MAKES_FIVE):
            return -2
        fives = self.patterns.count(cells.BOTH - us, shapes.MAKES_FIVE)
        if fives > 1:
            return 3
        if fives == 0 and self.patterns.count(us, shapes.WINNING_FOUR):
            return -4
        return marks.UNPROVED

    def evaluate(self) -> float:
        if self.gomoku.is_over():
            return self.gomoku.reward()
        self.catch_up()
        us = self.gomoku.to_move
        lead = 0.0
        for index in range(self.gomoku.point_count):
            ours = self.worth(self.gomoku.points[index], us)
            theirs = self.worth(self.gomoku.points[index], cells.BOTH - us)
            lead += TEMPO * ours * ours - theirs * theirs
        value = 1 / (1 + native.exp(-VALUE_SCALE * lead))
        return value if us == cells.BLACK else 1 - value
