"""Points as people write them: a column letter and a row number, row 1 at the bottom."""

import re
from string import ascii_uppercase

from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.support.i18n import _


class NotationError(ValueError):
    """The text names no point of this board."""


def column_letters(rules: Rules) -> str:
    """Go skips the letter I; gomoku does not."""
    letters = ascii_uppercase.replace("I", "") if rules.game is Game.GO else ascii_uppercase
    return letters[: rules.size]


def point_name(point: Point | None, rules: Rules) -> str:
    return "pass" if point is None else f"{column_letters(rules)[point.column]}{point.row + 1}"


def parse_point(text: str, rules: Rules) -> Point | None:
    """Read a point in either letter case; "pass" gives None."""
    if text.lower() == "pass":
        return None
    if match := re.fullmatch(r"([A-Za-z])([0-9]{1,2})", text):
        point = Point(column_letters(rules).find(match[1].upper()), int(match[2]) - 1)
        if rules.contains(point):
            return point
    corner = point_name(Point(rules.size - 1, rules.size - 1), rules)
    message = _("{text!r} is not a point of this board, which runs from A1 to {corner}")
    if rules.game is Game.GO:
        message += _(" and has no column I")
    raise NotationError(message.format(text=text, corner=corner))
