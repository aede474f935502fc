"""Where handicap stones go: as GTP fixes it, or where we would put them."""

import math
from itertools import product

from gomoku_go.games.vocabulary import Point, RulesError
from gomoku_go.support.i18n import _


def largest_handicap(size: int) -> int:
    """Only a board with a centre, and room around it, has points between the corners."""
    return 0 if size < 7 else 9 if size % 2 and size > 7 else 4


def handicap_points(size: int, stones: int) -> list[Point]:
    """
    >>> handicap_points(9, 2)
    [Point(column=2, row=2), Point(column=6, row=6)]
    """
    if stones > largest_handicap(size):
        text = _("a {size}×{size} board has points for {most} handicap stones, not {stones}")
        raise RulesError(text.format(size=size, most=largest_handicap(size), stones=stones))
    near = 3 if size >= 13 else 2
    middle, far = size // 2, size - 1 - near
    corners = [Point(near, near), Point(far, far), Point(near, far), Point(far, near)]
    sides = [Point(near, middle), Point(far, middle), Point(middle, near), Point(middle, far)]
    if stones > 4 and stones % 2:
        return [*(corners + sides)[: stones - 1], Point(middle, middle)]
    return (corners + sides)[:stones]


def inner_points(size: int) -> list[Point]:
    """Those far enough from the edge for an opening stone."""
    border = 2 if size >= 9 else 1
    return [Point(*place) for place in product(range(border, size - border), repeat=2)]


def free_handicap_points(size: int, stones: int) -> list[Point]:
    """The fixed points, then each in the widest gap. Fewer, once no stone can stand apart."""
    points = handicap_points(size, min(stones, largest_handicap(size)))
    inside = inner_points(size)

    def room(point: Point) -> float:
        return min((math.dist(point, stone) for stone in points), default=math.inf)

    while len(points) < stones and room(widest := max(inside, key=room)) > 1:
        points.append(widest)
    return points
