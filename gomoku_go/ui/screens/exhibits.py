"""The boards on the home screen: a picture of what each way to play is about."""

from functools import cache

from pygame import FRect

from gomoku_go.games.go.counting import count
from gomoku_go.games.notation import parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.session.setups import Mode
from gomoku_go.support.i18n import _
from gomoku_go.ui.board import marks, textures
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.toolkit import shapes, theme
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.theme import Ink

_GOMOKU_GAME = "h8 h9 i9 g7 i7 i8 g9 j6 j7 g10 f10 e11 f11 e12 j10 k11 h7 k7 f9 f8 f12 f13"
_GO_GAME = "e5 e3"
_LINE_SHOWN = 9

_EMBLEMS = {
    Mode.GOMOKU: ("..X", "OX.", "XO."),
    Mode.GO: (".X.", "XOX", "..."),
    Mode.WATCH: ("XO",),
}


def draw_exhibit(frame: Frame, rect: FRect, mode: Mode) -> None:
    position = _replay(Game.GO if mode is Mode.GO else Game.GOMOKU)
    painter = BoardPainter(frame, rect, position.rules, lettered=False)
    if mode is Mode.WATCH:
        start = Position(position.rules).after(position.moves[:-_LINE_SHOWN])
        marks.preview(painter, start, [move.point for move in position.moves[-_LINE_SHOWN:]])
        return
    painter.board(position.stones)
    if position.outcome:
        marks.winning_line(painter, position.outcome.line)
    else:
        marks.territory(painter, count(position).territory)


def caption(mode: Mode) -> str:
    return {
        Mode.GOMOKU: _("Five in a row wins: across, down or diagonally."),
        Mode.GO: _("Surround more of the board than your opponent does."),
        Mode.WATCH: _("Pause at any move, and see the line that the engine expects."),
    }[mode]


def draw_emblem(frame: Frame, rect: FRect, mode: Mode, behind: Ink) -> None:
    """A few stones on a square of wood."""
    tile = textures.wood(frame.pixels(rect.width)).copy()
    shapes.round_off(tile, frame.pixels(theme.BUTTON_RADIUS), behind)
    frame.stamp(tile, rect.center)
    rows = _EMBLEMS[mode]
    pitch = rect.width / (len(rows[0]) + 0.6)
    diameter = 2 * frame.pixels(pitch * 0.47)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if colour := {"X": Colour.BLACK, "O": Colour.WHITE}.get(letter):
                across, down = x - (len(row) - 1) / 2, y - (len(rows) - 1) / 2
                centre = (rect.centerx + across * pitch, rect.centery + down * pitch)
                frame.stamp(textures.shadow(diameter), centre)
                frame.stamp(textures.stone(colour, diameter), centre)


@cache
def _replay(game: Game) -> Position:
    position = Position(Rules.of(game))
    for name in (_GO_GAME if game is Game.GO else _GOMOKU_GAME).split():
        position = position.play(parse_point(name, position.rules))
    return position
