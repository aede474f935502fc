"""The count against the computer, which has its own view of which stones are dead."""

import pytest

from gomoku_go.games.symmetry import LEFT_TO_RIGHT
from gomoku_go.games.vocabulary import Point
from gomoku_go.records import files
from gomoku_go.records.rotation import rotate
from gomoku_go.session.game import GameSession
from gomoku_go.session.referee import Phase
from tests.session.tables import play

# Black owns the left and White the right, and each has a dead stone in the other's land.
BOARD = "(;SZ[5]KM[0.5]WENGINE[level 1]AB[ba:be][ea]AW[ca:ce][ab];B[];W[])"
BLACK_WALL, WHITE_WALL, DEAD_BLACK, DEAD_WHITE = Point(1, 0), Point(2, 0), Point(4, 4), Point(0, 3)


@pytest.fixture
def game(engine):
    session = GameSession(files.read_text(BOARD), engine)
    session.start()
    engine.propose_dead("e5 a4")
    session.update()
    return session


@pytest.mark.parametrize("point", [WHITE_WALL, DEAD_BLACK])
def test_the_computer_does_not_accept_a_marking_in_the_players_favour(game, point):
    game.marking.toggle(point)
    game.accept_count()
    assert (point in game.marking.disputed, game.tree.result) == (True, "")
    game.marking.reset()
    game.accept_count()
    assert (game.marking.disputed, game.tree.result) == (frozenset(), "W+5.5")


@pytest.mark.parametrize("point", [BLACK_WALL, DEAD_WHITE])
def test_the_player_may_give_stones_away(game, point):
    game.marking.toggle(point)
    game.accept_count()
    assert game.phase is Phase.OVER


def test_the_dead_stones_follow_a_board_that_was_turned_in_the_review(game):
    game.accept_count()
    rotate(game.tree, LEFT_TO_RIGHT, game.node)
    game.start()
    assert game.dead == {Point(0, 4), Point(4, 3)}


def test_a_false_marking_is_not_accepted_after_a_restart_either(game, engine):
    game.marking.toggle(WHITE_WALL)
    again = GameSession(files.read_text(files.as_text(game.tree)), engine)
    again.start()
    again.accept_count()
    engine.propose_dead("e5 a4")
    again.update()
    again.accept_count()
    assert (again.dead, again.tree.result) == (game.dead, "")


def test_on_playing_on_the_computer_goes_to_take_the_stones_that_it_calls_dead(game, engine):
    game.marking.toggle(DEAD_BLACK)
    game.play_on()
    play(game, "pass")
    engine.decide("pass")
    game.update()
    engine.propose_dead("e5 a4")
    game.update()
    assert game.position.moves[-1].point in (Point(3, 4), Point(4, 3))


def test_stones_that_the_computer_has_not_taken_when_it_passes_again_are_alive(game, engine):
    game.marking.toggle(DEAD_BLACK)
    game.play_on()
    play(game, "pass")
    for answer in (
        lambda: engine.decide("pass"),
        engine.propose_dead,
        lambda: engine.propose_dead("e5 a4"),
    ):
        answer()
        game.update()
    assert (game.dead, game.can_accept_count) == ({DEAD_WHITE}, True)


def test_a_count_is_corrected_only_when_the_new_one_is_accepted(game, engine):
    game.accept_count()
    accepted = files.as_text(game.tree)
    game.undo()
    engine.propose_dead("e5 a4")
    game.update()
    game.marking.toggle(BLACK_WALL)
    assert files.as_text(game.tree) == accepted
    game.accept_count()
    assert game.tree.result not in ("", "W+5.5")
