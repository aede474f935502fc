"""The player's rating against the levels, and the level that gives them an even game."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from gomoku_go.engine.options import LEVELS
from gomoku_go.games.vocabulary import Game
from gomoku_go.session.glicko import Rating

# Measured by matches: see docs/developing/figures.md.
LEVEL_RATINGS = {
    Game.GOMOKU: (860, 1060, 1220, 1450, 1680, 2030, 2410, 2900),
    Game.GO: (550, 700, 850, 1230, 1420, 1800, 2180, 2610),
}
_LEVEL_DEVIATION = 60
_FIRST_LEVEL, _FIRST_DEVIATION = 3, 800
_WORTH_OF_HELP = 200
_SURE = 150  # While the deviation is larger than this, the opponent errs on the gentle side.


class RatedGame(NamedTuple):
    level: float
    score: float
    helped: bool = False


def history(game: Game, played: Iterable[RatedGame]) -> list[Rating]:
    """The rating before the first game, and after each."""

    def after(rating: Rating, result: RatedGame) -> Rating:
        discount = _WORTH_OF_HELP if result.helped else 0
        opponent = Rating(rating_of(game, result.level) - discount, _LEVEL_DEVIATION)
        return rating.after(opponent, result.score)

    first = Rating(rating_of(game, _FIRST_LEVEL), _FIRST_DEVIATION)
    return list(accumulate(played, after, initial=first))


def rating_of(game: Game, level: float) -> float:
    return float(np.interp(level, LEVELS, LEVEL_RATINGS[game]))


def matching_level(game: Game, rating: Rating) -> float:
    """To a tenth."""
    aim = rating.value - max(rating.deviation - _SURE, 0) / 2
    return round(float(np.interp(aim, LEVEL_RATINGS[game], LEVELS)), 1)
