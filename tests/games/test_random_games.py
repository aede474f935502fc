"""Seeded random games, move by move against independent implementations of the rules."""

import random
from itertools import chain

import pytest
import renju
from sgfmill import boards

from gomoku_go.games.go.counting import count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Refusal, Rule, Rules
from tests.games.diagrams import all_points

LETTERS = {Colour.BLACK: "b", Colour.WHITE: "w"}
COLOURS = {letter: colour for colour, letter in LETTERS.items()}
WINNERS = {
    renju.BoardStatus.BLACK_WIN: Colour.BLACK,
    renju.BoardStatus.WHITE_WIN: Colour.WHITE,
    renju.BoardStatus.DRAW: None,
}
FOULS = {1: Refusal.DOUBLE_THREE, 2: Refusal.DOUBLE_FOUR, 3: Refusal.OVERLINE}


class GoReferee:
    """sgfmill's board, which allows suicide and any repetition, with those two rules added."""

    def __init__(self, size):
        self.board = boards.Board(size)
        self.seen = {frozenset()}
        self.ko = None

    def refusal(self, colour, point):
        if self.board.get(point.row, point.column):
            return Refusal.OCCUPIED
        trial = self.board.copy()
        trial.play(point.row, point.column, LETTERS[colour])
        if not trial.get(point.row, point.column):
            return Refusal.SUICIDE
        if (point.row, point.column) == self.ko:
            return Refusal.KO
        return Refusal.SUPERKO if frozenset(trial.list_occupied_points()) in self.seen else None

    def play(self, colour, point):
        self.ko = point and self.board.play(point.row, point.column, LETTERS[colour])
        self.seen.add(frozenset(self.board.list_occupied_points()))

    def stones(self):
        occupied = self.board.list_occupied_points()
        return {Point(column, row): COLOURS[letter] for letter, (row, column) in occupied}


def refereed_go(size, seed, attempts):
    """Try random points, legal or not, and yield the position after each with its refusal.

    Eyes get filled too, so that large chains die, and taking back is favoured, to provoke ko.
    """
    chance = random.Random(seed)
    position, referee = Position(Rules.of(Game.GO, size, komi=0)), GoReferee(size)
    points, just_taken = all_points(size), []
    for _ in range(attempts):
        empty = [point for point in points if point not in position.stones]
        point = chance.choice(chance.choices([empty, points, [None]], [85, 5, 10])[0])
        if just_taken and chance.random() < 0.5:
            point = chance.choice(just_taken)
        reason = point and referee.refusal(position.to_move, point)
        assert position.refusal(point) is reason, (position.moves, point)
        if reason is None:
            referee.play(position.to_move, point)
            before, position = position, position.play(point)
            just_taken = sorted(before.stones.keys() - position.stones.keys())
        yield position, referee, reason


def fresh_hash(position):
    return Position(position.rules, position.stones).board().stone_hash


@pytest.mark.parametrize(("size", "seed"), [(5, 1), (6, 3), (9, 5), (19, 8)])
def test_go_agrees_with_sgfmill_and_keeps_its_hash(size, seed):
    for position, referee, _reason in refereed_go(size, seed, attempts=300):
        assert position.stones == referee.stones()
        assert position.board().stone_hash == fresh_hash(position)
    for colour in Colour:
        played = sum(move.colour is colour and bool(move.point) for move in position.moves)
        on_board = list(position.stones.values()).count(colour)
        assert position.prisoners(colour.opponent) == played - on_board


def test_long_games_on_a_small_board_meet_every_refusal():
    games = (refereed_go(5, seed, attempts=1_500) for seed in range(10, 16))
    unmet = {Refusal.OCCUPIED, Refusal.SUICIDE, Refusal.KO, Refusal.SUPERKO}
    for _position, _referee, reason in chain.from_iterable(games):
        if not (unmet := unmet - {reason}):
            break
    assert not unmet


@pytest.mark.parametrize("size", [5, 9])
def test_the_area_count_agrees_with_sgfmill(size):
    for position, referee, _reason in refereed_go(size, seed=size, attempts=200):
        counted = count(position)
        assert counted.black - counted.white == referee.board.area_score()


@pytest.mark.parametrize("size", [5, 6, 9, 15, 20])
@pytest.mark.parametrize("rule", Game.GOMOKU.rules)
def test_gomoku_agrees_with_the_renju_package_and_keeps_its_hash(rule, size):
    chance = random.Random(size)
    position = Position(Rules.of(Game.GOMOKU, size, rule))
    referee = renju.RenjuBoard(board_size=size, rule=rule.value)
    empty = chance.sample(all_points(size), size**2)
    while not position.outcome:
        point = chance.choice(empty)
        status, why = referee.play_move(*point)
        if reason := position.refusal(point):
            assert reason.name == why.name  # There a foul loses; here it is not played.
            referee.undo()
            continue
        empty.remove(point)
        position = position.play(point)
        assert position.board().stone_hash == fresh_hash(position)
        assert (position.outcome is None) == (status is renju.BoardStatus.ONGOING)
    assert position.outcome.winner is WINNERS[status]


def fouls_by_the_renju_package(position):
    size = position.rules.size
    grid = [[int(position.stones.get((x, y), 0)) for y in range(size)] for x in range(size)]
    empty = (point for point in all_points(size) if point not in position.stones)
    return {point: FOULS[foul] for point in empty if (foul := renju.get_foul_type(grid, *point))}


@pytest.mark.parametrize("size", [9, 15])
def test_every_forbidden_point_agrees_with_the_renju_package(size):
    """Black gets most of the stones, so that fouls are many and depend on one another."""
    chance, seen = random.Random(size), set()
    for _ in range(5000 // size**2):
        points = chance.sample(all_points(size), round(size**2 * chance.uniform(0.15, 0.45)))
        colours = chance.choices(list(Colour), [5, 1], k=len(points))
        setup = dict(zip(points, colours, strict=True))
        position = Position(Rules.of(Game.GOMOKU, size, Rule.RENJU), setup)
        if not position.outcome:
            assert position.forbidden == fouls_by_the_renju_package(position), setup
            seen.update(position.forbidden.values())
    assert seen == set(FOULS.values())


@pytest.mark.parametrize("game", Game)
def test_every_stone_has_a_hash_of_its_own(game):
    rules = Rules.of(game, game.sizes[-1])
    setups = [{}, *({point: colour} for point in all_points(rules.size) for colour in Colour)]
    assert len({Position(rules, setup).board().stone_hash for setup in setups}) == len(setups)
