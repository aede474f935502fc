import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.evaluation.go.dead_stones import dead_stones
from gomoku_go.games.go.counting import count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from gomoku_go.search.algorithm import Algorithm
from tests.games.diagrams import go, marked, play

pytestmark = pytest.mark.usefixtures("quick_counts")


def decide(position, playouts=400, algorithm=Algorithm.FULL):
    return Engine(EngineOptions(algorithm, playouts, seed=1)).decide(position)


def after_a_pass(diagram, colour, **rules):
    """The position with `colour` to move, the other side having just passed."""
    return play(go(diagram, colour.opponent, **rules), "pass")


FINISHED = """
    . . X O . . .
    . X X O . O .
    . o X O O . .
    . X X X O x .
    . . X O O O .
    X . X O . . O
    . . X O . . .
"""


@pytest.mark.parametrize("algorithm", Algorithm)
@pytest.mark.parametrize("colour", Colour)
def test_passes_when_the_game_is_over(algorithm, colour):
    playouts = 400 if algorithm is Algorithm.FULL else 2000
    decision = decide(after_a_pass(FINISHED, colour), playouts, algorithm)
    assert (decision.point, decision.resigns) == (None, False)


@pytest.mark.parametrize("colour", Colour)
def test_is_the_first_to_pass_when_nothing_is_left(colour):
    assert decide(go(FINISHED, colour, komi=0.5)).point is None


def test_plays_on_after_an_early_pass():
    assert decide(play(Position(Rules.of(Game.GO)), "e5 pass")).point is not None


NEUTRAL_POINT = """
    . . X O . . .
    . X X O . O .
    . . X O O . .
    . X X * O O .
    . . X O O . .
    X . X O . . O
    . . X O . . .
"""


def test_a_neutral_point_is_worth_a_move_only_by_area():
    by_area = after_a_pass(NEUTRAL_POINT, Colour.WHITE, komi=0.5)
    assert {decide(by_area).point} == marked(NEUTRAL_POINT, "*")
    by_territory = after_a_pass(NEUTRAL_POINT, Colour.WHITE, komi=0.5, rule=Rule.TERRITORY)
    assert decide(by_territory).point is None


def test_closes_its_wall_though_the_opponent_has_passed():
    diagram = """
        . . * O . . .
        . X X O . O .
        . . X O O . .
        . X X X O O .
        . . X O O . .
        X . X O . . O
        . . X O . . ."""
    position = after_a_pass(diagram, Colour.BLACK, komi=-5.5, rule=Rule.TERRITORY)
    assert {decide(position).point} == marked(diagram, "*")


def test_leaves_a_seki_alone():
    diagram = """
        . X X X . O X
        O O O O O O X
        X X X X X X X
        . X . X O O O
        X X X X O . O
        O O O O O O .
        . O . O . O O"""
    for colour in Colour:
        assert decide(after_a_pass(diagram, colour, komi=0.5)).point is None


def test_far_ahead_it_still_takes_what_it_can():
    diagram = """
        . . X O . . .
        . X X O . O .
        . X O X O . .
        . X O * X O .
        . X O X X O .
        X X X O O O O
        . . X O . . ."""
    decision = decide(go(diagram, komi=-40))
    assert {decision.point} == marked(diagram, "*")
    assert decision.snapshot.black_win_rate > 0.95


@pytest.mark.parametrize(("komi", "resigns"), [(30.5, True), (-3.5, False)])
def test_resigns_a_hopeless_game_but_plays_a_close_one_out(komi, resigns):
    decision = decide(go(NEUTRAL_POINT, komi=komi))
    assert decision.snapshot.black_win_rate < 0.3
    assert decision.resigns == resigns


def test_does_not_resign_because_of_a_handicap():
    position = play(Position(Rules.of(Game.GO, handicap=5)), "e3 e4")
    assert not decide(position).resigns


@pytest.mark.parametrize("rule", Game.GO.rules)
def test_against_an_opponent_who_only_passes_it_soon_stops(rule):
    position = Position(Rules.of(Game.GO, 7, rule))
    while position.passes < 2:
        position = position.play(decide(position, 100).point).play(None)
    assert 0 < len(position.stones) <= 3
    assert count(position, dead_stones(position)).outcome.winner is Colour.BLACK


@pytest.mark.parametrize("level", [1, 8])
def test_it_finishes_quickly_once_the_player_keeps_passing_in_mid_game(level):
    position = play(Position(Rules.of(Game.GO)), "e5 c4 g4 c6 e7 d3")
    engine = Engine(EngineOptions(level=level, playouts=100, seed=1))
    while (position := position.play(None)).passes < 2:
        position = position.play(engine.decide(position).point)
        if position.passes:
            break
    assert len(position.moves) <= 6 + 2 * 6
    assert count(position, dead_stones(position)).outcome.winner is Colour.WHITE
