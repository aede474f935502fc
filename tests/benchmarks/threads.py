"""Simulations a second of `full` with two threads, against one. Needs two idle cores.

python -m tests.benchmarks.threads
"""

from statistics import median

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from tests.games.diagrams import play

ROUNDS = 11
OPENINGS = {Game.GOMOKU: "d4 m9 i6 d9 m10", Game.GO: "e5 c4"}


def speed(position, threads, seed):
    options = EngineOptions(seconds=1, threads=threads, seed=seed)
    return Engine(options).decide(position).snapshot.speed


if __name__ == "__main__":
    for game, opening in OPENINGS.items():
        position = play(Position(Rules.of(game)), opening)
        pairs = [(speed(position, 1, seed), speed(position, 2, seed)) for seed in range(ROUNDS)]
        one, two = map(median, zip(*pairs, strict=True))
        print(f"{game}: {one:,.0f} with one, {two:,.0f} with two, {two / one:.2f} times")
