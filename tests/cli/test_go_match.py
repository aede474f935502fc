"""Matches of Go with handicaps, and against outside GTP engines."""

from pathlib import Path

import pytest

import gomoku_go
from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from tests.cli.test_match import QUICK, logged, moves_of, outside, saved_games, write_opening

pytestmark = pytest.mark.usefixtures("quick_counts")

HANDICAP = f"match go --handicap 2 --games 1 {QUICK}"


def mock(fault, *log, limits=""):
    path = Path(__file__).with_name("mock_go_engine.py")
    return outside("-IS", str(path), fault, *log, limits=limits)


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("crash", "crashed (exit status 3)"),
        ("hang", "gave no answer within 1 s"),
        ("occupied", "played an illegal move, C3 (occupied)"),
        ("outside", "played off the board"),
        ("babble", "answered 'somewhere', which is no move"),
        ("strict", "refused 'play w pass': 'not here'"),
    ],
)
def test_a_faulty_engine_loses_and_the_report_says_why(command, fault, verdict):
    faulty = mock(fault, limits=",time=0" if fault == "hang" else "")
    out = command(f"{HANDICAP} --grace 1", faulty, mock("none")).out
    assert f"Game 1 forfeited: {faulty} {verdict}" in out
    assert [game.result for game in saved_games()] == ["W+F"]


@pytest.mark.parametrize(("habit", "result"), [("resign", "W+R"), ("chatter", "B+78.5")])
def test_resigning_and_chatter_are_no_faults(command, habit, result):
    assert command(f"{HANDICAP} --json", mock(habit), mock("none")).json()["forfeits"] == []
    assert [game.result for game in saved_games()] == [result]


def test_an_engine_is_told_the_rules_its_time_and_the_handicap(command):
    engine = mock("none", "log", limits=",time=1.5")
    report = command(f"{HANDICAP} --rule territory --json", engine, mock("none")).json()
    assert (report["rule"], report["handicap"], report["komi"]) == ("territory", 2, 0.5)
    assert "; ".join(logged()) == (
        "boardsize 9; clear_board; komi 0.5; kgs-rules japanese; time_settings 0 2 1; "
        "set_free_handicap C3 G7; play w pass; genmove b; quit"
    )


def test_an_engine_with_only_the_required_commands_gets_the_handicap_as_moves(command):
    assert "forfeited" not in command(HANDICAP, mock("plain", "log"), mock("none")).out
    assert logged()[-5:-1] == ["play b C3", "play b G7", "play w pass", "genmove b"]


def test_an_opening_is_played_out_to_an_engine_and_no_clock_is_set_unasked(command):
    write_opening("c3 g7")
    command(f"match go --openings set.json --games 1 {QUICK}", mock("none", "log"), mock("none"))
    assert logged()[3:7] == ["kgs-rules chinese", "play b C3", "play w G7", "genmove b"]


def test_our_own_gtp_engine_plays_a_handicap_game_as_an_outside_one(command, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(gomoku_go.__file__).parent.parent))
    ours = outside("-m", "gomoku_go", "gtp", "--rule", "territory", "--playouts", "30")
    line = f"{HANDICAP} --size 7 --rule territory --json"
    assert command(line, ours, "uct").json()["forfeits"] == []
    (game,) = saved_games()
    assert game.rules == Rules.of(Game.GO, 7, Rule.TERRITORY, handicap=2)
    assert len(game.root.setup) == 2
    assert moves_of(game)[0].colour is Colour.WHITE


@pytest.mark.parametrize("line", ["match go uct uct --openings set.json", "openings go"])
def test_a_handicap_and_openings_do_not_go_together(command, line):
    status, _out, err = command(f"{line} --handicap 2")
    assert status == 2
    assert "starts from its stones" in err
