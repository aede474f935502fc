"""The graph search with batched leaves, and what the shipped network makes of simple positions."""

import pytest

from gomoku_go.engine.evaluators import make_evaluators
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.notation import parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from tests.games.diagrams import play

OPENING = play(Position(Rules.of(Game.GO)), "e5 c4 g4")


def searching(position=OPENING, threads=1, memory=2**24):
    evaluators = make_evaluators(position.board(), EngineOptions(threads=threads), seed=1)
    return Search(Store(Algorithm.FULL, evaluators[0].params(), memory, 10_000), evaluators)


def analysed(position, playouts=200):
    return Engine(EngineOptions(playouts=playouts, seed=1)).decide(position).snapshot


@pytest.mark.parametrize("threads", [1, 3])
def test_the_budget_is_met_exactly_and_no_virtual_loss_is_left(threads):
    search = searching(threads=threads)
    search.run(303)
    assert search.iterations == 303
    assert not any(search.store.pool.busy)


def test_a_seeded_search_is_the_same_however_it_is_sliced():
    whole, sliced = searching(), searching()
    whole.run(200)
    with sliced.running(200):
        while not sliced.is_spent:
            sliced.advance(3)
    assert sliced.branches() == whole.branches()


def test_nearly_every_leaf_of_a_batch_is_another_position():
    search = searching()
    search.run(1000)
    assert search.store.table.used() > 850


def test_reclaiming_keeps_each_moves_win_rate_and_lead():
    search = searching(memory=200_000)
    search.run(1500)
    assert search.reclaims > 0
    before = [(each.move, each.value, each.black_lead) for each in search.branches()]
    search.reclaim()
    assert [(each.move, each.value, each.black_lead) for each in search.branches()] == before


def test_the_next_search_goes_on_from_the_last():
    engine = Engine(EngineOptions(playouts=200, seed=1))
    best = engine.decide(OPENING).snapshot.candidates[0]
    assert engine.decide(OPENING.play(best.point)).snapshot.kept_visits >= best.visits


@pytest.mark.parametrize("size", Game.GO.sizes)
def test_one_playout_gives_a_move_on_every_size(size):
    [candidate] = analysed(Position(Rules.of(Game.GO, size)), 1).candidates
    assert all(0 < line < size - 1 for line in candidate.point)


@pytest.mark.parametrize("rule", [Rule.AREA, Rule.TERRITORY])
@pytest.mark.parametrize("to_move", Colour)
def test_komi_moves_the_lead_point_for_point(rule, to_move):
    def judged(komi):
        start = Position(Rules.of(Game.GO, 9, rule, komi))
        return analysed(play(start, "e5 c4 g4 d6").with_turn(to_move), 64)

    poor, rich = judged(40.5), judged(-29.5)
    assert rich.black_lead - poor.black_lead == pytest.approx(70, abs=3)
    assert poor.black_win_rate < 0.05
    assert rich.black_win_rate > 0.95


def test_the_first_four_moves_on_the_full_board_take_corners():
    position = Position(Rules.of(Game.GO, 19))
    for _ in range(4):
        position = position.play(analysed(position, 50).candidates[0].point)
    assert all(min(line, 18 - line) in (2, 3, 4) for point in position.stones for line in point)


@pytest.mark.parametrize(("far_corner", "runs"), [(Colour.BLACK, False), (Colour.WHITE, True)])
def test_it_runs_from_a_ladder_across_the_board_only_to_a_breaker(far_corner, runs):
    """Black has just tried to capture five cutting stones in a ladder that points at Q16."""
    rules, stones = Rules.of(Game.GO, 19), {}
    for colour, names in (
        (Colour.BLACK, "c4 d3 e3 d5 f4 e6 g5 f7 q4"),
        (Colour.WHITE, "d4 e4 e5 f5 f6 d16 r6"),
        (far_corner, "q16"),
    ):
        stones |= {parse_point(name, rules): colour for name in names.split()}
    best = analysed(Position(rules, stones, Colour.WHITE), 400).candidates[0]
    assert (best.point == parse_point("g6", rules)) == runs
