"""The rules of Go. Columns run A B C D E from the left, and rows from 1 at the bottom."""

import pytest

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Refusal, Rules, RulesError
from tests.games.diagrams import go, play, refusal, stones

KO = """
    . . . . .
    . X O . .
    X O . O .
    . X O . .
    . . . . .
"""


def test_a_stone_is_captured_when_its_last_liberty_is_filled():
    position = go("""
        . . . . .
        . . X . .
        . X O X .
        . . . . .
        . . . . .
    """)
    after = play(position, "c2")
    assert after.stones == stones("""
        . . . . .
        . . X . .
        . X . X .
        . . X . .
        . . . . .
    """)
    assert (after.prisoners(Colour.BLACK), after.prisoners(Colour.WHITE)) == (1, 0)


def test_one_move_captures_every_chain_that_it_leaves_without_liberties():
    position = go(
        """
        . . . . .
        . . . . .
        O . . . .
        X O . O .
        X X . X O
        """,
        Colour.WHITE,
    )
    after = play(position, "c1")
    assert after.stones == stones("""
        . . . . .
        . . . . .
        O . . . .
        . O . O .
        . . O . O
    """)
    assert after.prisoners(Colour.WHITE) == 4


def test_a_chain_that_touches_the_move_on_two_sides_is_captured_once():
    position = go("""
        . . . . .
        . . . . .
        X X . . .
        O O X . .
        . O X . .
    """)
    assert play(position, "a1").prisoners(Colour.BLACK) == 3


@pytest.mark.parametrize(
    "name", [pytest.param("a1", id="a lone stone"), pytest.param("e4", id="a whole chain")]
)
def test_suicide_is_refused(name):
    position = go("""
        . . O X X
        . . . O .
        . . . . O
        O . . . .
        . O . . .
    """)
    assert refusal(position, name) is Refusal.SUICIDE
    assert refusal(position.with_turn(Colour.WHITE), name) is None


def test_a_move_without_liberties_is_legal_if_it_captures():
    position = go("""
        X X X X X
        X O O O X
        X O . O X
        X O O O X
        . X X X .
    """)
    assert play(position, "c3").prisoners(Colour.BLACK) == 8


def test_a_group_with_two_eyes_cannot_be_entered():
    position = go("""
        . . . . .
        . . . . .
        X X X X X
        O O O O X
        . O . O X
    """)
    assert refusal(position, "a1") is refusal(position, "c1") is Refusal.SUICIDE


def test_a_ko_cannot_be_retaken_at_once():
    assert refusal(play(go(KO), "c3"), "b3") is Refusal.KO


def test_a_ko_can_be_retaken_after_a_threat_and_then_binds_the_other_side():
    retaken = play(go(KO), "c3 e5 e1 b3")
    assert retaken.prisoners(Colour.WHITE) == 1
    assert refusal(retaken, "c3") is Refusal.KO


def test_the_side_that_took_a_ko_may_fill_it():
    taken = play(go(KO), "c3")
    assert refusal(play(taken, "pass"), "b3") is None
    assert refusal(taken.with_turn(Colour.BLACK), "b3") is None


def test_passes_are_no_ko_threat_because_the_stones_would_repeat():
    assert refusal(play(go(KO), "c3 pass pass"), "b3") is Refusal.SUPERKO


def test_a_snapback_is_not_a_ko():
    position = go("""
        . . . . .
        . . . . .
        X X X . .
        O O X . .
        . . O O .
    """)
    taken = play(position, "b1 a1")
    assert taken.prisoners(Colour.WHITE) == 1
    assert play(taken, "b1").prisoners(Colour.BLACK) == 3


def test_sending_two_and_returning_one_is_refused_by_superko():
    # The stones would repeat with the other side to move, so only positional superko objects.
    position = go("""
        . . . . .
        . . . . .
        . . . . .
        O O X . .
        . X . X .
    """)
    two_taken = play(position, "a1 c1")
    assert two_taken.prisoners(Colour.WHITE) == 2
    assert refusal(two_taken, "b1") is Refusal.SUPERKO


def test_a_triple_ko_cannot_go_round_for_ever():
    position = go("""
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X O . . . . . X O
        O . O . . . X O .
        X O . X O . . X O
        . . X . X O . . .
    """)
    five_captures = play(position, "b3 d1 j3 a3 e1")
    assert refusal(five_captures, "h3") is Refusal.SUPERKO


def test_passes_are_counted_in_a_row_and_play_may_go_on_after_two():
    start = Position(Rules.of(Game.GO))
    games = ["pass", "pass e5", "pass e5 pass pass", "pass pass e5"]
    assert [play(start, moves).passes for moves in games] == [1, 0, 2, 0]
    assert play(start, "e5 pass").to_move is Colour.BLACK
    assert play(start, "pass pass").outcome is None


def test_five_in_a_row_means_nothing():
    position = play(Position(Rules.of(Game.GO)), "a3 a7 b3 b7 c3 c7 d3 d7 e3")
    assert position.outcome is None
    assert refusal(position, "e7") is None


@pytest.mark.parametrize("size", Game.GO.sizes)
def test_the_far_corner_has_two_liberties_on_every_size(size):
    last = size - 1
    setup = {Point(last, last): Colour.WHITE, Point(last - 1, last): Colour.BLACK}
    after = Position(Rules.of(Game.GO, size), setup).play(Point(last, last - 1))
    assert Point(last, last) not in after.stones


def test_setup_stones_need_liberties():
    with pytest.raises(RulesError, match="no liberties"):
        go("""
            . . . . .
            . . . . .
            . . . . .
            X . . . .
            O X . . .
        """)
