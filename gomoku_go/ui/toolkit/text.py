"""Turns text into pixels. Every glyph on screen comes through `render`."""

from functools import lru_cache

import pygame

from gomoku_go.support.assets import asset_path
from gomoku_go.ui.toolkit.theme import Ink


@lru_cache(maxsize=1024)
def render(text: str, weight: str, pixels: int, ink: Ink) -> pygame.Surface:
    """Every line of one size is equally tall, so that centred labels share a baseline."""
    font, slack = _font(weight, pixels), pixels // 4
    glyphs = font.render(_printable(text), True, ink)
    line = pygame.Surface((glyphs.width, font.get_height() + 2 * slack), pygame.SRCALPHA)
    line.blit(glyphs, (0, slack))
    return line


@lru_cache(maxsize=4096)
def measure(text: str, weight: str, pixels: int) -> int:
    return _font(weight, pixels).size(_printable(text))[0]


@lru_cache(maxsize=64)
def _font(weight: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(asset_path("fonts", f"Inter-{weight}.otf"), pixels)


def _printable(text: str) -> str:
    """Names come from files, and may hold line breaks or nulls."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
