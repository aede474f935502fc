"""Nothing is lost: not by closing the window, not by a second one, and not by a failing disk."""

import errno
import json
import math
import os
import shutil
from unittest import mock

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.vocabulary import Colour, Game, Point, Rule, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session import storage
from gomoku_go.session.players import Computer, Human
from gomoku_go.session.saved_game import SavedGame
from gomoku_go.ui.review.screen import ReviewScreen
from tests.ui.user import User


@pytest.fixture
def window(tmp_path):
    """Opens one. None is ever closed, which is as good as a kill."""
    return lambda: User((900, 600), tmp_path / "settings.json")


def play(user, *moves):
    for move in moves:
        if user.session.awaits_person:
            user.click(move)
        else:
            user.engine.decide(move)
            user.wait()


def end(user, *, winning):
    if winning:
        user.engine.decide("a1", resigns=True)
    else:
        user.session.resign()
        user.shell.invalidate()
    user.wait()


def game_files(home):
    return sorted((home / "games").glob("*[0-9a-f][0-9a-f][0-9a-f].json"), reverse=True)


def games(home):
    return [json.loads(path.read_text()) for path in game_files(home)]


def test_continue_brings_back_the_moves_the_rules_and_the_players(window, tmp_path):
    first, rules = window(), Rules.of(Game.GO, 13, Rule.TERRITORY, handicap=2)
    options = EngineOptions(Algorithm.RAVE, playouts=77, seed=5, weights=tmp_path / "weights")
    first.shell.start_game(rules, Human(), Computer(options))
    play(first, "c3", "g7")
    second = window()
    second.click("continue")
    assert second.session.position.moves == first.session.position.moves
    assert (second.session.rules, second.session.players) == (rules, first.session.players)
    assert (second.engine.busy, second.engine.options) == (True, options)
    play(second, "h8")
    assert [game["moves"] for game in games(tmp_path)] == [3]


def test_empty_games_and_demos_are_not_kept_and_hide_no_other(window, tmp_path):
    user = window()
    user.click("go:start", "e5", "menu", "watch:start")
    user.engine.decide("h8")
    user.session.step()
    user.wait()
    user.click("menu", "gomoku:start", "h8", "undo", "menu", "continue")
    assert user.session.rules.game is Game.GO
    assert len(games(tmp_path)) == 1


def test_two_windows_that_continue_one_game_each_keep_their_own(window, tmp_path):
    window().click("go:start", "e5")
    first, second = window(), window()
    first.click("continue")
    second.click("continue")
    play(first, "c3")
    play(second, "g7", "g3")
    play(first, "c7", "d7")
    stones = [(game["black"]["stones"], game["white"]["stones"]) for game in games(tmp_path)]
    assert stones == [("C7 E5", "C3 D7"), ("E5 G3", "G7")]


def test_a_game_deleted_in_another_window_returns_with_its_next_move(window, tmp_path):
    playing = window()
    playing.click("go:start", "e5")
    window().click("games", "delete", "confirm")
    assert not games(tmp_path)
    play(playing, "c3")
    assert [game["moves"] for game in games(tmp_path)] == [2]


def test_a_full_disk_gives_one_warning_and_saving_resumes(window, tmp_path):
    user = window()
    user.click("go:start", "e5")
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with mock.patch.object(os, "fsync", side_effect=full):
        play(user, "c3")
        assert full.strerror in user.shell.toast.words
        assert [game["moves"] for game in games(tmp_path)] == [1]
        user.shell.toast = None
        play(user, "g7")
        end(user, winning=True)
        user.click("menu", "gomoku:change", "level:2", "start", "h8", "menu")
        assert user.shell.toast is None
        assert full.strerror in " ".join(user.reads())
        user.click("games")
        assert user.sees("games:1")
    user.clock.now = user.shell.autosave.next_update
    user.wait()
    assert "works again" in user.shell.toast.words
    assert user.shell.autosave.next_update == math.inf
    assert [game["moves"] for game in games(tmp_path)] == [1, 3]
    later = window().shell
    assert later.autosave.results.tally(Game.GO, 1).wins == 1
    assert later.settings.setups["gomoku"].level == 2


