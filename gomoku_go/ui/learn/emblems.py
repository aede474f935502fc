"""A lesson's picture on its card: a few stones on a square of wood."""

from pygame import FRect

from gomoku_go.games.vocabulary import Colour
from gomoku_go.session.learn.lesson import Lesson
from gomoku_go.ui.board import textures
from gomoku_go.ui.toolkit import shapes, theme
from gomoku_go.ui.toolkit.frame import Frame

# Besides the stones, + is a point to look at and # is a refused one.
_EMBLEMS = {
    "liberties": ".+. +X+ .+.",
    "capture": ".X. XO+ .X.",
    "suicide": ".O. O#O .O.",
    "ko": ".XO. XO+O .XO.",
    "eyes": "XXXXX X+X+X XXXXX",
    "ladders": ".XX. XOOX .XOO ..X+",
    "counting": "+XO. +XO. +XXO ++XO",
    "fours": "....+ ...X. ..X.. .X... X....",
    "threes": "..... ..O.. +XXX+ .O... .....",
    "double threats": ".X.. .X.. .+XX ....",
    "continuous fours": "...X. ...X. XXX+O ..... .....",
    "forbidden moves": ".X. X#X .X.",
}
_STONES = {"X": Colour.BLACK, "O": Colour.WHITE}
_POINT = theme.ACCENT.towards(theme.BLACK, 0.3)


def draw_emblem(frame: Frame, rect: FRect, lesson: Lesson) -> None:
    tile = textures.wood(frame.pixels(rect.width)).copy()
    shapes.round_off(tile, frame.pixels(theme.BUTTON_RADIUS), theme.CARD)
    frame.stamp(tile, rect.center)
    rows = _EMBLEMS[lesson.name].split()
    pitch = rect.width / (len(rows[0]) + 0.6)
    diameter = 2 * frame.pixels(pitch * 0.47)
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            across, down = column - (len(letters) - 1) / 2, row - (len(rows) - 1) / 2
            centre = (rect.centerx + across * pitch, rect.centery + down * pitch)
            if letter in _STONES:
                frame.stamp(textures.shadow(diameter), centre)
                frame.stamp(textures.stone(_STONES[letter], diameter), centre)
            elif letter == "+":
                frame.disc(centre, pitch * 0.45, _POINT)
            elif letter == "#":
                frame.stamp(shapes.cross(diameter * 6 // 10, theme.LETTERING, diameter / 8), centre)
