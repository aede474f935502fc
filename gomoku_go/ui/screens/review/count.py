"""The screen that counts a position of a review, finished or not."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gomoku_go.games.go.counting import chain_at
from gomoku_go.games.vocabulary import Point
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.tree import GameTree
from gomoku_go.session.review.count import PositionCount
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import actions, wording
from gomoku_go.ui.board.picker import Picker
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.board.view import BoardView
from gomoku_go.ui.context import Context
from gomoku_go.ui.panels import score_card
from gomoku_go.ui.panels.page import Heading, TopBar, lay_out
from gomoku_go.ui.screen import Screen
from gomoku_go.ui.toolkit import GAP, Action, Area, Frame, theme, widgets


class CountScreen(Screen):
    back: Screen

    def __init__(self, context: Context, cursor: Cursor, back: Screen) -> None:
        self._context = context
        self.back = back
        self.work = self.counting = PositionCount(cursor, context.engine, context.clock)
        self._number = cursor.number
        self._history = cursor.tree.history
        self._earlier_edits = len(self._history.done)
        self._first_revision = self._history.revision
        self._bar = TopBar()
        self._board = BoardView(Picker(self.counting.toggle))

    @property
    def subject(self) -> str:
        return wording.joined(_("Count"), wording.move_number(self._number))

    @property
    def edited_tree(self) -> GameTree | None:
        return self.back.edited_tree

    def enter(self) -> None:
        self.counting.start()

    def keep(self) -> None:
        self.back.keep()

    def draw(self, frame: Frame) -> Area:
        context, counting, rules = self._context, self.counting, self.counting.position.rules
        bar, board, rest = lay_out(frame.bounds)
        back = actions.back(context, self.back)
        heading = Heading(self.subject, wording.rule_summary(rules))
        self._bar.draw(frame, bar, back, heading, [*self._undo_and_redo(), actions.keys(context)])
        tip = _("Leave it to the engine to say which stones are dead.")
        reset = Action("reset", _("Reset"), counting.reset, tip, enabled=counting.is_marked)
        done = Action("done", _("Done"), back.run, primary=True)
        widgets.button_row(frame, rest.cut_bottom(widgets.BUTTON_HEIGHT, GAP), [reset, done])
        self._draw_count(frame, frame.card(rest, theme.PADDING))
        self._board.draw(frame, board, self._board_state(self._board.offer(frame, board, rules)))
        return board

    def _draw_count(self, frame: Frame, rest: Area) -> None:
        counting, count = self.counting, self.counting.count
        if not counting.is_settled:
            widgets.placeholder(frame, rest, counting.engine_failure or _("Counting…"))
            return
        _draw_lead(frame, rest, _("As the board stands"), count.black - count.white)
        sums = rest.cut_top(score_card.SUMS_HEIGHT, GAP)
        score_card.draw_sums(frame, sums, counting.position, counting.dead, count)
        _draw_remark(frame, rest, _("Click a group to mark it as dead, or as alive again."))
        if open_points := len(counting.open_points):
            frame.box(rest.cut_top(1.2, theme.PADDING), theme.RAISED, 0)
            self._draw_estimate(frame, rest, open_points)

    def _draw_estimate(self, frame: Frame, rest: Area, open_points: int) -> None:
        estimate, leanings = self.counting.estimate, self.counting.leanings.values()
        lead = estimate.black_lead if estimate else None
        _draw_lead(frame, rest, _("As the engine expects it to end"), lead)
        text = ngettext(
            "{count} point is still open, and is not counted above.",
            "{count} points are still open, and are not counted above.",
            open_points,
        )
        likely = _("Black is likely to get {black} of them and White {white}, as shaded.").format(
            black=sum(share > 0 for share in leanings), white=sum(share < 0 for share in leanings)
        )
        remark = wording.sentences(text.format(count=open_points), likely if leanings else "")
        _draw_remark(frame, rest, remark)

    def _board_state(self, target: Point | None) -> BoardState:
        counting, position = self.counting, self.counting.position
        state = replace(BoardState.of(position), ownership=counting.leanings)
        if counting.is_settled:
            state = state.with_count(counting.count.territory, counting.dead)
        pointed = chain_at(position, target) if target and target in position.stones else ()
        return state.with_mark(Mark.POINTED_STONE, pointed)

    def _undo_and_redo(self) -> list[Action]:
        """Only of the marks made here. Any other edit might change the position."""

        def edit(step: Callable[[], object]) -> None:
            step()
            self.counting.recount()

        history, tip = self._history, _("Take back the last change (U).")
        can_redo = bool(history.undone) and history.revision != self._first_revision
        return [
            actions.undo(
                partial(edit, history.undo), tip, can=len(history.done) > self._earlier_edits
            ),
            actions.redo(partial(edit, history.redo), can=can_redo),
        ]


def _draw_lead(frame: Frame, rest: Area, caption: str, black_lead: float | None) -> None:
    frame.caption(caption, rest.cut_top(20))
    lead = "…" if black_lead is None else wording.lead(black_lead)
    frame.text(lead, rest.cut_top(36, 8), theme.FIGURE)


def _draw_remark(frame: Frame, rest: Area, words: str) -> None:
    height = frame.paragraph_height(words, theme.BODY, rest.width)
    frame.paragraph(words, rest.cut_top(height, theme.PADDING), ink=theme.SECONDARY)
