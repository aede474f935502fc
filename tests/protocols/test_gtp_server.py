"""Our engine as a GTP controller sees it. The board is 9×9 unless a test says otherwise."""

import re
import time
from pathlib import Path

import pytest

from gomoku_go import __version__
from gomoku_go.engine.options import MAX_PLAYOUTS, MAX_SECONDS
from gomoku_go.games.vocabulary import Rule
from gomoku_go.search.algorithm import Algorithm
from tests.protocols.controller import answer, drawn, replies, server
from tests.protocols.conversation import conversation

pytestmark = pytest.mark.usefixtures("quick_counts")

POINT = r"[A-HJ][1-9]"
MOVE = rf"(?:{POINT}|pass)"
INFO = (
    rf"info move ({MOVE}) visits (\d+) winrate (\d+) prior (\d+) lcb (\d+) order (\d+) "
    rf"pv ((?:{MOVE} ?)+)"
)
KO = """
    . . . . .
    . X O . .
    X O . O .
    . X O . .
    . . . . .
"""
INVADED = """
    . . X . X O . O .
    . O X . X O . O .
    . . X . X O . O .
    X X X X X O O O O
    . . . . X O . . .
    X X X X X O O O O
    . . X . X O . O .
    . . X . X O . O X
    . . X . X O . O X
"""


@pytest.fixture(autouse=True)
def _own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def stones(*commands):
    """The board as `showboard` draws it, such as {"E5": "X"}."""
    letters, *lines = answer(*commands, "showboard").strip("\n").splitlines()
    rows = (line.split() for line in lines if line.split()[0].isdigit())
    return {
        f"{letter}{number}": mark
        for number, *marks, _again in rows
        for letter, mark in zip(letters.split(), marks, strict=True)
        if mark != "."
    }


def test_it_lists_and_knows_every_command_that_the_protocol_defines():
    wanted = """protocol_version name version known_command list_commands quit boardsize
        clear_board komi fixed_handicap place_free_handicap set_free_handicap play genmove undo
        time_settings time_left final_score final_status_list loadsgf reg_genmove showboard"""
    assert set(wanted.split()) < set(answer("list_commands").split("\n"))
    script = "known_command LZ-analyze", "known_command dance", "dance", "protocol_version"
    assert replies(*script) == ["= true", "= false", "? unknown command", "= 2"]


def test_ids_comments_control_characters_and_letter_case():
    script = "", " \t\r\n", "# hello", "7 PLAY\tBlack e5 # centre\r\n", "08 pl\x01ay W E5", "9"
    assert replies(*script) == ["=7", "?08 illegal move", "?9 unknown command"]


