"""The help that the game screen gives, as a player meets it."""

import math

import pygame
import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.records.seats import Computer, Human
from gomoku_go.ui.board.state import Mark
from gomoku_go.ui.screens.play import panel
from gomoku_go.ui.screens.play.cards import Advice
from gomoku_go.ui.screens.review.screen import ReviewScreen
from tests.games.diagrams import all_points
from tests.ui.user import User


def begin(user, game, *moves, level=None):
    opponent = Computer(EngineOptions(level=level)) if level else Human()
    user.app.go.new_game(Rules.of(game), Human(), opponent)
    user.wait()
    user.click(*moves)


def answer(user, move, **details):
    user.engine.decide(move, **details)
    user.wait()


def test_a_hint_is_marked_and_explained_until_the_move(user):
    begin(user, Game.GO, "a2", "a1")
    user.press("h")
    answer(user, "b1")
    assert {"Hint: B1", "Captures 1 stone."} <= set(user.reads())
    assert user.marked(Mark.HINT) == "b1"
    user.click("b1")
    assert "Hint: B1" not in user.reads()


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ({"proofs": [-6]}, "your opponent wins in 3 moves"),
        ({"win_rate": 0.01}, "almost certainly lost"),
    ],
)
def test_a_hint_in_a_lost_position_says_so(user, details, words):
    begin(user, Game.GOMOKU, "h8")
    user.press("h")
    answer(user, "h9", **details)
    assert words in " ".join(user.reads())


def test_a_hint_that_fails_can_be_asked_for_again(user):
    begin(user, Game.GO)
    user.click("hint")
    user.engine.fail("Out of memory.")
    user.wait()
    user.click("retry")
    answer(user, "pass")
    assert "Hint: pass" in user.reads()


def test_at_higher_levels_warnings_come_only_when_asked_for_and_on_a_persons_turn(user):
    begin(user, Game.GO, "a1", level=4)
    answer(user, "a2")
    assert "Atari" not in user.reads()
    user.press("w")
    assert (user.marked(Mark.THREATENED), user.marked(Mark.THREAT)) == ("a1", "b1")
    assert "Atari" in user.reads()
    user.click("b2")
    assert not user.board.marks


def test_a_stone_shows_the_number_of_the_move_that_put_it_there(user):
    begin(user, Game.GO, "a2", "a1", "b1", "pass", "a1")
    user.press("l")
    assert user.board.numbers == {user.point("a2"): 1, user.point("b1"): 3, user.point("a1"): 5}


def test_the_last_move_stays_listed_when_a_hint_takes_room(user):
    begin(user, Game.GO)
    for point in all_points(9)[:36]:
        user.session.play(point)
        user.session.play(None)
    user.press("h")
    assert "72" in user.reads()


def test_hidden_thinking_leaves_no_trace():
    def pictures(lead, win_rate, lines, proofs):
        user = User((900, 600))
        user.context.settings.shows_ownership = True
        begin(user, Game.GO, "e5", level=8)
        user.press("t")
        user.point_at("c3")
        user.engine.foresee(lead, e5=lead / 10)
        for report in (
            lambda: user.engine.consider(*lines, win_rate=win_rate, proofs=proofs),
            lambda: user.engine.decide("g7", win_rate, among=lines, proofs=proofs),
            lambda: user.press("t"),
        ):
            report()
            user.wait()
            user.app.draw()
            yield hash(pygame.image.tobytes(user.app.surface, "RGB"))

    one, other = pictures(9, 0.1, ["g7", "c3 d4"], ()), pictures(-9, 0.9, ["g7", "b2"], [5])
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, True, False]


def test_a_stone_is_placed_by_the_second_click_on_its_point(user):
    user.context.settings.preferences.confirms_moves = True
    begin(user, Game.GOMOKU, "a1", "h8")
    assert (user.session.position.moves, "Confirm H8" in user.reads()) == ((), True)
    user.press("escape")
    assert "Your turn" in user.reads()
    user.click("h8", "h8")
    assert list(user.session.position.stones) == [Point(7, 7)]
    user.click("h8")
    assert "already a stone" in user.toast.words


def test_the_clock_asks_for_one_frame_a_second_until_the_game_ends(user):
    begin(user, Game.GOMOKU, "h8")
    for _ in range(3):
        user.clock.now = user.app.next_update
        user.app.draw()
        assert user.app.next_update == pytest.approx(user.clock.now + 1)
    assert "0:03" in user.reads()
    user.click("resign", "confirm")
    assert user.app.next_update == math.inf


def test_the_result_offers_a_review_and_the_next_level(user, monkeypatch):
    started = []
    offer = Advice("Move up.", 3, lambda: started.append(3))
    monkeypatch.setattr(panel, "advice", lambda *_: offer)
    begin(user, Game.GOMOKU, "h8", "resign", "confirm", level=2)
    assert {"Computer · Level 2", "Move up.", "Play level 3"} <= set(user.reads())
    user.click("advice", "review result")
    assert (started, type(user.screen)) == ([3], ReviewScreen)


def test_links_with_no_room_in_the_bar_are_in_its_menu():
    user, computer = User((900, 600)), Computer(EngineOptions())
    user.app.go.new_game(Rules.of(Game.GO, 19, handicap=9), computer, computer)
    user.engine.consider("e5 e6")
    user.wait()
    assert ("Settings" in user.reads(), "Visits" in user.reads()) == (False, True)
    user.click("more", "settings")
    assert user.sees("coaching")
