"""The window's end of the engine process. No method here waits for the worker."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Self

from gomoku_go.engine.core import is_compiled
from gomoku_go.engine.lab.experiment import Target
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import messages
from gomoku_go.engine.process.messages import Reply
from gomoku_go.engine.process.worker_process import WorkerProcess
from gomoku_go.engine.threat_questions import ThreatQuestion
from gomoku_go.games.opening_rules import Step
from gomoku_go.games.position import Position
from gomoku_go.support.i18n import _, current_language

_MAX_RESTARTS = 2
_PATIENCE = 10 if is_compiled() else 120  # Seconds of silence, from a worker that reports often.
_LONGEST_WAIT_COUNTED = 0.5  # Between two polls. After that, the whole computer may have slept.


class WorkerFault(NamedTuple):
    """The worker died, hung or raised, and has been replaced."""

    details: str
    """For the log."""
    is_final: bool
    """Whether the request has been given up, after doing the same to other workers."""


class EngineClient:
    """Asks one thing at a time: a new request, or `cancel`, silences the one before it."""

    def __init__(self) -> None:
        self.on_fault: Callable[[WorkerFault], None] = lambda _fault: None
        self._patience = _PATIENCE
        self._started: WorkerProcess | None = None
        self._last_id = 0
        self._pending: messages.Question | None = None
        self._is_hurried = False
        self._restarts = 0
        self._silence = self._polled_at = 0.0

    def start(self) -> None:
        """Start the worker now, so that it is ready. Otherwise the first request starts it."""
        self._started = self._started or WorkerProcess()

    @property
    def _worker(self) -> WorkerProcess:
        self.start()
        assert self._started
        return self._started

    @property
    def busy(self) -> bool:
        """Whether an answer is still to come, so that `poll` is worth calling."""
        return self._pending is not None

    @property
    def pid(self) -> int | None:
        return self._worker.process.pid

    def think(self, position: Position, options: EngineOptions) -> None:
        self._ask(messages.Think(self._last_id + 1, position, options, current_language()))

    def analyse(self, position: Position, options: EngineOptions) -> None:
        language = current_language()
        self._ask(messages.Think(self._last_id + 1, position, options, language, is_analysis=True))

    def take_step(self, position: Position, step: Step, options: EngineOptions) -> None:
        self._ask(messages.TakeStep(self._last_id + 1, position, step, options, current_language()))

    def find_dead_stones(self, position: Position) -> None:
        self._ask(messages.FindDeadStones(self._last_id + 1, position))

    def explore(self, goal: Target) -> None:
        self._ask(messages.Explore(self._last_id + 1, goal, current_language()))

    def read_threats(
        self, question: ThreatQuestion, position: Position, options: EngineOptions
    ) -> None:
        language = current_language()
        self._ask(messages.ReadThreats(self._last_id + 1, question, position, options, language))

    def compute(self, function: Callable[[], object]) -> None:
        self._ask(messages.Compute(self._last_id + 1, function))

    def move_now(self) -> None:
        if self._pending:
            self._is_hurried = True
            self._worker.send(messages.MoveNow(self._pending.id))

    def cancel(self) -> None:
        if self._pending:
            self._pending = None
            self._worker.send(messages.Cancel())

    def poll(self) -> list[Reply]:
        """The replies to the current request that have arrived; stale ones are dropped."""
        arrived = self._started.receive() if self._started else []
        if (request := self._pending) is None:
            return []
        self._time_silence(is_broken=bool(arrived))
        replies = [reply for reply in arrived if reply.id == request.id]
        match replies:
            case [*_earlier, messages.Crashed(traceback=traceback)]:
                return self._recover(request, f"The engine raised an error.\n{traceback}")
            case [*_earlier, last] if isinstance(last, messages.Report):
                return replies
            case [] if trouble := self._trouble():
                return self._recover(request, trouble)
        if replies:
            self._pending = None
        return replies

    def close(self) -> None:
        self._pending = None
        if self._started:
            self._started.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def _ask(self, request: messages.Question) -> None:
        self._last_id, self._restarts, self._is_hurried = request.id, 0, False
        self._send(request)

    def _send(self, request: messages.Question) -> None:
        self._pending, self._silence, self._polled_at = request, 0.0, time.monotonic()
        self._worker.send(request)
        if self._is_hurried:
            self.move_now()

    def _time_silence(self, *, is_broken: bool) -> None:
        before, self._polled_at = self._polled_at, time.monotonic()
        waited = min(self._polled_at - before, _LONGEST_WAIT_COUNTED)
        self._silence = 0.0 if is_broken else self._silence + waited

    def _trouble(self) -> str:
        if (status := self._worker.process.exitcode) is not None:
            return f"The engine ended with status {status}."
        # Each successor gets longer, in case the computer is merely slow.
        if self._silence > self._patience * 2**self._restarts:
            return f"The engine was silent for {self._silence:.0f} s."
        return ""

    def _recover(self, request: messages.Question, trouble: str) -> list[Reply]:
        # A killed process may hold a queue's lock, so its successor gets new queues.
        self._worker.close()
        with suppress(OSError):  # The dead worker then counts as the next to fail.
            self._started = WorkerProcess()
        is_final = self._restarts == _MAX_RESTARTS
        self.on_fault(WorkerFault(f"{trouble.rstrip()}\nIt was asked: {request!r}", is_final))
        if is_final:
            self._pending = None
            return [messages.Failed(request.id, _("The engine keeps stopping unexpectedly."))]
        self._restarts += 1
        self._send(request)
        return []
