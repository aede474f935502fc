"""Chooses a point of the board, by pointer or by keys."""

from collections.abc import Callable

from pygame import FRect

from gomoku_go.games.vocabulary import Point
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.controls import Control, State
from gomoku_go.ui.toolkit.frame import Frame

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class PointPicker:
    """Where the arrows have another use, Enter lends them to the board and Esc takes them back."""

    def __init__(self, choose: Callable[[Point], None], *, shares_arrows: bool = False) -> None:
        self._choose = choose
        self._shares_arrows = shares_arrows
        self._has_arrows = not shares_arrows
        self._cursor: Point | None = None
        self._size = 0
        self._state = State(hovered=False, pressed=False, focused=False)

    @property
    def aiming(self) -> bool:
        """Whether the keys are on the board."""
        return self._has_arrows and self._state.focused

    def offer(self, frame: Frame, rect: FRect, painter: BoardPainter) -> Point | None:
        """Make the board answer, and return the point that is being pointed at."""
        rules, pointer = painter.geometry.rules, frame.controls.pointer
        under_pointer = None if pointer is None else painter.point_at(pointer)
        if rules.size != self._size:
            self._size, self._cursor = rules.size, Point(rules.size // 2, rules.size // 2)

        def click() -> None:
            if under_pointer is not None:
                self._cursor = under_pointer
                self._choose(under_pointer)

        self._state = frame.controls.add(
            Control("board", rect, click, default=True, on_key=self._key, part_at=painter.point_at)
        )
        if self._shares_arrows and not self._state.focused:
            self._has_arrows = False
        return self._cursor if self.aiming else under_pointer if self._state.hovered else None

    def draw_focus(self, frame: Frame, rect: FRect, painter: BoardPainter) -> None:
        if self.aiming and self._cursor:
            painter.square(self._cursor, 1.06, theme.BACKGROUND, rim=0.05)
        widgets.focus_ring(frame, rect, self._state, theme.CARD_RADIUS)

    def _key(self, key: str) -> bool:
        if not self._has_arrows or self._cursor is None:
            self._has_arrows = key == "return"
            return self._has_arrows
        if step := _ARROWS.get(key):
            column, row = self._cursor.column + step[0], self._cursor.row + step[1]
            if 0 <= column < self._size and 0 <= row < self._size:
                self._cursor = Point(column, row)
        elif key in ("return", "space"):
            self._choose(self._cursor)
        elif key == "escape" and self._shares_arrows:
            self._has_arrows = False
        else:
            return False
        return True
