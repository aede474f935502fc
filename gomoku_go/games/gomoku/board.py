"""The rules of gomoku: five or more in a row wins, and a full board is a draw."""

from gomoku_go.games import cells, zobrist
from gomoku_go.games.gomoku import lines
from gomoku_go.games.grid import GridBoard
from gomoku_go.support import native
from gomoku_go.support.arrays import zeros


class GomokuBoard(GridBoard):
    def __init__(self, size: int) -> None:
        GridBoard.__init__(self, size)
        self.winner = cells.EMPTY
        self.stone_count = 0
        self.step = [1, self.stride, self.stride + 1, self.stride - 1]
        # For each colour and line, its stones; under EMPTY, the points that the line has.
        self.bits = zeros(3 * lines.COUNT)
        self.line_of = zeros(lines.DIRECTIONS * cells.MAX_CELLS)  # At cell * 4 + direction.
        self.place_in_line = zeros(lines.DIRECTIONS * cells.MAX_CELLS)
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
        self.bits[line] |= lines.CENTRE << place

    def clone(self) -> "GomokuBoard":
        board = GomokuBoard(self.size)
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
        self.add_stone(move, colour)
        if self.five_direction(move, colour) >= 0:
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

    def toggle(self, cell: int, colour: int) -> None:
        self.stone_hash ^= zobrist.STONE[colour * cells.MAX_CELLS + cell]
        for slot in range(cell * 4, cell * 4 + 4):
            bit = lines.CENTRE << self.place_in_line[slot]
            self.bits[colour * lines.COUNT + self.line_of[slot]] ^= bit

    def window(self, cell: int, direction: int, colour: int) -> int:
        """The stones of `colour` around `cell`; for EMPTY, the points that are on the board."""
        slot = cell * 4 + direction
        line = self.bits[colour * lines.COUNT + self.line_of[slot]]
        return (line >> self.place_in_line[slot]) & lines.WINDOW

    def five_direction(self, cell: int, colour: int) -> int:
        """The direction in which a stone on `cell` makes five, or -1."""
        for direction in range(lines.DIRECTIONS):
            own = self.window(cell, direction, colour) | lines.CENTRE
            pairs = own & (own >> 1)
            # Bits 1 to 5 are where a five that holds the centre can start.
            if pairs & (pairs >> 2) & (own >> 4) & 0b111110:
                return direction
        return -1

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
        return cells.LEGAL

    def is_over(self) -> bool:
        return self.winner != cells.EMPTY or self.stone_count == self.point_count

    def reward(self) -> float:
        return 0.5 if self.winner == cells.EMPTY else 1.0 if self.winner == cells.BLACK else 0.0
