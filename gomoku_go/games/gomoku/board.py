"""The rules of gomoku: five in a row wins, and a board with no move left is a draw."""

from gomoku_go.games import cells, zobrist
from gomoku_go.games.gomoku import lines, windows
from gomoku_go.games.grid import GridBoard
from gomoku_go.games.vocabulary import Rule
from gomoku_go.support import native
from gomoku_go.support.arrays import zeros


class GomokuBoard(GridBoard):
    def __init__(self, size: int, rule: Rule) -> None:
        GridBoard.__init__(self, size)
        self.rule = rule
        self.renju = rule is Rule.RENJU
        # For each colour, whether it needs exactly five, so that an overline does not win.
        self.exact = [False, rule is not Rule.FREESTYLE, rule is Rule.STANDARD]
        self.winner = cells.EMPTY
        self.stone_count = 0
        self.step = [1, self.stride, self.stride + 1, self.stride - 1]
        # A bitboard for each colour and line. EMPTY's has the points that are on the board.
        self.bits = zeros(3 * lines.COUNT)
        self.line_of = zeros(lines.DIRECTIONS * cells.MAX_CELLS)  # At cell * 4 + direction.
        self.place_in_line = zeros(lines.DIRECTIONS * cells.MAX_CELLS)
        # Both again, a byte each for all four directions, so that a move needs only one load.
        self.threads = zeros(cells.MAX_CELLS)
        for index in range(self.point_count):
            cell = self.points[index]
            column, row = self.column_of(cell), self.row_of(cell)
            self.thread(cell, 0, row, column)
            self.thread(cell, 1, column, row)
            self.thread(cell, 2, column - row + size - 1, row)
            self.thread(cell, 3, column + row, row)

    def thread(self, cell: int, direction: int, line: int, place: int) -> None:
        line += direction * lines.PER_DIRECTION
        self.line_of[cell * 4 + direction] = line
        self.place_in_line[cell * 4 + direction] = place
        self.threads[cell] = self.threads[cell] << 16 | line << 8 | place
        self.bits[line] |= lines.CENTRE << place

    def clone(self) -> "GomokuBoard":
        board = GomokuBoard(self.size, self.rule)
        board.copy_from(self)
        return board

    def anchor(self) -> None:
        self.origin = self.clone()

    def rewind(self) -> None:
        self.copy_from(self.origin)

    def copy_from(self, other: "GomokuBoard") -> None:
        native.copy(self.colour, other.colour, self.cell_count)
        native.copy(self.bits, other.bits, 3 * lines.COUNT)
        self.to_move = other.to_move
        self.last_move = other.last_move
        self.winner = other.winner
        self.stone_count = other.stone_count
        self.stone_hash = other.stone_hash

    def set_up(self, stones: dict[int, int], to_move: int) -> bool:
        GridBoard.set_up(self, stones, to_move)
        for cell, colour in stones.items():
            if self.five_direction(cell, colour) >= 0:
                self.winner, self.last_move = colour, cell
        return True

    def play(self, move: int) -> None:
        colour = self.to_move
        self.colour[move] = colour
        self.stone_count += 1
        if self.toggle(move, colour) and self.five_direction(move, colour) >= 0:
            self.winner = colour
        self.last_move = move
        self.to_move = cells.BOTH - colour

    def add_stone(self, cell: int, colour: int) -> None:
        self.colour[cell] = colour
        self.stone_count += 1
        self.toggle(cell, colour)

    def remove_stone(self, cell: int) -> None:
        self.toggle(cell, self.colour[cell])
        self.colour[cell] = cells.EMPTY
        self.stone_count -= 1

    def toggle(self, cell: int, colour: int) -> bool:
        """Return whether a line through `cell` then has five or more in a row, anywhere."""
        threads, starts = self.threads[cell], 0
        self.stone_hash ^= zobrist.STONE[colour * cells.MAX_CELLS + cell]
        for direction in range(lines.DIRECTIONS):
            line = colour * lines.COUNT + (threads >> 16 * direction + 8 & 255)
            stones = self.bits[line] ^ lines.CENTRE << (threads >> 16 * direction & 31)
            self.bits[line] = stones
            pairs = stones & (stones >> 1)
            starts |= pairs & (pairs >> 2) & (stones >> 4)
        return starts != 0

    def window(self, cell: int, direction: int, colour: int) -> int:
        """The stones of `colour` around `cell`; for EMPTY, the points that are on the board."""
        slot = cell * 4 + direction
        line = self.bits[colour * lines.COUNT + self.line_of[slot]]
        return (line >> self.place_in_line[slot]) & lines.WINDOW

    def five_direction(self, cell: int, colour: int) -> int:
        """The direction in which a stone on `cell` makes five, or -1."""
        for direction in range(lines.DIRECTIONS):
            own = self.window(cell, direction, colour) | lines.CENTRE
            if windows.is_five(own, self.exact[colour]):
                return direction
        return -1

    def free_window(self, cell: int, direction: int) -> int:
        black = self.window(cell, direction, cells.BLACK)
        white = self.window(cell, direction, cells.WHITE)
        return self.window(cell, direction, cells.EMPTY) & ~(black | white | lines.CENTRE)

    def foul(self, cell: int) -> int:
        """Why renju forbids Black an empty point, or LEGAL. A five is never forbidden."""
        overlines, fours, busy_lines = 0, 0, 0
        for direction in range(lines.DIRECTIONS):
            friends = self.window(cell, direction, cells.BLACK)
            if friends & (friends - 1):
                own = friends | lines.CENTRE
                if windows.is_five(own, True):
                    return cells.LEGAL
                overlines += native.one_if(windows.is_five(own, False))
                fours += windows.count_fours(own, self.free_window(cell, direction))
                busy_lines += 1
        if overlines:
            return cells.OVERLINE
        if fours > 1:
            return cells.DOUBLE_FOUR
        return cells.DOUBLE_THREE if busy_lines > 1 and self.count_threes(cell) > 1 else cells.LEGAL

    def count_threes(self, cell: int) -> int:
        """Count the true threes: those that an allowed move would turn into a straight four."""
        threes = 0
        self.add_stone(cell, cells.BLACK)
        for direction in range(lines.DIRECTIONS):
            own = self.window(cell, direction, cells.BLACK)
            ways = windows.straight_four_points(own, self.free_window(cell, direction))
            while ways:
                point = cell + (native.lowest_bit(ways) - lines.REACH) * self.step[direction]
                ways &= ways - 1
                if self.five_direction(point, cells.BLACK) < 0 and self.foul(point) == cells.LEGAL:
                    threes += 1
                    break
        self.remove_stone(cell)
        return threes

    def fouls(self) -> dict[int, int]:
        """Each cell that is forbidden to Black, and why."""
        found = {}
        for cell in range(self.cell_count if self.renju else 0):
            if self.colour[cell] == cells.EMPTY and self.foul(cell) != cells.LEGAL:
                found[cell] = self.foul(cell)
        return found

    def blocks_five(self, cell: int) -> bool:
        """Whether it is a legal move, on a point where the opponent would make five."""
        them = cells.BOTH - self.to_move
        return self.why_illegal(cell) == cells.LEGAL and self.five_direction(cell, them) >= 0

    def allows(self, point: int) -> bool:
        """Whether the side to move may play on an empty point."""
        return not self.renju or self.to_move == cells.WHITE or self.foul(point) == cells.LEGAL

    def has_move(self) -> bool:
        if not self.renju or 2 * self.stone_count < self.point_count:
            return self.stone_count < self.point_count
        for index in range(self.point_count):
            if self.colour[self.points[index]] == cells.EMPTY and self.allows(self.points[index]):
                return True
        return False

    def winning_line(self) -> list[int]:
        if self.winner == cells.EMPTY:
            return []
        step = self.step[self.five_direction(self.last_move, self.winner)]
        first = last = self.last_move
        while self.colour[first - step] == self.winner:
            first -= step
        while self.colour[last + step] == self.winner:
            last += step
        return list(range(first, last + 1, step))

    def refusal(self, move: int) -> int:
        if self.is_over():
            return cells.GAME_OVER
        if move == cells.PASS:
            return cells.NO_PASSING
        if self.colour[move] != cells.EMPTY:
            return cells.OFF_BOARD if self.colour[move] == cells.EDGE else cells.OCCUPIED
        return cells.LEGAL if self.allows(move) else self.foul(move)

    def is_over(self) -> bool:
        return self.winner != cells.EMPTY or not self.has_move()

    def reward(self) -> float:
        return 0.5 if self.winner == cells.EMPTY else 1.0 if self.winner == cells.BLACK else 0.0
