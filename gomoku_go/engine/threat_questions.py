"""Three questions about a gomoku position, and what an answer to each holds.

Is there a forced win? What does the opponent threaten? Which moves defend?
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import reduce

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point


class ThreatQuestion(StrEnum):
    WIN = "win"
    THREAT = "threat"
    """The opponent's win, if the side to move were to pass."""
    DEFENCES = "defences"


@dataclass(frozen=True)
class ProvedWin:
    winner: Colour
    moves: int
    """The most that the winner needs, the five included."""
    by_fours: bool
    """Whether it is a VCF. Otherwise it is a VCT."""
    line: tuple[Point, ...]
    """From the winner's first move to the five, against the longest defence."""
    is_shortest: bool
    """Whether it is proved that no win of its kind is quicker."""

    @property
    def kind(self) -> str:
        return "VCF" if self.by_fours else "VCT"

    def forbidden_block(self, position: Position) -> Point | None:
        """The point of the five, if Black leaves it open because it is forbidden."""
        if self.winner is Colour.BLACK or len(self.line) < 3:
            return None
        before = reduce(Position.play, self.line[:-2], position.with_turn(self.winner))
        return self.line[-1] if self.line[-1] in before.forbidden else None


@dataclass(frozen=True)
class Finding:
    win: ProvedWin | None = None
    is_final: bool = False
    """Whether more time would change nothing. With no `win`, there is then no VCF and no VCT."""


@dataclass(frozen=True)
class ThreatAnswer:
    question: ThreatQuestion
    finding: Finding = field(default_factory=Finding)
    """The win asked for. For the defences, it is the threat."""
    defences: Mapping[Point, Finding] = field(default_factory=dict)
    """The opponent's win after each legal move tried so far. A move with none holds."""
    untried: int = 0
    """How many legal moves are not in `defences` yet."""
    progress: float = 0.0
    """The share of the limit that is spent, from 0 to 1."""
    positions_read: int = 0
    seconds: float = 0.0

    @property
    def holding(self) -> list[Point]:
        return [point for point, finding in self.defences.items() if not finding.win]

    @property
    def is_final(self) -> bool:
        findings = self.finding, *self.defences.values()
        return not self.untried and all(finding.is_final for finding in findings)
