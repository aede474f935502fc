"""`uct` and `ucg` beside OpenSpiel's MCTS, in simulations per CPU-second.

Needs `pip install open-spiel`. Run from the repository's root:

    python -m tests.benchmarks.open_spiel
"""

import time
from statistics import median

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.search.algorithm import Algorithm

SIMULATIONS = 20_000
ROUNDS = 5
GAMES = {Game.GO: ("go(board_size=9)", []), Game.GOMOKU: ("gomoku", [Point(7, 7), Point(7, 8)])}


def theirs(name, opening, seed):
    import pyspiel  # noqa: PLC0415 - the tests import this file without it

    game = pyspiel.load_game(name)
    state = game.new_initial_state()
    for point in opening:
        state.apply_action(point.row * 15 + point.column)
    rollout = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, rollout, 2.0, SIMULATIONS, 1000, False, seed, False)
    return rate(lambda: bot.step(state))


def ours(game, opening, algorithm, seed):
    position = Position(Rules.of(game))
    for point in opening:
        position = position.play(point)
    return rate(lambda: Engine(EngineOptions(algorithm, SIMULATIONS, seed=seed)).decide(position))


def rate(search):
    start = time.process_time()
    search()
    return SIMULATIONS / (time.process_time() - start)


if __name__ == "__main__":
    for game, (name, opening) in GAMES.items():
        peer = median(theirs(name, opening, seed) for seed in range(ROUNDS))
        for algorithm in (Algorithm.UCT, Algorithm.UCG):
            own = median(ours(game, opening, algorithm, seed) for seed in range(ROUNDS))
            print(f"{game} {algorithm}: {own:,.0f} against {peer:,.0f}, {own / peer:.1f} times")
