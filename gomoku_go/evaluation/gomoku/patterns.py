"""A gomoku board that knows, for each empty point, what either colour would make there."""

import numpy as np

from gomoku_go.evaluation.gomoku import shapes
from gomoku_go.evaluation.gomoku.shape_tables import shape_table, threat_bits, threat_table
from gomoku_go.games import cells
from gomoku_go.games.gomoku import lines
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.support import native
from gomoku_go.support.arrays import zeros

EACH_BYTE = 0x0101_0101_0101_0101
ALL_EDGE = 0x3FFF_FFFF_FFFF_FFFF
WORD = 1  # The header types it as 64 bits, so that it can be shifted that far.
CROWDED = 12  # With fewer empty points, renju may soon forbid Black all of them.


class PatternBoard:
    """Stones go on with `place` and come off, last first, with `take_back`.

    A point's *code* holds its eight shapes, four bits each: Black's four directions, then
    White's. A stone changes only the codes on its four lines, and each change is logged
    so that it can be undone. This is the search's hottest code, so it has hardly a branch.
    """

    def __init__(self, board: GomokuBoard) -> None:
        self.board = GomokuBoard(board.size, board.rule)
        black_exact, white_exact = self.board.exact[cells.BLACK], self.board.exact[cells.WHITE]
        self.reach = lines.REACH if black_exact else lines.REACH - 1
        self.shape_of = shape_table(
            self.reach, black_exact=black_exact, white_exact=white_exact
        ).data
        self.threat_of = threat_table().data
        self.line = [ALL_EDGE for _ in range(lines.COUNT)]  # Two bits a cell.
        self.code = zeros(cells.MAX_CELLS)
        self.threat_bit = threat_bits().data
        # For each colour and cell, a byte with its threat's bit. It is read eight cells at a time.
        threatened = np.ones(3 * cells.MAX_CELLS, np.uint8)
        self.threatened, self.threat_words = threatened.data, threatened.view(np.uint64).data
        self.word_count = self.board.points[board.point_count - 1] // 8 + 1
        self.present = 0  # The bits of the threats that are anywhere: Black's byte, then White's.
        self.present_before = zeros(cells.MAX_MOVES)
        self.log = np.zeros(41 * cells.MAX_MOVES, np.uint64).data
        self.log_length = 0
        self.log_marks = zeros(cells.MAX_MOVES)
        self.placed = zeros(cells.MAX_MOVES)
        self.placed_count = 0
        for index in range(board.point_count):
            self.flip_lines(self.board.points[index], cells.EDGE)
        for index in range(board.point_count):
            for direction in range(lines.DIRECTIONS):
                self.reshape(self.board.points[index], direction, lines.CENTRE)
        for stone, colour in board.stones().items():
            self.log_length = self.placed_count = 0
            self.place(stone, colour)
        self.log_length = self.placed_count = 0

    def place(self, cell: int, colour: int) -> None:
        self.log_marks[self.placed_count] = self.log_length
        self.placed[self.placed_count] = cell
        self.present_before[self.placed_count] = self.present
        self.placed_count += 1
        self.board.add_stone(cell, colour)
        self.flip_lines(cell, colour)
        self.change(cell, 0)
        for direction in range(lines.DIRECTIONS):
            self.reshape(cell, direction, self.reached(cell, direction))
        self.present = self.threats_of(cells.BLACK) | self.threats_of(cells.WHITE) << 8

    def reached(self, cell: int, direction: int) -> int:
        """A window of the empty points whose shapes a stone on `cell` can change."""
        in_reach = ((2 << 2 * self.reach) - 1) << (lines.REACH - self.reach)
        return self.board.free_window(cell, direction) & in_reach

    def take_back(self) -> None:
        self.placed_count -= 1
        cell = self.placed[self.placed_count]
        self.flip_lines(cell, self.board.colour[cell])
        self.board.remove_stone(cell)
        mark = self.log_marks[self.placed_count]
        for index in range(mark, self.log_length):
            entry = self.log[index]
            cell, black, white = entry & 0xFFFF, (entry >> 16) & 0xFF, (entry >> 24) & 0xFF
            self.recode(cell, entry >> 32, black, white)
        self.log_length = mark
        self.present = self.present_before[self.placed_count]

    def flip_lines(self, cell: int, content: int) -> None:
        for slot in range(cell * 4, cell * 4 + 4):
            shift = 2 * (self.board.place_in_line[slot] + lines.REACH)
            self.line[self.board.line_of[slot]] ^= (WORD * content) << shift

    def reshape(self, cell: int, direction: int, points: int) -> None:
        """Look up anew the shapes in one direction, for a window of points around `cell`."""
        slot, half, step = cell * 4 + direction, 2 * self.reach, self.board.step[direction]
        line, side = self.line[self.board.line_of[slot]], (1 << half) - 1
        start = 2 * self.board.place_in_line[slot] - half
        while points:
            offset = native.lowest_bit(points)
            points &= points - 1
            point, window = cell + (offset - lines.REACH) * step, line >> (start + 2 * offset)
            both = self.shape_of[(window & side) | ((window >> 2) & (side << half))]
            code = self.code[point] & ~(0x000F000F << 4 * direction)
            self.change(point, code | ((both | both << 12) & 0x000F000F) << 4 * direction)

    def change(self, cell: int, code: int) -> None:
        """The threats are logged too, since looking them up again would often miss the cache."""
        black = self.threatened[cells.BLACK * cells.MAX_CELLS + cell]
        white = self.threatened[cells.WHITE * cells.MAX_CELLS + cell]
        self.log[self.log_length] = (
            cell | (black | white << 8 | (WORD * self.code[cell]) << 16) << 16
        )
        self.log_length += 1
        self.recode(cell, code, self.threat_bit[code & 0xFFFF], self.threat_bit[code >> 16])

    def recode(self, cell: int, code: int, black: int, white: int) -> None:
        self.code[cell] = code
        self.threatened[cells.BLACK * cells.MAX_CELLS + cell] = black
        self.threatened[cells.WHITE * cells.MAX_CELLS + cell] = white

    def threats_of(self, colour: int) -> int:
        bits = 0
        for word in range(self.word_count):
            bits |= self.threat_word(colour, word)
        bits |= bits >> 32
        bits |= bits >> 16
        return (bits | bits >> 8) & 0xFF

    def threat_word(self, colour: int, word: int) -> int:
        return self.threat_words[colour * (cells.MAX_CELLS >> 3) + word]

    def shapes_at(self, cell: int, colour: int) -> int:
        """The four shapes that `colour` would make on `cell`, four bits each."""
        return (self.code[cell] >> 16 * (colour - 1)) & 0xFFFF

    def threat(self, cell: int, colour: int) -> int:
        return self.threat_of[self.shapes_at(cell, colour)]

    def can_make(self, colour: int, threat: int) -> bool:
        """Whether there is a point where `colour` would make `threat`, which may not be QUIET."""
        return (self.present >> (8 * (colour - 1) + threat)) & 1 != 0

    def count(self, colour: int, threat: int) -> int:
        """How many such points there are."""
        if not self.can_make(colour, threat):
            return 0
        counts = 0  # One in each byte.
        for word in range(self.word_count):
            counts += (self.threat_word(colour, word) >> threat) & EACH_BYTE
        count = 0
        for byte in range(8):
            count += (counts >> 8 * byte) & 0xFF
        return count

    def collect(self, colour: int, threat: int, found: list[int], count: int) -> int:
        """Add those points to the `count` already in `found`; return the new count."""
        if self.can_make(colour, threat):
            for word in range(self.word_count):
                bits = self.threat_word(colour, word) & (EACH_BYTE << threat)
                while bits:
                    found[count] = 8 * word + (native.lowest_bit(bits) >> 3)
                    count += 1
                    bits &= bits - 1
        return count

    def allows(self, cell: int, colour: int) -> bool:
        """Whether `colour` may play on an empty point. Few points need renju's full test."""
        if not self.board.renju or colour == cells.WHITE:
            return True
        if self.threat(cell, colour) < shapes.DOUBLE_THREE:
            others = self.shapes_at(cell, colour) ^ (shapes.OVERLINE * 0x1111)
            if others & 0xF and others & 0xF0 and others & 0xF00 and others & 0xF000:
                return True
        return self.board.foul(cell) == cells.LEGAL

    def find(self, colour: int, threat: int) -> int:
        """A point where `colour` is allowed to make `threat`, or NO_MOVE."""
        if self.can_make(colour, threat):
            for word in range(self.word_count):
                bits = self.threat_word(colour, word) & (EACH_BYTE << threat)
                while bits:
                    cell = 8 * word + (native.lowest_bit(bits) >> 3)
                    if self.allows(cell, colour):
                        return cell
                    bits &= bits - 1
        return cells.NO_MOVE

    def collect_defences(self, us: int, found: list[int], count: int) -> int:
        """Add every move that might stop the enemy making a winning four.

        Those are the points where it would make any four, and fours of our own.
        """
        if self.board.renju and self.any_move_may_defend(us, found, count):
            return self.collect_allowed(us, found, count)
        first = count
        for threat in range(shapes.WINNING_FOUR, shapes.BARE_FOUR - 1, -1):
            count = self.collect(cells.BOTH - us, threat, found, count)
        blocks = count
        for threat in range(shapes.WINNING_FOUR, shapes.BARE_FOUR - 1, -1):
            count = self.collect(us, threat, found, count)
        kept = first
        for index in range(first, count):
            move = found[index]
            if index < blocks or self.threat(move, cells.BOTH - us) < shapes.BARE_FOUR:
                found[kept] = move
                kept += native.one_if(self.allows(move, us))
        return kept

    def any_move_may_defend(self, us: int, scratch: list[int], first: int) -> bool:
        """Renju has two defences that need not touch the four.

        Black may run out of moves, which draws. And if Black's four is allowed only because
        one of two threes is false, a White stone elsewhere may make that three real.
        """
        if us == cells.BLACK:
            return self.black_may_run_out()
        for index in range(first, self.collect(cells.BLACK, shapes.WINNING_FOUR, scratch, first)):
            if self.open_threes(scratch[index]) < 2 and self.allows(scratch[index], cells.BLACK):
                return False
        return True

    def black_may_run_out(self) -> bool:
        return self.board.renju and self.board.point_count - self.board.stone_count < CROWDED

    def open_threes(self, cell: int) -> int:
        """How many open threes Black would make on `cell`, false ones included."""
        count = 0
        for direction in range(lines.DIRECTIONS):
            shape = (self.shapes_at(cell, cells.BLACK) >> 4 * direction) & 15
            count += native.one_if(shapes.OPEN_THREE <= shape <= shapes.FREE_THREE)
        return count

    def collect_allowed(self, colour: int, found: list[int], count: int) -> int:
        for index in range(self.board.point_count):
            point = self.board.points[index]
            if self.board.colour[point] == cells.EMPTY and self.allows(point, colour):
                found[count] = point
                count += 1
        return count

    def mark_near(self, radius: int, near: list[int]) -> None:
        """For each row from two below the board, a bit for each cell so near a stone."""
        native.clear(near, self.board.size + 4)
        for row in range(self.board.size):
            stones = self.board.bits[cells.BLACK * lines.COUNT + row]
            stones |= self.board.bits[cells.WHITE * lines.COUNT + row]
            for _ in range(radius):
                stones |= (stones << 1) | (stones >> 1)
            for other in range(row + 2 - radius, row + 3 + radius):
                near[other] |= stones
