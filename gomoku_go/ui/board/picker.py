"""Chooses a point of the board, by pointer or by keys."""

from collections.abc import Callable

from pygame import FRect

from gomoku_go.games.vocabulary import Point
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.controls import Control, State
from gomoku_go.ui.toolkit.frame import Frame

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
CHOOSING_KEYS = ("return", "space")


class PointPicker:
    def __init__(self, choose: Callable[[Point], None]) -> None:
        self._choose = choose
        self._cursor = Point(0, 0)
        self._size = 0
        self._state = State(hovered=False, pressed=False, focused=False)

    @property
    def aiming(self) -> bool:
        """Whether the keys are on the board."""
        return self._state.focused

    def offer(
        self,
        frame: Frame,
        rect: FRect,
        painter: BoardPainter,
        on_key: Callable[[str], bool] | None = None,
    ) -> Point | None:
        """Make the board answer, and return the point that is being pointed at.

        `on_key` takes the keys in place of `key`, to which it may pass them on.
        """
        size, pointer = painter.geometry.rules.size, frame.controls.pointer
        under_pointer = None if pointer is None else painter.point_at(pointer)
        if size != self._size:
            self._size, self._cursor = size, Point(size // 2, size // 2)

        def click() -> None:
            if under_pointer is not None:
                self._cursor = under_pointer
                self._choose(under_pointer)

        on_key = on_key or self.key
        self._state = frame.controls.add(
            Control("board", rect, click, default=True, on_key=on_key, part_at=painter.point_at)
        )
        return self._cursor if self.aiming else under_pointer if self._state.hovered else None

    def draw_focus(self, frame: Frame, rect: FRect, painter: BoardPainter) -> None:
        if self.aiming:
            painter.square(self._cursor, 1.06, theme.BACKGROUND, rim=0.05)
        widgets.focus_ring(frame, rect, self._state, theme.CARD_RADIUS)

    def key(self, key: str) -> bool:
        """Move the cursor or choose its point, and say whether the key was one for that."""
        if step := _ARROWS.get(key):
            column, row = self._cursor.column + step[0], self._cursor.row + step[1]
            if 0 <= column < self._size and 0 <= row < self._size:
                self._cursor = Point(column, row)
        elif key in CHOOSING_KEYS:
            self._choose(self._cursor)
        return key in _ARROWS or key in CHOOSING_KEYS
