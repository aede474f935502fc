"""The engine as a player: it thinks about a position and decides what to do."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from gomoku_go.engine import levels, manners
from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.guides import make_guides
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.snapshot import Decision, Snapshot
from gomoku_go.engine.thought import Thought
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.knowledge.weight_files import WeightsError
from gomoku_go.search.guide import Guide
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE
from gomoku_go.support.i18n import _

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


class Engine:
    """It keeps what it has learned from one move to the next; `options` may change between."""

    def __init__(self, options: EngineOptions, *, shows_tree: bool = False) -> None:
        self.options = options
        self._shows_tree = shows_tree
        self._store: Store | None = None
        self._store_serves: object = None
        self._yardstick = 0
        self._was_solved = False

    @as_engine_errors()
    def decide(
        self,
        position: Position,
        watch: Callable[[Snapshot], None] | None = None,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> Decision:
        """`watch` is called about ten times a second, and `should_stop` far more often."""
        seed = random.getrandbits(32) if self.options.seed is None else self.options.seed
        thought = self._begin(position, seed)
        next_snapshot = time.perf_counter() + _SNAPSHOT_SECONDS / 2
        if self._was_solved:
            thought.recall_win()
        with thought.search.running(thought.budget):
            thought.advance()
            while not (thought.done or should_stop()):
                thought.advance()
                if watch and time.perf_counter() >= next_snapshot:
                    next_snapshot = time.perf_counter() + _SNAPSHOT_SECONDS
                    watch(thought.snapshot())
        snapshot = thought.snapshot()
        self._was_solved = thought.search.solved
        if position.rules.game is Game.GO:
            decide = manners.decide_routinely if thought.search.is_confined else manners.decide
            return decide(position, snapshot, seed)
        return Decision(snapshot.candidates[0].point, resigns=False, snapshot=snapshot)

    def _begin(self, position: Position, seed: int) -> Thought:
        started = time.perf_counter()
        if position.outcome:
            raise EngineError(_("The game is over."))
        options = levels.search_options(self.options, position.rules.game)
        with suppress(MemoryError):
            return self._set_up(position, options, seed, started)
        self._store = None  # Without it, and the other threads' tables, a search may yet fit.
        return self._set_up(position, replace(options, threads=1), seed, started)

    def _set_up(
        self, position: Position, options: EngineOptions, seed: int, started: float
    ) -> Thought:
        board = position.board()
        if isinstance(board, GoBoard):
            board.resume()
        guides = make_guides(board, options, seed, self._yardstick)
        focus = levels.focus_on(position, options, guides[0], seed)
        if focus.only or focus.needs_care:
            self._store = None  # Last turn's graph was grown from other moves.
        if focus.needs_care:
            options = levels.careful_options(self.options)
            guides = make_guides(board, options, seed, self._yardstick)
        self._yardstick = guides[0].yardstick()
        search = Search(self._store_for(position.rules, options, guides[0]), guides)
        if focus.only:
            search.confine(focus.only)
        return Thought(board, search, options, started, shows_tree=self._shows_tree)

    def _store_for(self, rules: Rules, options: EngineOptions, guide: Guide) -> Store:
        settings = options.algorithm, options.memory, options.neighbors, options.weights
        purpose = rules, settings, options.level, guide.yardstick()
        iterations = options.most_iterations
        if not (self._store and self._store_serves == purpose and self._store.suits(iterations)):
            self._store = None  # The cap would not hold while both existed.
            self._store = Store(
                options.algorithm, guide.tuning(), options.memory * MEGABYTE, iterations
            )
            self._store_serves = purpose
        return self._store
