"""One graph, shared between the moves of a game and between threads."""

import random

import pytest

from gomoku_go.engine.evaluators import make_evaluators
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.marks import NO_ENTRY, NO_NODE
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE
from tests.evaluation.gomoku.positions import after, blind_search, every_rule, random_board
from tests.evaluation.gomoku.referee import confirms, is_won
from tests.games.diagrams import go, gomoku, marked, play
from tests.search.test_full import THREATENED
from tests.search.test_rave import CAPTURING_RACE

every_game = pytest.mark.parametrize("game", Game)
TINY = 150_000  # Bytes.


def opening(game):
    return play(Position(Rules.of(game, 9)), "b2 c3")


def search_of(position, iterations, threads=1, memory=16 * MEGABYTE):
    options = EngineOptions(playouts=iterations, threads=threads)
    evaluators = make_evaluators(position.board(), options, seed=1)
    search = Search(Store(Algorithm.FULL, evaluators[0].params(), memory, iterations), evaluators)
    search.run(iterations)
    return search


def edges_of(pool, table, entry):
    edge = table.first_child[entry]
    while edge != NO_NODE:
        yield edge
        edge = pool.sibling[edge]


def check_graph(store, board):
    """Each edge is a distinct legal move, and leads to the entry of the position it makes."""
    pool, table, seen = store.pool, store.table, set()
    waiting = [(board, table.lookup(board.position_key()))]
    while waiting:
        board, entry = waiting.pop()
        assert table.key[entry] == board.position_key()
        if entry not in seen:
            seen.add(entry)
            edges = list(edges_of(pool, table, entry))
            assert len({pool.move[edge] for edge in edges}) == len(edges)
            for edge in edges:
                assert 0 < edge <= pool.used()
                assert not board.why_illegal(pool.move[edge])
                if pool.entry[edge] != NO_ENTRY:
                    waiting.append((after(board, pool.move[edge]), pool.entry[edge]))
    return len(seen)


@every_game
def test_a_store_remembers_what_it_learned_below_the_move_played(game):
    first = search_of(opening(game), 300)
    best = first.branches()[0]
    replies = first.branches(best)
    board = after(opening(game).board(), best.move)
    second = Search(first.store, make_evaluators(board, EngineOptions(playouts=1000), seed=1))
    assert second.visits >= best.visits > 10
    assert second.branches() == replies


def test_the_engine_carries_its_visits_over_to_the_next_move():
    position, engine = opening(Game.GOMOKU), Engine(EngineOptions(playouts=1000, seed=1))
    best = engine.decide(position).snapshot.candidates[0]
    assert best.visits > 10
    snapshot = engine.decide(position.play(best.point)).snapshot
    assert snapshot.visits - 1000 == snapshot.kept_visits >= best.visits


@pytest.mark.parametrize("algorithm", [Algorithm.UCT, Algorithm.UCG, Algorithm.RAVE])
def test_a_tree_starts_afresh(algorithm):
    engine = Engine(EngineOptions(algorithm, playouts=300, seed=1))
    assert [engine.decide(opening(Game.GOMOKU)).snapshot.visits for _ in "12"] == [300, 300]


def test_nothing_carries_over_to_another_rule():
    engine = Engine(EngineOptions(playouts=100, seed=1))
    for rule in (Rule.FREESTYLE, Rule.RENJU):
        position = play(Position(Rules.of(Game.GOMOKU, rule=rule)), "b2 c3")
        assert engine.decide(position).snapshot.visits == 100


def test_reclaiming_keeps_the_graph_sound_through_whole_games():
    source, carried, proofs = random.Random(1), 0, 0
    for _ in range(12):
        if min(carried, proofs) > 5:  # Some games are drawn, and prove nothing.
            break
        board = random_board(source, Rule.RENJU, 8, 12)
        store = blind_search(board, 1000, memory=50_000).store
        while not board.finished():
            used = store.table.used()
            search = Search(store, blind_search(board, 1).evaluators)
            carried += store.table.used() < used and search.visits > 0
            check_graph(store, board)
            search.run(1000)
            best = search.branches()[0]
            if 0 < abs(best.proof) <= 9:
                assert confirms(board, search, best)
                proofs += 1
            board.apply(best.move)
    assert min(carried, proofs) > 5


@every_game
def test_a_store_is_emptied_for_an_unrelated_position(game):
    earlier = search_of(opening(game), 100, memory=TINY)
    while not earlier.is_full:
        with earlier.running(100):
            earlier.advance(100)
    store = earlier.store
    board = play(Position(Rules.of(game, 9)), "h8 g7").board()
    search = Search(store, make_evaluators(board, EngineOptions(playouts=50), seed=1))
    assert (store.table.used(), search.visits) == (1, 0)
    search.run(50)
    assert sum(branch.visits for branch in search.branches()) == 50


@every_game
@pytest.mark.parametrize("memory", [16 * MEGABYTE, TINY])
def test_threads_run_exactly_the_iterations_asked_for(game, memory):
    search = search_of(opening(game), 1501, threads=3, memory=memory)
    search.run(1)
    search.run(499)
    assert search.iterations == 2001
    store = search.store
    assert (search.reclaims > 0) == (memory == TINY)
    assert not store.pool.rows["busy"][1 : store.pool.used() + 1].any()
    assert check_graph(store, opening(game).board()) > 20


@pytest.mark.parametrize("memory", [16 * MEGABYTE, TINY])
def test_threads_find_a_sound_move(memory):
    position = gomoku(THREATENED, Colour.WHITE)
    best = search_of(position, 5000, threads=3, memory=memory).branches()[0]
    assert not is_won(after(position.board(), best.move), 5)

    position = go(CAPTURING_RACE, komi=0.5)
    best = search_of(position, 1000, threads=3, memory=memory).branches()[0]
    assert {position.board().point(best.move)} == marked(CAPTURING_RACE, "*")


@every_rule
def test_what_threads_prove_is_true(rule):
    source, proofs = random.Random(2), 0
    for _ in range(30):
        board = random_board(source, rule, 8, 22)
        search = blind_search(board, 1000, threads=3)
        search.run(1000)
        for branch in [b for b in search.branches() if 0 < abs(b.proof) <= 8][:2]:
            assert confirms(board, search, branch), board.stones()
            proofs += 1
        if proofs > 10:
            break
    assert proofs > 10
