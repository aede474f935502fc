"""A game as its searches judge it: what each move lost, and where the game turned.

All of it follows from the `Analysis` on the nodes, so a story that was kept needs no search.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from gomoku_go.games.vocabulary import Colour, Move, Outcome
from gomoku_go.records.analysis import Analysis, Chances
from gomoku_go.records.cursor import Line
from gomoku_go.records.tree import Node
from gomoku_go.session.review.mistakes import (
    BLUNDER_POINTS,
    HOPELESS,
    Loss,
    MistakeKind,
    TurningPoint,
    grade,
    measure,
)

MOMENTS = 3
_BEHIND = 0.4
_LEAST_MOVES = 8  # With fewer, one verdict that a longer search changes would swing an accuracy.
_NO_MARKS_FALL, _NO_MARKS_POINTS = 0.3, 6  # A move that loses so much scores nothing.
_ERROR_OF_LEAD = 0.02  # The network measures a move less finely the more lopsided the game is.
_NEARLY_LOST, _NEARLY_WON = 0.2, 0.1  # From these margins a move counts less and less.
_SAME_FIGHT = 12  # Moves.
_COLLAPSE_MOVES = 10  # The side's own.


def searched(node: Node) -> Analysis | None:
    """Its analysis, unless that is only a player's search, which may be weak."""
    return node.analysis if node.analysis and node.analysis.effort else None


def effort_at(node: Node) -> int:
    return node.analysis.effort if node.analysis else 0


@dataclass(eq=False)
class Step:
    """A move, between the nodes before and after it."""

    number: int
    earlier: Node
    move: Move
    node: Node
    is_chosen: bool
    """Whether the player chose it, and not a hint or an imposed opening."""
    ending: Chances | None = None
    """If it ended the game."""
    _measured: Loss | None = None
    _measured_by: tuple[Analysis, Chances] | None = None

    @property
    def after(self) -> Chances | None:
        return self.ending or (found.chances if (found := searched(self.node)) else None)

    @property
    def loss(self) -> Loss | None:
        """Where a side moves twice, as in placing a handicap, the searches were for the other."""
        search, after, reply = searched(self.earlier), self.after, self.node.analysis
        if not (search and after and search.snapshot.colour is self.move.colour):
            return None
        if reply and reply.snapshot.colour is self.move.colour:
            return None
        old = self._measured_by
        if not (old and old[0] is search and old[1] is after):
            self._measured, self._measured_by = measure(self.move, search, after), (search, after)
        return self._measured


def stops_of(line: Line) -> list[Node]:
    """The nodes that have a position of their own."""
    return [node for node in line.nodes if node.move or node.setup or node.turn or not node.parent]


def steps_of(line: Line, imposed: int) -> list[Step]:
    steps = []
    for earlier, node in pairwise(stops_of(line)):
        if node.move and not node.setup:
            number = line.numbers[line.index_of[node]]
            steps.append(
                Step(number, earlier, node.move, node, number > imposed and not node.hinted)
            )
    if steps and (outcome := line.position(line.index_of[steps[-1].node]).outcome):
        steps[-1].ending = Chances.at_end(outcome)
    return steps


class Accuracy(NamedTuple):
    share: float
    """The mean score of the side's moves, from 1 for the best move to 0 for a big mistake."""
    mean_points_lost: float | None


class Collapse(NamedTuple):
    first: int
    last: int
    """Move numbers."""
    points: float


