"""The typefaces, and which of them draws each letter, since pygame has no fallback of its own.

Inter draws all that it can. WenQuanYi Micro Hei draws Chinese, Japanese and Korean, and is not
opened until a letter needs it. Its shapes are those of mainland China, so Japanese and Traditional
Chinese take their common characters from Noto Sans, in which they are just as wide.
"""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from gomoku_go.support.assets import asset_path
from gomoku_go.ui.toolkit.theme import Ink

MISSING = "□"
"""Stands for a letter that no face has."""

_INTER, _MICRO_HEI = "Inter-Regular.otf", "WenQuanYiMicroHei.ttf"
_REGIONAL = {"ja": "NotoSansJP.otf", "zh_TW": "NotoSansTC.otf"}
# These have one weight, so their outlines are thickened by this share of the size. Any more
# would fill in the dense characters.
_THICKENING = {"Regular": 0.004, "Medium": 0.011, "SemiBold": 0.022, "Bold": 0.03}


class Run(NamedTuple):
    """Letters that one face draws."""

    letters: str
    in_inter: bool


def runs(text: str) -> list[Run]:
    """Split any text at all, such as a name from a file, into runs that can be drawn."""
    if text.isascii() and text.isprintable():
        return [Run(text, True)]
    letters = "".join(map(_drawable, unicodedata.normalize("NFC", text)))
    return [Run("".join(run), in_inter) for in_inter, run in groupby(letters, _is_in_inter)]


@lru_cache(maxsize=64)
def inter(weight: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(asset_path("fonts", f"Inter-{weight}.otf"), pixels)


@lru_cache(maxsize=8192)
def fallback_advance(letter: str, pixels: int) -> int:
    """How far a letter that Inter lacks moves the pen, whatever its weight."""
    face = _face(_MICRO_HEI)
    face.strong = False
    return round(face.get_metrics(letter, pixels)[0][4])


def fallback_glyph(
    letter: str, weight: str, pixels: int, ink: Ink, language: str
) -> tuple[pygame.Surface, tuple[int, int]]:
    """A letter that Inter lacks, and where its corner lies from the pen on the baseline."""
    regional = _REGIONAL.get(language, _MICRO_HEI)
    face = _face(regional if _has(regional, letter) else _MICRO_HEI)
    face.strong, face.strength = True, _THICKENING[weight]
    picture, bounds = face.render(letter, ink, size=pixels)
    return picture, (bounds.x, -bounds.y)


@lru_cache(maxsize=8192)
def _drawable(letter: str) -> str:
    category = unicodedata.category(letter)
    if category == "Cc" or category.startswith("Z"):  # Nulls, line breaks and odd spaces.
        return " "
    if category == "Cf":  # Joiners and marks of direction, which have no shape.
        return ""
    if category.startswith("C"):  # Lone surrogates, and private or unassigned codes.
        return MISSING
    for spelling in (letter, unicodedata.normalize("NFKC", letter)):
        if all(_is_in_inter(each) or _has(_MICRO_HEI, each) for each in spelling):
            return spelling
    return "" if category.startswith("M") else MISSING


def _is_in_inter(letter: str) -> bool:
    return letter.isascii() or _has(_INTER, letter)


@lru_cache(maxsize=16384)
def _has(file: str, letter: str) -> bool:
    return _face(file).get_metrics(letter, 16)[0] is not None


@lru_cache
def _face(file: str) -> pygame.freetype.Font:
    """Unlike pygame.font, pygame.freetype tells which letters a face lacks, and can thicken it."""
    pygame.freetype.init()
    return pygame.freetype.Font(asset_path("fonts", file))
