"""A small network that values a gomoku position and ranks its moves, from line patterns.

    point   = relu(sum of six table rows: its four lines, our shapes there, and theirs)
    context = relu(a layer of the point, convolved with the points two steps along its lines)
    summary = relu(a layer of the sum of all points, and the sum and maximum of the contexts)
    value   = sigmoid(two more layers of the summary)
    logit   = (point, context) . policy weights, which are one more layer of the summary

Only empty points count, and only those near a stone have a context. As in NNUE, points are
updated incrementally: a stone changes only those on its four lines. The input is relative to the
side to move, so each side has a Network of its own.
"""

import numpy as np

from gomoku_go.evaluation.gomoku import sizes
from gomoku_go.evaluation.gomoku.features import line_rows, shape_rows
from gomoku_go.evaluation.gomoku.patterns import PatternBoard
from gomoku_go.evaluation.gomoku.vectors import Vectors
from gomoku_go.evaluation.gomoku.weights import Weights
from gomoku_go.games import cells
from gomoku_go.games.gomoku import lines
from gomoku_go.support import native
from gomoku_go.support.arrays import aligned, floats, zeros

SPARE = 3  # Vectors.add_dots may run so far past the end of its lists.


def _rows(count: int) -> memoryview:
    return aligned(np.zeros(count * sizes.WIDTH, np.int16))


