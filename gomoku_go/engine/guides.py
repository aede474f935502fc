"""Picks the guide that a game and a setting call for."""

from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.grid import GridBoard
from gomoku_go.knowledge.go.guide import GoGuide
from gomoku_go.knowledge.go.random_guide import RandomGoGuide
from gomoku_go.knowledge.gomoku.guide import GomokuGuide
from gomoku_go.knowledge.gomoku.random_guide import RandomGomokuGuide
from gomoku_go.knowledge.gomoku.weights import gomoku_weights
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.guide import Guide


def make_guide(board: GridBoard, options: EngineOptions, seed: int) -> Guide:
    informed = options.algorithm is Algorithm.FULL
    if isinstance(board, GoBoard):
        return GoGuide(board, seed) if informed else RandomGoGuide(board, seed)
    assert isinstance(board, GomokuBoard)
    if informed:
        return GomokuGuide(board, seed, options.neighbors, gomoku_weights(options.weights))
    return RandomGomokuGuide(board, seed, options.neighbors)
