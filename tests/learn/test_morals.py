"""What a task or a moral says of its position must be so."""

import pytest

from gomoku_go.evaluation.go.chains import chains_of, is_caught_by
from gomoku_go.evaluation.go.dead_stones import dead_stones
from gomoku_go.evaluation.go.fights import Fight, FightReader
from gomoku_go.evaluation.go.network.quick_search import judge
from gomoku_go.evaluation.gomoku import exhaustive
from gomoku_go.evaluation.gomoku.rows import rows_of
from gomoku_go.games.go.counting import count
from gomoku_go.games.gomoku.opening_names import named_opening
from gomoku_go.games.vocabulary import Colour
from gomoku_go.learn.attempt import Tone
from gomoku_go.learn.go.reading import chain_on
from gomoku_go.learn.gomoku.reading import open_twos
from gomoku_go.session.diagrams import points_in
from tests.games.diagrams import all_points
from tests.learn.helpers import play, step_attempt


def start(lesson, step):
    return step_attempt(lesson, step).start


def after(lesson, step, moves):
    attempt = step_attempt(lesson, step)
    play(attempt, *moves.split())
    return attempt.position


def point(name, position):
    return points_in(name, position.rules)[0]


def test_black_wins_the_first_count_by_15_to_10():
    result = count(start("aim", "more"))
    assert (result.black, result.white) == (15, 10)


@pytest.mark.parametrize(("step", "stone"), [("stone", "d5"), ("chain", "e5"), ("wide", "d5")])
def test_no_ladder_does_the_work_of_a_net(step, stone):
    position = start("nets", step)
    chain = chain_on(position, point(stone, position))
    assert len(chain.liberties) == (3 if step == "wide" else 2)
    assert not any(is_caught_by(position, chain, atari) for atari in chain.liberties)


@pytest.mark.parametrize(("step", "net"), [("stone", "e6"), ("chain", "f4"), ("wide", "f6")])
def test_the_hint_is_the_plain_net(step, net):
    attempt = step_attempt("nets", step)
    attempt.give_hint()
    assert attempt.hint == point(net, attempt.start)


def test_the_snapback_takes_three_stones_for_one():
    end = after("snapback", "back", "c1")
    assert (end.prisoners(Colour.BLACK), end.prisoners(Colour.WHITE)) == (3, 1)


def test_the_threat_to_defend_against_is_a_snapback():
    position = start("snapback", "defend").with_turn(Colour.WHITE)
    reader = FightReader(Fight(point("b4", position), Colour.WHITE), Colour.BLACK)
    assert reader.line(position, Colour.WHITE) == points_in("a4 a3 a4", position.rules)


def test_one_real_eye_and_one_false_one_die_at_the_count():
    end = after("false eyes", "kill", "c2")
    assert point("g1", end) in dead_stones(end)


@pytest.mark.parametrize(("step", "move"), [("leave", "pass"), ("make", "f2")])
def test_the_count_leaves_both_sides_of_a_seki_on_the_board(step, move):
    end = after("seki", step, move)
    shared = set(points_in("d1 d2", end.rules))
    assert all(any(c.liberties == shared for c in chains_of(end, side)) for side in Colour)
    assert not dead_stones(end)


def test_the_corner_takes_four_stones_the_side_six_and_the_centre_eight():
    attempt = step_attempt("opening", "cheapest")
    assert "6 stones" in play(attempt, "d9").text()
    assert "8 stones" in play(attempt, "f3").text()
    assert len(attempt.start.stones) == 4 + 6 + 8


@pytest.mark.parametrize("step", ["corner", "last corner", "side", "small board"])
def test_the_network_prefers_the_hinted_opening_to_the_first_line(step):
    attempt = step_attempt("opening", step)
    attempt.give_hint()
    good, low = (attempt.start.play(at) for at in (attempt.hint, point("a5", attempt.start)))
    assert judge(good, 8).estimate.black_lead > judge(low, 8).estimate.black_lead + 2


@pytest.mark.parametrize("step", ["grow", "block"])
@pytest.mark.parametrize("colour", Colour)
def test_an_open_two_is_one_move_from_an_open_three(step, colour):
    position = start("twos", step).with_turn(colour)
    empty = (at for at in all_points(9) if at not in position.stones)
    threes = {at for at in empty if rows_of(position.play(at), colour).open_threes}
    assert set().union(*open_twos(position, colour).values()) == threes


def test_a_blocked_three_wins_nothing_unless_it_crosses_another():
    assert not exhaustive.wins_by_fours(start("blocked threes", "fours"))
    assert not exhaustive.wins_by_fours(start("blocked threes", "ignore").with_turn(Colour.WHITE))
    crossed = start("blocked threes", "cross")
    assert not rows_of(crossed, Colour.WHITE).open_threes
    double = crossed.with_turn(Colour.WHITE).play(point("f4", crossed))
    assert len(rows_of(double, Colour.WHITE).fours) == 2


def test_whites_threat_of_a_four_three_shows_no_row():
    position = start("four threes", "defend").with_turn(Colour.WHITE)
    assert not any(rows_of(position, Colour.WHITE))
    assert all(rows_of(position.play(point("d6", position)), Colour.WHITE))


@pytest.mark.parametrize("step", ["two", "mixed", "long"])
def test_fours_alone_do_not_win_where_threes_are_taught(step):
    assert not exhaustive.wins_by_fours(start("continuous threes", step))


def test_a_three_that_is_right_too_is_accepted():
    for move in ("e3", "e4"):
        assert play(step_attempt("continuous threes", "long"), move).tone is Tone.ONWARD


def test_kagetsu_and_hogetsu_make_an_open_two_and_zuisei_none():
    moves = {"kagetsu": "i9", "hogetsu": "i7", "zuisei": "h6"}
    ends = {name: after("openings", name, move) for name, move in moves.items()}
    assert [named_opening(end.stones, end.rules).name.lower() for end in ends.values()] == [*moves]
    assert [len(open_twos(end, Colour.BLACK)) for end in ends.values()] == [1, 1, 0]
