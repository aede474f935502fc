"""The board of a game in progress: what it shows, and how it answers pointer and keys."""

import math
from collections.abc import Callable, Set

from pygame import FRect

from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.session.game import Phase
from gomoku_go.ui.board import marks
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.board.wash import Wash, wash_of
from gomoku_go.ui.game.view import GameView
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.controls import Control
from gomoku_go.ui.toolkit.frame import Frame

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_DROP_SECONDS = 0.14
_FADE_SECONDS = 0.45
_WINNING_LINE_SECONDS = 0.7
_DEAD_OPACITY = {Colour.BLACK: 0.42, Colour.WHITE: 0.6}  # White shows less on wood.


class GameBoard:
    def __init__(self, view: GameView, choose: Callable[[Point], None]) -> None:
        self._view = view
        self._session = session = view.session
        self._choose = choose
        self._cursor = Point(session.rules.size // 2, session.rules.size // 2)
        self._shown = session.position
        self._changed_at = -math.inf
        self._dropped: Point | None = None
        self._removed: dict[Point, Colour] = {}

    def draw(self, frame: Frame, rect: FRect, previewed: Candidate | None) -> None:
        """Draw the game, or else the line of `previewed` or of the candidate pointed at."""
        session, search, outlook = self._session, self._view.search, self._view.outlook
        painter = BoardPainter(frame, rect, session.rules)
        pointer = frame.controls.pointer
        under_pointer = None if pointer is None else painter.point_at(pointer)

        def click() -> None:
            if under_pointer is not None:
                self._cursor = under_pointer
                self._choose(under_pointer)

        state = frame.controls.add(
            Control("board", rect, click, default=True, on_key=self._key, part_at=painter.point_at)
        )
        target = self._cursor if state.focused else under_pointer if state.hovered else None
        self._notice_change(frame.now)
        # Over a wash, the dots of the lesser moves would pass for White's squares.
        most = marks.NUMBERED_CANDIDATES if outlook else marks.SHOWN_CANDIDATES
        shown = search.ranked[:most] if search else []
        previewed = previewed or next(
            (each for each in shown if target and each.point == target), None
        )
        wash = wash_of(outlook.ownership) if outlook else None
        if previewed and session.search:
            marks.preview(painter, session.search.position, previewed.line, wash)
        else:
            stones = session.position.stones
            doomed = outlook.doomed(session.position) if outlook else set()
            self._draw_stones(frame, painter, doomed | session.dead, wash)
            marks.territory(painter, {point: stones[point].opponent for point in doomed})
            self._draw_marks(frame, painter, shown)
            self._draw_help(painter)
            self._draw_intent(painter, target)
        if state.focused:
            painter.square(self._cursor, 1.06, theme.BACKGROUND, rim=0.05)
        widgets.focus_ring(frame, rect, state, theme.CARD_RADIUS)

    def _key(self, key: str) -> bool:
        if step := _ARROWS.get(key):
            moved = Point(self._cursor.column + step[0], self._cursor.row + step[1])
            if self._session.rules.contains(moved):
                self._cursor = moved
            return True
        if key in ("return", "space") and self._session.people:
            self._choose(self._cursor)
            return True
        if key == "escape" and self._view.picked:
            self._view.pick(None)
            return True
        return False

    def _notice_change(self, now: float) -> None:
        """Animate the difference from the position last drawn, be it a move or an undo."""
        before, after = self._shown, self._session.position
        if after is before:
            return
        self._shown, self._changed_at = after, now
        self._dropped = after.moves[-1].point if len(after.moves) > len(before.moves) else None
        self._removed = {at: stone for at, stone in before.stones.items() if at not in after.stones}

    def _draw_stones(
        self, frame: Frame, painter: BoardPainter, faint: Set[Point], wash: Wash | None
    ) -> None:
        stones = dict(self._session.position.stones)
        dead = {point: stones.pop(point) for point in faint}
        landed = frame.progress(self._changed_at, _DROP_SECONDS)
        falling = stones.pop(self._dropped, None) if self._dropped and landed < 1 else None
        painter.board(stones, wash)
        if self._dropped and falling:
            painter.stone(self._dropped, falling, 0.6 + 0.4 * landed, lift=round(1 - landed, 1))
        if self._removed and (faded := frame.progress(self._changed_at, _FADE_SECONDS)) < 1:
            for point, colour in self._removed.items():
                painter.stone(point, colour, 1 - faded)
        for point, colour in dead.items():
            painter.stone(point, colour, _DEAD_OPACITY[colour])

    def _draw_marks(self, frame: Frame, painter: BoardPainter, shown: list[Candidate]) -> None:
        session, position = self._session, self._session.position
        if session.count:
            marks.territory(painter, session.count.territory)
        numbered = self._view.settings.preferences.move_numbers and not session.count
        if session.outcome and session.outcome.line:
            drawn = frame.progress(self._changed_at, _WINNING_LINE_SECONDS)
            marks.winning_line(painter, session.outcome.line, drawn, over_numbers=numbered)
        elif position.moves and (last := position.moves[-1]).point and not numbered:
            marks.last_move(painter, last.point, last.colour)
        if numbered:
            marks.move_numbers(painter, position)
        marks.forbidden(painter, session.forbidden)
        if search := self._view.search:
            marks.candidates(painter, shown, search.choice)

    def _draw_help(self, painter: BoardPainter) -> None:
        if danger := self._view.danger:
            marks.danger(painter, danger.stones, danger.points - self._session.forbidden)
        if (hint := self._session.hint) and hint.point:
            marks.hint(painter, hint.point)

    def _draw_intent(self, painter: BoardPainter, target: Point | None) -> None:
        """What a click would do."""
        session, position, picked = self._session, self._session.position, self._view.picked
        if picked:
            marks.picked(painter, picked, position.to_move)
        if target is None or target == picked:
            return
        if session.awaits_person and not position.refusal(target):
            painter.stone(target, position.to_move, 0.5)
        elif session.phase is Phase.COUNTING and target in position.stones:
            painter.disc(target, 1.0, theme.ACCENT, rim=0.06)
