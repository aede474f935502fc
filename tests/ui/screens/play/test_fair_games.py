"""Opening rules, clocks, draws and the rating, as the player meets them."""

import json
import random

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.opening_rules import Choice
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules
from gomoku_go.records.seats import Computer
from gomoku_go.ui.board.state import Mark
from gomoku_go.ui.descriptions import choice_made
from tests.ui.kept import end, play


def let_it_judge(user, win_rate):
    user.engine.decide("a1", win_rate=win_rate)
    user.wait()


def test_swap2_is_led_step_by_step_resumed_and_undone(window):
    user = window()
    user.click("gomoku:change", "opening:swap2", "start", "h8")
    assert "Place a white stone" in user.reads()
    user.click("h9")
    user = window()
    user.click("continue", "i9")
    user.engine.consider("g7")
    user.wait()
    assert {"Weighing the sides", "depth", "2,000", "G7"} <= set(user.reads())
    user.engine.act(Choice.SWAP)
    user.wait()
    assert ("2,000" in user.reads(), "G7" in user.reads()) == (True, False)
    assert (user.session.people, user.session.awaits_person) == ([Colour.WHITE], True)
    assert "Level 1 took Black." in user.reads()
    user.click("undo")
    assert (user.session.people, len(user.session.position.moves)) == ([Colour.BLACK], 2)
    user.click("redo", "g7")
    end(user, winning=False)
    user.click("rematch")
    assert (user.session.people, user.session.position.moves) == ([Colour.BLACK], ())


def test_two_people_play_taraguchi_through_the_offers(window):
    user = window()
    user.click("gomoku:change", "seating:two people", "rule:renju", "opening:taraguchi-10", "start")
    assert user.board.marked(Mark.ALLOWED) == {Point(7, 7)}
    user.click("h8", "choose:swap", "h9", "choose:keep", "i9", "choose:keep", "g7", "choose:offer")
    user.click(*(f"{column}1" for column in "abcdefghij"))
    assert len(user.board.absent) == 10
    user.click("c1", "o15")
    assert len(user.session.position.moves) == 6
    user.press("v")
    assert user.session.tree.root.children[0].children[0].choice == "swap"


def test_a_choice_is_told_by_turn_order_where_the_names_would_not_say_whose_it_was(window):
    user = window()
    user.click("gomoku:change", "seating:two people", "opening:swap", "start", "h8", "choose:swap")
    assert "The second player took Black." in user.reads()
    tree, node = user.session.tree, user.session.node
    first, second = (Computer(EngineOptions(level=level)) for level in (1, 2))
    assert choice_made(tree.seat(first, first), node) == "The second player took Black."
    assert choice_made(tree.seat(second, first), node) == "Level 2 took Black."


def test_a_random_colour_is_drawn_again_for_each_rematch(window, monkeypatch):
    monkeypatch.setattr(random, "shuffle", list.reverse)
    user = window()
    user.click("gomoku:change", "colour:None", "start")
    (first,) = user.session.people
    user.click("resign", "confirm", "rematch")
    assert user.session.people == [first.opponent]


def test_a_clock_counts_down_limits_the_computer_and_ends_the_game(window):
    user = window()
    user.click("gomoku:change", "clock:1+2", "level:8", "seconds:30.0", "start", "h8")
    assert 3 < user.engine.options.seconds < 7
    play(user, "h9")
    assert "1:02" in user.reads()
    for _second in range(63):
        user.clock.now += 1
        user.wait()
    assert {"White wins", "On time"} <= set(user.reads())


def test_the_time_used_in_a_resumed_game_is_kept_though_no_move_is_made(window):
    user = window()
    user.click("gomoku:change", "seating:two people", "clock:1+2", "start", "h8")
    for _launch in range(2):
        user.clock.now += 2
        left = user.session.timekeeper.seconds_to_spare
        user.app.close()
        user = window()
        user.click("continue")
        assert left - 2 < user.session.timekeeper.seconds_to_spare <= left


def test_the_computer_takes_a_draw_only_when_it_is_late_and_no_better(window):
    user = window()
    user.click("gomoku:change", "level:5", "start")
    user.session.draw_offer.make()
    assert user.session.draw_offer.is_declined
    play(user, *(f"{column}{row}" for row in (1, 8) for column in "abcdefghij"))
    user.session.draw_offer.make()
    let_it_judge(user, 0.2)
    assert (user.session.draw_offer.is_declined, user.session.draw_offer.can_be_made) == (
        True,
        False,
    )
    play(user, "a15", "b15")
    user.session.draw_offer.make()
    let_it_judge(user, 0.8)
    assert {"Draw", "By agreement"} <= set(user.reads())


def test_the_opponent_follows_the_rating_on_each_board(window):
    user = window()
    user.click("go:change", "follow", "start", "e5")
    first = user.session.players[Colour.WHITE].options.exact_level
    end(user, winning=True)
    user.click("rematch", "e5")
    second = user.session.players[Colour.WHITE].options.exact_level
    assert second > first + 0.5
    later = window()
    later.click("continue")
    assert later.session.players[Colour.WHITE].options.exact_level == second
    later.click("back", "go:change", "rating")
    assert "1 rated game" in later.reads()
    later.click("back", "size:13")
    assert not later.sees("rating")


def test_results_of_the_first_release_are_rated_on_the_usual_board(window, tmp_path):
    games = {name: {"game": "go", "level": 4, "score": "win", "helped": False} for name in "ab"}
    (tmp_path / "results.json").write_text(json.dumps({"version": 1, "games": games}))
    user = window()
    user.click("go:change")
    first, _second, last = user.app.autosave.results.ratings(Rules.of(Game.GO))
    assert last.value > first.value + 300
