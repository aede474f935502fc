import pytest

from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.lab.sum_game import play_sum_game
from gomoku_go.engine.options import EngineOptions, OptionError
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules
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
    assert decide(go(diagram, komi=0.5), 400).point in marked(diagram, "*")


def test_a_ladder_across_the_whole_board_is_read_to_its_breaker():
    def chased(elsewhere):
        moves = f"d4 d5 q4 c4 d16 e3 {elsewhere} d3 e4 f4 e5 e6 f5 g5 f6 f7 g6 h6 g7"
        return decide(play(Position(Rules.of(Game.GO, 19)), moves), 150).snapshot

    caught, broken = chased("r10"), chased("q16")
    assert caught.candidates[0].point == Point(6, 7)
    assert caught.black_lead < -15
    assert broken.black_lead > 5


def test_a_lopsided_game_is_reported_as_such():
    snapshot = decide(Position(Rules.of(Game.GO, komi=60)), 100).snapshot
    assert snapshot.black_win_rate < 0.1
    assert snapshot.black_lead < -40
    assert len(snapshot.ownership) == 81


@pytest.mark.parametrize("game", Game)
def test_a_whole_game_is_legal_and_ends(game):
    position = Position(Rules.of(game, 6))
    while not position.outcome and position.passes < 2:
        position = position.play(decide(position, 30).point)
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


@pytest.mark.parametrize("algorithm", Algorithm.of(Game.GOMOKU))
def test_a_smaller_exploration_constant_gives_the_best_move_more_visits(algorithm):
    def best_visits(constant):
        options = EngineOptions(algorithm, 1000, seed=1, exploration=constant)
        return Engine(options).decide(position).snapshot.candidates[0].visits

    position = play(Position(Rules.of(Game.GOMOKU)), "h8 h9")
    assert best_visits(0.05) > best_visits(20)


@pytest.mark.parametrize(
    "bad", [{"playouts": 0}, {"memory": 0}, {"neighbors": 3}, {"exploration": float("nan")}]
)
def test_a_bad_option_is_named(bad):
    with pytest.raises(OptionError, match=next(iter(bad))):
        EngineOptions(**bad)


@pytest.mark.parametrize("rule", Game.GOMOKU.rules)
@pytest.mark.parametrize("moves", ["h8 a1 h9 a3 i9 a5 i8 o1", "h8 h9 i9 f11 i8 k11"])
def test_the_line_of_a_proved_win_ends_in_five(moves, rule):
    position = play(Position(Rules.of(Game.GOMOKU, rule=rule)), moves)
    best = decide(position, 20_000).snapshot.candidates[0]
    for point in best.line:
        position = position.play(point)
    assert position.outcome.winner is Colour.BLACK
    assert 3 < len(best.line) <= best.proof


def test_a_win_that_is_recalled_without_searching_still_has_a_depth_and_a_visit():
    engine = Engine(EngineOptions(playouts=2000, seed=1))
    engine.decide(play(Position(Rules.of(Game.GOMOKU)), "h8 a1 h9 a3 h10 a5"))
    snapshot = engine.decide(play(Position(Rules.of(Game.GOMOKU)), "c8 o1 c9 o3 c10 o5")).snapshot
    assert (snapshot.speed, snapshot.depth, snapshot.visits) == (0, 3, 1)
    assert snapshot.candidates[0].wins_in == 2


def test_depth_and_work_count_the_threat_search():
    position = play(Position(Rules.of(Game.GOMOKU)), "h8 h9 i9 f11 i8 k11")
    snapshot = decide(position, 20_000).snapshot
    assert snapshot.depth >= len(snapshot.candidates[0].line) > snapshot.tree_depth
    assert snapshot.positions_read > snapshot.visits
