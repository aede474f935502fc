"""The tab for studying and teaching: the variation tree, the comment and the marks."""

from collections.abc import Callable
from dataclasses import replace

from gomoku_go.games.vocabulary import Point
from gomoku_go.records.tree import Node
from gomoku_go.session.review.review import Review
from gomoku_go.support.i18n import _
from gomoku_go.ui import descriptions, wording
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.context import Context
from gomoku_go.ui.screens.review import header, view, words
from gomoku_go.ui.screens.review.comment_box import CommentBox
from gomoku_go.ui.screens.review.mark_tools import MarkTools
from gomoku_go.ui.screens.review.tab import Tab
from gomoku_go.ui.screens.review.tools import StudyTools
from gomoku_go.ui.screens.review.variation_view import VariationView, node_name
from gomoku_go.ui.toolkit import Action, Area, Frame, theme, widgets
from gomoku_go.ui.toolkit.menu import Menu

_ROW_HEIGHT = 32
_LEAST_COMMENT_SHARE = 0.33


class MovesTab(Tab):
    def __init__(self, context: Context, review: Review, show: Callable[[], None]) -> None:
        """`show` brings this tab to the front."""
        self._context = context
        self._review = review
        self._cursor = cursor = review.cursor
        self._show = show
        self._tools = StudyTools(context, cursor)
        self._tree = VariationView(cursor, self._verdict_of)
        self._comment = CommentBox(cursor)
        self._marks = MarkTools(cursor)
        self._menu = Menu("tools")

    @property
    def is_typing(self) -> bool:
        return self._comment.field.has_focus

    @property
    def escape(self) -> Action | None:
        return self._marks.put_down() if self._marks.is_marking else None

    def shortcuts(self) -> list[Action]:
        def write() -> None:
            self._show()
            self._comment.field.focus()

        def take_tool() -> None:
            self._show()
            self._marks.take_next()

        return [
            Action("write", _("Write a comment"), write, shortcuts=("f2",)),
            Action("next tool", _("Take the next tool for marks"), take_tool, shortcuts=("k",)),
            *self._tools.shortcuts(),
        ]

    def choose(self, point: Point) -> bool:
        if self._marks.is_marking:
            self._marks.mark(point)
        return self._marks.is_marking

    def close(self) -> None:
        self._comment.field.has_focus = False

    def draw(self, frame: Frame, rest: Area, target: Point | None) -> BoardState:
        self._draw_heading(frame, rest.cut_top(26, 4))
        tools = rest.cut_bottom(_ROW_HEIGHT, 8)
        height = self._tree.height_within(rest.height * (1 - _LEAST_COMMENT_SHARE))
        self._tree.draw(frame, rest.cut_top(height, 6))
        self._comment.draw(frame, rest)
        opener = self._menu.opener(_("Tools"), _("Move numbers, rotating, mirroring and more."))
        place = tools.cut_right(widgets.link_width(frame, opener.label) - 10)
        self._marks.draw(frame, tools)
        widgets.link(frame, place.inflate(10, 0).move(5, 0), opener)
        frame.on_top.append(lambda: self._menu.draw(frame, self._tools.menu()))
        return self._board_state(target)

    def _draw_heading(self, frame: Frame, rest: Area) -> None:
        cursor, tools = self._cursor, self._tools
        links = [tools.main_line(), tools.promote()] if cursor.in_variation else []
        links += [tools.delete()] if cursor.removable else []
        widgets.end_links(frame, rest, links)
        frame.lead_in(node_name(cursor.node, cursor), rest, 10, theme.STRONG)
        outcome = cursor.position.outcome
        remark = wording.joined(
            wording.verdict(outcome) if outcome else "",
            header.opening_name(cursor.position) if cursor.number == 3 else "",
            descriptions.choice_made(cursor.tree, cursor.node),
            _("from a hint") if cursor.node.hinted else "",
        )
        frame.caption(remark, rest)

    def _verdict_of(self, node: Node) -> Mark | None:
        found = self._review.story.turning_points.get(node)
        return view.verdict(found) if found else None

    def _board_state(self, target: Point | None) -> BoardState:
        """At a fork with no marks of its own, letters show the moves that the record has."""
        cursor, state = self._cursor, view.board_state(self._review, self._context.settings, target)
        state = replace(state, absent=dict.fromkeys(cursor.node.offers, cursor.position.to_move))
        if self._marks.is_marking:
            ring = Mark.POINTED_STONE if target in state.stones else Mark.POINTED_POINT
            return replace(state, ghost=None).with_mark(ring, [target])
        points = [way.move and way.move.point for way in cursor.ways_from(cursor.node)]
        letters = {at: words.variation_letter(points.index(at)) for at in points if at}
        return replace(state, labels=state.labels or letters)
