"""An opening, and what makes two of them the same."""

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Move, Point, Rules

Opening = tuple[Point, ...]
"""The first moves of a game, from Black's on."""


def position_after(opening: Opening, rules: Rules) -> Position:
    """Raises IllegalMoveError."""
    colours = Colour.BLACK, Colour.WHITE
    return Position(rules).after(Move(colours[i % 2], point) for i, point in enumerate(opening))


def shape_of(opening: Opening, size: int) -> tuple[tuple[int, ...], ...]:
    """Equal for openings that differ only by a turn or flip of the board, or in move order."""
    stones = [(index % 2, *point) for index, point in enumerate(opening)]
    images = []
    for _quarter_turn in range(4):
        stones = [(side, size - 1 - row, column) for side, column, row in stones]
        images += [stones, [(side, row, column) for side, column, row in stones]]
    return min(tuple(sorted(image)) for image in images)
