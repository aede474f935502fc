"""Real processes that the system refuses memory, and searches that it refuses threads."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS and /proc")

# The position is solved long before this budget is spent, but the store is made for all of it.
FORCED_WIN = "analyze gomoku --moves h8,h9,i9,f11,i8,k11 --playouts 1000000000 --json"

LAB = """
from gomoku_go.engine.lab.experiment import Experiment, Target
from gomoku_go.engine.lab.runner import Lab
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from tests.engine.starved import starve

goal = Target(Experiment(Position(Rules.of(Game.GO))), "run", steps=400)
roomy = Lab(goal).pursue(goal, id, lambda: False)
starve(40)
cramped = Lab(goal).pursue(goal, id, lambda: False)
print(cramped.iterations, round(roomy.pool.capacity / cramped.pool.capacity))
"""


def python(*words):
    root = Path(__file__).parents[2]
    command = [sys.executable, *words]
    return subprocess.run(
        command, cwd=root, capture_output=True, text=True, timeout=120, check=False
    )


def starved(megabytes, line):
    return python("-m", "tests.engine.starved", str(megabytes), *line.split())


@linux_only
@pytest.mark.parametrize(("megabytes", "threads"), [(24, 64), (100, 1)])
def test_a_search_makes_do_with_the_memory_and_threads_that_there_are(megabytes, threads):
    ended = starved(megabytes, f"{FORCED_WIN} --memory 4096 --threads {threads}")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert json.loads(ended.stdout)["wins_in"]


@linux_only
def test_the_lab_makes_do_with_a_smaller_store():
    ended = python("-c", LAB)
    assert (ended.stdout.split(), ended.stderr) == (["100", "4"], "")


@linux_only
@pytest.mark.parametrize("line", ["analyze go", "openings gomoku", "match gomoku uct ucg"])
def test_no_room_for_any_search_gets_one_line(line):
    ended = starved(2, line)
    assert (ended.returncode, ended.stdout) == (1, "")
    (complaint,) = ended.stderr.splitlines()
    assert "not enough memory" in complaint


def test_the_threads_that_start_do_the_work_of_those_that_cannot(monkeypatch):
    start, asked = threading.Thread.start, []

    def start_only_one(thread):
        asked.append(thread)
        if len(asked) > 1:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_only_one)
    engine = Engine(EngineOptions(playouts=300, threads=4))
    assert engine.decide(Position(Rules.of(Game.GO))).snapshot.visits == 300
    assert len(asked) == 2
    assert not asked[0].is_alive()
