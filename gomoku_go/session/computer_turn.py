"""What the computer decides at its turn. The session says when that is played."""

from dataclasses import replace

from gomoku_go.engine.cleanup import cleaning_move
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process.jobs import Job, find_dead_stones, take_step, think
from gomoku_go.engine.snapshot import Decision, Snapshot
from gomoku_go.games.opening_rules import Act, Step
from gomoku_go.games.vocabulary import Point
from gomoku_go.records.analysis import Analysis
from gomoku_go.session.coach import Coach
from gomoku_go.session.marking import Marking
from gomoku_go.session.referee import Referee
from gomoku_go.session.searches import Searches

_WATCHING_SECONDS = 1.0


class ComputerTurn:
    def __init__(
        self, referee: Referee, searches: Searches, coach: Coach, marking: Marking
    ) -> None:
        self.may_resign = True
        self._referee = referee
        self._searches = searches
        self._coach = coach
        self._marking = marking

    def decide(self, options: EngineOptions, *, is_watched: bool) -> Job[Decision | Act]:
        """A move, or what the opening rule asks for. A quick search that is watched is slowed."""
        if step := self._referee.step:
            return (yield from self._take_step(step, options))
        if options.is_weakened and is_watched:
            options = replace(options, least_seconds=_WATCHING_SECONDS)
        return (yield from self._move(self._within_clock(options)))

    def _move(self, options: EngineOptions) -> Job[Decision]:
        def show(snapshot: Snapshot, decision: Decision | None = None) -> None:
            snapshot = self._coach.judged(snapshot) if options.is_weakened else snapshot
            node.analysis = Analysis(position, snapshot, decision)

        node, position = self._referee.cursor.node, self._referee.position
        node.analysis = None
        decision = yield from think(position, options, show)
        if not self.may_resign:
            decision = replace(decision, resigns=False)
        if self._marking.must_capture and decision.point is None:
            dead = yield from find_dead_stones(position)
            decision = replace(decision, point=cleaning_move(position, dead, decision.snapshot))
        show(decision.snapshot, decision)
        return decision

    def _take_step(self, step: Step, options: EngineOptions) -> Job[Act]:
        def show(snapshot: Snapshot) -> None:
            searches[node] = Analysis(position, snapshot)

        node, position = self._referee.cursor.node, self._referee.position
        searches = self._searches.in_opening
        searches.pop(node, None)
        act = yield from take_step(position, step, options, show)
        if isinstance(act, Point) and (search := searches.get(node)):
            decision = Decision(act, resigns=False, snapshot=search.snapshot)
            searches[node] = replace(search, decision=decision)
        return act

    def _within_clock(self, options: EngineOptions) -> EngineOptions:
        position = self._referee.position
        if not (clock := self._referee.timekeeper.clock(position.to_move)):
            return options
        seconds = min(options.time_limit, clock.allowance(position))
        least_seconds = min(options.least_seconds, seconds / 2)
        return replace(options, seconds=seconds, least_seconds=least_seconds)