def test_nothing_after_quit_is_obeyed():
    assert replies("1 quit", "name") == ["=1"]


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("boardsize 4", "unacceptable size"),
        ("boardsize 25", "unacceptable size"),
        ("boardsize nine", "syntax error: 'nine'"),
        (f"boardsize {'9' * 5000}", "syntax error"),
        ("clear_board now", "syntax error"),
        ("komi nan", "syntax error"),
        ("komi", "syntax error: komi takes POINTS"),
        ("play b e5", "illegal move"),
        ("play b k1", "illegal move"),
        ("play b a0", "illegal move"),
        ("play b i3", "syntax error"),
        ("play b resign", "syntax error"),
        ("play red a1", "syntax error: 'red' is not a colour"),
        ("genmove é", "syntax error: '\\xe9'"),
        ("fixed_handicap 2", "board not empty"),
        ("place_free_handicap 2", "board not empty"),
        ("set_free_handicap a1 a2", "board not empty"),
        ("time_settings 1 -1 1", "syntax error"),
        ("time_left b soon 0", "syntax error"),
        ("kgs-time_settings hourglass 5", "syntax error"),
        ("final_status_list asleep", "syntax error"),
        ("loadsgf lost.sgf", "cannot load file: lost.sgf"),
        ("lz-analyze b interval", "syntax error"),
        ("lz-analyze b 10 avoid b a1", "syntax error"),
        ("kgs-rules chess", "syntax error: 'chess' is not chinese"),
        ("lz-genmove_analyze purple", "syntax error"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_command_changes_nothing(command, complaint):
    *_, before, refusal, after = replies("play b e5", "showboard", command, "showboard")
    assert refusal.startswith(f"? {complaint}")
    assert after == before


def test_one_colour_may_move_twice_and_play_goes_on_after_two_passes():
    script = "play w a1", "play w a2", "play b pass", "play w PASS", "play b j9"
    assert stones(*script) == {"A1": "O", "A2": "O", "J9": "X"}
    assert re.fullmatch(POINT, answer(*script[:4], "genmove w"))


def test_undo_brings_back_captured_stones_and_the_ko():
    taken = [*drawn(KO), "play b c3"]
    assert "B3" not in stones(*taken)
    assert stones(*taken, "undo") == stones(*drawn(KO))
    assert replies(*taken, "play w a1", "undo", "play w b3")[-1] == "? illegal move"
    assert replies("play b pass", "undo", "undo") == ["=", "=", "? cannot undo"]


def test_genmove_plays_its_move_and_reg_genmove_does_not():
    assert stones("genmove w") == {answer("genmove w"): "O"}
    assert stones("reg_genmove w") == {}
    first, _move, _undo, again = replies(
        "reg_genmove b", "genmove b", "undo", "reg_genmove b", seed=None
    )
    assert first == again


def test_komi_outlasts_the_board_and_may_be_anything():
    assert answer("komi 0", "boardsize 7", "clear_board", "final_score") == "0"
    assert answer("komi -1000.5", "boardsize 5", "final_score") == "B+1000.5"
    assert stones("play b e5", "komi 3") == {"E5": "X"}


def test_a_fixed_handicap_is_placed_and_cannot_be_undone():
    assert answer("boardsize 19", "fixed_handicap 3") == "D4 Q16 D16"
    assert stones("fixed_handicap 2") == {"C3": "X", "G7": "X"}
    assert "White to move" in answer("fixed_handicap 2", "showboard")
    assert replies("fixed_handicap 2", "undo")[-1] == "? cannot undo"
    script = "fixed_handicap 1", "fixed_handicap 10", "place_free_handicap 81"
    assert replies(*script) == ["? invalid number of stones"] * 3


def test_a_free_handicap_is_ours_or_the_controllers_to_place():
    script = "boardsize 13", "place_free_handicap 12"
    assert stones(*script) == dict.fromkeys(answer(*script).split(), "X")
    assert len(stones(*script)) == 12
    assert stones("set_free_handicap a1 J9") == {"A1": "X", "J9": "X"}


@pytest.mark.parametrize("points", ["", "a1", "a1 A1", "a1 a2 pass", "a1 a2 t19"])
def test_a_bad_free_handicap_places_nothing(points):
    before, refusal, after = replies("showboard", f"set_free_handicap {points}", "showboard")
    assert (refusal, after) == ("? bad vertex list", before)


def test_handicap_stones_are_paid_for_under_area_scoring_until_the_board_is_cleared():
    script = "komi 0", "fixed_handicap 9"
    assert answer(*script, "final_score") == "B+72"
    assert answer(*script, "komi 0.5", "final_score", rule=Rule.TERRITORY) == "B+71.5"
    assert answer(*script, "clear_board", "final_score") == "0"


def walls(*opening):
    """Black has 45 points of area and White 36, once `opening` has put stones at C3 and C7."""
    rows = ((f"play w f{row}", f"play b e{row}") for row in range(1, 10))
    return ["komi 0.5", *opening, *(play for pair in rows for play in pair)]


@pytest.mark.parametrize(
    ("opening", "score"),
    [
        (["play b c3", "play b c7"], "B+6.5"),
        (["play b c3", "play w pass", "play b c7"], "B+6.5"),
        (["play b c3", "play b c7", "play b c5", "undo"], "B+6.5"),
        (["kgs-rules aga", "play b c3", "play b c7"], "B+7.5"),
        (["set_free_handicap c3 c7", "kgs-rules new_zealand"], "B+8.5"),
        (["kgs-rules japanese", "clear_board", "set_free_handicap c3 c7"], "B+6.5"),
        # This is how Sabaki lays out a problem, for which nobody is compensated.
        (["set_free_handicap c3 c7", "play w h5"], "B+8.5"),
    ],
)
def test_white_is_compensated_for_a_handicap_however_it_is_given(opening, score):
    assert answer(*walls(*opening), "final_score") == score


def test_the_controller_may_repeat_a_position_but_the_engine_does_not():
    sending_two = "b b1, w a2, b c2, w b2, b d1, w g7, b a1, w c1, b b1"
    script = [f"play {move}" for move in sending_two.split(", ")]
    assert stones(*script) == stones(*script[:6])
    assert answer(*script[:8], "lz-genmove_analyze b allow b b1 1").endswith("play pass")
    # What came before the repetition is not forgotten.
    assert answer(*script, "lz-genmove_analyze b allow b a1 1").endswith("play pass")


def test_a_suicide_stands_only_if_some_rules_allow_it():
    corner = "play b a2", "play b b2", "play b c1"
    assert "A1" not in stones(*corner, "play w a1", "play w b1")
    assert replies(*corner, "play b b1", "play w a1")[-1] == "? illegal move"


def test_lizzie_finds_a_version_that_it_accepts():
    assert int(answer("version").split()[0].split(".")[1]) >= 15
    assert answer("version").endswith(__version__)


def test_dead_stones_are_listed_by_chain_and_counted_under_either_rule():
    game = [*drawn(INVADED), "komi 0.5"]
    assert answer(*game, "final_status_list DEAD") == "B8\nJ1 J2"
    alive = answer(*game, "final_status_list alive").split()
    assert set(alive) == stones(*game).keys() - {"B8", "J1", "J2"}
    assert answer(*game, "final_status_list seki") == ""
    assert answer(*game, "final_score") == "B+8.5"
    assert answer(*game, "final_score", rule=Rule.TERRITORY) == "B+5.5"


def test_cleaning_up_captures_the_dead_stones_before_it_passes():
    script = [*drawn(INVADED), *["play w pass", "kgs-genmove_cleanup b"] * 4]
    assert "B8" not in stones(*script)


def test_loadsgf_sets_the_game_up_to_a_move_and_keeps_its_history():
    Path("my game.sgf").write_text("(;SZ[7]KM[2.5]HA[2]AB[aa][bb];W[cc];B[dd](;W[ee])(;W[ff]))")
    start = {"A7": "X", "B6": "X"}
    assert stones("loadsgf my game.sgf 1") == start
    assert stones("loadsgf my game.sgf 3") == {**start, "C5": "O", "D4": "X"}
    assert stones("loadsgf my game.sgf", "undo") == stones("loadsgf my game.sgf 3")
    assert stones("loadsgf my game.sgf 99")["E3"] == "O"
    assert "Black to move; area, komi 2.5" in answer("loadsgf my game.sgf 2", "showboard")


def test_a_loaded_game_is_scored_as_it_says_unless_a_rule_was_asked_for():
    Path("a.sgf").write_text("(;SZ[9]RU[Japanese])")
    assert "territory" in answer("loadsgf a.sgf", "showboard")
    assert "area" in answer("loadsgf a.sgf", "clear_board", "showboard")
    assert "area" in answer("loadsgf a.sgf", "showboard", rule=Rule.AREA)


def test_what_a_loaded_game_does_not_say_stays_as_the_controller_set_it():
    Path("a.sgf").write_text("(;SZ[15];B[ee];W[cc])")
    script = "komi 4.5", "kgs-rules japanese", "loadsgf a.sgf", "showboard"
    assert "territory, komi 4.5" in answer(*script)


def test_a_loaded_handicap_is_paid_for_as_its_rules_say():
    Path("a.sgf").write_text("(;SZ[9]KM[0]RU[AGA]HA[4]AB[cc][cg][gc][gg])")
    assert answer("loadsgf a.sgf", "final_score") == "B+78"


def test_a_gomoku_record_is_not_loaded():
    Path("a.sgf").write_text("(;GM[4];B[hh])")
    assert replies("loadsgf a.sgf") == ["? cannot load file: it is not a game of Go"]


def visits(*commands):
    *_, last_report, _move = answer(*commands, "lz-genmove_analyze b", playouts=300).split("\n")
    return sum(int(found[1]) for found in re.findall(INFO, last_report))


def test_the_movers_own_clock_limits_the_search():
    assert visits("time_settings 0 1 0", "time_left b 0 0") > 100
    assert visits("time_settings 9000 0 0", "time_left w 0.1 0") > 100
    assert visits("time_settings 9000 0 0", "time_left b 0.1 0") < 10
    assert visits("time_settings 9000 0 0", "time_left b 0.1 0", "clear_board") > 100
    assert visits("kgs-time_settings canadian 0 1 25") < 10


def test_analysis_streams_until_the_next_line_and_plays_nothing():
    with conversation(server(playouts=1)) as (send, hear):
        send("3 lz-analyze w 1")
        assert hear() == "=3"
        report = next(line for line in iter(hear, "") if line.count("info") > 1)
        assert re.fullmatch(f"(?:{INFO})+", report)
        found = re.findall(INFO, report)
        for rank, (move, _visits, rate, _prior, least, order, line) in enumerate(found):
            assert (int(order), line.split()[0]) == (rank, move)
            assert int(least) <= int(rate) <= 10_000
        send("4 undo")
        assert all(line.startswith("info") for line in iter(hear, ""))
        assert hear() == "?4 cannot undo"


def report(keys="", playouts=600):
    *_, last, _move = answer(f"lz-genmove_analyze b {keys}", playouts=playouts).split("\n")
    return re.findall(INFO, last)


def test_no_win_rate_in_a_report_rests_on_a_few_visits():
    found = report()
    assert min(int(entry[1]) for entry in found) >= 10
    assert max(int(entry[2]) for entry in found) < int(found[0][2]) + 1000
    assert 0 < sum(int(entry[3]) for entry in found) <= 10_010


def test_avoided_moves_are_left_out_as_deep_as_was_asked():
    centre = [f"{letter}{row}" for letter in "DEF" for row in "456"]
    for plies, reach in ((1, slice(1)), (30, slice(None))):
        keys = " ".join(f"avoid {colour} {','.join(centre)}, {plies}" for colour in "bw")
        lines = [entry[6].split() for entry in report(keys)]
        assert not {move for line in lines for move in line[reach]} & set(centre)
        assert any(set(line) & set(centre) for line in lines) == (plies == 1)


@pytest.mark.parametrize("settings", [{}, {"level": 1}, {"algorithm": Algorithm.UCT}])
def test_only_allowed_moves_are_searched_and_only_that_once(settings):
    script = "lz-genmove_analyze b allow b a1,a2 1", "undo", "genmove b"
    allowed, _undone, free = replies(*script, **settings)
    assert allowed[-7:] in {"play A1", "play A2"}
    assert free not in {"= A1", "= A2"}


def test_the_end_of_input_ends_analysis():
    _sign, *reports = replies("lz-analyze interval 10 maxmoves 1")[0].split("\n")
    assert re.fullmatch(INFO, reports[-1])


def test_a_line_cuts_an_analysed_move_short_and_that_move_is_played():
    with conversation(server(playouts=MAX_PLAYOUTS, seconds=MAX_SECONDS)) as (send, hear):
        send("lz-genmove_analyze b 10")
        assert hear() == "="
        time.sleep(0.2)  # Lines that come together are a script, and interrupt nothing.
        send("undo")
        *_reports, move = iter(hear, "")
        assert re.fullmatch(f"play {POINT}", move)
        assert hear() == "= "