class Network:
    def __init__(
        self, patterns: PatternBoard, colour: int, weights: Weights, vectors: Vectors
    ) -> None:
        self.patterns = patterns
        self.board = self.patterns.board
        self.corner = self.board.cell_at(-lines.REACH, 0)  # The cell of the first row's lowest bit.
        self.colour = colour
        self.vectors = vectors
        renju = self.board.renju
        self.role = 1 + colour if renju else native.one_if(self.board.exact[colour])
        self.line_row = line_rows()[(colour - 1) << 16 :].data
        self.shape_row = shape_rows().data
        self.our_rows = sizes.LINE_ROWS
        self.their_rows = sizes.LINE_ROWS + sizes.SHAPE_ROWS
        if renju and colour == cells.BLACK:
            self.our_rows += 2 * sizes.SHAPE_ROWS
        elif renju:
            self.their_rows += 2 * sizes.SHAPE_ROWS

        self.table, self.kernel = weights.table, weights.kernel
        self.context_layer, self.summary_layer = weights.context, weights.summaries[self.role]
        self.hidden_layer, self.policy_layer = weights.hidden, weights.policy
        self.value_layer, self.value_bias = floats(weights.value), weights.value_bias[self.role]

        self.points = _rows(cells.MAX_CELLS)  # By cell.
        self.mixed, self.contexts = _rows(cells.MAX_MOVES), _rows(cells.MAX_MOVES)  # As in `near`.
        self.pooled, self.summary, self.layer = _rows(3), _rows(2), _rows(2)
        self.total, self.context_totals = zeros(sizes.WIDTH), zeros(2 * sizes.WIDTH)
        self.jobs, self.job_count = zeros(cells.MAX_MOVES * (1 + sizes.FEATURES)), 0
        self.near, self.near_count = zeros(cells.MAX_MOVES), 0
        self.chosen, self.dots = zeros(cells.MAX_MOVES + SPARE), zeros(cells.MAX_MOVES + SPARE)
        self.logits = zeros(cells.MAX_CELLS)
        # These have a bit for each cell of each row, as the board's lines do.
        self.seen = zeros(lines.PER_DIRECTION)  # Black's and White's stones at the last refresh.
        self.near_rows = zeros(lines.PER_DIRECTION)
        self.stale = [-1 for _ in range(lines.PER_DIRECTION)]  # From REACH rows below the board.

    def refresh(self) -> None:
        """Bring the summary up to date with the board."""
        self.find_stale_points()
        if self.job_count:
            self.vectors.embed(self.points, self.total, self.table, self.jobs, self.job_count)
            self.find_contexts()
            self.summarise()

    def find_stale_points(self) -> None:
        for row in range(self.board.size):
            black = self.board.bits[cells.BLACK * lines.COUNT + row]
            white = self.board.bits[cells.WHITE * lines.COUNT + row]
            changed = (black ^ self.seen[2 * row]) | (white ^ self.seen[2 * row + 1])
            if changed:
                self.mark_lines_stale(row + lines.REACH, changed)
        self.job_count = 0
        for row in range(self.board.size):
            black = self.board.bits[cells.BLACK * lines.COUNT + row]
            white = self.board.bits[cells.WHITE * lines.COUNT + row]
            were_empty = ~(self.seen[2 * row] | self.seen[2 * row + 1])
            self.add_jobs(row, self.stale[row + lines.REACH] & self.empty_in(row), True)
            self.add_jobs(row, (black | white) & were_empty, False)
            self.seen[2 * row], self.seen[2 * row + 1] = black, white
            self.stale[row + lines.REACH] = 0

    def mark_lines_stale(self, row: int, changed: int) -> None:
        self.stale[row] |= changed
        for distance in range(1, self.patterns.reach + 1):
            aside = changed << distance | changed >> distance
            self.stale[row] |= aside
            self.stale[row - distance] |= changed | aside
            self.stale[row + distance] |= changed | aside

    def empty_in(self, row: int) -> int:
        black = self.board.bits[cells.BLACK * lines.COUNT + row]
        return self.board.bits[row] & ~(black | self.board.bits[cells.WHITE * lines.COUNT + row])

    def add_jobs(self, row: int, columns: int, are_empty: bool) -> None:
        first_cell, count = self.corner + row * self.board.stride, self.job_count
        while columns:
            cell, job = first_cell + native.lowest_bit(columns), count * (1 + sizes.FEATURES)
            columns &= columns - 1
            count += 1
            self.jobs[job] = cell
            for feature in range(sizes.FEATURES):
                self.jobs[job + 1 + feature] = self.row(cell, feature) if are_empty else sizes.ROWS
        self.job_count = count

    def row(self, cell: int, feature: int) -> int:
        """One of an empty point's rows of the table."""
        if feature < lines.DIRECTIONS:
            return self.line_row[self.around(cell * 4 + feature)]
        if feature == lines.DIRECTIONS:
            return self.our_rows + self.row_of_shapes(cell, self.colour)
        return self.their_rows + self.row_of_shapes(cell, cells.BOTH - self.colour)

    def around(self, slot: int) -> int:
        """The four cells on each side of a point, two bits each."""
        start = 2 * (self.board.place_in_line[slot] + lines.REACH - 4)
        window = self.patterns.line[self.board.line_of[slot]] >> start
        return (window & 0xFF) | ((window >> 2) & 0xFF00)

    def row_of_shapes(self, cell: int, colour: int) -> int:
        return self.shape_row[(self.patterns.code[cell] >> 16 * (colour - 1)) & 0xFFFF]

    def find_contexts(self) -> None:
        self.patterns.mark_near(sizes.NEAR, self.near_rows)
        count = 0
        for row in range(self.board.size):
            columns = self.near_rows[row + 2] & self.empty_in(row)
            first_cell = self.corner + row * self.board.stride
            while columns:
                self.near[count] = first_cell + native.lowest_bit(columns)
                count += 1
                columns &= columns - 1
        self.near_count = count
        self.vectors.convolve(
            self.mixed, self.points, self.kernel, self.near, count, self.board.stride
        )
        self.vectors.dense(self.contexts, self.mixed, self.context_layer, count)

    def summarise(self) -> None:
        self.vectors.pool(self.context_totals, self.contexts, self.near_count)
        for unit in range(sizes.WIDTH):
            self.pooled[unit] = self.pooled_sum(self.total[unit])
            self.pooled[sizes.WIDTH + unit] = self.pooled_sum(self.context_totals[unit])
            self.pooled[2 * sizes.WIDTH + unit] = self.context_totals[sizes.WIDTH + unit]
        self.vectors.dense(self.summary, self.pooled, self.summary_layer, 1)

    def pooled_sum(self, total: int) -> int:
        return min((total + sizes.POOLING // 2) // sizes.POOLING, sizes.LARGEST)

    def value(self) -> float:
        """What the side to move can expect, from 0 to 1, as of the last refresh."""
        self.vectors.dense(self.layer, self.summary, self.hidden_layer, 1)
        odds = self.value_bias
        for unit in range(sizes.UNITS):
            odds += self.layer[unit] * self.value_layer[unit]
        return 1 / (1 + native.exp(min(-odds, 50.0)))

    def find_logits(self, moves: list[int], count: int) -> None:
        """Put in `logits`, by cell, how promising each move is, with twice VALUE_BITS."""
        self.vectors.dense(self.layer, self.summary, self.policy_layer, 1)
        native.copy(self.chosen, moves, count)
        native.clear(self.dots, count)
        self.vectors.add_dots(self.dots, self.points, self.chosen, count, self.layer, 0)
        for index in range(count):
            self.logits[moves[index]] = self.dots[index]
        for index in range(self.near_count + SPARE):
            self.chosen[index] = min(index, self.near_count)
        native.clear(self.dots, self.near_count)
        self.vectors.add_dots(
            self.dots, self.contexts, self.chosen, self.near_count, self.layer, sizes.WIDTH
        )
        for index in range(self.near_count):
            self.logits[self.near[index]] += self.dots[index]

    def write_rows(self, rows: memoryview) -> None:
        """Each point's rows of the table, along the rows from A1: the input for training."""
        for index in range(self.board.point_count):
            cell = self.board.points[index]
            is_empty = self.board.colour[cell] == cells.EMPTY
            for feature in range(sizes.FEATURES):
                row = self.row(cell, feature) if is_empty else sizes.ROWS
                rows[index * sizes.FEATURES + feature] = row
