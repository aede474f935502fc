import pytest

from gomoku_go.engine.options import LEVELS, EngineOptions, OptionError
from gomoku_go.engine.player import Engine
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rule, Rules
from tests.games.diagrams import go, gomoku, marked, play

SEEDS = range(6)


def decide(position, level, seed, **options):
    """Capped, so that the upper levels are quick."""
    options = {"playouts": 40 if position.rules.game is Game.GO else 500, "memory": 8} | options
    return Engine(EngineOptions(level=level, seed=seed, **options)).decide(position)


TWO_FOURS = """
    . . . . . . . . .
    . O X X X X a . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X . . . . .
    . . . . . . . . .
    . O O b O O X . .
    . . . . . . . . .
    . . . . . . . . .
"""


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rule", Game.GOMOKU.rules)
def test_every_level_takes_five_and_blocks_a_four(level, rule):
    only_blacks = TWO_FOURS.replace("O O b", "O . .")
    for seed in SEEDS[:3]:
        for diagram, colour, mark in (
            (TWO_FOURS, Colour.BLACK, "a"),
            (TWO_FOURS, Colour.WHITE, "b"),
            (only_blacks, Colour.WHITE, "a"),
        ):
            assert decide(gomoku(diagram, colour, rule), level, seed).point in marked(diagram, mark)


def test_the_first_level_overlooks_a_split_three_but_seldom_a_solid_one_and_the_fifth_neither():
    def blocked(level, third, columns):
        three = play(Position(Rules.of(Game.GOMOKU)), f"h8 h9 i8 a1 {third}")
        blocks = {Point(column, 7) for column in columns}
        return sum(decide(three, level, seed).point in blocks for seed in range(30))

    solid, split = ("j8", [6, 10]), ("k8", [6, 9, 11])
    assert blocked(1, *solid) >= 27
    assert 5 < blocked(1, *split) < 25
    assert blocked(5, *solid) == blocked(5, *split) == 30


@pytest.mark.parametrize("level", [1, 4])
def test_a_weak_level_plays_a_whole_legal_game_of_renju(level):
    position = Position(Rules.of(Game.GOMOKU, 7, Rule.RENJU))
    engine = Engine(EngineOptions(level=level, seed=level))
    while not position.outcome:
        position = position.play(engine.decide(position).point)
    assert len(position.moves) >= 9


FINISHED = """
    . X X O . O .
    X X X O O O O
    . X X O . O .
    X X X O O O O
    . X X X O . O
    X X X X O O O
    . X . X O . O
"""


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_fills_its_eyes_or_drags_out_a_finished_game(level):
    position = go(FINISHED, Colour.BLACK if level % 2 else Colour.WHITE, komi=0.5)
    assert decide(position, level, 1).point is None
    assert decide(play(position, "pass"), level, 1).point is None


def test_a_weak_level_plays_on_after_an_early_pass():
    position = play(Position(Rules.of(Game.GO)), "e5 c3 pass")
    assert decide(position, 1, 1).point is not None


def test_two_weak_players_finish_a_game_of_go():
    position = Position(Rules.of(Game.GO, 5))
    engine = Engine(EngineOptions(level=1, playouts=32, seed=1))
    while position.passes < 2 and not (decision := engine.decide(position)).resigns:
        position = position.play(decision.point)
        assert len(position.moves) < 50


@pytest.mark.parametrize("game", Game)
def test_a_level_is_set_by_work_and_not_by_threads_or_time(game):
    position = play(Position(Rules.of(game)), "e5 e6")
    plain = decide(position, 5, 1, playouts=None)
    other = decide(position, 5, 1, playouts=None, threads=4, seconds=1000)
    assert (plain.point, plain.snapshot.visits) == (other.point, other.snapshot.visits)
    assert decide(position, 4, 1, playouts=None).snapshot.visits < plain.snapshot.visits


@pytest.mark.parametrize("game", Game)
def test_games_vary(game):
    def opening(seed):
        position = Position(Rules.of(game))
        for _ in range(4):
            position = position.play(decide(position, 5, seed, playouts=16).point)
        return position.moves

    assert len({opening(seed) for seed in SEEDS}) > 3


@pytest.mark.parametrize("level", [0, 9])
def test_a_level_out_of_range_is_refused(level):
    with pytest.raises(OptionError, match=f"level must be from 1 to 8, not {level}"):
        EngineOptions(level=level)


@pytest.mark.parametrize("level", [1, 7])
def test_a_weak_level_never_resigns_at_go(level):
    hopeless = go(FINISHED.replace(". X . X O", ". X . . O"), komi=30.5)
    decision = decide(hopeless, level, 1, playouts=None)
    assert decision.snapshot.black_win_rate < 0.05
    assert not decision.resigns


def test_a_weak_level_reports_the_position_as_a_proper_search_judges_it():
    position = play(Position(Rules.of(Game.GO)), "e5 c4 d4 c5 c3 b3")
    proper = Engine(EngineOptions(playouts=128, seed=1)).decide(position).snapshot
    weak = decide(position, 1, 1, playouts=None).snapshot
    assert weak.visits < 20
    assert (weak.black_win_rate, weak.black_lead) == (proper.black_win_rate, proper.black_lead)


def test_the_first_level_opens_away_from_the_edge_on_the_full_board():
    position = Position(Rules.of(Game.GO, 19))
    for seed in range(8):
        position = position.play(decide(position, 1, seed, playouts=8).point)
    assert all(1 <= line <= 17 for point in position.stones for line in point)
