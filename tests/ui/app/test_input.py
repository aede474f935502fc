"""The whole program but for its window, driven as a player would drive it."""

import math
import random

import pygame
import pytest

from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.game import Pace
from gomoku_go.session.referee import Phase
from gomoku_go.session.setups import Mode
from gomoku_go.ui.platform.sounds import Cue
from gomoku_go.ui.screens.home import boards
from gomoku_go.ui.screens.play import panel
from gomoku_go.ui.toolkit.frame import Frame
from tests.ui.user import User


def two_people(user, game):
    user.click(f"{game}:change", "seating:two people", "start")


def test_one_click_starts_a_game_against_the_computer(user):
    user.click("gomoku:start", "h8")
    user.engine.decide("h9")
    user.wait()
    assert user.session.position.stones == {Point(7, 7): Colour.BLACK, Point(7, 8): Colour.WHITE}
    assert (user.board.stones, user.board.last_move) == (user.session.position.stones, Point(7, 8))


def test_enter_starts_the_card_last_pointed_at(user):
    user.point_at("go:card")
    user.press("return")
    assert user.session.rules.game is Game.GO


def test_changed_settings_start_this_game_and_the_next(user):
    user.click("go:change", "size:13", "size:less", "colour:2", "level:8", "seconds:3.0")
    user.click("start", "back", "go:start")
    assert user.session.rules == Rules.of(Game.GO, 12)
    assert (user.session.people, user.engine.options.seconds) == ([Colour.WHITE], 3)


@pytest.mark.parametrize("size", [(900, 600), (900, 1400), (2560, 1080), (3840, 2160)])
def test_at_any_size_controls_are_on_screen_and_clicks_land(size):
    user = User(size)
    two_people(user, "gomoku")
    user.click("a1", "o15")
    assert set(user.session.position.stones) == {Point(0, 0), Point(14, 14)}
    window = user.app.surface.get_rect()
    assert all(window.collidepoint(user.pixel_of(name)) for name in ("back", "more", "resign"))


def test_a_refusal_gives_its_reason(user):
    two_people(user, "go")
    user.click("a2", "e5", "b1", "a1")
    assert user.toast.words.startswith("Suicide")
    assert len(user.session.position.moves) == 3


def test_each_event_has_its_sound(user, monkeypatch):
    heard = []
    monkeypatch.setattr(user.context.speaker, "play", heard.append)
    two_people(user, "go")
    user.click("a2", "a1", "b1", "b1", "pass", "resign", "confirm")
    assert heard == [Cue.STONE, Cue.STONE, Cue.CAPTURE, Cue.REFUSAL, Cue.PASS, Cue.RESULT]


def test_a_game_of_go_is_counted_and_played_again(user):
    two_people(user, "go")
    user.click("e5", "a1", "pass", "pass")
    user.engine.propose_dead()
    user.wait()
    user.click("a1", "accept")
    assert user.session.tree.result == "B+73.5"
    user.click("rematch")
    assert (user.session.phase, user.session.position.moves) == (Phase.PLAYING, ())


@pytest.mark.parametrize("where", ["h9", "candidate:0", "best line"])
def test_pointing_at_a_candidate_previews_its_line(user, where):
    user.context.settings.preferences.shows_details = True
    user.click("gomoku:start", "h8")
    user.engine.consider("h9 c3", "g7")
    user.wait()
    assert user.names(user.board.stones) == "h8"
    user.point_at(where)
    assert user.board.numbers == {user.point("h9"): 1, user.point("c3"): 2}
    assert user.board.stones[user.point("c3")] is Colour.BLACK


def test_the_keyboard_alone_plays_a_game(user):
    user.press("return", "left", "up", "return")
    assert user.session.position.stones == {Point(6, 8): Colour.BLACK}
    user.press("m")
    assert user.engine.hurried
    user.tab_to("resign")
    user.press("return", "return")
    assert user.session.tree.result == "W+R"


def test_the_arrows_turn_a_choice(user):
    user.click("go:change")
    user.tab_to("seating")
    user.press("right", "escape")
    user.click("go:start")
    assert len(user.session.people) == 2


