"""Picks the guide that a game and a setting call for."""

from collections.abc import Sequence
from typing import cast

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.grid import GridBoard
from gomoku_go.knowledge.go.forecast import briefed_guides
from gomoku_go.knowledge.go.random_guide import RandomGoGuide
from gomoku_go.knowledge.go.weights import go_weights
from gomoku_go.knowledge.gomoku.guide import GomokuGuide
from gomoku_go.knowledge.gomoku.random_guide import RandomGomokuGuide
from gomoku_go.knowledge.gomoku.weights import gomoku_weights
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.guide import Guide


def make_guides(
    board: GridBoard, options: EngineOptions, seed: int, yardstick: int = 0
) -> Sequence[Guide]:
    """One for each thread of a search. They keep the last search's `yardstick` if it will do."""
    if options.algorithm is not Algorithm.FULL:
        if isinstance(board, GomokuBoard):
            return [RandomGomokuGuide(board, seed, options.neighbors)]
        return [RandomGoGuide(cast("GoBoard", board), seed)]
    seeds = range(seed, seed + options.threads)
    if isinstance(board, GomokuBoard):
        weights = gomoku_weights(options.weights)
        return [GomokuGuide(board, seed, options.neighbors, weights) for seed in seeds]
    board = cast("GoBoard", board)
    return briefed_guides(
        board, seeds, go_weights(options.weights), options.most_iterations, yardstick
    )
