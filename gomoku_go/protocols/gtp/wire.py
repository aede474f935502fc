"""GTP's words for commands, colours, points and numbers."""

import math
import re
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour, Point, Rules

RESIGN = "resign"
COLOURS = {"b": Colour.BLACK, "black": Colour.BLACK, "w": Colour.WHITE, "white": Colour.WHITE}
_COLUMNS = ascii_uppercase.replace("I", "")
_IGNORED = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]|#.*", re.DOTALL)
_LONGEST_QUOTE = 40


class BadCommandError(Exception):
    """The text of a `?` reply. Controllers match the standard ones letter for letter."""


class Command(NamedTuple):
    id: str
    """Empty if it has none."""
    name: str
    arguments: list[str]


def read_command(line: str) -> Command | None:
    """None for a line that is blank or only a comment.

    >>> read_command("7 PLAY\\tb e5 # the centre")
    Command(id='7', name='play', arguments=['b', 'e5'])
    """
    words = _IGNORED.sub("", line).split()
    if not words:
        return None
    number = words.pop(0) if is_count(words[0]) else ""
    return Command(number, words[0].lower() if words else "", words[1:])


def is_count(text: str) -> bool:
    return text.isascii() and text.isdigit()


def syntax_error(text: str, wanted: str) -> BadCommandError:
    return BadCommandError(f"syntax error: {text[:_LONGEST_QUOTE]!a} is not {wanted}")


def read_colour(text: str) -> Colour:
    if text.lower() not in COLOURS:
        raise syntax_error(text, "a colour")
    return COLOURS[text.lower()]


def read_vertex(text: str) -> Point | None:
    """A point, which may be off the board, or None for a pass."""
    if text.lower() == "pass":
        return None
    if not re.fullmatch(r"[A-HJ-Za-hj-z][0-9]{1,2}", text):
        raise syntax_error(text, "a point")
    return Point(_COLUMNS.index(text[0].upper()), int(text[1:]) - 1)


def read_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,10}", text):
        raise syntax_error(text, "a whole number")
    return int(text)


def read_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise syntax_error(text, "a number")
    return number


def vertices(points: Iterable[Point | None], rules: Rules) -> str:
    return " ".join(point_name(point, rules) for point in points)