class Story:
    """As the searches stand when it is first read. Make another when they have changed."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps

    @cached_property
    def step_at(self) -> dict[Node, Step]:
        return {step.node: step for step in self.steps}

    @property
    def behind(self) -> Colour | None:
        """Clearly, in the last position."""
        last = self.steps[-1].after if self.steps else None
        return next((side for side in Colour if last and last.of(side) < _BEHIND), None)

    def loser(self, outcome: Outcome | None) -> Colour | None:
        """By the result, or while there is none by the last position."""
        if outcome is None:
            return self.behind
        return outcome.winner.opponent if outcome.winner else None

    @cached_property
    def losing_move(self) -> Step | None:
        """At gomoku, the move after which the winner had a forced win, and never let it go."""
        last = self.steps[-1].after if self.steps else None
        if not (last and last.forced_win):
            return None
        winner, found = last.forced_win.winner, None
        for step in reversed(self.steps):
            if step.move.colour is not winner:
                if not (step.after and step.after.wins_in(winner)):
                    break
                found = step
            elif step.loss and grade(step.loss) is MistakeKind.MISSED_WIN:
                break
        # A position may have been set up as a win.
        is_lost = found and found.loss and found.loss.could.wins_in(winner)
        return None if is_lost and found in self.steps[:2] else found

    @cached_property
    def suspects(self) -> dict[Step, TurningPoint]:
        """The moves that seem to deserve a verdict, the most serious first."""
        found = {}
        for step in self.steps:
            if step.is_chosen and (loss := step.loss) and not self._was_too_late(step):
                kind = grade(loss)
                if step is self.losing_move and loss.allows_win_in:
                    kind = MistakeKind.MISTAKE if kind in (None, MistakeKind.SLIP) else kind
                if kind:
                    found[step] = TurningPoint.of(loss, kind)

        def rank(step: Step) -> tuple[bool, bool, float]:
            each = found[step]
            return step is not self.losing_move, each.kind is MistakeKind.SLIP, -each.cost

        return {step: found[step] for step in sorted(found, key=rank)}

    def _was_too_late(self, step: Step) -> bool:
        """After the losing move, another may only seem to hold, since the win there is longer."""
        losing = self.losing_move
        if losing is None or (step.loss and step.loss.is_abrupt):
            return False
        return step.move.colour is losing.move.colour and step.number > losing.number

    @cached_property
    def turning_points(self) -> dict[Node, TurningPoint]:
        """The suspects whose better move has been checked, in the order of play."""
        found = ((step.node, self.suspects.get(step)) for step in self.steps)
        return {node: each for node, each in found if each and each.is_checked}

    def biggest(self, colour: Colour, *, checked: bool = True) -> list[Step]:
        """A point that was missed move after move counts once. The costliest comes first."""
        found = {
            step: each
            for step, each in self.suspects.items()
            if step.move.colour is colour and (each.is_checked or not checked)
        }
        # The move that lost the most points belongs here even if the game was decided by then.
        blunders = [step for step in found if (found[step].points or 0) >= BLUNDER_POINTS]
        largest = sorted(blunders, key=lambda step: found[step].points or 0)[-1:]
        chosen: list[Step] = []
        for step in [*found][:1] + largest + [*found]:
            near = (each for each in chosen if abs(each.number - step.number) <= _SAME_FIGHT)
            if all(found[each].better.point != found[step].better.point for each in near):
                chosen.append(step)
            if len(chosen) == MOMENTS:
                break
        return chosen

    def moments(self, colour: Colour) -> list[Step]:
        """The side's biggest turning points, in the order of play."""
        return sorted(self.biggest(colour), key=lambda step: step.number)

    def collapse(self, colour: Colour) -> Collapse | None:
        """At Go, the few moves over which a side that was still in the game fell far behind."""
        own = (step for step in self.steps if step.move.colour is colour)
        losses = [(step.number, loss) for step in own if (loss := step.loss)]
        falls = (
            Collapse(first, last, high - low)
            for index, (first, start) in enumerate(losses)
            if start.before > HOPELESS and (high := start.could.lead_of(colour)) is not None
            for last, end in losses[index + 1 : index + _COLLAPSE_MOVES]
            if (low := end.got.lead_of(colour)) is not None
        )
        worst = max(falls, key=lambda fall: fall.points, default=None)
        return worst if worst and worst.points >= 2 * BLUNDER_POINTS else None

    def accuracy(self, colour: Colour) -> Accuracy | None:
        """None where it would rest on too few moves."""
        own = (step for step in self.steps if step.move.colour is colour and step.is_chosen)
        losses = [loss for step in own if (loss := step.loss) and not self._was_too_late(step)]
        weights = [_weight(loss) for loss in losses]
        if sum(weights) < _LEAST_MOVES:
            return None
        points = [loss.points for loss in losses if loss.points is not None]
        return Accuracy(fmean(map(_score, losses), weights), fmean(points) if points else None)


def _score(loss: Loss) -> float:
    """It has no threshold, so a small change in a search is a small change in the score."""
    if loss.points is None:
        return max(0, 1 - loss.chances / _NO_MARKS_FALL)
    measurable = max(0, loss.points - _ERROR_OF_LEAD * abs(loss.got.black_lead or 0))
    return max(0, 1 - measurable / _NO_MARKS_POINTS)


def _weight(loss: Loss) -> float:
    """Once gomoku is decided a move can lose nothing, which is no merit. Go still has points."""
    if loss.points is not None:
        return 1
    return min(1, loss.before / _NEARLY_LOST, (1 - loss.after) / _NEARLY_WON)
