"""The levels below full strength: how much each one searches, and how much it overlooks.

Less search alone makes no beginner, since the priors and the tactics are strong by themselves,
and random moves make an absurd one. So a weak level plays as well as it can among the moves
that it happens to notice. What it shows of its search is then the true reason for its move.
"""

import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.pass_resign import is_well_under_way
from gomoku_go.engine.snapshot import Decision
from gomoku_go.evaluation.go.score_estimate import ScoreEstimate
from gomoku_go.evaluation.go.unsettled import Unsettled
from gomoku_go.evaluation.gomoku.evaluator import GomokuEvaluator
from gomoku_go.evaluation.gomoku.rows import rows_of
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Point
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.evaluator import Evaluator


class _Level(NamedTuple):
    playouts: int
    attention: float = 1.0
    """The share of the sensible moves that it notices, drawn afresh at each turn."""


_LEVELS = {
    Game.GOMOKU: (
        _Level(5, 0.34),
        _Level(9, 0.56),
        _Level(13, 0.8),
        _Level(19),
        _Level(60),
        _Level(180),
        _Level(750),
    ),
    Game.GO: (
        _Level(8, 0.08),
        _Level(10, 0.15),
        _Level(12, 0.23),
        _Level(14, 0.35),
        _Level(16, 0.53),
        _Level(18, 0.71),
        _Level(24, 0.92),
    ),
}
_ABOUT_FULL_STRENGTH = {Game.GOMOKU: _Level(30_000), Game.GO: _Level(1000)}
_FEWEST_NOTICED = 2
_SEES_SOLID_THREE = 0.97
_JUDGE_PLAYOUTS = 128
_SENSIBLE_PER_LINE = 2  # On 9×9 the policy's best 18 moves are sensible, and on 19×19 its best 38.
_COMFORTABLE_LEAD, _CARELESS_LEAD = 0.15, 0.4  # As shares of the board.
_CARELESS_BELOW = 0.2  # Levels with more attention than this never relax.


def search_options(options: EngineOptions, game: Game) -> EngineOptions:
    """`options` with their level spelled out. A time or playouts given as well only cap it."""
    if options.level is None:
        return options
    level = _level(options, game)
    return _capped(options, level.playouts) if level else replace(options, algorithm=Algorithm.FULL)


def judge_options(options: EngineOptions) -> EngineOptions:
    """For the full search that tells a weak level at Go how the game stands, and when to pass."""
    seconds = None if options.seconds is None else options.seconds / 2
    return _capped(replace(options, level=None, seconds=seconds), _JUDGE_PLAYOUTS)


def noticed_moves(
    position: Position,
    options: EngineOptions,
    evaluator: Evaluator,
    verdict: Decision | None,
    seed: int,
) -> list[int]:
    """The only moves that a level may choose from this turn; none if it may choose any.

    At Go, `verdict` is the judge's.
    """
    level = _level(options, position.rules.game)
    if level is None or (level.attention == 1 and verdict is None):
        return []
    # A seeded engine has one seed for all its turns, and must not overlook the same points.
    rng = random.Random(seed ^ evaluator.board.position_key())
    if isinstance(evaluator, GomokuEvaluator):
        moves = evaluator.sensible_moves()
        count = max(round(level.attention * len(moves)), min(_FEWEST_NOTICED, len(moves)))
        noticed = rng.sample(moves, count)
        if rng.random() < _SEES_SOLID_THREE:
            ends = map(position.board().cell, _ends_of_solid_threes(position))
            blocks = [move for move in ends if move in moves]
            if blocks and not {*blocks} & {*noticed}:
                noticed.append(rng.choice(blocks))
        return noticed
    if verdict is None or (estimate := verdict.snapshot.estimate) is None:
        return []
    moves = _sensible_go_moves(position, evaluator, estimate)
    # A defence inside territory looks idle, since the estimate takes for granted that it is made.
    if (best := position.board().cell(verdict.point)) not in moves:
        moves.append(best)
    lead = estimate.lead_of(position.to_move) / position.rules.size**2
    attention = _relaxed(level.attention, lead)
    noticed = [move for move in moves if rng.random() < attention]
    return noticed or [rng.choice(moves)]


def _ends_of_solid_threes(position: Position) -> list[Point]:
    """Of the opponent's open threes, those with no gap, which even a beginner sees."""
    ends = []
    for three in rows_of(position, position.to_move.opponent).open_threes:
        first, middle, last = sorted(three)
        right, up = middle.column - first.column, middle.row - first.row
        if last == (middle.column + right, middle.row + up):
            ends += [Point(first.column - right, first.row - up)]
            ends += [Point(last.column + right, last.row + up)]
    return sorted(ends)


def _sensible_go_moves(
    position: Position, evaluator: Evaluator, estimate: ScoreEstimate
) -> list[int]:
    """The policy's favourites, so that even a bad move has a natural shape, where play is open."""
    policy, board = evaluator.root_policy(), position.board()
    ranked = map(board.point_or_pass, sorted(policy, key=lambda move: -policy[move]))
    points: Iterable[Point] = (point for point in ranked if point and not position.refusal(point))
    if is_well_under_way(position) or position.passes:
        points = filter(Unsettled(position, estimate).is_worth_playing, points)
    return list(map(board.cell, islice(points, _SENSIBLE_PER_LINE * position.rules.size)))


def _relaxed(attention: float, lead: float) -> float:
    """A low level overlooks more when far ahead, as people do.

    Without that, one early loss of stones would leave a beginner nothing to play for.
    """
    care = (_CARELESS_LEAD - lead) / (_CARELESS_LEAD - _COMFORTABLE_LEAD)
    return attention * max(0.5, min(care, 1.0)) if attention < _CARELESS_BELOW else attention


def _capped(options: EngineOptions, playouts: int) -> EngineOptions:
    playouts = min(playouts, options.playout_limit)
    return replace(options, algorithm=Algorithm.FULL, playouts=playouts, threads=1)


def _level(options: EngineOptions, game: Game) -> _Level | None:
    if not (options.level and options.is_weakened):
        return None
    below, above = (*_LEVELS[game], _ABOUT_FULL_STRENGTH[game])[options.level - 1 :][:2]
    share = options.tenths / 10
    playouts = round(below.playouts * (above.playouts / below.playouts) ** share)
    return _Level(playouts, below.attention + share * (above.attention - below.attention))
