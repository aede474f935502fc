"""The searches that judge a whole game: a glance at each position, then a long look at a few.

`questions` is a generator, so the plan reads from top to bottom although every answer comes
later, from another process.
"""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Move, Point, Rules
from gomoku_go.records.tree import Node
from gomoku_go.session.hinted import was_hinted
from gomoku_go.session.review.cursor import Line
from gomoku_go.session.review.judging import Estimate, TurningPoint, is_surprising, judge

_GLANCES_SHARE = 0.6  # Of the progress bar.
_LOOKS_AT_A_SUSPECT = 3
_BETTER_MOVES_TRIED = 3


@dataclass(frozen=True)
class Effort:
    """Playouts for each kind of search, so that a game is judged alike on every computer."""

    glance: int
    long_look: int

    @classmethod
    def usual(cls, rules: Rules) -> "Effort":
        glance = 10_000 if rules.game is Game.GOMOKU else max(800, 240_000 // rules.size**2)
        return cls(glance, 8 * glance)


class Question(NamedTuple):
    position: Position
    playouts: int


class Analysis:
    """What has been found is kept, so one that was cancelled goes on where it stopped."""

    def __init__(self, game: Game, effort: Effort) -> None:
        self.estimates: dict[Node, Estimate] = {}
        self.turning_points: dict[Node, TurningPoint] = {}
        self.progress = 0.0
        self.looking_closer = False
        self._game = game
        self._effort = effort
        self._looks_left = 0
        self._looked_at: set[Node] = set()
        self._examined: set[Node] = set()
        self._finished: set[Node] = set()

    def covers(self, line: Line) -> bool:
        return line.nodes[-1] in self._finished

    def questions(self, line: Line) -> Generator[Question, Estimate, None]:
        """Send each question's answer back in."""
        stops = [node for node in line.nodes if _changes_position(node)]
        self.progress, self.looking_closer = 0.0, False
        for done, node in enumerate(stops):
            self.progress = _GLANCES_SHARE * done / len(stops)
            if node not in self.estimates:
                position = line.position(line.index_of[node])
                self.estimates[node] = yield from _ask(position, self._effort.glance)
        self.progress, self.looking_closer = _GLANCES_SHARE, True
        # Last first: the engine then knows how each line turned out, and a long look that
        # changes an estimate passes the suspicion on to the move before.
        while suspects := self._suspects(stops):
            self._looks_left = _LOOKS_AT_A_SUSPECT * len(suspects)
            yield from self._examine(line, *suspects[-1])
        self._finished.add(line.nodes[-1])

    def _suspects(self, stops: list[Node]) -> list[tuple[Node, Move, Node]]:
        game, estimates = self._game, self.estimates
        return [
            (earlier, node.move, node)
            for earlier, node in pairwise(stops)
            if node.move
            and not node.setup
            and node not in self._examined
            and is_surprising(game, node.move.colour, estimates[earlier], estimates[node])
        ]

    def _examine(
        self, line: Line, earlier: Node, move: Move, node: Node
    ) -> Generator[Question, Estimate, None]:
        before, after = (line.position(line.index_of[each]) for each in (earlier, node))
        for stop, position in ((node, after), (earlier, before)):
            if stop not in self._looked_at:
                self.estimates[stop] = yield from self._look(position)
                self._looked_at.add(stop)
        # Where a side moves twice, as in placing a handicap, the searches were for the other.
        alternates = before.to_move is move.colour and after.to_move is move.colour.opponent
        if alternates and not was_hinted(node):
            yield from self._find_better(before, earlier, move, node)
        self._examined.add(node)

    def _find_better(
        self, position: Position, earlier: Node, move: Move, node: Node
    ) -> Generator[Question, Estimate, None]:
        """Blame the move only if another is still better after as long a look."""
        game, estimates = self._game, self.estimates
        refuted: set[Point | None] = set()
        while charge := judge(game, move, estimates[earlier], estimates[node]):
            better = charge.better.point
            if better in refuted or len(refuted) == _BETTER_MOVES_TRIED:
                return
            instead = None
            if not charge.better.wins_in:
                instead = yield from self._look(position.play(better))
            if verdict := judge(game, move, estimates[earlier], estimates[node], instead):
                self.turning_points[node] = verdict
                return
            refuted.add(better)
            estimates[earlier] = yield from self._look(position)

    def _look(self, position: Position) -> Generator[Question, Estimate, Estimate]:
        estimate = yield from _ask(position, self._effort.long_look)
        self.progress += (1 - self.progress) / (self._looks_left + 1)
        self._looks_left = max(1, self._looks_left - 1)
        return estimate


def _ask(position: Position, playouts: int) -> Generator[Question, Estimate, Estimate]:
    if position.outcome:
        return Estimate.at_end(position.outcome)
    return (yield Question(position, playouts))


def _changes_position(node: Node) -> bool:
    return bool(node.move or node.setup or node.turn or node.parent is None)
