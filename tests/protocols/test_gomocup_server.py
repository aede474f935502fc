"""Our engine as a manager sees it."""

import random
import re
import time
from functools import partial

import pytest

from gomoku_go.engine.options import MAX_SECONDS, EngineOptions
from gomoku_go.games.vocabulary import Rule
from gomoku_go.protocols.gomocup import wire
from gomoku_go.protocols.gomocup.server import serve
from gomoku_go.search.algorithm import Algorithm
from tests.protocols.conversation import conversation

POINT = re.compile(r"\d+,\d+")


def transcript(*commands, **options):
    said = []
    lines = "\n".join(commands).split("\n")
    serve(lines, said.append, EngineOptions(**{"playouts": 200, "seed": 1, "memory": 8, **options}))
    return said


def replies(*commands, **options):
    return [line for line in transcript(*commands, **options) if not line.startswith("MESSAGE")]


def kinds(*commands):
    return ["move" if POINT.fullmatch(line) else line.split()[0] for line in replies(*commands)]


def board(own, theirs, seed=0):
    """The BOARD command, its stones shuffled."""
    entries = [f"{point},1" for point in own.split()] + [f"{point},2" for point in theirs.split()]
    random.Random(seed).shuffle(entries)
    return "\n".join(["BOARD", *entries, "DONE"])


def test_about_names_the_engine():
    (about,) = replies("ABOUT")
    assert re.fullmatch(r'name="[^"]+", version="[^"]+"', about)


@pytest.mark.parametrize("size", [15, 20])
def test_points_count_from_zero_to_the_far_corner(size):
    last = size - 1
    own = " ".join(f"{last},{last - step}" for step in range(1, 5))
    stones = board(own, f"{last},{last - 5} 0,0 0,2 0,4")
    assert replies(f"START {size}", stones) == ["OK", f"{last},{last}"]
    assert kinds(f"START {size}", f"TURN {size},0", f"TURN 0,{size}") == ["OK", "ERROR", "ERROR"]


def test_its_own_moves_stay_on_the_board_until_a_restart():
    _ok, first = replies("START 15", "BEGIN")
    script = "START 15", "BEGIN", f"TURN {first}", "BEGIN", "RESTART", f"TURN {first}"
    assert kinds(*script) == ["OK", "move", "ERROR", "ERROR", "OK", "move"]


def test_takeback_frees_a_point_of_either_side():
    four = board("3,5 4,5 5,5 6,5", "2,5 0,0 0,2 0,4")
    script = "START 15", four, "TAKEBACK 7,5", "TAKEBACK 0,4", "TURN 0,4"
    assert replies(*script) == ["OK", "7,5", "OK", "OK", "7,5"]


def test_board_replaces_the_position_and_may_be_empty():
    script = "START 15", "TURN 0,0", board("", ""), "TURN 0,0"
    assert kinds(*script) == ["OK", "move", "move", "move"]


def test_case_spaces_blank_lines_and_carriage_returns_do_not_matter():
    script = "start  15\r", "\r", "board\r", " 7 , 7 , 2\r", "\r", "done\r", "Turn\t0, 0\r"
    assert kinds(*script) == ["OK", "move", "move"]


def test_nothing_is_said_after_end_or_for_a_board_cut_short():
    assert replies("START 15", "END", "BEGIN") == ["OK"]
    assert replies("START 15", "BOARD", "7,7,2") == ["OK"]


