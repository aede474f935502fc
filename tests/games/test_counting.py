"""Area scoring. In these diagrams a lower-case stone is dead, b and w mark territory."""

import pytest

from gomoku_go.games.go.counting import chain_at, count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Ending, Game, Outcome, Point, Rules
from tests.games.diagrams import SETTLED, go, marked

INVADED = """
    b b X O w
    o b X O w
    b b X O x
    b b X O w
    b b X O w
"""


def owned_by(counted, colour):
    return {point for point, owner in counted.territory.items() if owner is colour}


def test_stones_and_surrounded_points_count_but_a_point_between_the_sides_does_not():
    counted = count(go(SETTLED))
    assert owned_by(counted, Colour.BLACK) == marked(SETTLED, "b")
    assert owned_by(counted, Colour.WHITE) == marked(SETTLED, "w")
    assert (counted.black, counted.white) == (13, 11 + 7.5)


def test_the_points_under_dead_stones_go_to_the_other_side():
    counted = count(go(INVADED, komi=0), dead=marked(INVADED, "xo"))
    assert owned_by(counted, Colour.BLACK) == marked(INVADED, "bo")
    assert owned_by(counted, Colour.WHITE) == marked(INVADED, "wx")
    assert (counted.black, counted.white) == (15, 10)


def test_a_stone_that_is_left_alive_spoils_the_territory_around_it():
    counted = count(go(INVADED, komi=0))
    assert not counted.territory
    assert (counted.black, counted.white) == (6, 6)


@pytest.mark.parametrize(
    ("komi", "winner", "margin"),
    [(7.5, Colour.WHITE, 5.5), (0.5, Colour.BLACK, 1.5), (2, None, 0), (-3, Colour.BLACK, 5)],
)
def test_komi_decides_a_close_game(komi, winner, margin):
    assert count(go(SETTLED, komi=komi)).outcome == Outcome(winner, Ending.COUNT, margin)


def test_an_empty_board_belongs_to_nobody():
    counted = count(Position(Rules.of(Game.GO)))
    assert (counted.black, counted.white) == (0, 7.5)


def test_a_chain_is_joined_along_the_lines_and_not_across_corners():
    diagram = """
        . . . . .
        . . . X .
        . x x O .
        . x O . .
        X . . . .
    """
    assert chain_at(go(diagram), Point(1, 1)) == marked(diagram, "x")
