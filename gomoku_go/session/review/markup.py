"""The letters and shapes that a file puts on the board for its comments to refer to."""

from contextlib import suppress

from sgfmill import sgf_grammar

from gomoku_go.games.vocabulary import Point
from gomoku_go.records.sgf.values import read_points
from gomoku_go.records.tree import Node

_SHAPES = {"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}
_LONGEST_LABEL = 3


def markup(node: Node, size: int) -> dict[Point, str]:
    """A mark that is off the board is left out."""
    marks = [(at, sign) for name, sign in _SHAPES.items() for at in node.properties.get(name, [])]
    for value in node.properties.get("LB", []):
        at, _colon, escaped = value.partition(":")
        marks.append((at, sgf_grammar.simpletext_value(escaped.encode()).decode().strip()))
    signs: dict[Point, str] = {}
    for at, sign in marks:
        with suppress(ValueError):
            signs |= dict.fromkeys(read_points(at.strip(), size), sign[:_LONGEST_LABEL])
    return {point: sign for point, sign in signs.items() if sign}
