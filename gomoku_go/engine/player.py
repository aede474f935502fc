"""The engine as a player: it thinks about a position and decides what to do."""

import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace

from gomoku_go.engine import levels, pass_resign
from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.evaluators import make_evaluators
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.root_solver import SolverMemory
from gomoku_go.engine.search_run import SearchRun
from gomoku_go.engine.snapshot import Decision, Snapshot
from gomoku_go.evaluation.go.network.inference import go_network
from gomoku_go.evaluation.weight_files import WeightsError
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Move, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.evaluator import Evaluator
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE
from gomoku_go.support.i18n import _

Bans = Mapping[Move, int]
"""For how many plies of a search of Go each of these moves may not be played."""

_NO_BANS: Bans = {}
_SNAPSHOT_SECONDS = 0.1


@contextmanager
def as_engine_errors() -> Iterator[None]:
    """Turns what can go wrong in any search into a message for the player."""
    try:
        yield
    except WeightsError as error:
        raise EngineError(str(error)) from None
    except MemoryError:
        raise EngineError(_("There is not enough memory for even the smallest search.")) from None


@dataclass(frozen=True)
class _Turn:
    position: Position
    seed: int
    bans: Bans
    watch: Callable[[Snapshot], None] | None
    should_stop: Callable[[], bool]
    started: float
    verdict: Decision | None = None
    """At a weak level of Go, what a proper search would do."""


class Engine:
    """It keeps what it has learned from one move to the next; `options` may change between."""

    def __init__(self, options: EngineOptions, *, shows_tree: bool = False) -> None:
        self.options = options
        self._shows_tree = shows_tree
        self._store: Store | None = None
        self._store_serves: object = None
        self._value_scale = 0
        self._was_solved = False
        self._solver_memory = SolverMemory()
        self._judge: Engine | None = None

    @as_engine_errors()
    def decide(
        self,
        position: Position,
        watch: Callable[[Snapshot], None] | None = None,
        should_stop: Callable[[], bool] = lambda: False,
        bans: Bans = _NO_BANS,
        *,
        is_analysis: bool = False,
    ) -> Decision:
        """`watch` is called about ten times a second, and `should_stop` far more often.

        An analysis takes the search's best move, as weighing a pass costs a short search.
        """
        if position.outcome:
            raise EngineError(_("The game is over."))
        game = position.rules.game
        if game is Game.GO:
            go_network()  # Loading it is not to come out of the first move's time.
        seed = random.getrandbits(32) if self.options.seed is None else self.options.seed
        turn = _Turn(position, seed, bans, watch, should_stop, time.perf_counter())
        if game is Game.GO and self.options.is_weakened and not bans:
            return self._decide_with_judge(turn)
        snapshot = self._search(turn)
        if game is Game.GO and not (bans or is_analysis):
            return pass_resign.decide(position, snapshot, seed)
        return Decision(snapshot.candidates[0].point, resigns=False, snapshot=snapshot)

    def _decide_with_judge(self, turn: _Turn) -> Decision:
        """A weak level at Go never resigns, so that its opponent gets to capture and to count."""
        options = levels.judge_options(replace(self.options, least_seconds=0))
        self._judge = self._judge or Engine(options, shows_tree=self._shows_tree)
        self._judge.options = options
        verdict = self._judge.decide(turn.position)
        if verdict.point is None:
            return replace(verdict, resigns=False)
        snapshot = self._search(replace(turn, verdict=verdict))
        return Decision(snapshot.candidates[0].point, resigns=False, snapshot=snapshot)

    def _search(self, turn: _Turn) -> Snapshot:
        run = self._begin(turn)

        def snapshot() -> Snapshot:
            own = run.snapshot()
            return own.judged_by(turn.verdict.snapshot) if turn.verdict else own

        next_snapshot = time.perf_counter() + _SNAPSHOT_SECONDS / 2
        if self._was_solved:
            run.recall_win()
        with run.search.running(run.budget):
            run.advance()
            while not (run.done or turn.should_stop()):
                run.advance()
                if turn.watch and time.perf_counter() >= next_snapshot:
                    next_snapshot = time.perf_counter() + _SNAPSHOT_SECONDS
                    turn.watch(snapshot())
            run.catch_up()
        self._was_solved = run.search.solved
        with closing(run):
            return snapshot()

    def _begin(self, turn: _Turn) -> SearchRun:
        options = levels.search_options(self.options, turn.position.rules.game)
        if turn.bans:
            algorithm = options.algorithm if options.algorithm.is_graph else Algorithm.FULL
            options, self._store = replace(options, algorithm=algorithm, level=None), None
        with suppress(MemoryError):
            return self._set_up(turn, options)
        self._store = None  # Without the old store, and on one thread, a search may still fit.
        return self._set_up(turn, replace(options, threads=1))

    def _set_up(self, turn: _Turn, options: EngineOptions) -> SearchRun:
        position, board = turn.position, turn.position.board()
        if isinstance(board, GoBoard):
            board.resume()
        evaluators = make_evaluators(board, options, turn.seed, self._value_scale)
        self._value_scale = evaluators[0].value_scale()
        noticed = levels.noticed_moves(position, options, evaluators[0], turn.verdict, turn.seed)
        if noticed:
            self._store = None  # Last turn's graph was grown from other moves.
        search = Search(self._store_for(position.rules, options, evaluators[0]), evaluators)
        if options.exploration is not None:
            search.set_exploration(options.exploration)
        if noticed:
            search.restrict_root(noticed)
        for move, plies in turn.bans.items():
            search.ban(move.colour, board.cell(move.point), plies)
            self._store_serves = None  # The next search must not inherit a graph with gaps.
        solver = self._solver_memory.solver_for(position, search, options)
        return SearchRun(board, search, options, turn.started, solver, shows_tree=self._shows_tree)

    def _store_for(self, rules: Rules, options: EngineOptions, evaluator: Evaluator) -> Store:
        settings = options.algorithm, options.memory, options.neighbors, options.weights
        purpose = rules, settings, options.level, evaluator.value_scale()
        iterations = options.most_iterations
        if not (self._store and self._store_serves == purpose and self._store.suits(iterations)):
            self._store = None  # The cap would not hold while both existed.
            self._store = Store(
                options.algorithm, evaluator.params(), options.memory * MEGABYTE, iterations
            )
            self._store_serves = purpose
        return self._store
