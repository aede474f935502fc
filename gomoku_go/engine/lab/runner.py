"""The worker's end of the lab: the ordinary search, run phase by phase or at full speed."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.evaluators import make_evaluators
from gomoku_go.engine.lab.experiment import (
    SUM_PICKS,
    Experiment,
    Iteration,
    Observation,
    SearchPhase,
    Target,
    Use,
)
from gomoku_go.engine.lab.sum_game import DEFAULT_PLAYOUTS, play_sum_game
from gomoku_go.engine.options import MAX_PLAYOUTS, EngineOptions
from gomoku_go.engine.player import as_engine_errors
from gomoku_go.engine.tree import Line, Play
from gomoku_go.engine.tree_snapshot import TreeSnapshot
from gomoku_go.evaluation.gomoku.random_evaluator import RandomGomokuEvaluator
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.sum_game import SumBoard, number_of
from gomoku_go.games.vocabulary import Point
from gomoku_go.search.evaluator import Evaluator
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.search.tracer import listed_moves
from gomoku_go.support.headroom import MEGABYTE
from gomoku_go.support.i18n import _

SUM_BUDGETS = (5, DEFAULT_PLAYOUTS)
_MEMORY = 64
_LEAVES, _DEPTH = 12, 4
_SLICE_SECONDS = 0.01
_REPORT_SECONDS = 0.25
_PHASES = len(SearchPhase)


class Lab:
    @as_engine_errors()
    def __init__(self, target: Target) -> None:
        self._run = target.run
        self._experiment = experiment = target.experiment
        self._name: Callable[[int], Play] = number_of
        self._neighbors = frozenset[Point]()
        options = EngineOptions(
            experiment.algorithm,
            MAX_PLAYOUTS,
            memory=_MEMORY,
            seed=experiment.seed,
            neighbors=experiment.neighbors,
            exploration=experiment.exploration,
        )
        evaluator = self._evaluator(experiment, options)
        store = Store(options.algorithm, evaluator.params(), _MEMORY * MEGABYTE, MAX_PLAYOUTS)
        self._search = Search(store, [evaluator], batches=False)
        self._tracer = self._search.tracer()
        if experiment.exploration is not None:
            self._search.set_exploration(experiment.exploration)
        self._iteration: Iteration | None = None
        self._slice = 1
        budgets = () if experiment.position else SUM_BUDGETS
        self._picks: dict[int, list[int]] = {budget: [] for budget in budgets}
        self._sum_games = self._play_sum_games(options)

    def serves(self, target: Target) -> bool:
        return target.run == self._run

    def pursue(
        self, target: Target, watch: Callable[[Observation], None], should_stop: Callable[[], bool]
    ) -> Observation:
        """`watch` is called a few times a second, and `should_stop` far more often."""
        next_report = time.perf_counter() + _REPORT_SECONDS / 4
        while (self._advance(target) or next(self._sum_games, False)) and not should_stop():
            if time.perf_counter() >= next_report:
                watch(self._observe(target.opened))
                next_report = time.perf_counter() + _REPORT_SECONDS
        return self._observe(target.opened)

    def _evaluator(self, experiment: Experiment, options: EngineOptions) -> Evaluator:
        if experiment.position is None:
            return Evaluator(SumBoard(SUM_PICKS), experiment.seed)
        if experiment.position.outcome:
            raise EngineError(_("The game is over."))
        board = experiment.position.board()
        self._name = board.point_or_pass
        if isinstance(board, GoBoard):
            board.resume()
        if isinstance(board, GomokuBoard):
            near = listed_moves(RandomGomokuEvaluator(board, 0, experiment.neighbors))
            self._neighbors = frozenset(map(board.point, near))
        return make_evaluators(board, options, experiment.seed)[0]

    def _play_sum_games(self, options: EngineOptions) -> Iterator[bool]:
        """A pick at a time, so that a request need not wait for the games."""
        for budget, picks in self._picks.items():
            for number in play_sum_game(replace(options, playouts=budget)):
                picks.append(number)
                yield True

    @property
    def _unfinished(self) -> Iteration | None:
        iteration = self._iteration
        return iteration if iteration and iteration.phase is not SearchPhase.BACKUP else None

    @property
    def _steps(self) -> int:
        unfinished = self._unfinished
        return _PHASES * self._search.iterations + (unfinished.phase if unfinished else 0)

    def _advance(self, target: Target) -> bool:
        """Work for a moment, unless there is nothing to do."""
        left = target.steps - self._steps
        if left <= 0 or (self._search.solved and not self._unfinished):
            return False
        whole = (left - target.traced) // _PHASES
        if self._unfinished:
            self._iteration = self._go_on(self._unfinished)
        elif whole:
            self._iteration = None
            self._run_slice(whole)
        else:
            self._iteration = self._select()
        return True

    def _run_slice(self, most: int) -> None:
        count, before = min(most, self._slice), time.perf_counter()
        self._search.run(count)
        elapsed = max(time.perf_counter() - before, 1e-6)
        self._slice = max(1, round(count * min(2, _SLICE_SECONDS / elapsed)))

    def _select(self) -> Iteration:
        if self._search.is_full:
            self._search.reclaim()
        forks, line = tuple(self._tracer.select()), self._line()
        names = {rival.move: self._name(rival.move) for fork in forks for rival in fork.rivals}
        number, table_full = self._search.iterations + 1, self._tracer.table_full()
        return Iteration(
            number, SearchPhase.SELECTION, line, forks, len(line), names, 0, table_full
        )

    def _go_on(self, iteration: Iteration) -> Iteration:
        tracer = self._tracer
        iteration = replace(iteration, phase=SearchPhase(iteration.phase + 1))
        if iteration.phase is SearchPhase.EXPANSION:
            added = tracer.expand()
            table_full = tracer.table_full()
            return replace(iteration, added=added, line=self._line(), table_full=table_full)
        if iteration.phase is SearchPhase.SIMULATION:
            simulation = tracer.simulate()
            moves = (*simulation.moves, *simulation.policy)
            names = {**iteration.names, **{move: self._name(move) for move in moves}}
            return replace(iteration, simulation=simulation, names=names)
        return replace(iteration, updates=tuple(tracer.back_up()))

    def _line(self) -> Line:
        return tuple(self._name(self._search.store.pool.move[n]) for n in self._tracer.nodes())

    def _observe(self, opened: Line) -> Observation:
        search, iteration = self._search, self._iteration
        store, is_sum = search.store, self._experiment.position is None
        counts_early = self._unfinished and store.algorithm.is_graph
        tree = TreeSnapshot(search, self._name).take(
            4**SUM_PICKS + 1 if is_sum else _LEAVES,
            _DEPTH,
            [opened, iteration.line] if iteration else [opened],
            self._tracer.nodes() if counts_early else (),
        )
        return Observation(
            experiment=self._experiment,
            steps=self._steps,
            tree=tree,
            iteration=iteration,
            depth=search.depth,
            transpositions=search.transpositions,
            solved=search.solved and not self._unfinished,
            exploration=self._tracer.exploration(),
            pool=Use(store.pool.used(), store.pool.capacity - 1),
            table=Use(store.table.used(), store.table.limit),
            best=tuple(self._name(branch.move) for branch in search.branches()[:1]),
            neighbors=self._neighbors,
            sum_games={budget: tuple(picks) for budget, picks in self._picks.items()},
        )
