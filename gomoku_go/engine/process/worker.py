"""The engine's process at work: it answers one request at a time."""

import queue
import traceback
from multiprocessing.queues import Queue

from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.lab.runner import Lab
from gomoku_go.engine.opening_play import act_in_opening
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.process import messages
from gomoku_go.engine.process.messages import Reply, Request
from gomoku_go.engine.threat_reader import ThreatReader
from gomoku_go.evaluation.go.dead_stones import dead_stones
from gomoku_go.games.vocabulary import Colour
from gomoku_go.support.i18n import use_language


class Worker:
    def __init__(self, requests: "Queue[Request]", replies: "Queue[Reply]") -> None:
        self._requests = requests
        self._replies = replies
        self._engines: dict[Colour, Engine] = {}  # The latest to think comes last.
        self._analysts: dict[bool, Engine] = {}
        self._lab: Lab | None = None
        self._reader: ThreatReader | None = None
        self._interruption: Request | None = None

    def run(self) -> None:
        while True:
            request, self._interruption = self._interruption or self._requests.get(), None
            if not isinstance(request, messages.Question):
                continue
            try:
                answer = self._answer(request)
            except EngineError as error:
                answer = messages.Failed(request.id, str(error))
            except Exception:  # noqa: BLE001 - the client logs it, and starts a new worker
                answer = messages.Crashed(request.id, traceback.format_exc())
            if self._interruption is None:
                self._replies.put(answer)

    def _answer(self, request: messages.Question) -> Reply:
        match request:
            case messages.Think():
                return self._think(request)
            case messages.TakeStep():
                return self._take_step(request)
            case messages.Explore():
                return self._explore(request)
            case messages.ReadThreats():
                return self._read_threats(request)
            case messages.Compute():
                return messages.Computed(request.id, request.function())
            case messages.FindDeadStones():
                return messages.DeadStones(request.id, dead_stones(request.position))

    def _think(self, request: messages.Think) -> Reply:
        use_language(request.language)
        self._lab = None
        is_analysis = request.is_analysis
        engine = self._analyst_for(request.options) if is_analysis else self._engine_for(request)
        decision = engine.decide(
            request.position,
            lambda snapshot: self._replies.put(messages.Thinking(request.id, snapshot)),
            lambda: self._should_stop(request.id),
            is_analysis=is_analysis,
        )
        return messages.Decided(request.id, decision)

    def _take_step(self, request: messages.TakeStep) -> Reply:
        use_language(request.language)
        self._lab = None
        act = act_in_opening(
            self._engine_for(request),
            request.position,
            request.step,
            lambda snapshot: self._replies.put(messages.Thinking(request.id, snapshot)),
            lambda: self._should_stop(request.id),
        )
        return messages.Acted(request.id, act)

    def _explore(self, request: messages.Explore) -> Reply:
        use_language(request.language)
        if self._lab is None or not self._lab.serves(request.goal):
            self._lab = None  # Free its memory before allocating the next one's.
            self._lab = Lab(request.goal)
        observation = self._lab.pursue(
            request.goal,
            lambda seen: self._replies.put(messages.Exploring(request.id, seen)),
            lambda: self._should_stop(request.id),
        )
        return messages.Explored(request.id, observation)

    def _read_threats(self, request: messages.ReadThreats) -> Reply:
        use_language(request.language)
        self._reader = self._reader or ThreatReader(request.options)
        self._reader.options = request.options
        answer = self._reader.answer(
            request.question,
            request.position,
            lambda answer: self._replies.put(messages.ReadingThreats(request.id, answer)),
            lambda: self._should_stop(request.id),
        )
        return messages.ThreatsRead(request.id, answer)

    def _analyst_for(self, options: EngineOptions) -> Engine:
        """Timed searches and counted ones have a graph each, so that they can take turns."""
        if is_timed := options.playouts is None:
            self._engines.clear()  # It may fill all the memory allowed, as a player's may.
        engine = self._analysts.setdefault(is_timed, Engine(options))
        engine.options = options
        return engine

    def _engine_for(self, request: messages.Think | messages.TakeStep) -> Engine:
        """Two players with the same options share one engine, and so one graph."""
        self._analysts.clear()
        colour = request.position.to_move
        alike = (engine for engine in self._engines.values() if engine.options == request.options)
        engine = next(alike, None) or Engine(request.options, shows_tree=True)
        if colour is next(reversed(self._engines), None):
            self._engines.clear()  # The other side is no computer, or no longer.
        self._engines.pop(colour, None)
        self._engines[colour] = engine
        return engine

    def _should_stop(self, current: int) -> bool:
        try:
            request = self._requests.get_nowait()
        except queue.Empty:
            return False
        if isinstance(request, messages.MoveNow):
            return request.id == current
        self._interruption = request
        return True
