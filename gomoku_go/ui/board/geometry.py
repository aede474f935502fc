"""Where a board's points fall on the screen, in pixels."""

from dataclasses import dataclass
from functools import cached_property

from pygame.typing import Point as Spot

from gomoku_go.games.vocabulary import Point, Rules

_LETTERING_BAND = 0.036  # Of the board's side.


@dataclass(frozen=True)
class Geometry:
    """Measured from the board's own corner. Lines are whole pixels apart, so all are crisp."""

    rules: Rules
    side: int
    lettered: bool = True

    @cached_property
    def pitch(self) -> int:
        band = self.side * _LETTERING_BAND if self.lettered else 0
        return max(4, int((self.side - 2 * band) / (self.rules.size + 0.4)))

    @cached_property
    def margin(self) -> int:
        return (self.side - self.pitch * (self.rules.size - 1)) // 2

    @property
    def line_width(self) -> int:
        return max(1, round(self.side / 800))

    def diameter(self, share: float = 0.96) -> int:
        """About `share` of the pitch: odd where the lines are, so that discs centre on them."""
        width = self.line_width
        return max(width, 2 * round((self.pitch * share - width) / 2 - 0.01) + width)

    def centre(self, point: Point) -> tuple[int, int]:
        from_top = self.rules.size - 1 - point.row
        return self.margin + point.column * self.pitch, self.margin + from_top * self.pitch

    def point_at(self, spot: Spot) -> Point | None:
        column, from_top = (round((spot[axis] - self.margin) / self.pitch) for axis in (0, 1))
        point = Point(column, self.rules.size - 1 - from_top)
        return point if self.rules.contains(point) else None

    def star_points(self) -> set[Point]:
        size = self.rules.size
        inset = 3 if size >= 12 else 2
        lines = [inset, size - 1 - inset] if size >= 8 else []
        middle = [size // 2] if size % 2 else []
        if size >= 17:
            lines += middle
        return {Point(x, y) for x in lines for y in lines} | {Point(x, x) for x in middle}
