"""What crosses the two queues between the window and the worker.

A request carries the whole position, so the worker's tree is only a cache. Any request
but MoveNow ends the one before it, which then gets no further reply.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gomoku_go.engine.lab.experiment import Observation, Target
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.snapshot import Decision, Snapshot
from gomoku_go.engine.threat_questions import ThreatAnswer, ThreatQuestion
from gomoku_go.games.opening_rules import Act, Step
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point
from gomoku_go.support.i18n import ENGLISH


@dataclass(frozen=True)
class Think:
    id: int
    position: Position
    options: EngineOptions
    language: str = ENGLISH
    """The one to give the reason in, should it fail."""
    is_analysis: bool = False
    """Whether only the search is wanted, and no decision to pass or resign."""


@dataclass(frozen=True)
class TakeStep:
    """Of an opening rule."""

    id: int
    position: Position
    step: Step
    options: EngineOptions
    language: str = ENGLISH


@dataclass(frozen=True)
class FindDeadStones:
    id: int
    position: Position


@dataclass(frozen=True)
class Explore:
    """Bring the lab's search to a goal. A seeded search repeats, so a new worker can catch up."""

    id: int
    goal: Target
    language: str = ENGLISH


@dataclass(frozen=True)
class ReadThreats:
    id: int
    question: ThreatQuestion
    position: Position
    options: EngineOptions
    language: str = ENGLISH


@dataclass(frozen=True)
class Compute:
    """Call a function that pickles. It cannot be interrupted, so it must bound its own work."""

    id: int
    function: Callable[[], object]


@dataclass(frozen=True)
class MoveNow:
    id: int


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class Thinking:
    """Sent about ten times a second during a Think, and more often during a TakeStep."""

    id: int
    snapshot: Snapshot


@dataclass(frozen=True)
class Decided:
    id: int
    decision: Decision


@dataclass(frozen=True)
class Acted:
    id: int
    act: Act


@dataclass(frozen=True)
class DeadStones:
    id: int
    points: frozenset[Point]


@dataclass(frozen=True)
class Exploring:
    """Sent a few times a second during an Explore."""

    id: int
    observation: Observation


@dataclass(frozen=True)
class Explored:
    id: int
    observation: Observation


@dataclass(frozen=True)
class ReadingThreats:
    """Sent about ten times a second during a ReadThreats."""

    id: int
    answer: ThreatAnswer


@dataclass(frozen=True)
class ThreatsRead:
    id: int
    answer: ThreatAnswer


@dataclass(frozen=True)
class Computed:
    id: int
    result: object


@dataclass(frozen=True)
class Failed:
    """The request cannot be answered; `reason` is a sentence for the player."""

    id: int
    reason: str


@dataclass(frozen=True)
class Crashed:
    """An error that nobody expected. The client keeps this one to itself."""

    id: int
    traceback: str


Question = Think | TakeStep | FindDeadStones | Explore | ReadThreats | Compute
Request = Question | MoveNow | Cancel
Report = Thinking | Exploring | ReadingThreats
Reply = Report | Decided | Acted | DeadStones | Explored | ThreatsRead | Computed | Failed | Crashed
