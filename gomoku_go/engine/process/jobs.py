"""The one way to give the engine's process work without waiting for it.

A job is a generator, so it reads from top to bottom although each answer comes later:

    def best_reply(position):
        decision = yield from think(position, options)
        dead = yield from find_dead_stones(position.play(decision.point))

A request that fails raises EngineError in the job.
"""

import math
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar, cast

from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.lab.experiment import Observation, Target
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import messages
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.engine.snapshot import Decision, Snapshot
from gomoku_go.engine.threat_questions import ThreatAnswer, ThreatQuestion
from gomoku_go.games.opening_rules import Act, Step
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point


class _Request(NamedTuple):
    send: Callable[[EngineClient], None]
    watch: Callable[[Any], None] | None = None
    """Takes the reports that come before the answer."""


_Result = TypeVar("_Result")
Job = Generator[_Request, messages.Reply, _Result]


def think(
    position: Position, options: EngineOptions, watch: Callable[[Snapshot], None] | None = None
) -> Job[Decision]:
    reply = yield _Request(lambda client: client.think(position, options), watch)
    assert isinstance(reply, messages.Decided)
    return reply.decision


def analyse(
    position: Position, options: EngineOptions, watch: Callable[[Snapshot], None] | None = None
) -> Job[Decision]:
    """A timed analysis goes on from the last one, even if counted ones have come between."""
    reply = yield _Request(lambda client: client.analyse(position, options), watch)
    assert isinstance(reply, messages.Decided)
    return reply.decision


def take_step(
    position: Position, step: Step, options: EngineOptions, watch: Callable[[Snapshot], None]
) -> Job[Act]:
    """Under an opening rule."""
    reply = yield _Request(lambda client: client.take_step(position, step, options), watch)
    assert isinstance(reply, messages.Acted)
    return reply.act


def find_dead_stones(position: Position) -> Job[frozenset[Point]]:
    reply = yield _Request(lambda client: client.find_dead_stones(position))
    assert isinstance(reply, messages.DeadStones)
    return reply.points


def explore(target: Target, watch: Callable[[Observation], None]) -> Job[Observation]:
    reply = yield _Request(lambda client: client.explore(target), watch)
    assert isinstance(reply, messages.Explored)
    return reply.observation


def read_threats(
    question: ThreatQuestion,
    position: Position,
    options: EngineOptions,
    watch: Callable[[ThreatAnswer], None] | None = None,
) -> Job[ThreatAnswer]:
    reply = yield _Request(lambda client: client.read_threats(question, position, options), watch)
    assert isinstance(reply, messages.ThreatsRead)
    return reply.answer


def compute(function: Callable[[], _Result]) -> Job[_Result]:
    reply = yield _Request(lambda client: client.compute(function))
    assert isinstance(reply, messages.Computed)
    return cast("_Result", reply.result)


class JobRunner:
    """Runs one job at a time. Call `update` whenever `next_update` falls due."""

    def __init__(self, client: EngineClient, clock: Callable[[], float]) -> None:
        self.failure: str | None = None
        """Why the last job failed, in words for the player, unless it caught the error itself."""
        self._client = client
        self._clock = clock
        self._job: Job[None] | None = None
        self._watch: Callable[[Any], None] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def next_update(self) -> float:
        return self._clock() if self.busy else math.inf

    def start(self, job: Job[None]) -> None:
        """The job before it is dropped, and nothing more is heard of that one."""
        self._job, self.failure = job, None
        self._resume(job, next)

    def cancel(self) -> None:
        if self._job:
            self._client.cancel()
        self._job = self.failure = None

    def update(self) -> bool:
        """Pass the engine's replies to the job, and say whether it took any."""
        changed = False
        for reply in self._client.poll() if self._job else ():
            changed |= self._receive(reply)
        return changed

    def _receive(self, reply: messages.Reply) -> bool:
        assert self._job, "an answer is the last reply to its request"
        match reply:
            case (
                messages.Thinking(snapshot=report)
                | messages.Exploring(observation=report)
                | messages.ReadingThreats(answer=report)
            ):
                if self._watch:
                    self._watch(report)
                return self._watch is not None
            case messages.Failed(reason=reason):
                self._resume(self._job, lambda job: job.throw(EngineError(reason)))
            case _:
                self._resume(self._job, lambda job: job.send(reply))
        return True

    def _resume(self, job: Job[None], step: Callable[[Job[None]], _Request]) -> None:
        try:
            send, self._watch = step(job)
        except (StopIteration, EngineError) as end:
            if self._job is job:  # Its last act may have been to start another.
                self._job = None
                self.failure = str(end) if isinstance(end, EngineError) else None
        else:
            send(self._client)
