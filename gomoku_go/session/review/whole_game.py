"""Which searches a game needs, and in what order.

A round gives each position a short search, and then spends long ones where the swings are. The
first round is just enough for the story, and the second deepens it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from gomoku_go.engine.process.jobs import Job
from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules
from gomoku_go.records.analysis import Analysis
from gomoku_go.records.cursor import Cursor, Line
from gomoku_go.records.tree import Node
from gomoku_go.session.review import searching
from gomoku_go.session.review.imposed import imposed_moves
from gomoku_go.session.review.mistakes import surprise
from gomoku_go.session.review.story import Step, Story, effort_at, searched, steps_of, stops_of

_DEEPER = 6
_SHORT_SHARE, _LONG_SHARE = 0.45, 0.45  # Of the progress bar.
_DEFENCES_TRIED = 8
_MOMENT_URGENCY = 2


@dataclass(frozen=True)
class Effort:
    """Of one round."""

    short: int
    long: int
    """Playouts, like `short`."""
    suspects: int
    """How many moves at most get long searches."""

    @classmethod
    def usual(cls, rules: Rules) -> "Effort":
        if rules.game is Game.GOMOKU:
            return cls(1000, 5000, 5)
        if rules.size <= 9:
            return cls(32, 160, 8)
        return cls(32 if rules.size <= 13 else 24, 160, 10)

    @property
    def deeper(self) -> "Effort":
        return Effort(_DEEPER * self.short, _DEEPER * self.long, 2 * self.suspects)


class _Round(NamedTuple):
    effort: Effort
    pause: Callable[[], Job[None]]


def _no_pause() -> Job[None]:
    yield from ()


class WholeGamePass:
    """Each search is kept on its node, so a pass that is run again goes on where it stopped."""

    def __init__(self, line: Line, imposed: int, effort: Effort) -> None:
        self.line = line
        self.steps = steps_of(line, imposed)
        self.efforts = effort, effort.deeper
        stops = stops_of(line)
        self._stops = stops[:-1] if self.steps and self.steps[-1].ending else stops
        is_searched = all(map(effort_at, self._stops))
        self.rounds_done = _analysis(self._stops[-1]).rounds if is_searched else 0
        self.progress = 0.0
        """Of the round that is under way."""
        self._round = _Round(effort, _no_pause)
        self._examined: set[Step] = set()

    @classmethod
    def of(cls, cursor: Cursor) -> "WholeGamePass":
        return cls(cursor.main, imposed_moves(cursor.tree), Effort.usual(cursor.tree.rules))

    @property
    def is_told(self) -> bool:
        """Whether the story is there."""
        return self.rounds_done > 0

    @property
    def is_finished(self) -> bool:
        return self.rounds_done >= len(self.efforts)

    def run_round(self, pause: Callable[[], Job[None]] = _no_pause) -> Job[None]:
        """`pause` comes before each search, and may use the engine for something else."""
        effort = self.efforts[self.rounds_done]
        self._round = _Round(effort, pause)
        for done, node in enumerate(self._stops):
            self._advance(_SHORT_SHARE * done / len(self._stops))
            yield from self._deepen(node, effort.short)
        while step := self._next_to_examine():
            yield from self._examine(step)
            self._examined.add(step)
            self._advance(_SHORT_SHARE + _LONG_SHARE * len(self._examined) / effort.suspects)
        # The others need their better move checked too, if they are to have a verdict.
        others = [step for step, each in Story(self.steps).suspects.items() if not each.is_checked]
        for done, step in enumerate(others):
            self._advance(1 - (1 - _SHORT_SHARE - _LONG_SHARE) * (1 - done / len(others)))
            yield from self._check(step, effort.short)
        self.rounds_done, self.progress, self._examined = self.rounds_done + 1, 0.0, set()
        if (last := self._stops[-1]).analysis:
            last.analysis = replace(last.analysis, rounds=self.rounds_done)

    def _advance(self, progress: float) -> None:
        self.progress = min(max(self.progress, progress), 1)

    def _next_to_examine(self) -> Step | None:
        """A long search may clear a move, or pass the suspicion on to the one before."""
        story, effort = Story(self.steps), self._round.effort
        if (
            (losing := story.losing_move)
            and losing.is_chosen
            and not self._is_settled(losing, story)
        ):
            return losing
        urgency = {step: surprise(loss) for step in self.steps if (loss := step.loss)}
        urgency = {step: each for step, each in urgency.items() if each}
        urgency |= {step: found.cost for step, found in story.suspects.items()}
        for side in Colour:  # The side that erred less needs its moments too.
            for step in story.biggest(side, checked=False):
                urgency[step] *= _MOMENT_URGENCY
        waiting = [step for step in urgency if not self._is_settled(step, story)]
        if sum(map(self._has_long_searches, self.steps)) >= effort.suspects:
            waiting = list(filter(self._has_long_searches, waiting))  # They lack only a check.
        return max(waiting, key=urgency.__getitem__, default=None)

    def _has_long_searches(self, step: Step) -> bool:
        long = self._round.effort.long
        return effort_at(step.earlier) >= long and bool(step.ending or _has_had(step.node, long))

    def _is_settled(self, step: Step, story: Story) -> bool:
        if step in self._examined or not (loss := step.loss):
            return True
        if loss.better.wins_in:
            return bool(step.ending or _has_had(step.node, self._round.effort.long))
        if step not in story.suspects and step is not story.losing_move:
            return self._has_long_searches(step)
        instead = loss.search.alternatives.get(loss.better.point)
        is_checked = instead and instead.effort >= self._round.effort.long
        is_refuted = loss.could.wins_in(step.move.colour.opponent)
        return bool(self._has_long_searches(step) and is_checked and not is_refuted)

    def _examine(self, step: Step) -> Job[None]:
        long = self._round.effort.long
        if step is Story(self.steps).losing_move and (index := self.steps.index(step)):
            # Most often the winner had the win a move earlier, and it takes only a longer look.
            yield from self._deepen(self.steps[index - 1].earlier, long)
            if step is not Story(self.steps).losing_move:
                return
        for node in (step.earlier, step.node):
            yield from self._deepen(node, long)
        story = Story(self.steps)
        if step in story.suspects or step is story.losing_move:
            yield from self._check(step, long)
        if step is story.losing_move:
            yield from self._seek_defence(step)

    def _check(self, step: Step, playouts: int) -> Job[None]:
        """Search the position after the engine's choice, and after any move that outdoes it."""
        search = _analysis(step.earlier)
        if search.chances.forced_win:
            return
        others = [each.point for each in search.ranked if each.point != step.move.point]
        for point in others[:1]:
            yield from self._try(step, point, playouts)
        if (loss := step.loss) and loss.is_checked and loss.better.point != step.move.point:
            yield from self._try(step, loss.better.point, playouts)

    def _seek_defence(self, step: Step) -> Job[None]:
        """Find a move that holds in place of the losing one, or else prove that none does."""
        search, playouts = _analysis(step.earlier), self._round.effort.long
        if not (search.chances.forced_win or _holds(step)):
            yield from self._round.pause()
            answer = yield from searching.find_defences(search.position, playouts)
            rank = {candidate.point: place for place, candidate in enumerate(search.ranked)}
            untried = [at for at in rank if at not in answer.defences and at != step.move.point]
            hopes = sorted([*answer.holding, *untried], key=lambda at: rank.get(at, len(rank)))
            for point in hopes[:_DEFENCES_TRIED]:
                yield from self._try(step, point, playouts)
                if _holds(step):
                    return
            step.earlier.analysis = searching.with_defences(_analysis(step.earlier), answer)
        self._pass_proof_back(step)

    def _pass_proof_back(self, step: Step) -> None:
        """If every move lost here, then the opponent's move before it was a winning one."""
        lost, index = _analysis(step.earlier), self.steps.index(step)
        winning = self.steps[index - 1]
        is_lost = lost.chances.wins_in(step.move.colour.opponent)
        if index and is_lost and winning.loss and not winning.loss.search.chances.forced_win:
            point, defence = winning.move.point, lost.ranked[0]
            proved = Candidate(point, 0, 1.0, (point, *defence.line), 1 - defence.proof)
            winning.earlier.analysis = winning.loss.search.with_proofs(proved)

    def _deepen(self, node: Node, playouts: int) -> Job[None]:
        if _has_had(node, playouts):
            return
        position = self.line.position(self.line.index_of[node])
        if not position.outcome:
            yield from self._round.pause()
            found = yield from searching.search(position, playouts)
            node.analysis = found.following(node.analysis)

    def _try(self, step: Step, point: Point | None, playouts: int) -> Job[None]:
        search = _analysis(step.earlier)
        known = search.alternatives.get(point)
        if (known and known.effort >= playouts) or search.position.refusal(point):
            return
        if not (position := search.position.play(point)).outcome:
            yield from self._round.pause()
            found = yield from searching.search(position, playouts)
            step.earlier.analysis = _analysis(step.earlier).with_alternative(point, found)


def _has_had(node: Node, playouts: int) -> bool:
    """No search adds to a proof."""
    found = searched(node)
    return bool(found and (found.effort >= playouts or found.chances.forced_win))


def _holds(step: Step) -> bool:
    """Whether a move is known that the opponent has no forced win against."""
    loss = step.loss
    return bool(loss and loss.is_checked and loss.allows_win_in)


def _analysis(node: Node) -> Analysis:
    assert node.analysis, "the short searches come first"
    return node.analysis
