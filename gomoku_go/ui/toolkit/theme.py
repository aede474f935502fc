"""The colours and type styles. They are called inks here, since a Colour is a side in a game."""

from typing import NamedTuple


class Ink(NamedTuple):
    red: int
    green: int
    blue: int

    def towards(self, other: "Ink", share: float) -> "Ink":
        return Ink(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))


BACKGROUND = Ink(0x16, 0x18, 0x1C)
CARD = Ink(0x21, 0x24, 0x2A)
RAISED = Ink(0x2E, 0x32, 0x3A)
TEXT = Ink(0xEC, 0xEA, 0xE4)
SECONDARY = Ink(0x98, 0x9D, 0xA6)
ACCENT = Ink(0x56, 0xB4, 0xE9)
WARNING = Ink(0xF0, 0xB2, 0x46)
DISABLED = SECONDARY.towards(CARD, 0.5)
BLACK = Ink(0, 0, 0)
WHITE = Ink(255, 255, 255)
GRID = Ink(0x5C, 0x43, 0x1E)
LETTERING = Ink(0x3D, 0x2B, 0x12)


class Style(NamedTuple):
    size: float
    weight: str = "Regular"

    @property
    def line_height(self) -> float:
        return self.size * 1.45


TITLE = Style(44, "Bold")
FIGURE = Style(24, "SemiBold")
HEADING = Style(20, "SemiBold")
LEAD = Style(17)
SUBHEADING = Style(16, "SemiBold")
NAME = Style(15, "SemiBold")
STRONG = Style(14, "SemiBold")
LABEL = Style(14, "Medium")
BODY = Style(14)
SMALL = Style(13)
SMALL_LABEL = Style(13, "Medium")

CARD_RADIUS = 12
BUTTON_RADIUS = 8
GAP = 12
PADDING = 20
