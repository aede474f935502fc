"""Who is likely to end up with each point, and by how much Black is likely to lead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.knowledge.go.guide import GoGuide
from gomoku_go.knowledge.go.weights import Weights, go_weights
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE

_FIRST_LOOK = 40  # Playouts before a search begins.


@dataclass(frozen=True)
class Forecast:
    ownership: Mapping[Point, float]
    """From 1 where Black always ends up with the point to -1 where White does."""
    black_lead: float

    @classmethod
    def of(cls, guides: Sequence[GoGuide]) -> "Forecast":
        """From all the playouts that the guides have run."""
        tallies = [guide.tally for guide in guides]
        games = [tally.games for tally in tallies]
        shares = np.average([tally.ownerships() for tally in tallies], axis=0, weights=games)
        size = cast("GoBoard", guides[0].board).size
        points = (Point(column, row) for row in range(size) for column in range(size))
        lead = np.average([tally.mean_lead() for tally in tallies], weights=games)
        return cls(dict(zip(points, shares.tolist(), strict=True)), float(lead))

    def share(self, point: Point, colour: Colour) -> float:
        """Ownership as `colour` sees it."""
        return self.ownership[point] if colour is Colour.BLACK else -self.ownership[point]


def forecast(position: Position, playouts: int, seed: int = 0) -> Forecast:
    """By playouts alone, in which either side may have the first word."""
    boards = (cast("GoBoard", position.with_turn(colour).board()) for colour in Colour)
    guides = [GoGuide(board, seed, go_weights()) for board in boards]
    for guide in guides:
        guide.sample(max(playouts // 2, 1))
    return Forecast.of(guides)


def searched_forecast(position: Position, playouts: int, seed: int = 0) -> tuple[Forecast, float]:
    """By a search, which also gives the winning chances of the side to move."""
    board = cast("GoBoard", position.board())
    board.resume()
    [guide] = briefed_guides(board, [seed], go_weights(), playouts)
    search = Search(Store(Algorithm.FULL, guide.tuning(), MEGABYTE, playouts), [guide])
    search.run(playouts)
    return Forecast.of([guide]), search.win_rate(search.branches()[0])


def briefed_guides(
    board: GoBoard, seeds: Sequence[int], weights: Weights, playouts: int, earlier_par: int = 0
) -> list[GoGuide]:
    """Guides for one search of about so many playouts, who all expect the same of it."""
    guides = [GoGuide(board, seed, weights) for seed in seeds]
    tally = guides[0].tally
    guides[0].sample(min(_FIRST_LOOK, playouts // 8 + 1))
    first_look = tally.ownerships(), tally.mean_lead(), tally.games
    for guide in guides:
        guide.expect(*first_look, earlier_par)
    return guides
