"""The threat solver's part in choosing a move."""

import gc
from itertools import pairwise

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.root_solver import RootSolver
from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rule, Rules
from gomoku_go.search.store import Store
from tests.games.diagrams import play


def renju(black, white, to_move=Colour.WHITE):
    """The stones are named as in SGF."""
    stones = {
        Point(ord(column) - ord("a"), ord("o") - ord(row)): colour
        for colour, names in [(Colour.BLACK, black), (Colour.WHITE, white)]
        for column, row in names.split()
    }
    return Position(Rules.of(Game.GOMOKU, rule=Rule.RENJU), stones, to_move)


ENDS_IN_A_FOUL = renju("hh ig ii jj jk kg kh kl lj ne nj", "hg ij jg jh ki kj lk mh mi nf")
UNLIKELY_START = renju("gh hh hj ii kf", "hi ig ih jg")


def engine(playouts=20_000, **options):
    return Engine(EngineOptions(playouts=playouts, seed=1, **options))


@pytest.mark.parametrize(("position", "move"), [(ENDS_IN_A_FOUL, "J7"), (UNLIKELY_START, "F5")])
def test_a_win_that_the_policy_overlooks_is_played_and_shown_to_its_end(position, move):
    best = engine().decide(position).snapshot.candidates[0]
    assert point_name(best.point, position.rules) == move
    assert len(best.line) <= best.proof
    for point in best.line:
        position = position.play(point)
    assert position.outcome.winner is Colour.WHITE


@pytest.mark.parametrize("position", [ENDS_IN_A_FOUL, UNLIKELY_START])
def test_a_proved_win_grows_shorter_at_every_move_even_with_no_time_to_think(position):
    attacker, lengths = engine(), []
    while not position.outcome:
        decision = attacker.decide(position)
        attacker.options = EngineOptions(seconds=0, seed=1)
        lengths.append(decision.snapshot.candidates[0].wins_in)
        position = position.play(decision.point)
        if not position.outcome:
            position = position.play(engine(500).decide(position).point)
    assert position.outcome.winner is Colour.WHITE
    assert all(earlier > later for earlier, later in pairwise(lengths))


def test_a_move_that_the_solver_refutes_is_not_played():
    position = UNLIKELY_START.with_turn(Colour.BLACK)
    decision = engine(5000).decide(position)
    assert not engine().decide(position.play(decision.point)).snapshot.candidates[0].wins_in


def test_a_seeded_search_repeats_however_the_time_is_sliced(monkeypatch):
    position = play(Position(Rules.of(Game.GOMOKU)), "h8 h9 i9 g7 j9 i7 h7")
    first = engine(5000).decide(position).snapshot
    monkeypatch.setattr("gomoku_go.engine.search_run._SLICE_SECONDS", 0.0002)
    second = engine(5000).decide(position).snapshot
    assert (first.candidates, first.positions_read) == (second.candidates, second.positions_read)


def test_the_weak_levels_do_without_it(monkeypatch):
    monkeypatch.setattr(RootSolver, "__init__", lambda *_: pytest.fail("a solver was made"))
    assert engine(level=7).decide(UNLIKELY_START).point


def test_a_finished_search_frees_its_memory_without_the_cycle_collector():
    def count():
        return sum(isinstance(each, Store) for each in gc.get_objects())

    gc.collect()
    before = count()
    gc.disable()
    try:
        engine(10).decide(UNLIKELY_START)  # So short that the solver is left unfinished.
        assert count() == before
    finally:
        gc.enable()
