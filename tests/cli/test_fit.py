import json
import os
import shlex
import signal
import subprocess
import sys
import time
from argparse import Namespace
from pathlib import Path

import pytest

import gomoku_go
from gomoku_go.cli.commands import fit
from gomoku_go.games.vocabulary import Game
from gomoku_go.training.generations import Generation
from gomoku_go.training.go.trainer import GoTrainer
from gomoku_go.training.gomoku.trainer import GomokuTrainer
from tests.cli.programs import posix_only

TINY = Generation(games=2, playouts=16, steps=1, rate=0.01, remembers=1)
ENDLESS_PROGRAM = """
import signal, sys
from gomoku_go.__main__ import main
from gomoku_go.training.generations import Generation
from gomoku_go.training.go.trainer import GoTrainer
from gomoku_go.cli.commands import fit

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits it ignored.
fit._trainer = lambda arguments: GoTrainer(1, [Generation(2000, 4, 1, 0.01, 1)])  # No PyTorch.
sys.exit(main())
"""


@pytest.fixture(autouse=True)
def _tiny_schedule(monkeypatch):
    monkeypatch.setattr("gomoku_go.training.gomoku.trainer.FROM_NOTHING", (TINY, TINY))
    monkeypatch.setattr("gomoku_go.training.gomoku.trainer.TRAINING_ON", ())
    monkeypatch.setattr(GomokuTrainer, "_match", lambda self, data: 0)


def begun(label):
    Path("run").mkdir()
    Path("run/fit.json").write_text(label)


@pytest.mark.parametrize(("game", "trainer"), [(Game.GOMOKU, GomokuTrainer), (Game.GO, GoTrainer)])
def test_each_game_has_its_trainer(game, trainer):
    arguments = Namespace(game=game, seed=1, teacher=None, network=None)
    assert isinstance(fit._trainer(arguments), trainer)


def test_it_reports_each_generation_and_names_a_match_that_runs(command):
    folder = "my runs/one,two"
    status, out, err = command("fit gomoku --seed 5 --out", folder)
    first, second, weights, match = out.splitlines()
    assert (status, err) == (0, "")
    assert first.startswith("Generation 1 of 2: ")
    assert "policy loss" in second
    assert str(Path(folder, "weights-2.npz")) in weights
    assert json.loads(Path(folder, "fit.json").read_text()) == {
        "version": 1,
        "game": "gomoku",
        "seed": 5,
    }
    again = command("fit gomoku --seed 5 --jobs 2 --out", folder).out
    assert again.count("already done") == 2
    assert again.splitlines()[2:] == [weights, match]

    if os.name == "posix":
        program, *words = shlex.split(match)
        assert program == "gomoku-go"
        report = command("", *words, "--games=1", "--playouts=10", "--json").json()
        assert (report["games"], report["forfeits"]) == (1, [])


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ('{"version": 1, "game": "go", "seed": 1}', "run: was begun for go with --seed 1"),
        ('{"version": 1, "game": "gomoku", "seed": 7}', "was begun for gomoku with --seed 7"),
        ('{"version": 2}', "fit.json: version 2 needs a newer program"),
        ('{"version": 1, "game": "gomoku"}', "fit.json: damaged"),
        ('{"version": 1, "ga', "fit.json: damaged"),
        ("[]", "fit.json: damaged"),
    ],
)
def test_another_runs_folder_is_refused_and_left_alone(command, label, cause):
    begun(label)
    assert cause in command("fit gomoku --out run").complaint()
    assert [path.read_text() for path in Path("run").iterdir()] == [label]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--out run --jobs 0", "--jobs must be"),
        ("--out run --seed -1", "--seed must be"),
        ("--out notes.txt", "notes.txt: is a file"),
        ("--out notes.txt/run", "notes.txt"),
        ("--out .", "holds other files"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(command, options, cause):
    Path("notes.txt").write_text("mine")
    assert cause in command(f"fit gomoku {options}").complaint()
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


def test_the_folder_must_be_named(command):
    status, _out, err = command("fit gomoku")
    assert status == 2
    assert "required: --out" in err


@pytest.fixture
def under_way():
    """The real program in a process of its own, once it has saved a game."""
    program = subprocess.Popen(
        [sys.executable, "-c", ENDLESS_PROGRAM, "fit", "go", "--out=run", "--jobs=2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": str(Path(gomoku_go.__file__).parent.parent)},
        start_new_session=True,
    )
    games = Path("run/games-1.partial")
    while program.poll() is None and not (games.exists() and "\n" in games.read_text()):
        time.sleep(0.02)
    yield program
    program.kill()


@posix_only
def test_ctrl_c_keeps_the_games_and_says_how_to_go_on(under_way):
    os.killpg(under_way.pid, signal.SIGINT)  # As a terminal does: to the workers too.
    out, err = under_way.communicate(timeout=60)
    assert (under_way.returncode, out) == (130, "")
    assert err == "The work so far is kept in run, and the same command goes on from there.\n"
    assert [json.loads(line) for line in Path("run/games-1.partial").read_text().splitlines()]


@posix_only
def test_no_worker_outlives_a_killed_run(under_way):
    under_way.kill()
    under_way.communicate(timeout=60)  # Workers hold these pipes for as long as they live.
    assert under_way.returncode == -signal.SIGKILL


def test_a_teacher_is_only_for_go(command):
    status, _out, err = command("fit gomoku --teacher katago --out run")
    assert status == 2
    assert "--teacher is for Go" in err


def test_without_pytorch_it_says_what_to_install(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "gomoku_go.training.network.trainer", None)
    status, _out, err = command("fit go --network --out run")
    assert status == 1
    assert 'pip install ".[train]"' in err
    assert not Path("run").exists()


def test_a_folder_begun_for_the_patterns_is_not_taken_for_the_network(command):
    begun('{"version": 1, "game": "go", "seed": 1}')
    status, _out, err = command("fit go --network --out run")
    assert status == 1
    assert "was begun with neither --teacher nor --network" in err
