"""How the engine expects a game of Go to end."""

from collections.abc import Mapping
from dataclasses import dataclass

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.session.search import Search

_LIKELY = 0.4  # The other side ends up with the point in seven playouts of ten.


@dataclass(frozen=True)
class Outlook:
    judged: Mapping[Point, Colour]
    """The stones that were on the board."""
    ownership: Mapping[Point, float]
    """From 1 for Black to -1 for White."""
    black_lead: float

    @classmethod
    def of(cls, search: Search) -> "Outlook | None":
        """None unless that kind of search forecasts."""
        ownership, lead = search.snapshot.ownership, search.snapshot.black_lead
        if ownership is None or lead is None:
            return None
        return cls(search.position.stones, ownership, lead)

    def doomed(self, position: Position) -> set[Point]:
        """The stones of `position` that are likely to die. One played since was never judged."""
        return {
            point
            for point, colour in position.stones.items()
            if self.judged.get(point) is colour
            and self.ownership[point] * (-1 if colour is Colour.BLACK else 1) >= _LIKELY
        }
