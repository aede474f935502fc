"""Short searches that share one move's budget, and are reported as if they were one search."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.snapshot import Candidate, Snapshot
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point


class Trials:
    """Each method takes its `share` of the `budget`, from 0 to 1."""

    def __init__(
        self,
        engine: Engine,
        budget: EngineOptions,
        position: Position,
        watch: Callable[[Snapshot], None] | None,
        should_stop: Callable[[], bool],
    ) -> None:
        self.position = position
        self._engine = engine
        self._budget = budget
        self._watch = watch
        self._should_stop = should_stop
        self._is_hurried = False
        self._finished: Snapshot | None = None
        """The sum of the searches that have ended."""
        self._tried: dict[Point | None, Candidate] = {}

    def search(self, share: float) -> Snapshot:
        """Of the position itself."""
        return self._run(None, share)

    def rank(
        self, points: Sequence[Point], share: float, cost: Callable[[float], float]
    ) -> dict[Point, float]:
        """Black's win rate after each point. Those whose rate has the least `cost` come first."""
        rates = {}
        for point in points:
            if not (self._is_hurried and point in self._tried):
                self._run(point, share / len(points))
            rate = self._tried[point].win_rate
            rates[point] = rate if self.position.to_move is Colour.BLACK else 1 - rate
            rates = dict(sorted(rates.items(), key=lambda item: cost(item[1])))
            self._tried = {each: self._tried[each] for each in (*rates, *self._tried)}
        if self._watch and self._finished:
            self._watch(replace(self._finished, candidates=tuple(self._tried.values())))
        return rates

    def _run(self, point: Point | None, share: float) -> Snapshot:
        engine, own, budget = self._engine, self._engine.options, self._budget
        playouts = budget.playouts and max(1, round(budget.playouts * share))
        seconds = None if playouts and budget.seconds is None else budget.time_limit * share
        position = self.position.play(point) if point else self.position
        engine.options = replace(budget, playouts=playouts, seconds=seconds)
        try:
            snapshot = engine.decide(position, partial(self._report, point), self._stops).snapshot
        finally:
            engine.options = own
        self._finished = self._report(point, snapshot)
        if point:
            self._tried = {each.point: each for each in self._finished.candidates}
        return snapshot

    def _report(self, point: Point | None, search: Snapshot) -> Snapshot:
        """Add the search after `point` to those that have ended, and show the sum."""
        visits = search.visits - search.kept_visits
        if point:
            reply, earlier = search.candidates[0], self._tried.get(point)
            in_all = visits + (earlier.visits if earlier else 0)
            tried = Candidate(point, in_all, 1 - reply.win_rate, (point, *reply.line))
            candidates = tuple((self._tried | {point: tried}).values())
            mover, depth = self.position.to_move, search.depth + 1
            search = replace(search, colour=mover, candidates=candidates, depth=depth, tree=None)
        if before := self._finished:
            visits, seconds = before.visits + visits, before.seconds + search.seconds
            search = replace(search, depth=max(before.depth, search.depth), seconds=seconds)
        speed = visits / max(search.seconds, 1e-6)
        search = replace(search, visits=visits, kept_visits=0, speed=speed)
        if self._watch:
            self._watch(search)
        return search

    def _stops(self) -> bool:
        """One request to stop is for all the searches to come."""
        self._is_hurried = self._is_hurried or self._should_stop()
        return self._is_hurried
