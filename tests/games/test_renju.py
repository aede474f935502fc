"""Renju's fouls, and rows of six. In these diagrams * is the move."""

import pytest

from gomoku_go.games.vocabulary import Colour, Ending, IllegalMoveError, Outcome, Refusal, Rule
from tests.games.diagrams import gomoku, marked

DOUBLE_THREES = {
    "crossing": """
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X * X . .
        . . . X . . .
        . . . . . . .
        . . . . . . .
    """,
    "both with a gap": """
        . . . . . . .
        . X . . . . .
        . X . . . . .
        . . . . . . .
        . * X . X . .
        . . . . . . .
        . . . . . . .
    """,
    "beside a four": """
        O . . . . . .
        . X . . . . .
        . . X X . . .
        . . X * X . .
        . . . X X . .
        . . . . . . .
        . . . . . . .
    """,
}
DOUBLE_FOURS = {
    "crossing, both blocked at one end": """
        . . . . . .
        . . . . . .
        O X X X * .
        . . . . X .
        . . . . X .
        . . . . X .
    """,
    "on one line of seven": """
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X . X * X . X
        . . . . . . .
        . . . . . . .
        . . . . . . .
    """,
    "on one line of eight": """
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        X X . * X . X X
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
    """,
    "on one line of nine": """
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X X X . * . X X X
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
    """,
}
SIX = """
    . . . . . .
    . . . . . .
    X X * X X X
    . . . . . .
    . . . . . .
    . . . . . .
"""
FOULS = {
    **{f"threes {name}": (drawn, Refusal.DOUBLE_THREE) for name, drawn in DOUBLE_THREES.items()},
    **{f"fours {name}": (drawn, Refusal.DOUBLE_FOUR) for name, drawn in DOUBLE_FOURS.items()},
    "overline": (SIX, Refusal.OVERLINE),
}
ALLOWED = {
    "a straight four is one four": """
        . . . . . .
        . . . . . .
        . X X * X .
        . . . . . .
        . . . . . .
        . . . . . .
    """,
    "a four and a three": """
        . . . . . . .
        . . . . . . .
        . . . X . . .
        O X X * X . .
        . . . X . . .
        . . . . . . .
        . . . . . . .
    """,
    "a three with no room for a straight four": """
        . . . . . . .
        . . . . . . .
        . . . X . . .
        O . X * X . O
        . . . X . . .
        . . . . . . .
        . . . . . . .
    """,
    "a three against the edge": """
        . . . . . . .
        . . . . . . .
        . X . . . . .
        X * X . . . .
        . X . . . . .
        . . . . . . .
        . . . . . . .
    """,
    "a three whose straight four would have six at one end": """
        . . . . . . . .
        . . . . . . . .
        . . . . X . . .
        X . X . * X . .
        . . . . X . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
    """,
    "a four that could only become six": """
        . . . . . . .
        . . . . . . .
        X X X * . X .
        . . . X . . .
        . . . X . . .
        . . . X . . .
        . . . O . . .
    """,
}
# The three across becomes a straight four only on the point marked +. The lower-case stones make
# that point a foul, and so the three false.
FALSE_THREES = {
    "double four": """
        . . . . . . . .
        . . . . x . . .
        . . X . x . . .
        . . X . x . . .
        . . * X + X . .
        . . . . O . . .
        . . . . . . . .
        . . . . . . . .
    """,
    "overline": """
        . . . . . . . .
        . . . . x . . .
        . . X . x . . .
        . . X . x . . .
        . . * X + X . .
        . . . . x . . .
        . . . . x . . .
        . . . . . . . .
    """,
}
FIVES = {
    "with two threes": """
        . . . . . . .
        . . . . . . .
        . . X X . . .
        . X X * X X .
        . . . X X . .
        . . . . . . .
        . . . . . . .
    """,
    "with two fours": """
        . . . . . .
        X X X X * .
        . . . X X .
        . . X . X .
        . X . . X .
        . . . . . .
    """,
    "with an overline": """
        . . X . . .
        . . X . . .
        X X * X X .
        . . X . . .
        . . X . . .
        . . X . . .
    """,
}


def star(diagram):
    (point,) = marked(diagram, "*")
    return point


def as_white(diagram, rule):
    return gomoku(diagram.translate(str.maketrans("XO", "OX")), Colour.WHITE, rule)


@pytest.mark.parametrize(("diagram", "foul"), FOULS.values(), ids=FOULS)
def test_a_foul_is_refused_to_black_and_marked_on_either_turn(diagram, foul):
    with pytest.raises(IllegalMoveError) as refused:
        gomoku(diagram, rule=Rule.RENJU).play(star(diagram))
    assert refused.value.reason is foul
    whites_turn = gomoku(diagram, Colour.WHITE, Rule.RENJU)
    assert whites_turn.forbidden[star(diagram)] is foul
    assert whites_turn.refusal(star(diagram)) is None


@pytest.mark.parametrize(("diagram", "foul"), FOULS.values(), ids=FOULS)
def test_only_black_and_only_in_renju_has_fouls(diagram, foul):
    assert as_white(diagram, Rule.RENJU).refusal(star(diagram)) is None
    for rule in (Rule.FREESTYLE, Rule.STANDARD):
        position = gomoku(diagram, rule=rule)
        assert (position.refusal(star(diagram)), position.forbidden) == (None, {})


@pytest.mark.parametrize("diagram", ALLOWED.values(), ids=ALLOWED)
def test_what_only_looks_like_a_foul_is_allowed(diagram):
    assert gomoku(diagram, rule=Rule.RENJU).play(star(diagram)).outcome is None


@pytest.mark.parametrize("diagram", FALSE_THREES.values(), ids=FALSE_THREES)
def test_a_three_that_can_be_completed_only_on_a_forbidden_point_is_no_three(diagram):
    assert gomoku(diagram, rule=Rule.RENJU).refusal(star(diagram)) is None
    true_three = gomoku(diagram.replace("x", "."), rule=Rule.RENJU)
    assert true_three.refusal(star(diagram)) is Refusal.DOUBLE_THREE


@pytest.mark.parametrize("diagram", FIVES.values(), ids=FIVES)
def test_five_beats_a_foul(diagram):
    outcome = gomoku(diagram, rule=Rule.RENJU).play(star(diagram)).outcome
    assert (outcome.winner, len(outcome.line)) == (Colour.BLACK, 5)


def test_six_win_for_white_in_renju_and_for_nobody_under_the_standard_rule():
    assert as_white(SIX, Rule.RENJU).play(star(SIX)).outcome.winner is Colour.WHITE
    assert as_white(SIX, Rule.STANDARD).play(star(SIX)).outcome is None
    assert gomoku(SIX, rule=Rule.STANDARD).play(star(SIX)).outcome is None


def test_black_with_only_forbidden_points_left_draws():
    diagram = """
        X X * X X X
        O O X O O O
        X X O O X X
        O O X X O O
        X X O O X X
        O O X X O O
    """
    assert gomoku(diagram, rule=Rule.RENJU).outcome == Outcome(None, Ending.FULL_BOARD)
    assert gomoku(diagram, Colour.WHITE, Rule.RENJU).outcome is None
