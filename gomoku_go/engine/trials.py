"""Short searches that share one move's budget, and are reported as if they were one search."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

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
        watch: Callable[[Snapshot], None],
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
        """Of the position itself, before any ranking."""
        self._finished = self._decide(self.position, share, self._watch)
        self._watch(self._finished)
        return self._finished

    def rank(
        self, points: Sequence[Point], share: float, cost: Callable[[float], float], least: int = 1
    ) -> dict[Point, float]:
        """Black's win rate after each point. Those whose rate has the least `cost` come first.

        Setting up a search takes time too, so if that runs out, only `least` are sure to be tried.
        """
        rates: dict[Point, float] = {}
        deadline = time.perf_counter() + self._budget.time_limit * share
        for point in points:
            if len(rates) >= least and time.perf_counter() > deadline:
                break
            if not (self._is_hurried and point in self._tried):
                self._try(point, share / len(points))
            rate = self._tried[point].win_rate
            rates[point] = rate if self.position.to_move is Colour.BLACK else 1 - rate
            rates = dict(sorted(rates.items(), key=lambda item: cost(item[1])))
            self._tried = {each: self._tried[each] for each in (*rates, *self._tried)}
        if self._finished:
            self._watch(replace(self._finished, candidates=tuple(self._tried.values())))
        return rates

    def _try(self, point: Point, share: float) -> None:
        def watch(search: Snapshot) -> None:
            self._watch(self._sum_with(point, search))

        self._finished = self._sum_with(
            point, self._decide(self.position.play(point), share, watch)
        )
        self._tried = {candidate.point: candidate for candidate in self._finished.candidates}
        self._watch(self._finished)

    def _sum_with(self, point: Point, search: Snapshot) -> Snapshot:
        """The searches that have ended, and this one of the position after `point`."""
        before = self._finished or replace(search, depth=0, visits=0, kept_visits=0, seconds=0)
        reply, earlier = search.candidates[0], self._tried.get(point)
        new_visits = search.visits - search.kept_visits
        visits = new_visits + (earlier.visits if earlier else 0)
        tried = Candidate(point, visits, 1 - reply.win_rate, (point, *reply.line))
        return replace(
            search,
            colour=self.position.to_move,
            candidates=tuple((self._tried | {point: tried}).values()),
            depth=max(before.depth, search.depth + 1),
            visits=before.visits + new_visits,
            kept_visits=before.kept_visits,
            seconds=before.seconds + search.seconds,
            tree=None,
        )

    def _decide(
        self, position: Position, share: float, watch: Callable[[Snapshot], None]
    ) -> Snapshot:
        engine, own, budget = self._engine, self._engine.options, self._budget
        playouts = budget.playouts and max(1, round(budget.playouts * share))
        seconds = None if playouts and budget.seconds is None else budget.time_limit * share
        engine.options = replace(budget, playouts=playouts, seconds=seconds)
        try:
            return engine.decide(position, watch, self._stops).snapshot
        finally:
            engine.options = own

    def _stops(self) -> bool:
        """One request to stop is for all the searches to come."""
        self._is_hurried = self._is_hurried or self._should_stop()
        return self._is_hurried
