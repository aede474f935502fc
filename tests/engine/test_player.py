import pytest

from gomoku_go.engine.options import EngineOptions, OptionError
from gomoku_go.engine.player import Engine, EngineError
from gomoku_go.engine.sum_game import play_sum_game
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.search.algorithm import Algorithm
from tests.games.diagrams import go, gomoku, marked, play


def decide(position, playouts=3000, algorithm=Algorithm.FULL):
    return Engine(EngineOptions(algorithm, playouts, seed=1)).decide(position)


GOMOKU_DUTIES = {
    "takes a win rather than block": """
        . . . . . . .
        . O O O O . .
        . . . . . . .
        . X X * X X .
        . . . . . . .
        . . . . . . .
        . . . . . . .""",
    "blocks a four rather than attack": """
        . . . . . . .
        X O O O O * .
        . . . . . . .
        . . X X X . .
        . . . . . . .
        . . . . . . .
        . . . . . . .""",
    "blocks an open three": """
        . . . . . . .
        . . . . . . .
        . * O O O * .
        . . . X . . .
        . . . . . X .
        . . . . . . .
        X . . . . . .""",
    "blocks a split three": """
        . . . . . . .
        . . . . . . .
        * O O * O * .
        . . . X . . .
        . . . . . X .
        . . . . . . .
        X . . . . . .""",
}


@pytest.mark.parametrize("playouts", [1, 3000])
@pytest.mark.parametrize("duty", GOMOKU_DUTIES)
def test_gomoku_duties(duty, playouts):
    diagram = GOMOKU_DUTIES[duty]
    assert decide(gomoku(diagram), playouts).point in marked(diagram, "*")


GO_DUTIES = {
    "captures the cutting stones": """
        . . . . . . .
        . O X X X . .
        . O X O O X .
        . O X O O X .
        . O O X * O .
        . . O X O O .
        . . . . . . .""",
    "saves stones in atari": """
        . . . . . . .
        . . O O . . .
        . O X X O X .
        . O X X * X .
        . . O O X X .
        . . . O X . .
        . . . . . . .""",
}


@pytest.mark.parametrize("duty", GO_DUTIES)
def test_go_duties(duty):
    diagram = GO_DUTIES[duty]
    assert decide(go(diagram, komi=0.5)).point in marked(diagram, "*")


@pytest.mark.parametrize("game", Game)
def test_a_whole_game_is_legal_and_ends(game):
    position = Position(Rules.of(game, 7))
    while not position.outcome and position.passes < 2:
        position = position.play(decide(position, 200).point)
        assert len(position.moves) < 150
    assert len(position.moves) > 8


def test_a_finished_game_is_refused():
    won = play(Position(Rules.of(Game.GOMOKU)), "a1 a2 b1 b2 c1 c2 d1 d2 e1")
    with pytest.raises(EngineError, match="over"):
        decide(won)


def test_uct_totals_at_least_95_in_the_sum_game():
    picks = list(play_sum_game(EngineOptions(Algorithm.UCT, seed=1)))
    assert len(picks) == 50
    assert sum(picks) >= 95


@pytest.mark.parametrize("bad", [{"playouts": 0}, {"memory": 0}, {"neighbors": 3}])
def test_a_bad_option_is_named(bad):
    with pytest.raises(OptionError, match=next(iter(bad))):
        EngineOptions(**bad)
