import pytest

from gomoku_go.evaluation.go.dead_stones import dead_stones, final_estimate
from gomoku_go.evaluation.go.score_estimate import ScoreEstimate
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Point, Rules
from tests.games.diagrams import all_points, go, marked

# Lower-case stones are dead.
ENDINGS = {
    "one eye": """
        . o o X . . .
        o o X X . X .
        X X X . X X X
        O O X X X O O
        . O O O O O .
        O . O . . O .
        . O . . . . .""",
    "two eyes": """
        . O . O X . .
        O O O O X . X
        X X X X X X .
        . X . X O X X
        X X X O O O O
        O O O O . O .
        . . . . O . .""",
    "a false eye": """
        . o . o X . .
        o o o X X . X
        X X X X . X .
        . X . X X X X
        X X X O O O O
        O O O O . O .
        . . . . O . .""",
    "a dead shape inside": """
        . X X . o X .
        o o o o o X .
        X X X X X X X
        . X . X O O O
        X X X X O . O
        O O O O O O .
        . . . . . O O""",
    "a seki with no eyes": """
        . X X X . O X
        O O O O O O X
        X X X X X X X
        . X . X O O O
        X X X X O . O
        O O O O O O .
        . . . . . O O""",
    "a seki with outside liberties": """
        . X X X . O .
        O O O O O O X
        X . X X X X X
        X X X . X . X
        O O X X X X X
        . O O O O O O
        O . O . . . .""",
    "a seki with an eye each": """
        . X . O . O X
        X X X O O O X
        O O O X X X X
        . O O X . X .
        O . O X X X X
        . O O O O O O
        . . . . . . .""",
    "a seki with a false eye": """
        . O . X . X X X . O .
        O O X X X O X X X O O
        X X O O O O O O O X X
        . X X O . . . O X X .
        . . X O O O O O X . .
        X X X O . . . O X X X
        . . X O . . . O X . .
        . . X O O O O O X . .
        X X X O . . . O X X X
        . . X O . . . O X . .
        . . X O . . . O X . .""",
}


@pytest.mark.parametrize("name", ENDINGS)
def test_dead_stones(name):
    assert dead_stones(go(ENDINGS[name])) == marked(ENDINGS[name], "xo")


def test_reading_finds_a_seki_inside_a_thin_wall_whatever_the_network_thinks():
    position = go("""
        . X X X . O X . .
        O O O O O O X . .
        X X X X X X . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .""")
    all_black = {Point(column, row): 1.0 for column in range(9) for row in range(9)}
    assert not dead_stones(position, ScoreEstimate(all_black, 81))


def test_the_estimate_of_a_finished_game_is_its_count():
    estimate = final_estimate(go(ENDINGS["a false eye"], komi=0.5))
    assert estimate.black_lead == pytest.approx(31 - 18 - 0.5, abs=2)


def test_handicap_stones_are_worth_points(quick_counts):
    even, helped = (Position(Rules.of(Game.GO, komi=0.5, handicap=stones)) for stones in (0, 5))
    assert final_estimate(helped).black_lead > final_estimate(even).black_lead + 15


def test_no_estimate_kills_a_group_with_two_eyes():
    position = go(ENDINGS["two eyes"])
    all_blacks = ScoreEstimate(dict.fromkeys(all_points(7), 1.0), 49)
    corner = {point for point in position.stones if point.row >= 5 and point.column <= 3}
    assert corner.isdisjoint(dead_stones(position, all_blacks))
