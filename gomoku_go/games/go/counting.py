"""Counts a finished game of Go, once the dead stones are agreed."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Ending, Outcome, Point


@dataclass(frozen=True)
class Count:
    territory: Mapping[Point, Colour]
    """Who owns each surrounded point, those under dead stones included."""
    black: float
    white: float
    """With komi."""

    @property
    def outcome(self) -> Outcome:
        lead = self.black - self.white
        winner = None if lead == 0 else Colour.BLACK if lead > 0 else Colour.WHITE
        return Outcome(winner, Ending.COUNT, abs(lead))


def count(position: Position, dead: Set[Point] = frozenset()) -> Count:
    """Area scoring: living stones, and the empty points that only they reach."""
    size = position.rules.size
    living = {point: colour for point, colour in position.stones.items() if point not in dead}
    territory: dict[Point, Colour] = {}
    for region in regions(living, size):
        border = {living[near] for near in _border(region, size)}
        if len(border) == 1:
            territory |= dict.fromkeys(region, border.pop())
    owners = [*living.values(), *territory.values()]
    black, white = owners.count(Colour.BLACK), owners.count(Colour.WHITE)
    return Count(territory, black, white + position.rules.komi)


def chain_at(position: Position, point: Point) -> frozenset[Point]:
    """The stones joined to the one at `point`."""
    return _connected(position.stones, point, position.rules.size)


def regions(stones: Mapping[Point, Colour], size: int) -> Iterator[frozenset[Point]]:
    """Each connected stretch of empty points."""
    seen = set(stones)
    for point in (Point(column, row) for row in range(size) for column in range(size)):
        if point not in seen:
            region = _connected(stones, point, size)
            seen |= region
            yield region


def neighbours(point: Point, size: int) -> Iterator[Point]:
    column, row = point
    for near in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
        if 0 <= near[0] < size and 0 <= near[1] < size:
            yield Point(*near)


def _border(region: Set[Point], size: int) -> set[Point]:
    return {near for point in region for near in neighbours(point, size)} - set(region)


def _connected(stones: Mapping[Point, Colour], start: Point, size: int) -> frozenset[Point]:
    found, frontier = {start}, [start]
    while frontier:
        for near in neighbours(frontier.pop(), size):
            if near not in found and stones.get(near) == stones.get(start):
                found.add(near)
                frontier.append(near)
    return frozenset(found)
