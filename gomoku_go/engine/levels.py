"""The levels below full strength: how much each one searches, and how much it overlooks.

Less search alone makes no beginner, since the priors and the tactics are strong by themselves,
and random moves make an absurd one. So a weak level plays as well as it can among the moves
that it happens to notice. What it shows of its search is then the true reason for its move.
"""

import math
import random
from dataclasses import replace
from typing import NamedTuple

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games import cells
from gomoku_go.games.vocabulary import Game
from gomoku_go.knowledge.go.guide import GoGuide
from gomoku_go.knowledge.gomoku.guide import GomokuGuide
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.guide import Guide


class _Level(NamedTuple):
    playouts: int
    attention: float = 1.0
    """The share of the sensible moves that it notices, drawn afresh at each turn."""


_LEVELS = {
    Game.GOMOKU: (
        _Level(4, 0.15),
        _Level(6, 0.35),
        _Level(10, 0.65),
        _Level(20, 0.92),
        _Level(100),
        _Level(1000),
        _Level(10_000),
    ),
    Game.GO: (
        _Level(16, 0.15),
        _Level(24, 0.35),
        _Level(40, 0.7),
        _Level(80),
        _Level(300),
        _Level(1200),
        _Level(5000),
    ),
}
_FEWEST_NOTICED = 5  # With fewer, all of them could be senseless.
_CAREFUL_PLAYOUTS = 450


def search_options(options: EngineOptions, game: Game) -> EngineOptions:
    """`options` with their level spelled out. A time or playouts given as well only cap it."""
    if options.level is None:
        return options
    options = replace(options, algorithm=Algorithm.FULL)
    if level := _level(options, game):
        return replace(options, playouts=min(level.playouts, options.playout_limit), threads=1)
    return options


def noticed_moves(options: EngineOptions, game: Game, guide: Guide, seed: int) -> list[int] | None:
    """The only moves that the level may choose from, or None if it overlooks nothing."""
    level = _level(options, game)
    if level is None or level.attention == 1:
        return None
    assert isinstance(guide, GoGuide | GomokuGuide), "levels search with `full`"
    moves = guide.sensible_moves()
    count = max(math.ceil(level.attention * len(moves)), min(_FEWEST_NOTICED, len(moves)))
    # A seeded engine has one seed for all its turns, and must not overlook the same points.
    noticed = random.Random(seed ^ guide.board.position_key()).sample(moves, count)
    return [cells.PASS, *noticed] if game is Game.GO else noticed


def careful_options(options: EngineOptions, game: Game) -> EngineOptions | None:
    """For a level that searches too little to tell when a game is over, a search that can."""
    level = _level(options, game)
    if level is None or level.playouts >= _CAREFUL_PLAYOUTS:
        return None
    playouts = min(_CAREFUL_PLAYOUTS, options.playout_limit)
    return replace(search_options(options, game), level=None, playouts=playouts)


def _level(options: EngineOptions, game: Game) -> _Level | None:
    return _LEVELS[game][options.level - 1] if options.level and options.is_weakened else None
