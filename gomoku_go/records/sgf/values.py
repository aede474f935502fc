"""SGF's words for texts, points, games and rules, in both directions."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from sgfmill import sgf_grammar

from gomoku_go.games.vocabulary import Colour, Game, HandicapBonus, Point, Rule, Rules

PROGRAM = "Gomoku & Go"
GAME_NUMBERS = {Game.GO: "1", Game.GOMOKU: "4"}
COLOUR_LETTERS = {Colour.BLACK: "B", Colour.WHITE: "W"}
SETUP_PROPERTIES = {None: "AE", Colour.BLACK: "AB", Colour.WHITE: "AW"}
_RULE_NAMES = {Rule.AREA: "Chinese", Rule.TERRITORY: "Japanese"}
_BONUS_NAMES = {HandicapBonus.AGA: "AGA", HandicapBonus.NEW_ZEALAND: "NZ"}
_NAMES_OF_BONUSES = {
    HandicapBonus.AGA: r"\b[ab]ga\b|american|british|french",
    HandicapBonus.NEW_ZEALAND: r"\bnz\b|new.?zealand|tromp",
}
_NAMES_OF_RULES = {
    Rule.TERRITORY: "^jp|^kr|japan|korea|territory|nihon|日本|日韩|日韓|韩国|韓國|韓国|한국|일본",
    # The numbers are Gomocup's. Renju also goes by the names of its opening rules.
    Rule.STANDARD: "^1$|standard|exact",
    Rule.RENJU: r"^[24]$|renju|\brif\b|yamaguchi|soos[yõ]rv|taraguchi|sakata|[连連]珠|有禁|렌주",
    Rule.FREESTYLE: "^0$|free.?style|gomoku|无禁|無禁",
    Rule.AREA: "|".join(
        [*_NAMES_OF_BONUSES.values(), r"^c[nh]|area|\b(ing|goe)\b|中[国國]|应氏|應氏"]
    ),
}
_LARGEST_WITH_TT_PASS = 19


def escaped(text: str) -> str:
    data: bytes = sgf_grammar.escape_text(text.encode(errors="replace"))
    return data.decode()


def point_value(point: Point | None, size: int) -> str:
    """SGF counts rows from the top, and writes a pass as nothing."""
    if point is None:
        return ""
    return ascii_lowercase[point.column] + ascii_lowercase[size - 1 - point.row]


def read_move(value: str, size: int) -> Point | None:
    """A point, or None for a pass; raises ValueError."""
    if value in {"", "pass"} or (value == "tt" and size <= _LARGEST_WITH_TT_PASS):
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


def tidy(point: str) -> str:
    """Mail programs wrap lines anywhere, and no board of ours needs SGF's capitals."""
    return "".join(point.split()).lower()


def rule_value(rules: Rules) -> str:
    usual = _RULE_NAMES.get(rules.rule, rules.rule.value.capitalize())
    return _BONUS_NAMES.get(rules.handicap_bonus, usual) if rules.rule is Rule.AREA else usual


def is_name_of(value: str, rules: Rules) -> bool:
    """Whether a file's own name for its rules can stay. One that we do not know is the usual."""
    named = named_rule(value)
    rule = named if named in rules.game.rules else rules.game.rules[0]
    return bool(value) and (rule, read_handicap_bonus(value)) == (rules.rule, rules.handicap_bonus)


def read_handicap_bonus(value: str) -> HandicapBonus:
    names = _NAMES_OF_BONUSES.items()
    found = (bonus for bonus, name in names if re.search(name, value.lower()))
    return next(found, HandicapBonus.CHINESE)


def named_rule(value: str) -> Rule | None:
    """The rule that `value` names, of either game, unless it is none of ours."""
    names = _NAMES_OF_RULES.items()
    return next((rule for rule, name in names if re.search(name, value.strip().lower())), None)


def _read_point(value: str, size: int) -> Point:
    column, row_from_top = (ascii_lowercase[:size].index(letter) for letter in value)
    return Point(column, size - 1 - row_from_top)
