"""A short monkey, and faults planted to show that a monkey finds them."""

import pytest

from gomoku_go.session.game import GameSession
from gomoku_go.session.referee import Referee
from gomoku_go.ui.screens.play.actions import PlayActions
from gomoku_go.ui.screens.play.screen import PlayScreen
from tests.endurance import checks, routes
from tests.endurance.monkey import Monkey, MonkeyError

_PLAY = Referee.play


def test_a_short_run_reaches_every_screen_and_breaks_nothing(tmp_path):
    monkey = Monkey(seed=1)
    monkey.run(220, tmp_path)
    assert monkey.never_reached == []


def test_a_screen_that_was_left_out_is_named(tmp_path):
    monkey = Monkey(seed=1)
    monkey.run(2, tmp_path, [routes.by("keys")])
    assert "PuzzleScreen" in monkey.never_reached
    assert "KeyList" not in monkey.never_reached


def _nothing(*_arguments):
    return False


def _play_twice(referee, point):
    _PLAY(referee, point)
    referee.position.moves += referee.position.moves[-1:]


def _play_on_the_board_alone(referee, point):
    referee.cursor.position = referee.position.play(point)


def _one_move(inputs):
    yield inputs.drop("small go.sgf")
    yield from checks.person_can_move(inputs)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (GameSession, "play", lambda *_: 1 / 0, "ZeroDivisionError"),
        (Referee, "play", _play_twice, "an illegal move was played"),
        (Referee, "play", _play_on_the_board_alone, "the record does not lead to the stones shown"),
        (PlayActions, "choose", _nothing, "a legal move is not taken"),
        (GameSession, "_begin_turn", _nothing, "the window sleeps, and the computer's move 4"),
        (PlayScreen, "update", _nothing, "the computer's move 4 never comes"),
    ],
)
def test_a_fault_is_told_with_the_seed_and_the_last_events(
    owner, name, fault, complaint, monkeypatch, tmp_path
):
    monkeypatch.setattr(owner, name, fault)
    monkeypatch.setattr(checks, "PATIENCE", 0)
    with pytest.raises(MonkeyError, match=complaint) as failure:
        Monkey(seed=7).run(2, tmp_path, [_one_move])
    assert str(failure.value).startswith("seed 7, ")
    assert "HomeScreen: drop small go.sgf\n  PlayScreen: click on a point" in str(failure.value)
