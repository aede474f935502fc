"""One search of one position, run in short slices so that it can be watched and stopped."""

import time

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.snapshot import Candidate, Snapshot
from gomoku_go.games.grid import GridBoard
from gomoku_go.games.vocabulary import Colour
from gomoku_go.search.search import Branch, Search

_SLICE_SECONDS = 0.004
_LINES_SHOWN = 12  # Following a line takes time from the search, so the also-rans get none.


class Thought:
    def __init__(
        self, board: GridBoard, search: Search, options: EngineOptions, started: float
    ) -> None:
        self.search = search
        self._board = board
        self._budget = options.playout_limit
        self._started = started
        self._deadline = started + options.time_limit
        self._slice = 2

    @property
    def done(self) -> bool:
        search = self.search
        if not search.iterations:
            return False
        out_of_time = time.perf_counter() >= self._deadline
        return search.iterations >= self._budget or search.solved or out_of_time

    def advance(self) -> None:
        """Search for a few milliseconds."""
        before = time.perf_counter()
        self.search.run(min(self._slice, self._budget - self.search.iterations))
        elapsed = max(time.perf_counter() - before, 1e-6)
        self._slice = max(1, round(self._slice * min(2, _SLICE_SECONDS / elapsed)))

    def snapshot(self) -> Snapshot:
        search = self.search
        branches = search.branches()
        seconds = time.perf_counter() - self._started
        return Snapshot(
            colour=Colour(self._board.to_move),
            candidates=tuple(self._candidate(*ranked) for ranked in enumerate(branches)),
            depth=search.depth,
            visits=search.iterations,
            seconds=seconds,
            speed=search.iterations / max(seconds, 1e-6),
            nodes=search.pool.used(),
            pool_use=search.pool_use,
            table_use=search.table_use,
            transpositions=search.transpositions,
            shared=search.transpositions / max(search.moves_tried, 1),
        )

    def _candidate(self, rank: int, branch: Branch) -> Candidate:
        moves = self.search.line(branch) if rank < _LINES_SHOWN else [branch.move]
        line = tuple(self._board.point_or_pass(move) for move in moves)
        return Candidate(line[0], branch.visits, branch.value, line, branch.proof)
