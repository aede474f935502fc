"""One search of one position, run in short slices so that it can be watched and stopped."""

import time

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.pacing import Pacer
from gomoku_go.engine.root_solver import RootSolver
from gomoku_go.engine.snapshot import Candidate, Snapshot
from gomoku_go.engine.tree import Tree
from gomoku_go.engine.tree_snapshot import TreeSnapshot
from gomoku_go.evaluation.go.score_estimate import ScoreEstimate
from gomoku_go.games import cells
from gomoku_go.games.grid import GridBoard
from gomoku_go.games.vocabulary import Colour
from gomoku_go.search.search import Branch, Search
from gomoku_go.support.headroom import MEGABYTE

# Each slice costs some interpreted work. They shorten near the deadline, so as not to overrun it.
_SLICE_SECONDS, _LAST_SLICE_SECONDS = 0.02, 0.004
# With no solver, as at the weak levels, the evaluator looks for a forced win at the root after
# this many iterations, then after four times as many.
_FIRST_READING = 128
_MOST_READING = 100_000  # In positions. That search cannot be interrupted, so it has to be short.
_SLOWEST_READING = 300_000  # Positions a second, on a slow machine.
_SLOWEST_RECLAIMING = 400 * MEGABYTE  # Bytes of the store a second, likewise.
_HURRIED_SECONDS = 0.3
_LINES_SHOWN = 12  # Following a line takes time from the search, so only the best get one.
_TREE_LEAVES, _TREE_DEPTH = 8, 3
_TREE_SHARE = 0.005  # The most of the time that may go to snapshots of the tree.


class SearchRun:
    def __init__(
        self,
        board: GridBoard,
        search: Search,
        options: EngineOptions,
        started: float,
        solver: RootSolver | None = None,
        *,
        shows_tree: bool = False,
    ) -> None:
        self.search = search
        self._board = board
        self._solver = solver
        self.budget = options.playout_limit
        self._started = started
        self._deadline = started + options.time_limit
        self._pacer = Pacer(self.budget, options.least_seconds if options.playouts else 0)
        self._shows_tree = shows_tree
        self._tree: Tree | None = None
        self._next_tree = 0.0
        self._has_advanced = False
        self._slice = 2
        self._next_reading = _FIRST_READING

    @property
    def done(self) -> bool:
        search = self.search
        pause = search.store.size / _SLOWEST_RECLAIMING if search.is_full else 0
        out_of_time = time.perf_counter() + pause >= self._deadline
        return out_of_time or (self._is_finished and self._pacer.is_over)

    @property
    def _is_finished(self) -> bool:
        return (self.search.is_spent or self.search.solved) and not self._is_solvers_turn

    @property
    def _is_ahead_of_pace(self) -> bool:
        pacer = self._pacer
        if pacer.is_over or not self._has_advanced:
            return False
        return self._is_finished or self.search.iterations >= pacer.allowed

    @property
    def _is_solvers_turn(self) -> bool:
        # Until the tree has been searched there may be no move to play.
        return bool(self._solver and self._solver.is_due and self._has_move)

    @property
    def _has_move(self) -> bool:
        return self.search.solved or self.search.iterations > 0

    def advance(self) -> None:
        """Search for a few milliseconds, or else wait as long for the pace."""
        if self._is_ahead_of_pace:
            self._pacer.wait()
            return
        self._has_advanced = True
        if self._solver and self._is_solvers_turn:
            self._solver.advance()
        else:
            self._advance_tree()
        if self._solver:
            self._solver.take_stock()
        else:
            self._read_root()
        if self.search.is_full and not self.done:
            self.search.reclaim()

    def catch_up(self) -> None:
        """Do at once what only the pace has held back, so that hurrying a level is no handicap."""
        if not self._pacer.is_over:
            self._pacer.lift()
            self._deadline = min(self._deadline, time.perf_counter() + _HURRIED_SECONDS)
            while not self.done:
                self.advance()

    def close(self) -> None:
        if self._solver:
            self._solver.close()

    def _advance_tree(self) -> None:
        search = self.search
        pause_at = self._solver.next_turn if self._solver else self._next_reading
        pause_at = min(pause_at, self._pacer.allowed)
        before = time.perf_counter()
        search.advance(max(1, min(self._slice, pause_at - search.iterations)))
        elapsed = max(time.perf_counter() - before, 1e-6)
        seconds = min(max((self._deadline - before) / 8, _LAST_SLICE_SECONDS), _SLICE_SECONDS)
        growth = min(2, seconds / elapsed)
        self._slice = max(1, min(round(self._slice * growth), self.budget))

    def _read_root(self) -> None:
        search = self.search
        if search.solved:
            search.read_root(self._shortening_effort())
        elif search.iterations >= self._next_reading:
            search.read_root(min(search.iterations // 2, _MOST_READING))
            self._next_reading *= 4

    def recall_win(self) -> None:
        """Find last turn's forced win again, since the graph holds only its first move."""
        if self._solver:
            self._solver.recall_win()
        else:
            self.search.read_root(2 * self._shortening_effort())

    def _shortening_effort(self) -> int:
        """What can be spent on finding a shorter win than the one proved."""
        seconds_left = self._deadline - time.perf_counter()
        return int(min(seconds_left * _SLOWEST_READING, 2 * self.budget, _MOST_READING))

    def snapshot(self) -> Snapshot:
        search, solver = self.search, self._solver
        # A move that was tried on another path to this position may break superko on this one.
        branches = [b for b in search.branches() if self._board.why_illegal(b.move) == cells.LEGAL]
        seconds = time.perf_counter() - self._started - self._pacer.waited
        estimate = ScoreEstimate.of(search)
        return Snapshot(
            colour=Colour(self._board.to_move),
            candidates=tuple(self._candidate(*ranked) for ranked in enumerate(branches)),
            depth=max(search.depth, search.reading_depth, solver.depth if solver else 0),
            visits=search.visits,
            seconds=seconds,
            speed=search.iterations / max(seconds, 1e-6),
            nodes=search.store.pool.used(),
            pool_use=search.store.pool_use,
            table_use=search.store.table_use,
            transpositions=search.transpositions,
            shared=search.transpositions / max(search.moves_tried, 1),
            tree_depth=search.depth,
            kept_visits=search.kept_visits,
            positions_read=search.positions_read + (solver.work if solver else 0),
            ownership=estimate.ownership if estimate else None,
            black_lead=estimate.black_lead if estimate else None,
            tree=self._recent_tree() if self._shows_tree else None,
        )

    def _recent_tree(self) -> Tree:
        """The shape of a search changes slowly, so most snapshots share the one before."""
        before = time.perf_counter()
        if self._tree is None or self.done or before >= self._next_tree:
            tree = TreeSnapshot(self.search, self._board.point_or_pass)
            self._tree = tree.take(_TREE_LEAVES, _TREE_DEPTH)
            self._next_tree = before + (time.perf_counter() - before) / _TREE_SHARE
        return self._tree

    def _candidate(self, rank: int, branch: Branch) -> Candidate:
        moves = self._solver and self._solver.line(branch)
        moves = moves or (self.search.line(branch) if rank < _LINES_SHOWN else [branch.move])
        line = tuple(self._board.point_or_pass(move) for move in moves)
        win_rate = self.search.win_rate(branch)
        lead = branch.black_lead
        if lead is not None and self._board.to_move == Colour.WHITE:
            lead = -lead
        return Candidate(
            line[0], branch.visits, win_rate, line, branch.proof, branch.value, branch.prior, lead
        )
