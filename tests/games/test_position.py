"""What a position promises in both games."""

import pickle

import pytest

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import (
    Colour,
    Game,
    IllegalMoveError,
    Move,
    Point,
    Refusal,
    Rule,
    Rules,
    RulesError,
)
from tests.games.diagrams import go, play, refusal

both_games = pytest.mark.parametrize("game", Game)


def state(position):
    return (
        position.rules,
        position.moves,
        position.to_move,
        position.passes,
        position.board().stones(),
        position.board().stone_hash,
        [position.prisoners(colour) for colour in Colour],
    )


def just_after_a_ko_capture():
    position = go("""
        . . . O .
        . X O . O
        X O . O .
        . X O . .
        . . . . .
    """)
    return play(position, "c3")


@pytest.mark.parametrize(
    ("point", "reason"),
    [
        (Point(2, 2), Refusal.OCCUPIED),
        (Point(1, 2), Refusal.KO),
        (Point(5, 0), Refusal.OFF_BOARD),
        (Point(0, -1), Refusal.OFF_BOARD),
        (Point(10**30, 0), Refusal.OFF_BOARD),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(point, reason):
    position = just_after_a_ko_capture()
    before = state(position)
    with pytest.raises(IllegalMoveError) as refused:
        position.play(point)
    assert (refused.value.move, refused.value.reason) == (Move(Colour.WHITE, point), reason)
    assert str(refused.value) == reason.explanation
    assert state(position) == before


def test_each_refusal_has_its_own_explanation():
    assert len({reason.explanation for reason in Refusal}) == len(Refusal)


@both_games
def test_playing_on_a_position_or_on_its_board_leaves_it_as_it_was(game):
    position = play(Position(Rules.of(game)), "c3 d4")
    before = state(position)
    play(position, "e5")
    board = position.board()
    board.apply(board.cell(Point(0, 0)))
    assert state(position) == before


@both_games
def test_one_colour_may_move_twice(game):
    moves = [Move(Colour.WHITE, Point(0, 0)), Move(Colour.WHITE, Point(1, 0))]
    position = Position(Rules.of(game)).after(moves)
    assert list(position.stones.values()) == [Colour.WHITE] * 2
    assert position.to_move is Colour.BLACK


def test_undo_brings_back_captured_stones_and_the_ko():
    position = just_after_a_ko_capture()
    assert position.undo().stones == position.setup
    undone = play(position, "a1").undo()
    assert state(undone) == state(position)
    assert refusal(undone, "b3") is Refusal.KO


@both_games
def test_a_position_survives_pickling(game):
    start = Position(Rules.of(game, 7), {Point(0, 0): Colour.BLACK}, Colour.WHITE)
    position = play(start, "c3 d4 e5").with_turn(Colour.WHITE)
    assert state(pickle.loads(pickle.dumps(position))) == state(position)


def test_a_pickled_position_remembers_its_history():
    copy = pickle.loads(pickle.dumps(just_after_a_ko_capture()))
    assert refusal(copy, "b3") is Refusal.KO
    assert refusal(play(copy, "pass pass"), "b3") is Refusal.SUPERKO


@both_games
def test_a_setup_stone_must_be_on_the_board(game):
    with pytest.raises(RulesError, match="off the board"):
        Position(Rules.of(game, 9), {Point(9, 0): Colour.BLACK})


def test_the_usual_rules():
    assert Rules.of(Game.GO) == Rules(Game.GO, 9, Rule.AREA, 7.5)
    assert Rules.of(Game.GOMOKU) == Rules(Game.GOMOKU, 15, Rule.FREESTYLE, 0)


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        (Game.GO, {"size": 4}, "5 to 19"),
        (Game.GO, {"size": 20}, "5 to 19"),
        (Game.GOMOKU, {"size": 0}, "5 to 20"),
        (Game.GOMOKU, {"size": 21}, "5 to 20"),
        (Game.GO, {"rule": Rule.FREESTYLE}, "not a rule of go"),
        (Game.GO, {"komi": float("nan")}, "komi nan"),
        (Game.GO, {"komi": -82}, "komi -82"),
        (Game.GOMOKU, {"komi": 6.5}, "no komi"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause(game, settings, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.of(game, **settings)
