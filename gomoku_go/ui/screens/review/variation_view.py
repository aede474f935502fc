"""Draws a record's variation tree, in which a click or the arrows go to any move."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from gomoku_go.games.vocabulary import Colour
from gomoku_go.records.cursor import Cursor, Line
from gomoku_go.records.tree import Node
from gomoku_go.session.review.variation_tree import VariationTree
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board.marks import draw_verdict
from gomoku_go.ui.board.painter import stone_icon
from gomoku_go.ui.board.state import Mark
from gomoku_go.ui.toolkit import Area, Control, Frame, Scroller, icons, theme, widgets

_PITCH = Vector2(39, 36)
_STONE = 30
_BARS = Vector2(16, 12)  # The room for the two scrollbars.
_LEAST_ROWS = 2
_CONTEXT = 3  # How many moves stay in view on either side of the current one.
_QUOTED = 80


class VariationView:
    def __init__(self, cursor: Cursor, verdict_of: Callable[[Node], Mark | None]) -> None:
        self._cursor = cursor
        self._verdict_of = verdict_of
        self._across = Scroller("tree across", focusable=False)
        self._down = Scroller("tree down", focusable=False)
        self._laid_out: tuple[Line, VariationTree] | None = None

    @property
    def _layout(self) -> VariationTree:
        """The cursor makes its main line anew whenever the tree's shape may have changed."""
        if self._laid_out is None or self._laid_out[0] is not self._cursor.main:
            self._laid_out = self._cursor.main, VariationTree(self._cursor.tree)
        return self._laid_out[1]

    def height_within(self, most: float) -> float:
        rows = max(_LEAST_ROWS, min(self._layout.height, (most - _BARS.y) // _PITCH.y))
        return rows * _PITCH.y + _BARS.y

    def draw(self, frame: Frame, rect: Area) -> None:
        state = frame.controls.add(Control("tree", rect, on_key=self._key))
        widgets.focus_ring(frame, rect, state)
        view, columns, rows = self._scroll(frame, rect)
        origin = (
            view.topleft + (Vector2(0.5 - columns.start, 0.5 - rows.start)).elementwise() * _PITCH
        )
        cells, line = self._layout.cells, self._cursor.line.index_of

        def centre(node: Node) -> Vector2:
            return origin + Vector2(cells[node][:2]).elementwise() * _PITCH

        nodes = list(self._layout.in_view(range(columns.start, columns.stop + 1), rows))
        with frame.clipped(view):
            for node in sorted(nodes, key=line.__contains__):  # The current line goes on top.
                if node.parent:
                    fork, end = centre(node.parent), centre(node)
                    fork.y = max(fork.y, view.top - _PITCH.y)
                    corner = Vector2(fork.x, min(end.y, view.bottom + 2 * _PITCH.y) - _PITCH.y)
                    end.y = min(end.y, corner.y + _PITCH.y)
                    spots = [fork, corner, end] if corner.y > fork.y else [fork, end]
                    frame.stroke(spots, theme.ACCENT if node in line else theme.DISABLED, 2)
        for node in nodes:
            if cells[node].column in columns and cells[node].row in rows:
                self._draw_node(frame, node, Area((0, 0), _PITCH).move_to(center=centre(node)))

    def _scroll(self, frame: Frame, rect: Area) -> tuple[Area, range, range]:
        """Follows the cursor. Returns the room for the nodes, and its columns and rows."""
        layout, view, pointer = self._layout, rect.copy(), frame.controls.pointer
        here = layout.cells[self._cursor.node]
        # A move that has been clicked must stay under the pointer.
        is_pointed_at = pointer and frame.controls.pointed_at.startswith("move:")
        margin = 0 if is_pointed_at else _CONTEXT
        self._down.rows(
            frame,
            view.move_to(height=view.height - _BARS.y),
            layout.height,
            _PITCH.y,
            follow=here.row,
        )
        view.cut_right(_BARS.x * (layout.height > self._down.room))
        columns = self._across.columns(frame, view, layout.width, _PITCH.x, here.column, margin)
        view.width = len(columns) * _PITCH.x
        return view, columns, range(self._down.top, self._down.top + self._down.room)

    def _draw_node(self, frame: Frame, node: Node, rect: Area) -> None:
        cell, go = self._layout.cells[node], partial(self._cursor.go_to, node)
        name, stone = f"move:{cell.column}:{cell.row}", rect.centred(_STONE, _STONE)
        tip = self._describe(node) if frame.controls.pointed_at == name else ""
        state = frame.controls.add(Control(name, rect, go, tip, focusable=False))
        if node is self._cursor.node or state.hovered:
            ink = theme.ACCENT if node is self._cursor.node else theme.SECONDARY
            frame.box(rect.centred(_PITCH.y, _PITCH.y), ink, theme.BUTTON_RADIUS)
        if node.move:
            stone_icon(frame, stone, node.move.colour)
            ink = theme.TEXT if node.move.colour is Colour.BLACK else theme.BACKGROUND
            frame.text(str(cell.number)[-3:], rect, theme.SMALL, ink, "center")
        else:
            icons.draw_icon(frame, rect.center, 22, icons.DIAMOND, theme.CARD)
            icons.draw_icon(frame, rect.center, 16, icons.DIAMOND, theme.SECONDARY)
        if verdict := self._verdict_of(node):
            draw_verdict(frame, (stone.right - 1, stone.top + 2), 12, verdict)
        if node.comment:
            corner = stone.right - 1, stone.bottom - 2
            icons.draw_icon(frame, corner, 14, icons.BUBBLE, theme.CARD)
            icons.draw_icon(frame, corner, 10, icons.BUBBLE, theme.TEXT)

    def _describe(self, node: Node) -> str:
        words = " ".join(node.comment[: 2 * _QUOTED].split())
        quoted = words[:_QUOTED] + "…" * (len(words) > _QUOTED)
        return wording.joined(node_name(node, self._cursor), quoted)

    def _key(self, key: str) -> bool:
        if step := {"up": -1, "down": 1}.get(key):
            self._cursor.go_to(self._layout.beside(self._cursor.node, step))
        return bool(step)


def node_name(node: Node, cursor: Cursor) -> str:
    if node.move:
        return wording.point_name(node.move.point, cursor.tree.rules)
    if node.choice:
        return _("Choice")
    return _("Start") if node.parent is None else _("Setup") if node.setup else ""
