"""Finds, shortens and spells out wins by continuous fours (VCF) and threats (VCT).

Whatever takes time is a generator, which pauses about twice a millisecond. Effort is counted in
moves made, so that the answers repeat exactly.
"""

import math
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from gomoku_go.evaluation.gomoku.proof_search import ProofSearch
from gomoku_go.evaluation.gomoku.proof_table import ProofTable
from gomoku_go.games import cells
from gomoku_go.games.gomoku.board import GomokuBoard

_Result = TypeVar("_Result")
Steps = Generator[None, None, _Result]

ANY_LENGTH = cells.MAX_MOVES
_STEP = 500
_LINE_EFFORT = 20_000  # For a move of a line whose proof has left the table.


class Win(NamedTuple):
    move: int
    """If the defender is to move, the longest defence, or PASS if all are alike."""
    plies: int


class Solver:
    """Seeks wins for `attacker` in the positions that some `moves` from `board` lead to.

    It works on one question at a time. Solvers of one rule and size may share a table.
    """

    def __init__(
        self, board: GomokuBoard, attacker: int, table: ProofTable, *, fours_only: bool = False
    ) -> None:
        self.search = ProofSearch(board, attacker, table, fours_only)
        self._board = board
        self._attacker = attacker
        self._sought: tuple[list[int], int] | None = None

    @property
    def is_refuted(self) -> bool:
        """Whether the last search has shown that there is no such win as it sought."""
        return self.search.is_finished and not self.search.plies

    def find(
        self,
        moves: Sequence[int] = (),
        within: int = ANY_LENGTH,
        effort: float = math.inf,
        *,
        is_aside: bool = False,
    ) -> Steps[Win | None]:
        """A win in at most `within` plies. `is_aside` says that the first move may not matter.

        If the last search was for the same win and ran out of effort, this one goes on with it.
        """
        search = self.search
        stop = search.work + effort
        if search.is_finished or self._sought != (list(moves), within):
            self._sought = list(moves), within
            search.begin(list(moves), within, is_aside)
        search.run(_STEP)
        while not search.is_finished and search.work < stop:
            yield
            search.run(_STEP)
        return Win(search.move, search.plies) if search.is_finished and search.plies else None

    def shorten(self, win: Win, moves: Sequence[int], effort: float) -> Steps[Win]:
        """The shortest win that the effort finds. If `is_refuted` then, there is none shorter."""
        stop = self.search.work + effort
        while shorter := (yield from self.find(moves, win.plies - 2, stop - self.search.work)):
            win = shorter
            yield
        return win

    def line(self, win: Win, moves: Sequence[int] = (), effort: float = 0) -> Steps[list[int]]:
        """The `moves`, and the win that follows them played out against the longest defence.

        A proof only bounds the length of each branch. `effort` goes to finding the defence that
        truly lasts longest. In a table that is far too small the line may stop short of five.
        """
        line, board = list(moves), self._board.clone()
        for move in moves:
            board.apply(move)
        stop = self.search.work + effort
        step: Win | None = win
        while step:
            move = step.move
            if board.to_move != self._attacker and self.search.work < stop:
                yield from self.find(line, step.plies - 2, (stop - self.search.work) / 2)
                move = (self.is_refuted and self.search.move) or move
            line.append(move or _last_resort(board))
            board.apply(line[-1])
            if board.finished():
                break
            step = yield from self.find(line, step.plies - 1, _LINE_EFFORT)
        return line


def finished(steps: Steps[_Result]) -> _Result:
    """Take all the steps at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: _Result = end.value
        return result


def _last_resort(board: GomokuBoard) -> int:
    """For a defender who has no defence: one end of an open four, or else the nearest point."""
    last = board.point(board.last_move)
    legal = [cell for cell in range(1, board.cell_count) if not board.why_illegal(cell)]
    blocks = [cell for cell in legal if board.blocks_five(cell)]
    return min(blocks or legal, key=lambda cell: math.dist(board.point(cell), last))
