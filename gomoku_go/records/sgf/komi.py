"""Komi and handicap as servers and newspapers write them."""

import re
import unicodedata

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|\.[0-9]{1,20})")
_FRACTION = re.compile(r"([13])/([24])")
_NUMERALS = str.maketrans("〇零一二两兩三四五六七八九−", "0012223456789-")
_USUAL_IN_STONES = (2.75, 3.25, 3.75)
_LONGEST = 40


def read_komi(text: str, points_on_board: int, from_fox: bool) -> float | None:
    """In points; None if `text` gives no komi that fits the board.

    >>> [read_komi(text, 361, False) for text in ("6,5", "黒6目半", "3又3/4子", "3.75", "650")]
    [6.5, 6.5, 7.5, 7.5, 6.5]
    """
    text = _in_digits(text)
    if not (match := _NUMBER.search(text)):
        return None
    number = float(match[0].replace(",", "."))
    rest = text[match.end() :]
    if fraction := _FRACTION.search(rest):
        number += int(fraction[1]) / int(fraction[2])
    elif "半" in rest or "반" in rest:
        number += 0.5
    looks_like_fox = abs(number) > points_on_board or number / 100 in _USUAL_IN_STONES
    if number % 25 == 0 and (from_fox or looks_like_fox):
        # Hundredths: of points, or, where that leaves a quarter, of stones worth two points.
        number /= 100 if number % 50 == 0 else 50
    elif "子" in rest or number in _USUAL_IN_STONES:
        number *= 2
    return number if abs(number) <= points_on_board else None


def read_handicap(text: str) -> int:
    """How many stones `text` speaks of; 0 for a word such as "even".

    >>> [read_handicap(text) for text in ("4", "2.0", "让三子", "对子")]
    [4, 2, 3, 0]
    """
    match = _NUMBER.search(_in_digits(text))
    return int(float(match[0].replace(",", "."))) if match else 0


def _in_digits(text: str) -> str:
    spaced = text[:_LONGEST].replace("½", " ½").replace("¾", " ¾").replace("¼", " ¼")
    return unicodedata.normalize("NFKC", spaced).replace("\u2044", "/").translate(_NUMERALS)
