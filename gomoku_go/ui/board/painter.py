"""Paints a board, and puts stones and marks on its points."""

from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Vector2

from gomoku_go.games.notation import column_letters
from gomoku_go.games.vocabulary import Colour, Point, Rules
from gomoku_go.ui.board import textures
from gomoku_go.ui.board.geometry import Geometry
from gomoku_go.ui.board.ownership import Steps, in_steps, mark_owners, tint_wood
from gomoku_go.ui.toolkit import Area, Canvas, Ink, icons, shapes, text, theme

STONE_INK = {Colour.BLACK: theme.BACKGROUND, Colour.WHITE: Ink(250, 249, 244)}
PLAQUE = Ink(0xF0, 0xD3, 0xA0)  # Pale wood, which hides the lines and is no stone.


class BoardPainter:
    """A board at one place on a canvas. Sizes are given as shares of the gap between lines."""

    def __init__(self, canvas: Canvas, rect: Area, rules: Rules, *, lettered: bool = True) -> None:
        area = canvas.pixel_rect(rect)
        self.canvas = canvas
        self._corner = Vector2(area.topleft)
        self.geometry = Geometry(rules, area.height, lettered)

    @property
    def pitch(self) -> float:
        """The gap between lines, in design units."""
        return self.geometry.pitch / self.canvas.scale

    def point_at(self, spot: Vector2) -> Point | None:
        """The point nearest to a spot given in design units, if that is on the board."""
        return self.geometry.point_at(spot * self.canvas.scale - self._corner)

    def spot_of(self, point: Point) -> Vector2:
        """Where a point lies, in design units."""
        return self._centre(point) / self.canvas.scale

    def board(self, stones: Mapping[Point, Colour], ownership: Mapping[Point, float]) -> None:
        picture = _board_with(self.geometry, frozenset(stones.items()), in_steps(ownership))
        self.canvas.surface.blit(picture, self._corner)

    def stone(self, point: Point, colour: Colour, opacity: float = 1, lift: float = 0) -> None:
        """A stone that is not at rest: a ghost, one that fades, or one still `lift` above."""
        picture = textures.stone(colour, self.geometry.diameter(0.96 + 0.2 * lift))
        self._stamp(textures.shadow(self.geometry.diameter()), point, opacity=opacity**3)
        self._stamp(picture, point, -0.12 * lift, opacity)

    def disc(self, point: Point, size: float, ink: Ink, rim: float = 0) -> None:
        width = max(1.5, rim * self.geometry.pitch) if rim else 0
        self._stamp(shapes.disc(self.geometry.diameter(size), ink, width), point)

    def square(self, point: Point, size: float, ink: Ink, rim: float = 0) -> None:
        side = self.geometry.diameter(size)
        rect = pygame.Rect(0, 0, side, side).move_to(center=self._centre(point))
        width = max(2, round(rim * self.geometry.pitch)) if rim else 0
        shapes.rounded_rect(self.canvas.surface, rect, ink, max(side // 5, width), width)

    def tag(self, point: Point, width: float, height: float, face: Ink, rim: Ink) -> None:
        size = self.geometry.diameter(width), self.geometry.diameter(height)
        rect = pygame.Rect((0, 0), size).move_to(center=self._centre(point))
        edge = rect.height // 24 + 1
        shapes.rounded_rect(self.canvas.surface, rect, rim, 3 * edge)
        shapes.rounded_rect(self.canvas.surface, rect.inflate(-2 * edge, -2 * edge), face, 2 * edge)

    def icon(self, point: Point, size: float, outline: icons.Outline, ink: Ink) -> None:
        icons.draw_icon(self.canvas, self.spot_of(point), size * self.pitch, outline, ink)

    def outline(self, point: Point, size: float, outline: icons.Outline, ink: Ink) -> None:
        centre, width = self.spot_of(point), max(1.8, 0.055 * self.pitch)
        corners = [centre + Vector2(corner) * size * self.pitch / 2 for corner in outline]
        self.canvas.stroke([*corners, corners[0]], ink, width)
        for corner in corners:
            self.canvas.disc(corner, width, ink)

    def footnote(self, words: str) -> None:
        """In the margin above the top line."""
        canvas, board = self.canvas, Area(self._corner, (self.geometry.side,) * 2)
        width = min(canvas.width(words, theme.SMALL_LABEL) + 22, board.width / canvas.scale - 24)
        rect = Area(0, board.top / canvas.scale + 3, width, 21)
        rect.centerx = board.centerx / canvas.scale
        canvas.box(rect, theme.CARD, 6)
        canvas.text(words, rect.inflate(-16, 0), theme.SMALL_LABEL, anchor="center")

    def width_of(self, words: str, size: float) -> float:
        """Of a label."""
        pitch = self.geometry.pitch
        return text.measure(words, "SemiBold", max(1, round(size * pitch))) / pitch

    def cross(self, point: Point, size: float, ink: Ink, width: float) -> None:
        geometry = self.geometry
        self._stamp(shapes.cross(geometry.diameter(size), ink, width * geometry.pitch), point)

    def label(
        self,
        point: Point,
        words: str,
        size: float,
        ink: Ink,
        drop: float = 0,
        weight: str = "SemiBold",
    ) -> None:
        pixels = max(1, round(size * self.geometry.pitch))
        self._stamp(text.render(words, weight, pixels, ink), point, drop)

    def line(self, start: Point, end: Point, share: float, width: float, ink: Ink) -> None:
        """The first `share` of a round-ended line between two points."""
        first = self._centre(start)
        last = round(first.lerp(self._centre(end), share))
        thickness = self.geometry.diameter(width)
        cap = shapes.disc(thickness, ink)
        pygame.draw.aaline(self.canvas.surface, ink, first, last, thickness)
        for tip in (first, last):
            self.canvas.surface.blit(cap, cap.get_rect(center=tip))

    def _centre(self, point: Point) -> Vector2:
        return self._corner + self.geometry.centre(point)

    def _stamp(
        self, picture: pygame.Surface, point: Point, drop: float = 0, opacity: float = 1
    ) -> None:
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * opacity))
        centre = self._centre(point) + Vector2(0, round(drop * self.geometry.pitch))
        self.canvas.surface.blit(picture, picture.get_rect(center=centre))