def test_info_is_never_answered():
    odd = "INFO", "INFO folder C:\\a b", "INFO rule", "INFO rule -1", "INFO timeout_turn soon"
    assert kinds(*odd, "START 15", *odd, "BEGIN") == ["OK", "move"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("START", "not a board size"),
        ("START 21", "board size 21 is out of range"),
        ("RECTSTART 15,20", "must be square"),
        ("TURN", "not a point"),
        ("TURN 7", "not a point"),
        ("TURN -1,0", "off the 15x15 board"),
        ("TURN 0,0", "already a stone"),
        ("TURN " + "9" * 5000 + ",1", "not a point"),
        ("TAKEBACK 1,1", "no stone"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "already a stone"),
        ("BOARD\n1,1,3\n2,2,1\nDONE", "neither"),
        ("BOARD\n1,1\nDONE", "neither"),
        ("BOARD\n15,1,1\nDONE", "off the"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_command_gets_one_error_and_changes_nothing(command, cause):
    _ok, _move, error, *rest = replies("START 15", "TURN 0,0", command, "TURN 14,14")
    assert error.startswith("ERROR")
    assert cause in error
    assert rest == replies("START 15", "TURN 0,0", "TURN 14,14")[2:]


def test_an_unknown_command_or_one_before_start_is_refused_and_play_goes_on():
    early = "BEGIN", "RESTART", "TURN 1,1", "TAKEBACK 1,1", board("1,1", "2,2")
    expected = ["UNKNOWN", *["ERROR"] * len(early), "OK", "move"]
    assert kinds("YXHASHCLEAR", *early, "START 15", "BEGIN") == expected


@pytest.mark.parametrize(
    ("rule", "masks"),
    [(Rule.FREESTYLE, [0, 2, 8]), (Rule.STANDARD, [1, 3, 9]), (Rule.RENJU, [4, 5, 6])],
)
def test_the_rule_is_a_bit_mask(rule, masks):
    assert {wire.read_rule(mask) for mask in masks} == {rule}


@pytest.mark.parametrize(
    ("mask", "we_are_white", "overline_wins"),
    [(0, False, True), (1, False, False), (1, True, False), (4, False, False), (4, True, True)],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_rule_given_before_start_decides_whether_six_win(mask, we_are_white, overline_wins, seed):
    """Where six do not win, the opponent's four has to be blocked instead."""
    theirs = "0,0 1,0 2,0 3,0 14,14" + (" 0,14" if we_are_white else "")
    stones = board("3,7 4,7 5,7 7,7 8,7", theirs, seed)
    move = replies(f"INFO rule {mask}", "START 15", "RESTART", stones)[-1]
    assert move == ("6,7" if overline_wins else "4,0")


@pytest.mark.parametrize("seed", range(12))
def test_stones_that_pass_through_a_five_or_a_foul_in_the_order_given_are_still_a_position(seed):
    six = board("2,7 3,7 4,7 5,7 6,7 7,7", "0,0 1,0 2,0 3,0 14,14 0,14", seed)
    assert replies("START 15", "INFO rule 1", six) == ["OK", "4,0"]
    cross = board("6,7 7,7 8,7 7,6 7,8", "0,0 1,0 2,0 3,0 14,14", seed)
    assert replies("START 15", "INFO rule 4", cross) == ["OK", "4,0"]


@pytest.mark.parametrize("algorithm", Algorithm)
def test_black_moves_elsewhere_when_its_only_defence_is_forbidden(algorithm):
    own, theirs = "5,7 6,7 7,5 7,6 12,12", "8,8 9,9 10,10 11,11 0,0"
    _ok, move = replies("START 15", "INFO rule 4", board(own, theirs), algorithm=algorithm)
    assert POINT.fullmatch(move)
    assert move not in {"7,7", *own.split(), *theirs.split()}
    assert replies("START 15", board(own, theirs)) == ["OK", "7,7"]


def test_a_finished_game_gets_an_error_and_can_be_taken_back():
    open_four = board("0,0 0,2 0,4", "5,5 6,5 7,5 8,5")
    _ok, block = replies("START 15", open_four)
    five = "4,5" if block != "4,5" else "9,5"
    script = "START 15", open_four, f"TURN {five}", f"TAKEBACK {five}", "TURN 14,14"
    assert kinds(*script) == ["OK", "move", "ERROR", "OK", "move"]


def test_the_last_point_is_played_and_a_full_board_gets_an_error():
    cells = {f"{x},{y}": (x // 2 + y) % 2 for x in range(15) for y in range(15) if x or y}
    own, theirs = (" ".join(p for p in cells if cells[p] == side) for side in (0, 1))
    assert replies("START 15", board(own, theirs)) == ["OK", "0,0"]
    assert replies("START 15", board(own, f"{theirs} 0,0")) == ["OK", "ERROR The game is over."]


def visits(*info):
    *_, message, move = transcript(*info, "START 15", "TURN 7,7", playouts=300)
    assert POINT.fullmatch(move)
    return int(re.search(r"(\d+) visits", message)[1])


def test_end_stops_a_search_in_progress_and_nothing_more_is_said():
    endless = EngineOptions(Algorithm.UCT, seconds=MAX_SECONDS, memory=8)
    with conversation(partial(serve, options=endless)) as (send, hear):
        send("START 15")
        assert hear() == "OK"
        send("TURN 7,7")
        time.sleep(0.5)  # Lines that come together are a script, and interrupt nothing.
        send("end")
        assert hear() is None


def test_an_end_that_comes_with_its_script_lets_the_search_finish():
    *_, message, _move = transcript("START 15", "TURN 7,7", "END")
    assert "200 visits" in message


def test_limits_reach_the_search():
    assert visits("INFO timeout_match 0", "INFO max_memory 0") == 300
    assert visits("INFO MAX_NODE 40") == 40
    assert visits("INFO timeout_turn 0") < 10
    assert visits("INFO timeout_match 60000", "INFO time_left 5") < 10


def swap2(stones):
    return "\n".join(["SWAP2BOARD", *stones.split(), "DONE"])


def test_swap2_opens_with_three_stones_and_goes_on_from_them():
    _ok, stones, taken = replies("START 15", swap2(""), "TURN 0,14", playouts=600)[:3]
    assert len({*stones.split(), "0,14", taken}) == 5


@pytest.mark.parametrize("more", ["", "14,0 14,14", "14,0,1 14,14,2"])
def test_swap2_takes_black_by_swap_and_white_by_a_move(more):
    assert replies("START 15", swap2(f"7,7 0,0 8,8 {more}"))[1] == "SWAP"
    assert kinds("START 15", swap2(f"0,0 7,7 0,14 {more}"), "TURN 1,1") == ["OK", "move", "move"]


def test_swap2_adds_two_stones_only_to_three_that_it_cannot_judge(monkeypatch):
    monkeypatch.setattr("gomoku_go.engine.opening_play._TOO_CLOSE_TO_CALL", 1)
    _ok, added, taken = replies("START 15", swap2("7,7 7,6 12,3"), "TURN 0,14")
    assert len({"7,7", "7,6", "12,3", *added.split(), "0,14", taken}) == 7
    assert replies("START 15", swap2("7,7 0,0 8,8 14,0 14,14"))[1] == "SWAP"


@pytest.mark.parametrize("stones", ["7,7", "7,7 7,7 8,8", "7,7 8,8 15,1"])
def test_swap2_refuses_a_bad_opening(stones):
    assert kinds("START 15", swap2(stones), "BEGIN") == ["OK", "ERROR", "move"]
