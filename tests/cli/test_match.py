"""Matches between our own settings, and against mock engines with faults."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import gomoku_go
from gomoku_go.games.vocabulary import Game, Rule, Rules
from gomoku_go.records.files import load
from gomoku_go.records.result import result_text
from tests.cli.programs import posix_only, start

QUICK = "--playouts 30 --memory 8 --seed 1 --out games"


def outside(*words, limits=""):
    return f"exec{limits}:{shlex.join([sys.executable, *words])}"


def mock(fault, *log, limits=""):
    return outside(
        "-IS", str(Path(__file__).with_name("mock_engine.py")), fault, *log, limits=limits
    )


def write_opening(moves):
    Path("set.json").write_text(json.dumps({"version": 1, "openings": [moves]}))


def saved_games():
    return [load(path) for path in sorted(Path("games").iterdir())]


def moves_of(record):
    return record.position_at(record.last_node()).moves


def logged():
    return Path("log").read_text().splitlines() if Path("log").exists() else []


def hanging_processes():
    return [pid for line in logged() if line.startswith("hanging") for pid in line.split()[1:]]


def wait_until(condition):
    for _ in range(3_000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def is_running(pid):
    """A process that has ended may stay listed until its new parent collects it."""
    status = Path(f"/proc/{pid}/stat")
    if Path("/proc/self").exists():
        try:
            return status.read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False
    listing = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, check=False)
    return listing.stdout.strip()[:1] not in {b"", b"Z"}


def test_each_opening_is_played_with_both_colours_and_the_games_reload(command):
    report = command(f"match gomoku full uct --rule standard --games 4 {QUICK} --json").json()
    games = saved_games()
    assert [game.names for game in games] == [("full", "uct"), ("uct", "full")] * 2
    starts = [moves_of(game)[:3] for game in games]
    assert starts[0] == starts[1] != starts[2] == starts[3]
    for game in games:
        assert game.rules == Rules.of(Game.GOMOKU, rule=Rule.STANDARD)
        assert game.result == result_text(game.position_at(game.last_node()).outcome) != ""
    wins = sum(game.result == ("B+" if game.names[0] == "full" else "W+") for game in games)
    assert (report["games"], report["wins"], report["forfeits"]) == (4, wins, [])
    assert report["score_interval"][0] < report["score"] <= report["score_interval"][1]


def test_the_report_averages_each_players_searches(command):
    line = f"match gomoku ucg:exploration=0.2,playouts=900 uct --size 5 --openings none {QUICK}"
    report = command(f"{line} --games 2 --json").json()
    ucg, uct = report["searches"]
    assert ucg["moves"] + uct["moves"] == sum(len(moves_of(game)) for game in saved_games())
    assert (ucg["visits"], uct["visits"]) == (900, 30)
    assert ucg["depth"] > uct["depth"]
    assert ucg["shared"] > uct["shared"] == 0


def test_a_seed_repeats_the_games_with_any_jobs_and_earlier_files_are_kept(command):
    for jobs in (1, 2):
        line = f"match gomoku uct ucg --size 7 --openings none --games 3 --jobs {jobs} {QUICK}"
        assert command(line).status == 0
    games = [moves_of(game) for game in saved_games()]
    assert games[:3] == games[3:]
    assert len(set(games)) == 3


def test_go_is_played_to_a_result_from_openings_found_on_the_spot(command, monkeypatch):
    monkeypatch.setattr("gomoku_go.cli.matches._FRESH_PLAYOUTS", 30)
    status, out, _err = command(f"match go uct rave --size 5 --komi 6.5 --games 2 {QUICK}")
    assert status == 0
    assert "Games 2:" in out
    assert "Elo" in out
    assert [game.result[1:2] for game in saved_games()] == ["+", "+"]


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("crash", "crashed (exit status 3)"),
        ("occupied", "(occupied)"),
        ("outside", "played off the board"),
        ("error", "answered 'ERROR out of ideas'"),
    ],
)
def test_a_faulty_engine_loses_each_game_and_the_report_says_why(command, fault, verdict):
    report = command(f"match gomoku --games 2 {QUICK} --json", mock(fault), mock("none")).json()
    assert report["losses"] == 2
    assert [(lost["game"], lost["player"]) for lost in report["forfeits"]] == [(1, 0), (2, 0)]
    assert all(verdict in lost["fault"] for lost in report["forfeits"])
    assert [game.result for game in saved_games()] == ["W+F", "B+F"]
    assert verdict in saved_games()[0].last_node().comment


def test_a_forbidden_move_forfeits_a_game_of_renju(command):
    write_opening("b15 a1 c15 c1 d15 e1 a14 g1 a13 i1 a12 k1")
    line = f"match gomoku --rule renju --openings set.json --games 1 {QUICK}"
    assert "illegal move, A15 (double four)" in command(line, mock("none"), mock("none")).out


@posix_only
@pytest.mark.parametrize("fault", ["hang", "flood"])
def test_an_engine_that_never_moves_loses_and_is_ended_with_its_children(command, fault):
    line = f"match gomoku --openings none --games 1 --grace 1 {QUICK}"
    status, out, _err = command(line, mock(fault, "log", limits=",time=0"), mock("none"))
    assert status == 0
    assert "Game 1 forfeited" in out
    assert "gave no answer within 1 s" in out
    wait_until(lambda: not any(map(is_running, hanging_processes())))


@pytest.mark.parametrize("habit", ["chatter", "return", "deaf", "shy"])
def test_harmless_habits_cost_nothing(command, habit):
    line = f"match gomoku --size 6 --openings none --games 1 {QUICK} --json"
    assert command(line, mock(habit), mock("none")).json()["forfeits"] == []
    assert len(moves_of(saved_games()[0])) > 20


def test_an_outside_engine_is_told_the_rule_its_limits_and_the_opening(command):
    write_opening("a1 c2")
    engine = mock("none", "log", limits=",time=2,nodes=500,memory=3")
    command(
        f"match gomoku --rule renju --openings set.json --games 1 {QUICK}", engine, mock("none")
    )
    heard = logged()
    assert (heard[0], heard[-1]) == ("START 15", "END")
    facts = "rule 4", "timeout_turn 2000", "max_node 500", f"max_memory {3 * 2**20}"
    assert {f"INFO {fact}" for fact in facts} <= set(heard)
    assert "BOARD 0,14,1 2,13,2 DONE" in " ".join(heard)
    assert "TURN 1,0" in heard


def test_our_own_gomocup_engine_plays_as_an_outside_one(command, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(gomoku_go.__file__).parent.parent))
    ours = outside("-m", "gomoku_go", "gomocup", "--seed", "{seed}", limits=",nodes=200")
    report = command(f"match gomoku --openings none --games 1 {QUICK} --json", ours, mock("none"))
    assert (report.json()["wins"], report.json()["forfeits"]) == (1, [])


def test_swap2_is_played_out_with_an_outside_engine_and_scored_by_the_final_colours(
    command, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", str(Path(gomoku_go.__file__).parent.parent))
    strong = outside("-m", "gomoku_go", "gomocup", "--seed", "{seed}", limits=",nodes=200")
    line = "match gomoku --opening-rule swap2 --games 2 --seed 1 --json"
    report = command(line, strong, "uct:playouts=50").json()
    assert (report["wins"], report["forfeits"]) == (2, [])
    assert "only swap2" in command("match gomoku --opening-rule swap", strong, "uct").complaint()


def test_an_engine_that_wants_owners_in_swap2_is_asked_again_with_them(command):
    line = f"match gomoku --opening-rule swap2 --games 1 --seed 1 {QUICK} --json"
    report = command(line, "uct", mock("owners")).json()
    assert (report["games"], report["forfeits"]) == (1, [])


def test_the_sequential_test_ends_a_lopsided_match_early(command):
    line = f"match gomoku --games 100 --sprt 0 100 {QUICK} --json"
    report = command(line, mock("none"), mock("crash")).json()
    assert report["sprt"]["verdict"] == "high"
    assert report["games"] == len(saved_games()) < 20
    assert (report["elo"], report["elo_interval"][1]) == (None, None)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_stopping_keeps_the_results_so_far_and_leaves_no_process(name):
    program = start(f"match gomoku --games 10 {QUICK} --json full", mock("tire", "log"))
    wait_until(hanging_processes)
    os.killpg(program.pid, signal.Signals[name])  # As a terminal does: to our workers too.
    out, err = program.communicate()  # Our workers hold these pipes for as long as they live.
    report = json.loads(out)
    assert (program.returncode, err) == (130, "")
    assert (report["interrupted"], report["games"], report["forfeits"]) == (True, 2, [])
    assert len(saved_games()) == 2
    wait_until(lambda: not any(map(is_running, hanging_processes())))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gomoku human uct", "'human' is not a player"),
        ("gomoku uct:depth=3 uct", "'depth' is not an engine option"),
        ("gomoku uct full:weights=lost.npz", "lost.npz"),
        ("gomoku uct exec:", "a command must follow"),
        ("gomoku uct exec:./lost", "./lost is not a program"),
        ("gomoku uct exec:'open", "cannot be read"),
        ("gomoku uct exec,nodes=0:x", "nodes must be from 1"),
        ("gomoku uct exec,seed=1:x", "'seed' is not a limit"),
        ("go uct exec,nodes=5:x", "GTP cannot limit nodes"),
        ("gomoku uct uct --games 0", "--games must be"),
        ("gomoku uct uct --jobs 0", "--jobs must be"),
        ("gomoku uct uct --sprt 5 0", "LOW below HIGH"),
        ("gomoku uct uct --openings lost.json", "lost.json: cannot be read"),
        ("gomoku uct uct --out file/games", "games cannot be saved there"),
    ],
)
def test_bad_input_is_refused_before_any_game(command, line, cause):
    Path("file").touch()
    assert cause in command(f"match {line}").complaint()


@pytest.mark.parametrize(
    ("players", "bound"),
    [("full uct:playouts=1", "Elo at least -"), ("uct:playouts=1 full", "Elo at most +")],
)
def test_a_clean_sweep_gets_a_bound_in_place_of_an_infinite_elo(command, players, bound):
    out = command(f"match gomoku {players} --size 9 --games 2 --openings none {QUICK}").out
    assert bound in out
