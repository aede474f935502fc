"""A search that fills its store prunes it and goes on."""

import random

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.marks import NO_ENTRY, NO_NODE
from gomoku_go.search.reclaim import PruningCopy
from gomoku_go.search.store import Layout
from gomoku_go.support.headroom import MEGABYTE
from tests.evaluation.gomoku.positions import blind_search, every_rule, random_board
from tests.evaluation.gomoku.referee import confirms
from tests.games.diagrams import play
from tests.search.test_search import (
    SMALL,
    best_point,
    every_algorithm,
    searched,
    small_puzzles,
)
from tests.search.test_sharing import edges_of, every_game, opening, search_of

SYMMETRIC = play(Position(Rules.of(Game.GOMOKU)), "h8 h9")


def described(branch):
    return branch.move, branch.visits, branch.value, branch.proof


def test_a_known_win_keeps_its_value_long_after_the_pool_has_filled():
    def best(**limits):
        options = EngineOptions(seed=2, threads=2, **limits)
        return Engine(options).decide(SYMMETRIC).snapshot.candidates[0]

    cramped = best(playouts=50_000, memory=1)
    assert cramped.win_rate > best(playouts=2000).win_rate - 0.05 > 0.6


@every_algorithm
@every_game
def test_reclaiming_frees_most_of_the_store_and_keeps_what_the_root_knows(algorithm, game):
    search = searched(opening(game), algorithm, 1, memory=SMALL, budget=100_000)
    with search.running(100_000):
        search.advance(100_000)
    assert search.is_full
    before, reply = search.branches(), search.branches(search.branches()[0])
    search.reclaim()
    assert max(search.store.pool_use, search.store.table_use) < 0.26
    assert list(map(described, search.branches())) == list(map(described, before))
    kept = search.branches(search.branches()[0])
    assert list(map(described, kept)) == list(map(described, reply))


@every_algorithm
def test_every_iteration_counts_and_the_cap_holds(algorithm):
    search = searched(SYMMETRIC, algorithm, 20_000, memory=SMALL)
    assert search.reclaims > 1
    assert search.store.size <= SMALL
    assert search.iterations == sum(branch.visits for branch in search.branches()) == 20_000


@every_algorithm
def test_a_seeded_search_is_the_same_however_it_is_sliced(algorithm):
    whole = searched(SYMMETRIC, algorithm, 15_000, memory=SMALL)
    sliced = searched(SYMMETRIC, algorithm, 1, memory=SMALL, budget=15_000)
    while left := 15_000 - sliced.iterations:
        sliced.run(min(left, 37))
    assert whole.reclaims == sliced.reclaims > 0
    assert whole.branches() == sliced.branches()


@pytest.mark.parametrize("algorithm", [Algorithm.UCT, Algorithm.UCG, Algorithm.RAVE])
def test_the_minimax_move_is_found_in_a_store_too_small_for_the_tree(algorithm):
    puzzles = list(small_puzzles())[::3]
    searches = [(searched(p, algorithm, 20_000, 60_000), p, best) for p, best in puzzles]
    assert all(best_point(search, position) in best for search, position, best in searches)
    assert any(search.reclaims for search, *_ in searches)


@every_rule
@pytest.mark.parametrize("threads", [1, 3])
def test_what_is_proved_after_reclaiming_is_true(rule, threads):
    source, proofs = random.Random(2), 0
    for _ in range(30):
        board = random_board(source, rule, 8, 22)
        search = blind_search(board, 1000, threads, memory=30_000)
        search.run(1000)
        for branch in [b for b in search.branches() if 0 < abs(b.proof) <= 8][:2]:
            if search.reclaims:
                assert confirms(board, search, branch), board.stones()
                proofs += 1
        if proofs > 3:
            break
    assert proofs > 3


def test_a_search_with_no_time_left_to_reclaim_ends_instead(monkeypatch):
    monkeypatch.setattr("gomoku_go.engine.search_run._SLOWEST_RECLAIMING", 1)
    options = EngineOptions(playouts=50_000, seconds=1000, memory=1, seed=1)
    snapshot = Engine(options).decide(SYMMETRIC).snapshot
    assert snapshot.visits < 50_000
    assert max(snapshot.pool_use, snapshot.table_use) > 0.95


@every_game
def test_a_copy_with_room_for_everything_loses_nothing(game):
    position = opening(game)
    search = search_of(position, 300, memory=16 * MEGABYTE)
    old = search.store.pool, search.store.table
    new = Layout.of(Algorithm.FULL, search.evaluators[0].params()).allocate(50_000, 2000)
    PruningCopy(*old, *new).run(NO_NODE, old[1].lookup(position.board().position_key()), 300)

    renewed = {"first_child", "bias_error", "bias_evidence"}  # The biases are learned afresh.

    def contents(pool, table):
        def edge_row(edge):
            row = dict(zip(pool.rows.dtype.names, pool.rows[edge].item(), strict=True))
            leads_to = row["entry"] != NO_ENTRY and table.key[row["entry"]]
            return row | {"sibling": None, "entry": leads_to}

        return {
            table.key[entry]: (
                [row[name] for name in row.dtype.names if name not in renewed],
                [edge_row(edge) for edge in edges_of(pool, table, entry)],
            )
            for entry, row in enumerate(table.rows)
            if table.visits[entry]
        }

    assert new[1].used() > 20
    assert contents(*new) == contents(*old)
