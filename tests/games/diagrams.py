"""Positions drawn as text: X is Black, O is White, and row 1 is at the bottom."""

from gomoku_go.games.notation import parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules

COLOURS = {"X": Colour.BLACK, "O": Colour.WHITE}

# A finished game of Go, with one neutral point.
SETTLED = """
    b b X O w
    b b X O w
    b X X O w
    b X . O w
    b X O O w
"""


def marks(diagram):
    """What is drawn at each point."""
    rows = [line.split() for line in reversed(diagram.strip().splitlines())]
    assert all(len(row) == len(rows) for row in rows), "the diagram is not square"
    return {Point(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def marked(diagram, wanted):
    return {point for point, mark in marks(diagram).items() if mark in wanted}


def stones(diagram):
    """Lower-case x and o are stones too; any other mark is an empty point."""
    drawn = {point: mark.upper() for point, mark in marks(diagram).items()}
    return {point: COLOURS[mark] for point, mark in drawn.items() if mark in COLOURS}


def go(diagram, to_move=Colour.BLACK, komi=7.5, rule=None):
    return Position(Rules.of(Game.GO, _size(diagram), rule, komi), stones(diagram), to_move)


def gomoku(diagram, to_move=Colour.BLACK, rule=None):
    return Position(Rules.of(Game.GOMOKU, _size(diagram), rule), stones(diagram), to_move)


def play(position, moves):
    for name in moves.split():
        position = position.play(parse_point(name, position.rules))
    return position


def refusal(position, name):
    return position.refusal(parse_point(name, position.rules))


def all_points(size):
    return [Point(column, row) for row in range(size) for column in range(size)]


def _size(diagram):
    return len(diagram.strip().splitlines())
