"""Which stones are dead at the end of a game."""

from statistics import fmean
from typing import cast

from gomoku_go.evaluation.go.benson import Benson
from gomoku_go.evaluation.go.chains import chains_of
from gomoku_go.evaluation.go.network.quick_search import judge
from gomoku_go.evaluation.go.pattern_evaluator import PatternEvaluator
from gomoku_go.evaluation.go.score_estimate import ScoreEstimate
from gomoku_go.evaluation.go.seki import MOST_EMPTY_POINTS, cannot_be_captured
from gomoku_go.evaluation.go.weights import go_weights
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.go.counting import regions
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point

_VISITS_TIMES_SIZE = 4000  # A count takes about a quarter of a second on 19×19, and less below.
_PLAYOUTS = 200
_SELDOM_LOST = 0.8
# A chain that looks alive bounds any seki beside it, if it has more liberties or faces open space.
_FEW_LIBERTIES = 3


def dead_stones(position: Position, estimate: ScoreEstimate | None = None) -> frozenset[Point]:
    """The chains whose points the network gives to the other side, unless reading saves them."""
    estimate = estimate or final_estimate(position)
    board = cast("GoBoard", position.board())
    certain = Benson(board).owners()
    spaces = regions(position.stones, position.rules.size)
    open_space = set().union(*(space for space in spaces if len(space) > MOST_EMPTY_POINTS))
    walls, suspects = set(certain), []
    for colour in Colour:
        for stones, liberties in chains_of(position, colour):
            owner = certain.get(board.cell(min(stones)))
            if owner == colour:
                continue
            if owner or fmean(estimate.share(point, colour) for point in stones) < 0:
                suspects.append(stones)
            elif len(liberties) > _FEW_LIBERTIES or liberties & open_space:
                walls.update(map(board.cell, stones))

    def is_dead(stones: frozenset[Point]) -> bool:
        cell = board.cell(min(stones))
        return cell in certain or not cannot_be_captured(board, cell, walls)

    return frozenset().union(*filter(is_dead, suspects))


def final_estimate(position: Position) -> ScoreEstimate:
    """The mean of two searches, since after the passes neither side has the next move.

    Playouts kill too much, but they leave a seki alone. So stones that they seldom lose are kept.
    """
    visits = _VISITS_TIMES_SIZE // position.rules.size
    black, white = (judge(position.with_turn(colour), visits).estimate for colour in Colour)
    ownership = {p: (share + white.ownership[p]) / 2 for p, share in black.ownership.items()}
    by_playouts = ScoreEstimate(_playout_ownership(position), 0)
    for point, colour in position.stones.items():
        if by_playouts.share(point, colour) > _SELDOM_LOST:
            ownership[point] = by_playouts.ownership[point]
    return ScoreEstimate(ownership, (black.black_lead + white.black_lead) / 2)


def _playout_ownership(position: Position) -> dict[Point, float]:
    board = cast("GoBoard", position.board())
    board.resume()
    evaluator = PatternEvaluator(board, 0, go_weights())
    evaluator.sample(_PLAYOUTS)
    shares = enumerate(evaluator.totals.ownerships())
    return {Point(index % board.size, index // board.size): share for index, share in shares}