def stone_icon(canvas: Canvas, rect: Area, colour: Colour) -> None:
    """A stone on the dark panel, where a black one needs a rim to be seen."""
    diameter = 2 * canvas.pixels(rect.width / 2)
    if colour is Colour.BLACK:
        rim = 2 * canvas.pixels(1)
        canvas.stamp(shapes.disc(diameter, theme.DISABLED), rect.center)
        diameter -= rim
    canvas.stamp(textures.stone(colour, diameter), rect.center)


@lru_cache(maxsize=3)
def _board_with(
    geometry: Geometry, stones: frozenset[tuple[Point, Colour]], ownership: Steps
) -> pygame.Surface:
    surface = _empty_board(geometry).copy()
    if ownership:
        tint_wood(surface, geometry, ownership)
        _draw_grid(surface, geometry)
        mark_owners(surface, geometry, ownership)
    diameter = geometry.diameter()
    shadows = [(point, textures.shadow(diameter)) for point, _colour in stones]
    faces = [(point, textures.stone(colour, diameter)) for point, colour in stones]
    for point, picture in shadows + faces:
        surface.blit(picture, picture.get_rect(center=geometry.centre(point)))
    return surface


@lru_cache(maxsize=3)
def _empty_board(geometry: Geometry) -> pygame.Surface:
    surface = textures.wood(geometry.side).copy()
    _draw_grid(surface, geometry)
    if geometry.lettered:
        _letter(surface, geometry)
    shapes.round_off(surface, max(1, geometry.side // 60), theme.BACKGROUND)
    return surface


def _draw_grid(surface: pygame.Surface, geometry: Geometry) -> None:
    size, width = geometry.rules.size, geometry.line_width
    start, length = geometry.margin - width // 2, geometry.pitch * (size - 1) + width
    for offset in range(start, start + length, geometry.pitch):
        surface.fill(theme.GRID, (offset, start, width, length))
        surface.fill(theme.GRID, (start, offset, length, width))
    edge = pygame.Rect(start, start, length, length).inflate(2, 2)
    pygame.draw.rect(surface, theme.GRID, edge, width + 1)
    star = shapes.disc(geometry.diameter(0.08 + size / 150), theme.LETTERING)
    for point in geometry.star_points():
        surface.blit(star, star.get_rect(center=geometry.centre(point)))


def _letter(surface: pygame.Surface, geometry: Geometry) -> None:
    pixels = max(11, round(geometry.side / 55))
    inset = (geometry.margin - geometry.pitch * 0.45) / 2
    for index, letter in enumerate(column_letters(geometry.rules)):
        x, y = geometry.centre(Point(index, index))
        for words, centre in ((letter, (x, geometry.side - inset)), (str(index + 1), (inset, y))):
            label = text.render(words, "Medium", pixels, theme.LETTERING)
            surface.blit(label, label.get_rect(center=centre))
