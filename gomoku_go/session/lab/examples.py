"""The lab's prepared positions. Each makes one point, which a test checks."""

from enum import StrEnum
from typing import NamedTuple

from gomoku_go.engine.experiment import Experiment
from gomoku_go.games.notation import parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules
from gomoku_go.search.algorithm import Algorithm

# Black's five stones are in atari. Running at D4 only adds to them.
_LADDER = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . . . .
    . O X . . . . . .
    O X X O . X X . .
    O X X O X . . . .
    . O O . X . . . .
"""
# F7 makes a four and an open three at once, two points from any stone.
_JUMP = "b7 a7 c7 c6 d7 b4 f5 d2 f4 h2"


class Prepared(NamedTuple):
    experiment: Experiment
    iterations: int
    """How far to search before the point shows."""


class Example(StrEnum):
    SUM_GAME = "sum game"
    TRANSPOSITION = "transposition"
    JUMP = "jump"
    LADDER = "ladder"
    HUAYUE = "huayue"

    def prepared(self) -> Prepared:
        match self:
            case Example.SUM_GAME:
                return Prepared(Experiment(), 0)
            case Example.TRANSPOSITION:
                return Prepared(Experiment(_gomoku(9, "e5 e6"), Algorithm.UCG, neighbors=1), 5000)
            case Example.JUMP:
                return Prepared(Experiment(_gomoku(9, _JUMP), Algorithm.RAVE, neighbors=1), 10_000)
            case Example.LADDER:
                return Prepared(Experiment(_go(_LADDER, komi=0.5), Algorithm.UCT), 5000)
            case Example.HUAYUE:
                return Prepared(Experiment(_gomoku(15, "h8 h9 i9"), Algorithm.FULL), 5000)


def _gomoku(size: int, moves: str) -> Position:
    position = Position(Rules.of(Game.GOMOKU, size))
    for name in moves.split():
        position = position.play(parse_point(name, position.rules))
    return position


def _go(diagram: str, komi: float) -> Position:
    rows = [line.split() for line in reversed(diagram.strip().splitlines())]
    stones = {
        Point(column, row): Colour.BLACK if mark == "X" else Colour.WHITE
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if mark != "."
    }
    return Position(Rules.of(Game.GO, len(rows), komi=komi), stones)
