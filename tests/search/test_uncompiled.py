"""The interpreter checks bounds and never overflows, so agreeing with it is a strong test."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gomoku_go
from gomoku_go.engine.core import is_compiled
from gomoku_go.support.assets import asset_path

SEARCHES = """
from gomoku_go.engine.core import is_compiled
from gomoku_go.engine.player import Engine, EngineOptions
from gomoku_go.engine.lab.sum_game import play_sum_game
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Point, Rule, Rules
from gomoku_go.search.algorithm import Algorithm

print(is_compiled())
for number, algorithm in enumerate(Algorithm):
    print(list(play_sum_game(EngineOptions(algorithm, playouts=8, seed=3))))
    for game in Game:
        rule = game.rules[number % len(game.rules)]
        position = Position(Rules.of(game, 6 if game is Game.GO else 7, rule))
        for point in [(3, 3), (3, 4), (4, 4), (2, 2)]:
            position = position.play(Point(*point))
        options = EngineOptions(algorithm, 30 if algorithm.is_graph else 150, memory=1, seed=7)
        snapshot = Engine(options).decide(position).snapshot
        print(snapshot.depth, snapshot.nodes, snapshot.transpositions, snapshot.candidates)
"""
# Crowded boards and a tiny store: threats, proofs, forbidden points, reclaiming.
GAMES = """
import random
from gomoku_go.engine.evaluators import make_evaluators
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store

source = random.Random(1)
for algorithm, moves in [(Algorithm.RAVE, 1), (Algorithm.FULL, 3)]:
    for rules in [Rules.of(Game.GO, 5), Rules.of(Game.GOMOKU, 8, Rule.RENJU)]:
        board, options, store = Position(rules).board(), EngineOptions(algorithm, 100), None
        for _ in range(rules.size**2 // 3):
            board.apply(source.choice([m for m in range(1, 200) if not board.why_illegal(m)]))
        for _ in range(moves):
            if not board.finished():
                evaluators = make_evaluators(board, options, seed=7)
                store = store or Store(algorithm, evaluators[0].params(), 60_000, 1000)
                search = Search(store, evaluators)
                search.run(50 if moves > 1 else 400)
                search.reclaim()
                search.read_root(200)
                print(search.visits, search.positions_read, store.table.used(), search.branches())
                board.apply(search.branches()[0].move)
"""


def searches_in(folder):
    command = [sys.executable, "-c", SEARCHES + GAMES]
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


@pytest.mark.skipif(not is_compiled(), reason="there is no compiled core to compare with")
def test_seeded_searches_agree_compiled_and_uncompiled(tmp_path):
    package = Path(gomoku_go.__file__).parent
    shutil.copytree(package, tmp_path / "gomoku_go", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    shutil.copytree(asset_path(), tmp_path / "assets")
    compiled, uncompiled = searches_in(package.parent), searches_in(tmp_path)
    assert (compiled[0], uncompiled[0]) == ("True", "False")
    assert compiled[1:] == uncompiled[1:]
