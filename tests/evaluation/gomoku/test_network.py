"""The vector instructions, the plain loops and PyTorch all compute the same network."""

import random

import numpy as np
import pytest
import torch

from gomoku_go.evaluation.gomoku.evaluator import TEMPERATURE, GomokuEvaluator
from gomoku_go.evaluation.gomoku.vectors import Vectors, best_vectors
from gomoku_go.evaluation.gomoku.weights import Weights
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE
from gomoku_go.training.gomoku.model import GomokuNetwork
from gomoku_go.training.gomoku.samples import samples_by_size
from gomoku_go.training.gomoku.self_play import SelfPlayGame, Turn
from tests.evaluation.gomoku.positions import (
    all_cells,
    every_rule,
    random_arrays,
    random_board,
)


def searched(evaluator, iterations):
    search = Search(Store(Algorithm.FULL, evaluator.params(), MEGABYTE, iterations), [evaluator])
    search.run(iterations)
    return search


@pytest.mark.skipif(type(best_vectors()) is Vectors, reason="there are no vector instructions")
@pytest.mark.parametrize("spread", [0.1, 0.4, 20])  # The widest saturates every layer.
@pytest.mark.parametrize("size", [9, 20])
@every_rule
def test_vector_instructions_give_exactly_what_the_plain_loops_do(rule, size, spread):
    board, weights = (
        random_board(random.Random(size), rule, size, 9),
        Weights(random_arrays(spread)),
    )
    plain, fast = (
        searched(GomokuEvaluator(board, 1, 2, weights, vectors), 60).branches()
        for vectors in (Vectors(), best_vectors())
    )
    assert plain == fast


@every_rule
@pytest.mark.parametrize("stones", [4, 5])
def test_the_engine_computes_the_network_that_is_trained(rule, stones):
    torch.manual_seed(1)
    network, board = GomokuNetwork(), GomokuBoard(9, rule)
    network.adopt(random_arrays(0.14))
    network.recentre(torch.rand(len(network.usual)))
    moves = [all_cells(board)[index] for index in (0, 11, 30, 22, 39)[:stones]]
    for move in moves:
        board.apply(move)
    turns = [*map(Turn, moves), Turn(moves[0], 0.5, [(0, 1), (0, 1)])]
    batch = samples_by_size([SelfPlayGame(rule, 9, turns)])[9].batch([0], None)
    with torch.no_grad():
        logits = network(torch.tensor(batch.rows), torch.tensor(batch.roles)).logits

    evaluator = GomokuEvaluator(board, 0, 0, Weights(network.arrays()))
    policy = evaluator.root_policy()
    wanted = logits[0, batch.listed[0]].div(TEMPERATURE).log_softmax(0).numpy()
    assert wanted.std() > 0.3
    assert np.log(list(policy.values())) == pytest.approx(wanted, abs=0.12)  # It has a jitter.
    first = searched(GomokuEvaluator(board, 0, 0, Weights(network.arrays())), 1).branches()[0]
    turns[-1:] = [Turn(first.move), turns[-1]]
    batch = samples_by_size([SelfPlayGame(rule, 9, turns)])[9].batch([0], None)
    with torch.no_grad():
        odds = network(torch.tensor(batch.rows), torch.tensor(batch.roles)).odds
    assert 0.02 < first.value < 0.98
    assert 1 - first.value == pytest.approx(odds.sigmoid().item(), abs=0.005)
