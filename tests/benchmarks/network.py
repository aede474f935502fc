"""Visits a second in Go's search, against the bare network's evaluations in full batches.

python -m tests.benchmarks.network
"""

import time
from statistics import median

import numpy as np

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.evaluation.go.network.inference import BATCH_SIZE, go_network
from gomoku_go.evaluation.go.network.planes import PLANE_COUNT
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules

ROUNDS = 15


def middle_game(size):
    position, engine = Position(Rules.of(Game.GO, size)), Engine(EngineOptions(playouts=8, seed=1))
    for _ in range(size**2 // 4):
        position = position.play(engine.decide(position).point)
    return position


def bare(size, count):
    planes = np.random.default_rng(1).integers(2, size=(BATCH_SIZE, size, size, PLANE_COUNT))
    planes, start = planes.astype(np.uint8), time.process_time()
    for _ in range(count // BATCH_SIZE):
        go_network().run(planes)
    return count / (time.process_time() - start)


def searched(position, count, seed):
    start = time.process_time()
    Engine(EngineOptions(playouts=count, seed=seed)).decide(position)
    return count / (time.process_time() - start)


if __name__ == "__main__":
    for size, count in (9, 2000), (19, 800):
        position = middle_game(size)
        pairs = [(bare(size, count), searched(position, count, seed)) for seed in range(ROUNDS)]
        alone, in_search = map(median, zip(*pairs, strict=True))
        share = median(visits / evaluations for evaluations, visits in pairs)
        print(
            f"{size}×{size}: {in_search:,.0f} against {alone:,.0f}, {share:.0%} in the median round"
        )
