"""The window's end of the engine process. No method here waits for the worker."""

import multiprocessing
import queue
from multiprocessing.process import BaseProcess
from multiprocessing.queues import Queue
from typing import Self

from gomoku_go.engine import messages, worker
from gomoku_go.engine.experiment import Goal
from gomoku_go.engine.messages import Reply, Request
from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.position import Position
from gomoku_go.support.i18n import _, current_language

_MAX_RESTARTS = 2


class EngineClient:
    """Asks one thing at a time: a new request, or `cancel`, silences the one before it."""

    def __init__(self) -> None:
        self._last_id = 0
        self._pending: messages.Question | None = None
        self._restarts = 0
        self._start()

    @property
    def busy(self) -> bool:
        """Whether an answer is still to come, so that `poll` is worth calling."""
        return self._pending is not None

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def think(self, position: Position, options: EngineOptions) -> None:
        self._ask(messages.Think(self._last_id + 1, position, options, current_language()))

    def find_dead_stones(self, position: Position) -> None:
        self._ask(messages.FindDeadStones(self._last_id + 1, position))

    def explore(self, goal: Goal) -> None:
        self._ask(messages.Explore(self._last_id + 1, goal, current_language()))

    def move_now(self) -> None:
        if self._pending:
            self._requests.put(messages.MoveNow(self._pending.id))

    def cancel(self) -> None:
        if self._pending:
            self._pending = None
            self._requests.put(messages.Cancel())

    def poll(self) -> list[Reply]:
        """The replies to the current request that have arrived; stale ones are dropped."""
        if self._pending and not self._process.is_alive():
            return self._recover(self._pending)
        replies: list[Reply] = []
        while True:
            try:
                reply = self._replies.get_nowait()
            except queue.Empty:
                return replies
            if self._pending and reply.id == self._pending.id:
                replies.append(reply)
                if not isinstance(reply, messages.Thinking | messages.Exploring):
                    self._pending = None

    def close(self) -> None:
        """End the worker at once. It holds nothing that needs saving."""
        self._pending = None
        self._process.kill()
        self._process.join()
        for channel in (self._requests, self._replies):
            channel.cancel_join_thread()
            channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._requests: Queue[Request] = context.Queue()
        self._replies: Queue[Reply] = context.Queue()
        self._process: BaseProcess = context.Process(
            target=worker.serve, args=(self._requests, self._replies), name="engine", daemon=True
        )
        self._process.start()

    def _ask(self, request: messages.Question) -> None:
        self._last_id, self._pending, self._restarts = request.id, request, 0
        self._requests.put(request)

    def _recover(self, request: messages.Question) -> list[Reply]:
        if self._restarts == _MAX_RESTARTS:
            self._pending = None
            return [messages.Failed(request.id, _("The engine keeps stopping unexpectedly."))]
        # A killed process may hold a queue's lock, so its successor gets new queues.
        self.close()
        self._start()
        self._pending = request
        self._restarts += 1
        self._requests.put(request)
        return []
