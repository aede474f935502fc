"""Turns text into pixels. Every glyph on screen comes through `render`."""

from functools import lru_cache

import pygame

from gomoku_go.support.i18n import current_language
from gomoku_go.ui.toolkit import fonts
from gomoku_go.ui.toolkit.theme import Ink

LONGEST_LINE = 400
"""In letters: more than any window has room for. The rest is neither measured nor drawn."""


def render(text: str, weight: str, pixels: int, ink: Ink) -> pygame.Surface:
    """Every line of one size is equally tall, so that centred labels share a baseline."""
    return _render(text, weight, pixels, ink, current_language())


@lru_cache(maxsize=1024)
def _render(text: str, weight: str, pixels: int, ink: Ink, language: str) -> pygame.Surface:
    font, slack = fonts.inter(weight, pixels), pixels // 4
    size = (measure(text, weight, pixels), font.get_height() + 2 * slack)
    line, pen, baseline = pygame.Surface(size, pygame.SRCALPHA), 0, slack + font.get_ascent()
    for letters, in_inter in fonts.runs(text[:LONGEST_LINE]):
        if not in_inter:
            for letter in letters:
                glyph, (right, down) = fonts.fallback_glyph(letter, weight, pixels, ink, language)
                line.blit(glyph, (pen + right, baseline + down))
                pen += fonts.fallback_advance(letter, pixels)
        elif width := font.size(letters)[0]:  # pygame refuses to render text of no width.
            line.blit(font.render(letters, True, ink), (pen, slack))
            pen += width
    return line


@lru_cache(maxsize=4096)
def measure(text: str, weight: str, pixels: int) -> int:
    return sum(
        fonts.inter(weight, pixels).size(letters)[0]
        if in_inter
        else sum(fonts.fallback_advance(letter, pixels) for letter in letters)
        for letters, in_inter in fonts.runs(text[:LONGEST_LINE])
    )