def test_a_file_that_windows_holds_for_a_moment_is_no_trouble(window, tmp_path):
    user, held = window(), PermissionError(errno.EACCES, "in use")
    held.winerror = 32
    outcomes = [held, mock.DEFAULT]
    real = storage.write_atomically
    with mock.patch.object(storage, "write_atomically", wraps=real, side_effect=outcomes):
        user.click("go:start", "e5")
    assert (user.shell.toast, len(games(tmp_path))) == (None, 1)


@pytest.mark.parametrize(
    "change", [{"sgf": 3}, {"date": "0001-01-01"}, {"black": {}}, {"to_move": 7}, {"rules": []}]
)
def test_a_damaged_game_is_set_aside_and_the_one_before_continues(window, tmp_path, change):
    window().click("gomoku:start", "h8", "menu", "go:start", "e5")
    path = game_files(tmp_path)[0]
    path.write_text(damaged := json.dumps(games(tmp_path)[0] | change))
    user = window()
    assert "set aside" in user.shell.toast.words
    assert path.with_suffix(".damaged.json").read_text() == damaged
    user.click("continue")
    assert user.session.rules.game is Game.GOMOKU


@pytest.mark.parametrize("content", ['{"version": 2}', "scribbles"])
def test_a_file_changed_behind_the_game_is_not_overwritten(window, tmp_path, content):
    user = window()
    user.click("go:start", "e5")
    game_files(tmp_path)[0].write_text(content)
    (tmp_path / "results.json").write_text(content)
    end(user, winning=True)
    assert [path.read_text() for path in tmp_path.rglob("*.json")].count(content) == 2
    assert games(tmp_path)[0]["result"] == "B+R"


def test_a_newer_game_is_listed_as_such_and_can_be_neither_opened_nor_deleted(window, tmp_path):
    window().click("go:start", "e5")
    game_files(tmp_path)[0].write_text('{"version": 2}')
    user = window()
    assert not user.sees("continue")
    user.click("games", "games:0")
    assert "newer" in " ".join(user.reads())
    assert not user.sees("delete")


def test_the_list_resumes_reviews_and_deletes_by_keyboard(window, tmp_path):
    player = window()
    player.click("go:start", "e5", "menu", "gomoku:start", "h8")
    end(player, winning=False)
    user = window()
    user.press("g")
    assert {"You lost", "You against Level 1", "Go 9×9 · 1 move"} <= set(user.reads())
    user.press("return")
    assert user.shell.screen.record.result == "W+R"
    user.press("escape", "down", "return")
    assert user.session.position.stones == {Point(4, 4): Colour.BLACK}
    user.press("escape", "g", "down", "delete", "escape")
    assert len(games(tmp_path)) == 2
    user.press("delete", "return", "escape")
    assert [game["result"] for game in games(tmp_path)] == ["W+R"]
    assert "Last game" in user.reads()


def test_the_list_drops_a_game_found_damaged_and_follows_one_played_elsewhere(window, tmp_path):
    playing = window()
    playing.click("gomoku:start", "h8", "menu", "go:start", "e5")
    user = window()
    game_files(tmp_path)[1].write_text("{")
    user.press("g")
    assert "set aside" in user.shell.toast.words
    assert "1 game" in user.reads()
    user.click("review")
    play(playing, "c3")
    user.press("escape")
    assert {"1 game", "Go 9×9 · 2 moves"} <= set(user.reads())


def test_a_long_list_reads_only_the_games_in_view(window, tmp_path):
    window().click("go:start", "e5")
    (path,) = game_files(tmp_path)
    for number in range(999):
        shutil.copy(path, path.with_name(f"20200101-000000-{number:06}-00000000.json"))
    with mock.patch.object(SavedGame, "from_fields", wraps=SavedGame.from_fields) as read:
        user = window()
        user.click("games")
        user.point_at("games:0")
        user.shell.scroll(-2)
        user.wait()
        assert not user.sees("games:0")
        user.press("end")
    assert user.sees("games:999")
    assert read.call_count < 30


@pytest.mark.parametrize("from_list", [False, True])
def test_a_finished_game_takes_the_variations_of_its_review(window, tmp_path, from_list):
    user = window()
    user.click("go:start", "e5")
    end(user, winning=True)
    (before,) = games(tmp_path)
    if from_list:
        user.click("menu", "games", "review")
    else:
        user.shell.show(ReviewScreen(user.shell, user.session.record))
    user.wait()
    user.click("c3")
    (after,) = games(tmp_path)
    assert "W[cg]" in after.pop("sgf")
    assert after.items() <= before.items()