def test_a_dialog_keeps_input_from_the_screen_below(user):
    user.click("gomoku:start", "h8")
    user.press("?", "u")
    assert not user.sees("board")
    user.press("escape")
    assert user.sees("board")
    assert len(user.session.position.moves) == 1


def test_leaving_for_the_menu_stops_the_engine_and_keeps_the_game(user):
    user.click("gomoku:start", "h8")
    user.press("escape")
    assert not user.engine.busy
    user.click("continue")
    assert (user.engine.busy, len(user.session.position.moves)) == (True, 1)


def test_watching_two_computers(user):
    user.click("watch:change", "game:go", "black_algorithm:uct", "opening:free")
    user.click("start", "pace:Pace.FAST")
    assert (user.engine.options.algorithm, user.session.pace) == (Algorithm.UCT, Pace.FAST)
    user.press("space")
    user.engine.decide("e5")
    user.wait()
    assert not user.session.position.moves
    user.click("step")
    assert len(user.session.position.moves) == 1


def test_waiting_for_a_person_redraws_only_on_change(user):
    user.click("gomoku:start")
    user.point_at("h8")
    user.input.point(user.pixel_of("h8") + pygame.Vector2(2, 2))
    assert user.app.next_update == math.inf
    user.input.point(user.pixel_of("h9"))
    assert user.app.stale


def test_a_tooltip_appears_once_the_pointer_rests(user):
    user.point_at("open")
    assert "Open an SGF" not in " ".join(user.reads())
    user.clock.now = user.app.next_update
    user.wait()
    assert "Open an SGF" in " ".join(user.reads())
    assert user.app.next_update == math.inf


def test_a_used_button_has_no_tooltip_until_the_pointer_comes_back(user):
    def shows_tip():
        user.clock.now += 1
        return user.app.controls["hint"].tip[:12] in " ".join(user.reads())

    user.click("go:start", "hint")
    assert not shows_tip()
    user.point_at("back")
    user.point_at("hint")
    assert shows_tip()


def test_an_uncompiled_engine_is_owned_up_to(user, monkeypatch):
    monkeypatch.setattr(panel, "is_compiled", lambda: False)
    user.click("go:start")
    assert "C compiler" in " ".join(user.reads())


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_the_record_matches_the_board(seed):
    user, dice = User((900, 600)), random.Random(seed)
    keys = ("tab", "shift+tab", "left", "up", "return", "space", "u", "p", "p", "n", "r")
    user.app.files.ask_to_open = user.app.files.ask_to_save = lambda *_tree: None
    user.click(("go:start", "gomoku:start", "watch:start")[seed])
    for _ in range(80):
        if dice.random() < 0.5:
            user.press(dice.choice(keys))
        else:
            user.click(dice.choice([*user.app.controls._drawn]))
        engine, session = user.engine, user.session
        if engine.question == "dead stones":
            engine.propose_dead()
        elif engine.question == "move" and dice.random() < 0.5:
            point = Point(dice.randrange(5), dice.randrange(5))
            if not engine.position.refusal(point):
                engine.decide(point_name(point, session.rules))
        user.wait()
        assert session.tree.position_at(session.node).moves == session.position.moves
        assert (
            session.tree.result or session.node is session.tree.last_node() or not user.screen.game
        )


def test_the_home_screen_shows_the_game_that_has_the_keyboard(user):
    user.tab_to("go:start")
    assert boards.caption(Mode.GO) in user.reads()


@pytest.mark.parametrize("size", [(640, 360), (400, 900)])
def test_a_window_forced_below_its_least_size_still_shows_everything(user, size):
    user.click("go:start")
    user.app.surface = pygame.Surface(size)
    user.app.draw()
    frame = Frame(user.app.surface, user.app.controls, 0)
    for name in ("board", "back", "resign"):
        place = frame.pixel_rect(user.app.controls[name].rect)
        assert min(place.size) > 10
        assert user.app.surface.get_rect().contains(place)


def test_a_window_of_one_pixel_can_be_played_in(user):
    user.app.surface = pygame.Surface((1, 1))
    user.press("return", "return")
    assert len(user.session.position.moves) == 1
