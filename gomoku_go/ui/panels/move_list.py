"""The list of a game's moves, and the chip that stands for a move."""

import math
from collections.abc import Callable
from typing import NamedTuple

from gomoku_go.games.vocabulary import Colour, Move, Rules
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.toolkit import Area, Frame, Scroller, theme

CHIP_WIDTH, CHIP_HEIGHT = 64, 28
_ROW_GAP = 8


class ListedMove(NamedTuple):
    move: Move
    number: int


class MoveList:
    def __init__(self) -> None:
        self._scroller = Scroller("moves")

    def draw(
        self,
        frame: Frame,
        rest: Area,
        rules: Rules,
        count: int,
        move_at: Callable[[int], ListedMove],
        current: int,
    ) -> None:
        """Only the moves in view are asked for. The `current` one is ringed and kept in view."""
        if rules.handicap:
            text = _("Black began with {stones} handicap stones.").format(stones=rules.handicap)
            frame.caption(text, rest.cut_top(20, _ROW_GAP))
        if not count:
            _draw_empty(frame, rest.centred(280, 72), rules)
            return
        number_width = frame.width("0" * max(2, len(str(count))), theme.SMALL) + 4
        across = 4 if rest.width - 16 >= 4 * (number_width + CHIP_WIDTH + 6) else 3
        rows, here = math.ceil(count / across), max(0, current) // across
        for row, place in self._scroller.rows(frame, rest, rows, CHIP_HEIGHT, _ROW_GAP, here):
            for index, cell in zip(range(row * across, count), place.columns(across), strict=False):
                move, number = move_at(index)
                frame.caption(str(number), cell.cut_left(number_width, 4), "midright")
                ring = theme.ACCENT if index == current else None
                draw_chip(frame, cell.cut_left(CHIP_WIDTH), move, rules, ring)


def draw_chip(
    frame: Frame, rect: Area, move: Move, rules: Rules, ring: theme.Ink | None = None
) -> None:
    frame.box(rect, theme.RAISED, rect.height / 2)
    if ring:
        frame.box(rect, ring, rect.height / 2, rim=2 if ring == theme.ACCENT else 1)
    rest, name = rect.copy(), wording.point_name(move.point, rules)
    ink = theme.BLACK if move.colour is Colour.BLACK else theme.TEXT
    crowded = frame.width(name, theme.SMALL_LABEL) > rect.width - 32
    frame.disc(rest.cut_left(21 if crowded else 26).move(2, 0).center, 12, ink)
    frame.text(name, rest, theme.SMALL_LABEL)


def _draw_empty(frame: Frame, rest: Area, rules: Rules) -> None:
    frame.text(_("No moves yet."), rest.cut_top(24, 4), theme.LABEL, anchor="center")
    aim = wording.rule_explanation(rules.rule)
    rest.height = frame.paragraph_height(aim, theme.SMALL, rest.width)
    frame.paragraph(aim, rest, theme.SMALL, theme.SECONDARY, "center")
