"""Quick questions about liberties, answered without playing a move."""

from gomoku_go.games import cells
from gomoku_go.games.go.board import GoBoard
from gomoku_go.support.arrays import zeros


class Tactics:
    def __init__(self, board: GoBoard) -> None:
        self.go = board
        self.found = zeros(8)  # The liberties that the last count came upon.
        self.found_count = 0

    def liberties(self, stone: int, enough: int) -> int:
        """Count a chain's liberties into `found`, stopping at `enough` (at most 4)."""
        self.found_count = 0
        self.gather(stone, cells.PASS, enough)
        return min(self.found_count, enough)

    def gather(self, stone: int, taken: int, enough: int) -> None:
        first = stone
        while self.found_count < enough:
            self.gather_around(stone, taken)
            stone = self.go.next_stone[stone]
            if stone == first:
                break

    def gather_around(self, cell: int, taken: int) -> None:
        for direction in range(4):
            near = cell + self.go.side[direction]
            if self.go.colour[near] == cells.EMPTY and near != taken:
                self.add(near)

    def add(self, liberty: int) -> None:
        for index in range(self.found_count):
            if self.found[index] == liberty:
                return
        self.found[self.found_count] = liberty
        self.found_count += 1

    def liberties_after(self, point: int, colour: int, enough: int) -> int:
        """The liberties, up to `enough`, that a stone of `colour` on `point` would have."""
        self.found_count = 0
        self.gather_around(point, point)
        for direction in range(4):
            if self.found_count >= enough:
                break
            near = point + self.go.side[direction]
            if self.go.colour[near] == colour:
                self.gather(near, point, enough)
            elif self.go.colour[near] == cells.BOTH - colour and self.go.in_atari(near):
                self.gather_freed(near, point, colour, enough)
        return min(self.found_count, enough)

    def gather_freed(self, victim: int, point: int, colour: int, enough: int) -> None:
        """Count the captured stones that would touch the chain made on `point`."""
        stone = victim
        while self.found_count < enough:
            for direction in range(4):
                near = stone + self.go.side[direction]
                if near == point or (
                    self.go.colour[near] == colour
                    and self.go.first_side_touching(point, self.go.chain[near]) >= 0
                ):
                    self.add(stone)
            stone = self.go.next_stone[stone]
            if stone == victim:
                break

    def stones_beside(self, point: int, colour: int, only_in_atari: bool) -> int:
        """How many stones there are in the chains of `colour` that touch `point`."""
        total = 0
        for direction in range(4):
            near = point + self.go.side[direction]
            if (
                self.go.colour[near] == colour
                and (not only_in_atari or self.go.in_atari(near))
                and self.go.first_side_touching(point, self.go.chain[near]) == direction
            ):
                total += self.go.chain_size[self.go.chain[near]]
        return total
