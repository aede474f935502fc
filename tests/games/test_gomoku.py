"""The rules of gomoku. In these diagrams * is the move, and x the row that it completes."""

import pytest

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Ending, Game, Outcome, Point, Refusal, Rules
from tests.games.diagrams import gomoku, marked, play, refusal

WINS = {
    "across": """
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        O x x * x x
    """,
    "down": """
        . . . . . x
        . . . . . x
        . . . . . x
        . . . . . x
        . . . . . *
        . . . . . .
    """,
    "rising": """
        . . . . . x
        . . . . x .
        . . . x . .
        . . * . . .
        . x . . . .
        . . . . . .
    """,
    "falling": """
        * . . . . .
        . x . . . .
        . . x . . .
        . . . x . .
        . . . . x .
        . . . . . O
    """,
    "overline": """
        . . . . . .
        . . . . . .
        x x x * x x
        . . . . . .
        . . . . . .
        . . . . . .
    """,
}
NOT_WINS = {
    "four": """
        . . . . . .
        . . . . . .
        . X X * X .
        . . . . . .
        . . . . . .
        . . . . . .
    """,
    "a gap": """
        . . . . . .
        . . . . . .
        X X X * . X
        . . . . . .
        . . . . . .
        . . . . . .
    """,
    "the other colour between": """
        . . . . . .
        . . . . . .
        X X O X * X
        . . . . . .
        . . . . . .
        . . . . . .
    """,
    "round the edge": """
        . . . . . .
        X X . . . .
        . . . X X *
        X X . . . .
        . . . . . .
        . . . . . .
    """,
}


def play_the_star(diagram):
    (point,) = marked(diagram, "*")
    return gomoku(diagram).play(point)


@pytest.mark.parametrize("diagram", WINS.values(), ids=WINS)
def test_five_or_more_in_a_row_win(diagram):
    outcome = play_the_star(diagram).outcome
    assert (outcome.winner, outcome.ending) == (Colour.BLACK, Ending.FIVE_IN_A_ROW)
    row = sorted(marked(diagram, "x*"))
    assert list(outcome.line) in (row, row[::-1])


@pytest.mark.parametrize("diagram", NOT_WINS.values(), ids=NOT_WINS)
def test_anything_less_does_not_win(diagram):
    assert play_the_star(diagram).outcome is None


def test_nothing_can_be_played_after_a_win():
    won = play(Position(Rules.of(Game.GOMOKU)), "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8")
    assert won.outcome.winner is Colour.WHITE
    assert refusal(won, "c3") is Refusal.GAME_OVER
    assert won.undo().outcome is None


def test_a_full_board_is_a_draw():
    full = play_the_star("""
        X X O O X
        O O X X O
        X X * O X
        O O X X O
        X X O O O
    """)
    assert full.outcome == Outcome(None, Ending.FULL_BOARD)


def test_five_made_with_the_last_empty_point_is_a_win():
    full = play_the_star("""
        X X O O X
        O O X X O
        X X * O X
        O X O X O
        X O O O O
    """)
    assert full.outcome.winner is Colour.BLACK


def test_five_among_the_setup_stones_has_already_won():
    position = gomoku("""
        . . . . .
        . . . . .
        O O O O O
        . . . . .
        X X . X X
    """)
    assert position.outcome.winner is Colour.WHITE
    assert refusal(position, "c1") is Refusal.GAME_OVER


def test_there_is_no_passing():
    assert refusal(Position(Rules.of(Game.GOMOKU)), "pass") is Refusal.NO_PASSING


def test_surrounded_stones_stay_on_the_board():
    position = play(Position(Rules.of(Game.GOMOKU)), "a2 a1 b1")
    assert position.stones[Point(0, 0)] is Colour.WHITE


@pytest.mark.parametrize("size", Game.GOMOKU.sizes)
def test_a_row_into_the_far_corner_wins_on_every_size(size):
    *four, corner = (Point(step, step) for step in range(size - 5, size))
    position = Position(Rules.of(Game.GOMOKU, size), dict.fromkeys(four, Colour.BLACK))
    assert position.play(corner).outcome.winner is Colour.BLACK