def test_the_review_of_a_game_in_play_is_kept_beside_it(window, tmp_path):
    user = window()
    user.click("go:start", "e5", "menu", "games", "review")
    assert len(games(tmp_path)) == 1
    user.click("c3", "g7")
    assert [(game["review"], "B[gc]" in game["sgf"]) for game in games(tmp_path)] == [
        (True, True),
        (False, False),
    ]
    later = window()
    later.click("continue")
    assert later.session.people == [Colour.BLACK]


def test_a_win_is_shown_where_the_level_is_chosen_and_suggests_the_next(window):
    user = window()
    user.click("go:change", "size:13", "start", "e5")
    assert user.shell.advice(user.session) is None
    end(user, winning=True)
    advice = user.shell.advice(user.session)
    assert (advice.level, advice.sentence) == (2, "You beat level 1. Ready for level 2?")
    advice.start()
    assert (user.session.rules.size, user.session.record.white) == (13, "Computer (level 2)")
    later = window()
    assert later.shell.settings.setups["go"].level == 2
    later.click("go:change", "level:1")
    assert {"1 win · 0 losses", "1–0", "Try level 2"} <= set(later.reads())
    assert not later.sees("seconds")


def test_two_losses_running_suggest_the_level_below(window):
    user = window()
    user.click("go:change", "level:3", "start", "e5")
    end(user, winning=False)
    assert user.shell.advice(user.session) is None
    user.click("rematch", "e5")
    end(user, winning=False)
    assert user.shell.advice(user.session).level == 2


def test_a_result_counts_once_through_undo_reopening_and_a_second_window(window, tmp_path):
    user = window()
    user.click("go:start", "e5")
    unfinished, other = games(tmp_path)[0]["sgf"], window()
    other.click("continue")
    end(user, winning=False)
    user.click("undo")
    end(user, winning=True)
    end(other, winning=True)
    reopened = window()
    reopened.shell.paste(unfinished)
    end(reopened, winning=True)
    assert window().shell.autosave.results.tally(Game.GO, 1) == (0, 1, 0, 0)


def test_help_is_noted_and_games_that_prove_nothing_do_not_count(window):
    user = window()
    user.click("go:start", "e5", "undo", "e5")
    end(user, winning=True)
    user.click("rematch")
    end(user, winning=False)
    user.shell.paste("(;GM[1]SZ[9]PW[Computer (level 1)];B[ee])")
    end(user, winning=True)
    user.shell.start_game(Rules.of(Game.GO), Human(), Computer(EngineOptions(playouts=1, level=1)))
    play(user, "e5")
    end(user, winning=True)
    assert user.shell.autosave.results.tally(Game.GO, 1) == (1, 0, 0, 1)


def test_the_language_switch_is_remembered(window):
    window().click("speak:zh_CN")
    assert window().shell.settings.preferences.language == "zh_CN"


def test_closing_asks_first_only_while_a_game_cannot_be_saved(window):
    user, close = window(), mock.Mock()
    with mock.patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "Disk full")):
        user.click("go:start", "e5")
        user.shell.ask_to_close(close)
        assert "Disk full" in " ".join(user.reads())
        user.click("cancel")
        assert close.call_count == 0
        user.shell.ask_to_close(close)
        user.wait()
        user.click("confirm")
        assert close.call_count == 1
    user.shell.ask_to_close(close)
    assert (close.call_count, user.shell.dialog) == (2, None)


def test_a_review_is_help_only_before_the_end(window):
    user = window()
    user.click("go:start", "e5")
    end(user, winning=True)
    user.press("v", "escape")
    assert not user.session.was_helped
    user.press("r")
    user.click("e5")
    user.press("v", "escape")
    assert user.session.was_helped


def test_a_review_from_the_list_is_help_too(window, tmp_path):
    window().click("go:start", "e5")
    window().click("gomoku:start", "h8")
    user = window()
    user.click("games")
    user.press("down", "v", "escape", "return")
    assert (user.session.rules.game, user.session.was_helped) == (Game.GO, True)
    assert len(games(tmp_path)) == 2
