"""How the engine places, offers and chooses under the opening rules.

A stone after which the opponent may swap is best when it leaves the game even. No one search
finds that, so each likely stone gets a short search of its own.
"""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import product

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.snapshot import Snapshot
from gomoku_go.engine.trials import Trials
from gomoku_go.games.go.handicap import free_handicap_points
from gomoku_go.games.opening_rules import OFFERS, Act, Choice, Choose, Offer, Pick, Place, Step
from gomoku_go.games.position import Position
from gomoku_go.games.symmetry import twins
from gomoku_go.games.vocabulary import Colour, Point

_ROUNDS = 27, 8, 3  # How many points each round of the search for an even stone tries.
_BEST_TRIED = 9  # So many of those are the best moves, which a side that is behind needs.
_AS_EVEN = 0.02  # Of those this near to the most even, any may be played, so that games vary.
_TOO_CLOSE_TO_CALL = 0.03  # About as far as a win rate moves when its search is made longer.
_NEAR, _FAR = 2, 5  # How far from the last stone a random one goes, and one that is searched.
_RANDOM_STONES = 2  # Swap2's third stone can make up for any two.
_TRIED_FOR_OFFERS = 16
_WEAK_LEVELS_PLAYOUTS = 20_000  # The opening is there to be fair, so every level judges it well.


def act_in_opening(
    engine: Engine,
    position: Position,
    step: Step,
    watch: Callable[[Snapshot], None] = lambda _snapshot: None,
    should_stop: Callable[[], bool] = lambda: False,
) -> Act:
    """Within what the engine may take for one move. The callbacks are those of `Engine.decide`."""
    trials = Trials(engine, _at_full_strength(engine.options), position, watch, should_stop)
    seed = engine.options.seed
    rng = random.Random(None if seed is None else seed ^ position.board().position_key())
    match step:
        case Place() if position.rules.handicap:
            usual = free_handicap_points(position.rules.size, position.rules.handicap)
            return next(point for point in usual if point not in position.stones)
        case Place() if step.stones > 1 and len(position.stones) < _RANDOM_STONES:
            return rng.choice(_points_within(_NEAR, position))
        case Place():
            return _even_stone(trials, step, rng)
        case Choose():
            return _offer_or_swap(trials) if Choice.OFFER in step.choices else _colour(trials, step)
        case Offer():
            return frozenset(list(_fifth_moves(trials))[:OFFERS])
        case Pick():
            return next(iter(trials.rank(sorted(step.points), 1, lambda rate: rate, OFFERS)))


def _at_full_strength(options: EngineOptions) -> EngineOptions:
    playouts = options.playouts or (_WEAK_LEVELS_PLAYOUTS if options.is_weakened else None)
    return replace(options, level=None, least_seconds=0, playouts=playouts)


def _colour(trials: Trials, step: Choose) -> Choice:
    """If it cannot tell which side is ahead, it leaves the guess to the opponent where it may."""
    rate = trials.search(1).black_win_rate
    if Choice.ADD_TWO in step.choices and _imbalance(rate) < _TOO_CLOSE_TO_CALL:
        return Choice.ADD_TWO
    return Choice.KEEP if (rate > 0.5) == (step.colour is Colour.BLACK) else Choice.SWAP


def _even_stone(trials: Trials, step: Place, rng: random.Random) -> Point:
    """By successive halving: each round gives the most even points of the last a longer look."""
    position, size = trials.position, trials.position.rules.size
    reach = _FAR if position.stones else size
    allowed = [point for point in _points_within(reach, position) if step.allows(point, size)]
    rng.shuffle(allowed)
    if len(allowed) == 1:
        return allowed[0]
    best = [point for point in _best_moves(trials, 0.1) if point in allowed]
    points = _distinct([*best[:_BEST_TRIED], *allowed], position)[: _ROUNDS[0]]
    rng.shuffle(points)  # There may be no time for all.
    for count in _ROUNDS:
        rates = trials.rank(points[:count], 0.9 / len(_ROUNDS), _imbalance)
        points = list(rates)
    limit = _imbalance(rates[points[0]]) + _AS_EVEN
    return rng.choice([point for point in points if _imbalance(rates[point]) <= limit])


def _offer_or_swap(trials: Trials) -> Choice:
    """Keeping is never best: whoever places a single fifth stone gets the worse side of it."""
    rates = list(_fifth_moves(trials).values())
    gain_by_swapping = min(map(_imbalance, rates))
    return Choice.OFFER if rates[OFFERS - 1] > 0.5 + gain_by_swapping else Choice.SWAP


def _fifth_moves(trials: Trials) -> dict[Point, float]:
    """Black's win rate after each of its likeliest moves, the best first."""
    position = trials.position
    points = _distinct([*_best_moves(trials, 0.2), *_points_within(_FAR, position)], position)
    return trials.rank(points[:_TRIED_FOR_OFFERS], 0.8, lambda rate: -rate, OFFERS)


def _best_moves(trials: Trials, share: float) -> list[Point]:
    return [candidate.point for candidate in trials.search(share).candidates if candidate.point]


def _imbalance(win_rate: float) -> float:
    return abs(win_rate - 0.5)


def _points_within(reach: int, position: Position) -> list[Point]:
    """The empty points so near the last stone, or else the centre, the nearest first."""
    size = position.rules.size
    last = (position.moves and position.moves[-1].point) or Point(size // 2, size // 2)

    def distance(point: Point) -> int:
        return max(abs(point.column - last.column), abs(point.row - last.row))

    points = (Point(*place) for place in product(range(size), repeat=2))
    near = (point for point in points if distance(point) <= reach and not position.refusal(point))
    return sorted(near, key=distance)


def _distinct(points: Iterable[Point], position: Position) -> list[Point]:
    """The first of each set of symmetric points."""
    firsts: dict[Point, Point] = {}
    for point in points:
        firsts.setdefault(min(twins(point, position.stones, position.rules.size)), point)
    return list(firsts.values())
