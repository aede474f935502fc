"""How a clock is shared out. No time passes here: each move is charged what it was allowed."""

import pytest

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.protocols.gtp.clock import Clock, TimeSettings, read_kgs_settings, read_settings

EMPTY = Position(Rules.of(Game.GO))


def spending(settings, moves):
    clock, spent = Clock(settings), []
    for _ in range(moves):
        spent.append(clock.allowance(EMPTY))
        clock.spend(spent[-1])
    return spent


def test_the_protocols_ways_of_saying_no_limit():
    assert read_settings("300", "1", "0") is read_settings("0", "0", "0") is None
    assert read_kgs_settings("NONE") is None


def test_kgs_names_the_same_clocks_and_japanese_byo_yomi():
    assert read_kgs_settings("absolute", "60") == read_settings("60", "0", "0")
    assert read_kgs_settings("canadian", "60", "30", "5") == read_settings("60", "30", "5")
    assert read_kgs_settings("byoyomi", "60", "30", "0") == TimeSettings(60)
    clock = Clock(read_kgs_settings("byoyomi", "60", "30", "5"))
    clock.correct(30, 5)
    assert 25 < clock.allowance(EMPTY) < 30


def test_sudden_death_is_used_but_never_runs_out():
    spent = spending(TimeSettings(60), 1000)
    assert sum(spent[:40]) > 30
    assert sum(spent) < 59.5


def test_a_larger_board_gets_less_for_each_move():
    clock = Clock(TimeSettings(600))
    assert clock.allowance(Position(Rules.of(Game.GO, 19))) < clock.allowance(EMPTY) / 3


@pytest.mark.parametrize("stones", [1, 5])
def test_each_period_is_mostly_used_and_never_overrun(stones):
    spent = spending(TimeSettings(0, 10, stones), 4 * stones)
    for first in range(0, len(spent), stones):
        assert 8 < sum(spent[first : first + stones]) < 9.95


def test_main_time_runs_into_overtime():
    spent = spending(TimeSettings(30, 5, 1), 20)
    assert spent[0] > 5
    assert all(4 < seconds < 5 for seconds in spent[10:])


def test_the_controllers_word_replaces_our_own_count():
    clock = Clock(TimeSettings(600, 30, 10))
    clock.correct(4, 2)
    assert 1.5 < clock.allowance(EMPTY) < 2
    clock.correct(0, 0)
    assert 2.5 < clock.allowance(EMPTY) < 3
