"""How a clock is shared out. No time passes here: each move is charged what it was allowed."""

import pytest

from gomoku_go.engine.clock import Clock, TimeControl
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.protocols.gtp.time_settings import read_kgs_settings, read_settings

EMPTY = Position(Rules.of(Game.GO))


def spending(settings, moves):
    clock, spent = Clock.of(settings), []
    for _ in range(moves):
        spent.append(clock.allowance(EMPTY))
        clock = clock.after(spent[-1]).pressed()
    return spent


def test_the_protocols_ways_of_saying_no_limit():
    assert read_settings("300", "1", "0") is read_settings("0", "0", "0") is None
    assert read_kgs_settings("NONE") is None


def test_kgs_names_the_same_clocks_and_japanese_byo_yomi():
    assert read_kgs_settings("absolute", "60") == read_settings("60", "0", "0")
    assert read_kgs_settings("canadian", "60", "30", "5") == read_settings("60", "30", "5")
    assert read_kgs_settings("byoyomi", "60", "30", "0") == TimeControl(60)
    clock = Clock.of(read_kgs_settings("byoyomi", "60", "30", "5"))
    clock = Clock.of(clock.control, 30, 5)
    assert 25 < clock.allowance(EMPTY) < 30


def test_sudden_death_is_used_but_never_runs_out():
    spent = spending(TimeControl(60), 1000)
    assert sum(spent[:40]) > 30
    assert sum(spent) < 59.5


def test_a_larger_board_gets_less_for_each_move():
    clock = Clock.of(TimeControl(600))
    assert clock.allowance(Position(Rules.of(Game.GO, 19))) < clock.allowance(EMPTY) / 3


@pytest.mark.parametrize("stones", [1, 5])
def test_each_period_is_mostly_used_and_never_overrun(stones):
    spent = spending(TimeControl(0, 10, stones), 4 * stones)
    for first in range(0, len(spent), stones):
        assert 8 < sum(spent[first : first + stones]) < 9.95


def test_main_time_runs_into_overtime():
    spent = spending(TimeControl(30, 5, 1), 20)
    assert spent[0] > 5
    assert all(4 < seconds < 5 for seconds in spent[10:])


def test_the_controllers_word_replaces_our_own_count():
    clock = Clock.of(TimeControl(600, 30, 10))
    clock = Clock.of(clock.control, 4, 2)
    assert 1.5 < clock.allowance(EMPTY) < 2
    clock = Clock.of(clock.control, 0, 0)
    assert 2.5 < clock.allowance(EMPTY) < 3


def test_each_period_that_is_overrun_is_lost_and_the_last_loses_the_game():
    clock = Clock.of(TimeControl.byo_yomi(10, 3, 30))
    assert (clock.in_all, clock.overtime) == (100, 0)
    clock = clock.after(39).pressed()
    assert (clock.left, clock.overtime, clock.in_all) == (30, 3, 90)
    clock = clock.after(61).pressed()
    assert (clock.left, clock.overtime) == (30, 1)
    assert clock.after(30).overtime == 0
    assert clock.after(29).in_all > 0 >= clock.after(30).in_all


def test_fischers_increment_is_mostly_used_and_the_clock_never_runs_out():
    control = TimeControl(10, increment=5)
    assert Clock.of(control).after(8).pressed().left == 7
    spent = spending(control, 100)
    assert sum(spent) > 480
    assert all(sum(spent[: move + 1]) < 10 + 5 * move for move in range(100))
