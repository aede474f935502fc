"""Makes nodes as the SGF parser would, with properties that are still escaped text."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from gomoku_go.games.go.handicap import handicap_points, largest_handicap
from gomoku_go.games.vocabulary import Game, Point
from gomoku_go.records import limits
from gomoku_go.records.background import stop_if_cancelled
from gomoku_go.records.sgf.values import escaped, point_value
from gomoku_go.records.tree import Node

PASS = ""


def add_value(node: Node, name: str, text: str) -> None:
    node.properties.setdefault(name, []).append(escaped(text))


def new_root(**properties: str) -> Node:
    """Empty properties are left out."""
    root = Node()
    for name, text in properties.items():
        if text.strip():
            add_value(root, name, text.strip())
    return root


def add_move(parent: Node, colour: str, point: str) -> Node:
    node = Node(parent=parent)
    node.properties[colour] = [point]
    parent.children.append(node)
    return node


def sgf_point(column: int, row_from_top: int) -> str:
    """Both count from zero. One that no board has is left for the SGF reader to report."""
    return "".join(ascii_lowercase[n] if 0 <= n < 26 else "?" for n in (column, row_from_top))


def add_korean_handicap(root: Node, size: int, stones: int) -> None:
    """Tygem and WBaduk give only the number, and put the third stone at the top left."""
    if size in Game.GO.sizes and 2 <= stones <= largest_handicap(size):
        points: list[Point] = handicap_points(size, stones)
        root.properties["HA"] = [str(stones)]
        root.properties["AB"] = [point_value(point, size) for point in points]


def iso_date(text: str) -> str:
    """
    >>> [iso_date(text) for text in ("2015- 8-29-22-56", "20170316 [09:37]", "2019/03/08", "")]
    ['2015-08-29', '2017-03-16', '2019-03-08', '']
    """
    match = re.search(r"([12]\d{3})\D{0,3}(\d\d?)\D{0,3}(\d\d?)", text)
    return f"{match[1]}-{match[2]:0>2}-{match[3]:0>2}" if match else ""


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line, trimmed, with its number."""
    limits.check_lines(text.count("\n") or text.count("\r"))
    for number, line in enumerate(re.split(r"\r*\n|\r", text), start=1):
        stop_if_cancelled()
        yield number, line.strip()
