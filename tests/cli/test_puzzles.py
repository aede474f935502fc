import json

from gomoku_go.evaluation.gomoku import exhaustive
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.learn.puzzles.collection import shipped
from gomoku_go.session.diagrams import position_after

QUICK = "puzzles --each 1 --longest 2"


def test_a_seed_gives_the_same_true_puzzle_again(command):
    status, out, err = command(QUICK)
    (puzzle,) = json.loads(out)["puzzles"]
    position = position_after(Rules.of(Game.GOMOKU), puzzle["game"])
    assert (status, err, exhaustive.quickest_win(position, 2)[1]) == (0, "", puzzle["win_in"])
    assert command(QUICK).out == out


def test_a_shortfall_is_reported(command):
    assert "of 2 were found" in command("puzzles --each 2 --longest 2 --games 1").err


def test_bad_arguments_are_named(command):
    assert "--longest" in command("puzzles --longest 1").complaint()
    assert "nowhere" in command("puzzles --from nowhere").complaint()


def test_a_file_is_replaced_only_by_force(command, tmp_path):
    out = tmp_path / "mine.sgf"
    out.write_text("mine")
    arguments = f"puzzles --from {out} --out {out}"
    assert "--force" in command(arguments).complaint()
    assert out.read_text() == "mine"
    assert command(f"{arguments} --force").status == 0


def test_a_puzzle_is_found_in_a_folder_of_games_and_a_spoilt_one_fails_the_check(command, tmp_path):
    known, out = (
        next(each for each in shipped(Game.GOMOKU) if each.name == "5a608413"),
        tmp_path / "out.sgf",
    )
    (tmp_path / "game.txt").write_text(known.open().game)
    (tmp_path / "other.json").write_text("[]")
    command(f"puzzles --kinds fours --from {tmp_path} --out {out}")
    assert f"GN[{known.name}]" in out.read_text()
    assert command(f"puzzles --check {out}").out == "1 of 1 puzzles are proved.\n"
    out.write_text(known.sgf.replace("B[mi]", "B[aa]"))
    assert "makes no five" in command(f"puzzles --check {out}").out


def test_adding_keeps_the_freestyle_wins_that_ship(command):
    puzzles = json.loads(command(f"{QUICK} --add").out)["puzzles"]
    assert len(puzzles) >= 35
    assert all(each["win_in"] >= 2 for each in puzzles)
