"""Leads `full` at Go: playouts and priors that capture, save stones and keep their eyes."""

from gomoku_go.games import cells
from gomoku_go.games.go.board import GoBoard
from gomoku_go.knowledge.go.random_guide import RandomGoGuide
from gomoku_go.knowledge.go.tactics import Tactics
from gomoku_go.search.guide import Tuning
from gomoku_go.support.arrays import float_zeros

LARGEST_SACRIFICE = 5  # Stones given up to kill an eye; a larger shape lives anyway.
BY_LINE = [0.3, 0.6, 1.2, 1.2]  # Priors by distance from the edge.


class GoGuide(RandomGoGuide):
    def __init__(self, board: GoBoard, seed: int) -> None:
        RandomGoGuide.__init__(self, board, seed)
        self.tactics = Tactics(self.go)

    def tuning(self) -> Tuning:
        return Tuning(exploration=0.15, expand_after=4, amaf_equivalence=2000, amaf_prior=20)

    def list_moves(self) -> int:
        self.moves[0] = cells.PASS
        count = 1
        for index in range(self.go.empty_count):
            if self.is_candidate(self.go.empties[index]):
                self.moves[count] = self.go.empties[index]
                count += 1
        return count

    def weigh_moves(self, count: int) -> None:
        for index in range(count):
            move = self.moves[index]
            self.priors[index] = 0.05 if move == cells.PASS else self.promise(move)
        self.normalise_priors(count)

    def promise(self, point: int) -> float:
        us, last = self.go.to_move, self.go.last_move
        column, row = self.go.column_of(point), self.go.row_of(point)
        far = self.go.size - 1
        promise = BY_LINE[min(column, row, far - column, far - row, 3)]
        if last != cells.PASS:
            distance = abs(column - self.go.column_of(last)) + abs(row - self.go.row_of(last))
            promise *= 1 + 4.0 / distance
        if self.tactics.stones_beside(point, cells.BOTH - us, True):
            promise *= 10
        if self.tactics.liberties_after(point, us, 2) < 2:
            promise *= 0.1
        elif self.tactics.stones_beside(point, us, True):
            promise *= 10
        return promise

    def play_out(self) -> None:
        self.go.passes = 0  # Dead stones may remain after two passes; playing on finds them.
        while self.go.passes < 2 and self.playout_length < self.longest_playout:
            move = self.urgent_move()
            if move == cells.PASS:
                move = self.sound_random_move()
            self.note(move)
            self.go.place(move)

    def urgent_move(self) -> int:
        """Capture the last stone played, or save a chain that it has put in atari."""
        last, us = self.go.last_move, self.go.to_move
        if last == cells.PASS:
            return cells.PASS
        if self.go.in_atari(last) and self.go.can_place(self.go.last_liberty(last)):
            return self.go.last_liberty(last)
        for direction in range(4):
            near = last + self.go.side[direction]
            if self.go.colour[near] == us and self.go.in_atari(near):
                escape = self.go.last_liberty(near)
                if self.go.can_place(escape) and self.tactics.liberties_after(escape, us, 2) > 1:
                    return escape
        return cells.PASS

    def sound_random_move(self) -> int:
        us = self.go.to_move
        remaining = self.go.empty_count
        while remaining:
            index = self.rng.below(remaining)
            point = self.go.empties[index]
            if self.is_candidate(point) and (
                self.tactics.liberties_after(point, us, 2) > 1
                or self.tactics.stones_beside(point, us, False) < LARGEST_SACRIFICE
            ):
                return point
            remaining -= 1
            self.set_aside(index, remaining)
        return cells.PASS

    def ownership(self, playouts: int) -> list[float]:
        """For each cell, from 1 if Black ends up with it every time to -1 if White does."""
        totals = float_zeros(cells.MAX_CELLS)
        for turn in range(playouts):
            self.rewind()
            if turn & 1:
                self.go.place(cells.PASS)  # Either side may have the first word.
            self.play_out()
            for index in range(self.go.point_count):
                owner = self.go.owner(self.go.points[index])
                totals[self.go.points[index]] += (owner & 1) - (owner >> 1)
        return [total / playouts for total in totals]
