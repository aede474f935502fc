"""Antialiased shapes in pixels, made from the distance to a centre."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from gomoku_go.ui.toolkit.theme import Ink

Field = NDArray[np.floating]


def offsets(side: int) -> tuple[Field, Field]:
    """How far each pixel of a square lies right of its centre, and how far below."""
    axis = np.arange(side, dtype=np.float32) - (side - 1) / 2
    return axis[:, None], axis[None, :]


def coverage(distance: Field, radius: float) -> Field:
    """How much of each pixel lies inside a circle."""
    return np.clip(radius - distance + 0.5, 0, 1)


def sprite(rgb: ArrayLike, opacity: Field) -> pygame.Surface:
    surface = pygame.Surface(opacity.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(rgb, 0, 255)
    pygame.surfarray.pixels_alpha(surface)[:] = opacity * 255
    return surface


@lru_cache(maxsize=512)
def disc(diameter: int, ink: Ink, rim: float = 0) -> pygame.Surface:
    """A filled circle, or with `rim` a ring of that width."""
    distance = np.hypot(*offsets(diameter))
    hole = coverage(distance, diameter / 2 - rim) if rim else 0
    return sprite(ink, coverage(distance, diameter / 2) - hole)


@lru_cache(maxsize=16)
def cross(side: int, ink: Ink, width: float) -> pygame.Surface:
    """An × with round ends, in a square of that side."""
    x, y = (abs(offset) for offset in offsets(side))
    along = np.minimum((x + y) / 2, (side - width) / 2)
    return sprite(ink, coverage(np.hypot(x - along, y - along), width / 2))


def rounded_rect(
    surface: pygame.Surface, rect: pygame.Rect, ink: Ink, radius: int, rim: int = 0
) -> None:
    """Four quarters of a disc joined by plain fills, so the cost barely grows with size."""
    radius = min(radius, rect.width // 2, rect.height // 2)
    if radius > 0:
        _stamp_corners(surface, rect, disc(2 * radius, ink, rim))
    wide, tall = rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0)
    band = rim or radius
    pygame.draw.rect(surface, ink, (tall.left, tall.top, tall.width, band))
    pygame.draw.rect(surface, ink, (tall.left, tall.bottom - band, tall.width, band))
    if rim:
        pygame.draw.rect(surface, ink, (wide.left, wide.top, rim, wide.height))
        pygame.draw.rect(surface, ink, (wide.right - rim, wide.top, rim, wide.height))
    else:
        pygame.draw.rect(surface, ink, wide)


def round_off(surface: pygame.Surface, radius: int, behind: Ink) -> None:
    """Round an opaque picture's corners by painting them in the ink that will lie behind it."""
    outside = 1 - coverage(np.hypot(*offsets(2 * radius)), radius)
    _stamp_corners(surface, surface.get_rect(), sprite(behind, outside))


def _stamp_corners(surface: pygame.Surface, rect: pygame.Rect, circle: pygame.Surface) -> None:
    radius = circle.width // 2
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(circle, (x, y), (from_x, from_y, radius, radius))
