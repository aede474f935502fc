"""SGF's words for points, games and rules, in both directions."""

from collections.abc import Iterator
from string import ascii_lowercase

from gomoku_go.games.vocabulary import Colour, Game, Point, Rule

GAME_NUMBERS = {Game.GO: "1", Game.GOMOKU: "4"}
COLOUR_LETTERS = {Colour.BLACK: "B", Colour.WHITE: "W"}
SETUP_PROPERTIES = {None: "AE", Colour.BLACK: "AB", Colour.WHITE: "AW"}
_RULE_NAMES = {Rule.AREA: "Chinese", Rule.TERRITORY: "Japanese"}
_TERRITORY_NAMES = ("japan", "jp", "korea", "日本", "韩国", "한국")
_LARGEST_WITH_TT_PASS = 19


def point_value(point: Point | None, size: int) -> str:
    """SGF counts rows from the top, and writes a pass as nothing."""
    if point is None:
        return ""
    return ascii_lowercase[point.column] + ascii_lowercase[size - 1 - point.row]


def read_move(value: str, size: int) -> Point | None:
    """A point, or None for a pass; raises ValueError."""
    if not value or (value == "tt" and size <= _LARGEST_WITH_TT_PASS):
        return None
    return _read_point(value, size)


def read_points(value: str, size: int) -> Iterator[Point]:
    """One point, or a rectangle such as "aa:cc"; raises ValueError."""
    if not value:
        return
    corners = [_read_point(corner, size) for corner in value.split(":", 1)]
    columns, rows = zip(*corners, strict=True)
    for column in range(min(columns), max(columns) + 1):
        for row in range(min(rows), max(rows) + 1):
            yield Point(column, row)


def rule_value(rule: Rule) -> str:
    return _RULE_NAMES.get(rule, rule.value.capitalize())


def read_rule(value: str, game: Game) -> Rule:
    """The rule of that name, or the game's usual one if we do not play it."""
    if game is Game.GO and value.lower().startswith(_TERRITORY_NAMES):
        return Rule.TERRITORY
    named = (rule for rule in game.rules if value.lower() in {rule, rule_value(rule).lower()})
    return next(named, game.rules[0])


def _read_point(value: str, size: int) -> Point:
    column, row_from_top = (ascii_lowercase[:size].index(letter) for letter in value)
    return Point(column, size - 1 - row_from_top)
