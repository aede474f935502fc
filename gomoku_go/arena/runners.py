"""Runs the engines of a match, each in its own process, so that a crash costs only one game."""

import multiprocessing
import signal
import sys
import threading
from dataclasses import replace
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, NamedTuple, Protocol, TypeVar

from gomoku_go.arena.entrants import UNTIMED_SECONDS, Entrant, OutsideEngine, OwnEngine
from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.levels import search_options
from gomoku_go.engine.opening_play import act_in_opening
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.opening_rules import Act, Step
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.protocols.gomocup.client import GomocupClient
from gomoku_go.protocols.gomocup.limits import Limits
from gomoku_go.protocols.gtp.client import GtpClient
from gomoku_go.protocols.process import EngineFaultError, EngineProcess, crash, short_waits
from gomoku_go.session.averages import SearchTotals
from gomoku_go.support.orphans import exit_with_parent

_STARTING_SECONDS = 20
_SLOWEST_SPEED = 50  # Simulations a second: slower than this is a hang.
_ENDLESS_CLOCK = 2**31 - 1  # The protocol's `time_left` for a match without a limit.

_Client = TypeVar("_Client", GomocupClient, GtpClient)


class Reply(NamedTuple):
    act: Act | None
    """None is a pass."""
    resigns: bool = False
    search: SearchTotals = SearchTotals()
    """Only our own engine tells of it."""


class Runner(Protocol):
    """`begin` and `reply` raise EngineFaultError, or StoppedError once the match is off."""

    def begin(self, rules: Rules, seed: int, /) -> None: ...

    def reply(self, position: Position, step: Step | None, /) -> Reply:
        """A move, or else what the opening rule's `step` asks for."""

    def close(self) -> None:
        """End the engine's process. A later `begin` starts another."""


def runner_for(entrant: Entrant, game: Game, grace: float, stop: threading.Event) -> Runner:
    """`grace` is how many seconds past its limit an engine may take."""
    if isinstance(entrant, OwnEngine):
        return _OwnRunner(entrant, grace, stop)
    return (_GtpRunner if game is Game.GO else _GomocupRunner)(entrant, grace, stop)


class _OutsideRunner(Generic[_Client]):
    """A new process for each game, so that no game depends on the one before."""

    def __init__(self, entrant: OutsideEngine, grace: float, stop: threading.Event) -> None:
        self._entrant = entrant
        self._grace = grace
        self._stop = stop
        self._client: _Client | None = None

    def close(self) -> None:
        if self._client:
            self._client.close()
            self._client = None


class _GtpRunner(_OutsideRunner[GtpClient]):
    def begin(self, rules: Rules, seed: int) -> None:
        self.close()
        self._client = GtpClient(EngineProcess(self._entrant.words(seed), self._stop))
        self._client.start(rules, self._entrant.seconds, _STARTING_SECONDS + self._grace)

    def reply(self, position: Position, _step: Step | None) -> Reply:
        assert self._client, "begin comes first"
        return Reply(*self._client.move(position, self._entrant.time_limit + self._grace))


class _GomocupRunner(_OutsideRunner[GomocupClient]):
    def begin(self, rules: Rules, seed: int) -> None:
        self.close()
        entrant = self._entrant
        limits = Limits(
            timeout_turn=round(entrant.time_limit * 1000),
            timeout_match=0,
            time_left=_ENDLESS_CLOCK,
            max_node=entrant.nodes,
            max_memory=entrant.memory * 2**20,
        )
        self._client = GomocupClient(EngineProcess(entrant.words(seed), self._stop))
        self._client.start(rules, limits, _STARTING_SECONDS + self._grace)

    def reply(self, position: Position, step: Step | None) -> Reply:
        assert self._client, "begin comes first"
        seconds = self._entrant.time_limit + self._grace
        if step:
            return Reply(self._client.act_in_swap2(position, step, seconds))
        return Reply(self._client.move(position, seconds))


class _OwnRunner:
    """One process for all its games, and in it a new Engine for each."""

    def __init__(self, entrant: OwnEngine, grace: float, stop: threading.Event) -> None:
        self._options = entrant.options
        self._grace = grace
        self._stop = stop
        self._worker: tuple[BaseProcess, Connection] | None = None

    def begin(self, rules: Rules, seed: int) -> None:
        if not self._worker:
            self._worker = _start_worker()
            # A first search builds tables, which would use up the time of a quick first move.
            self._ask(replace(self._options, playouts=1, memory=1), _STARTING_SECONDS)
            self._ask((Position(rules), None), _STARTING_SECONDS)
        self._ask(replace(self._options, seed=seed), _STARTING_SECONDS)

    def reply(self, position: Position, step: Step | None) -> Reply:
        answer = self._ask((position, step), _move_time_limit(self._options, position.rules.game))
        if not isinstance(answer, Reply):
            raise EngineFaultError(f"failed: {answer}")
        return answer

    def close(self) -> None:
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            pipe.close()
            self._worker = None

    def _ask(self, request: EngineOptions | tuple[Position, Step | None], seconds: float) -> object:
        assert self._worker, "begin comes first"
        process, pipe = self._worker
        try:
            pipe.send(request)
            next(filter(pipe.poll, short_waits(seconds + self._grace, self._stop)))
            return pipe.recv()
        except (EOFError, OSError):
            process.join(1)
            raise crash(process.exitcode) from None


def _move_time_limit(options: EngineOptions, game: Game) -> float:
    """How many seconds our own engine may take over a move, not counting the grace period."""
    seconds = search_options(options, game).playout_limit / _SLOWEST_SPEED
    if options.is_weakened:  # Deciding whether to pass may take far more than a level's playouts.
        seconds += UNTIMED_SECONDS
    return min(options.time_limit, seconds)


def _start_worker() -> tuple[BaseProcess, Connection]:
    if sys.platform != "win32":
        # The worker inherits this thread's mask, so Ctrl-C cannot break into its imports.
        resource_tracker.ensure_running()  # Its first start would clear the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="engine", daemon=True)
    with theirs:
        process.start()
    return process, ours


def _serve(pipe: Connection) -> None:
    """Options begin a game; a position is answered with a Reply, or with why there is none."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    engine = Engine(EngineOptions())
    try:
        while True:
            request = pipe.recv()
            if isinstance(request, EngineOptions):
                engine = Engine(request)
                pipe.send(None)
            else:
                pipe.send(_reply(engine, *request))
    except (EOFError, ConnectionError):
        return


def _reply(engine: Engine, position: Position, step: Step | None) -> Reply | str:
    try:
        if step:
            return Reply(act_in_opening(engine, position, step))
        decision = engine.decide(position)
    except EngineError as error:
        return str(error)
    return Reply(decision.point, decision.resigns, SearchTotals.of(decision.snapshot))
