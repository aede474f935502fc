"""A board by itself, as a picture to keep or to share."""

import io

import pygame

from gomoku_go.games.position import Position
from gomoku_go.ui.board import marks
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.toolkit import shapes, theme
from gomoku_go.ui.toolkit.canvas import Canvas

_SIDE = 1280  # At this width a canvas has one pixel to the unit.
_CORNER_RADIUS = 28


def board_png(position: Position) -> bytes:
    """The stones, the coordinates and the last move or the winning row, with clear corners."""
    canvas = Canvas(pygame.Surface((_SIDE, _SIDE)))
    painter = BoardPainter(canvas, canvas.bounds, position.rules)
    painter.board(position.stones)
    if position.outcome and position.outcome.line:
        marks.winning_line(painter, position.outcome.line)
    elif position.moves and (last := position.moves[-1]).point:
        marks.last_move(painter, last.point, last.colour)
    picture = pygame.Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    shapes.rounded_rect(picture, picture.get_rect(), theme.WHITE, _CORNER_RADIUS)
    picture.blit(canvas.surface, special_flags=pygame.BLEND_RGB_MULT)
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()
