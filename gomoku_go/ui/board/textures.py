"""Kaya wood, slate and clamshell, computed for the size they are shown at."""

from functools import lru_cache

import numpy as np
import pygame

from gomoku_go.games.vocabulary import Colour
from gomoku_go.ui.toolkit import theme
from gomoku_go.ui.toolkit.shapes import Field, coverage, offsets, sprite

_DARK_WOOD, _LIGHT_WOOD = (200, 154, 84), (240, 204, 140)
_GRAIN = ((7, 0.085), (31, 0.04), (140, 0.05), (520, 0.06))  # Bands across the board; strength.
_GRAIN_SAMPLES = 4096
_TOWARDS_LIGHT = (-0.42, -0.52, 0.74)
_HIGHLIGHT = (-0.33, -0.40)


@lru_cache(maxsize=6)
def wood(side: int) -> pygame.Surface:
    """Straight grain that wanders a little: one profile, shifted sideways from row to row."""
    random = np.random.default_rng(4)

    def noise(knots: int, samples: int) -> Field:
        heights = random.normal(size=knots)
        return np.interp(np.linspace(0, knots - 1, samples), np.arange(knots), heights)

    profile = 0.55 + sum(noise(bands, _GRAIN_SAMPLES) * strength for bands, strength in _GRAIN)
    shades = np.linspace(_DARK_WOOD, _LIGHT_WOOD, 256).astype(np.uint8)
    across = np.linspace(100, _GRAIN_SAMPLES - 100, side)[:, None]
    along = np.linspace(0, 1, side)[None, :]
    wander = 9 * np.sin(across / 700 + 1) * np.sin(4 * along) + 3 * np.sin(9 * along)
    tone = (np.asarray(profile) * 255).astype(np.int16)[(across + wander).astype(np.intp)]

    # Pores are short streaks: noise stretched along the grain.
    specks = random.integers(0, 24, (700, 22, 1), np.uint8).repeat(3, axis=2)
    pores = pygame.transform.smoothscale(pygame.surfarray.make_surface(specks), (side, side))
    tone += 2 * pygame.surfarray.array_red(pores).astype(np.int16) - 24
    return pygame.surfarray.make_surface(shades[np.clip(tone, 0, 255)])


@lru_cache(maxsize=96)
def stone(colour: Colour, diameter: int) -> pygame.Surface:
    """A lens lit from the top left."""
    radius = diameter / 2
    x, y = (axis / radius for axis in offsets(diameter))
    distance = np.hypot(x, y)
    height = np.sqrt(np.clip(1 - 0.85 * distance**2, 0, 1))
    light_x, light_y, light_z = _TOWARDS_LIGHT
    lit = np.clip(x * light_x + y * light_y + height * light_z, 0, 1)
    gleam = np.exp(-((x - _HIGHLIGHT[0]) ** 2 + (y - _HIGHLIGHT[1]) ** 2) / 0.13)
    if colour is Colour.BLACK:
        grey, tint = 13 + 26 * lit**1.5 + 62 * gleam, (0.95, 1.0, 1.1)
    else:
        grey, tint = 176 + 70 * lit**0.75 + 10 * gleam, (1.0, 0.994, 0.962)
    return sprite(grey[..., None] * tint, coverage(distance * radius, radius))


@lru_cache(maxsize=16)
def shadow(diameter: int) -> pygame.Surface:
    """The soft shadow of a stone, offset within a square that shares the stone's centre."""
    x, y = (axis / diameter for axis in offsets(diameter + 2 * (diameter // 4)))
    depth = np.clip((0.58 - np.hypot(x - 0.035, y - 0.06)) / 0.18, 0, 1)
    return sprite(theme.LETTERING.towards(theme.BLACK, 0.6), 0.5 * depth**2 * (3 - 2 * depth))
