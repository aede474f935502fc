"""The board of a lesson or a puzzle: what it shows, and how it answers pointer and keys."""

import math
from collections.abc import Callable

from pygame import FRect

from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.session.learn.attempt import Attempt
from gomoku_go.ui.board import marks
from gomoku_go.ui.board.painter import STONE_INK, BoardPainter
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.controls import Control
from gomoku_go.ui.toolkit.frame import Frame

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_DROP_SECONDS = 0.14
_FADE_SECONDS = 0.45
_WINNING_LINE_SECONDS = 0.7


class ExerciseBoard:
    def __init__(
        self, attempt: Attempt, choose: Callable[[Point], None], go_on: Callable[[], None]
    ) -> None:
        """Enter calls `choose`, or `go_on` once there is nothing more to play."""
        self._attempt = attempt
        self._choose = choose
        self._go_on = go_on
        middle = attempt.start.rules.size // 2
        self._cursor = Point(middle, middle)
        self._shown = attempt.position
        self._changed_at = -math.inf
        self._dropped: Point | None = None
        self._removed: dict[Point, Colour] = {}

    def draw(
        self, frame: Frame, rect: FRect, annotate: Callable[[BoardPainter], None], *, ghost: bool
    ) -> None:
        """`annotate` adds marks over the stones. Without `ghost`, the pointer carries a ring."""
        attempt, position = self._attempt, self._attempt.position
        painter = BoardPainter(frame, rect, position.rules)
        pointer = frame.controls.pointer
        under_pointer = None if pointer is None else painter.point_at(pointer)

        def click() -> None:
            if under_pointer is not None:
                self._cursor = under_pointer
                self._choose(under_pointer)

        state = frame.controls.add(
            Control("board", rect, click, default=True, on_key=self._key, part_at=painter.point_at)
        )
        self._draw_stones(frame, painter)
        self._draw_marks(frame, painter)
        annotate(painter)
        if attempt.hint:
            marks.hint(painter, attempt.hint)
        target = self._cursor if state.focused else under_pointer if state.hovered else None
        if target and attempt.awaits_move:
            # A refused point gets its ghost too: finding it may be the task.
            if not ghost:
                painter.disc(target, 0.62, theme.ACCENT, rim=0.06)
            elif target not in position.stones:
                painter.stone(target, position.to_move, 0.5)
            if state.focused:
                painter.square(target, 1.06, theme.BACKGROUND, rim=0.05)
        widgets.focus_ring(frame, rect, state, theme.CARD_RADIUS)

    def _key(self, key: str) -> bool:
        if step := _ARROWS.get(key):
            moved = Point(self._cursor.column + step[0], self._cursor.row + step[1])
            if self._attempt.start.rules.contains(moved):
                self._cursor = moved
            return True
        if key not in ("return", "space"):
            return False
        if self._attempt.is_solved:
            self._go_on()
        else:
            self._choose(self._cursor)
        return True

    def _draw_stones(self, frame: Frame, painter: BoardPainter) -> None:
        before, after = self._shown, self._attempt.position
        if after is not before:
            self._shown, self._changed_at = after, frame.now
            self._dropped = after.moves[-1].point if len(after.moves) > len(before.moves) else None
            self._removed = {
                at: each for at, each in before.stones.items() if at not in after.stones
            }
        stones = dict(after.stones)
        landed = frame.progress(self._changed_at, _DROP_SECONDS)
        falling = stones.pop(self._dropped, None) if self._dropped and landed < 1 else None
        painter.board(stones)
        if self._dropped and falling:
            painter.stone(self._dropped, falling, 0.6 + 0.4 * landed, lift=round(1 - landed, 1))
        if self._removed and (faded := frame.progress(self._changed_at, _FADE_SECONDS)) < 1:
            for point, colour in self._removed.items():
                painter.stone(point, colour, 1 - faded)

    def _draw_marks(self, frame: Frame, painter: BoardPainter) -> None:
        position, numbers = self._attempt.position, self._attempt.numbers
        if position.outcome and position.outcome.line:
            drawn = frame.progress(self._changed_at, _WINNING_LINE_SECONDS)
            marks.winning_line(painter, position.outcome.line, drawn, over_numbers=bool(numbers))
        elif position.moves and (last := position.moves[-1]).point and not numbers:
            marks.last_move(painter, last.point, last.colour)
        for point, number in numbers.items():
            if colour := position.stones.get(point):
                painter.label(point, str(number), 0.42, STONE_INK[colour.opponent])
