"""The tab of the live analysis: the engine's candidates, their lines, and the expected score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gomoku_go.games.vocabulary import Game, Point
from gomoku_go.records.analysis import Analysis
from gomoku_go.records.tree import Node
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.review import Review
from gomoku_go.support.i18n import _
from gomoku_go.ui import actions
from gomoku_go.ui.board.state import BoardState
from gomoku_go.ui.context import Context
from gomoku_go.ui.panels import score_card
from gomoku_go.ui.panels.candidates import draw_candidates
from gomoku_go.ui.screens.review import line_stepper, view
from gomoku_go.ui.screens.review.tab import Tab
from gomoku_go.ui.toolkit import Action, Area, Frame, theme, widgets

_ROOM_FOR_DETAILS = 330  # With less, they would take the rows of the moves.


class EngineTab(Tab):
    def __init__(
        self,
        context: Context,
        review: Review,
        show: Callable[[], None],
        add_line: Callable[[LinePreview], None],
    ) -> None:
        """`show` brings this tab to the front."""
        self._context = context
        self._review = review
        self._show = show
        self._add_line = add_line
        self._held: tuple[Node, LinePreview] | None = None

    @property
    def _preview(self) -> LinePreview | None:
        """The line that was clicked. It stays as it was then, while the search goes on."""
        if self._held and self._held[0] is not self._review.cursor.node:
            self._held = None
        return self._held[1] if self._held else None

    def shortcuts(self) -> list[Action]:
        return [self._live()]

    @property
    def escape(self) -> Action | None:
        return self._release() if self._preview else None

    def close(self) -> None:
        self._review.shows_engine, self._held = False, None

    def choose(self, _point: Point | None, /) -> bool:
        """While a line covers the board, a click only puts it away."""
        was_held, self._held = self._preview is not None, None
        return was_held

    def draw(self, frame: Frame, rest: Area, target: Point | None) -> BoardState:
        review = self._review
        review.shows_engine = True
        foot = rest.cut_bottom(line_stepper.ROW_HEIGHT, 6)
        line = self._draw_search(frame, rest)
        if preview := self._preview:
            add = line_stepper.add_action(partial(self._add_line, preview))
            widgets.end_links(frame, foot, [add, self._release()])
            line_stepper.draw_stepper(frame, foot, preview)
            return line_stepper.board_state(preview)
        live = self._live()
        place = foot.cut_right(widgets.switch_width(frame, live.label), 8)
        widgets.switch(frame, place, live, on=review.live)
        if review.analysis:
            frame.caption(_("Click a move to step through its line."), foot)
        return view.engine_board(review, self._context.settings, target, line)

    def _draw_search(self, frame: Frame, rest: Area) -> Sequence[Point | None]:
        """Returns the line that is pointed at."""
        review, analysis = self._review, self._review.analysis
        if analysis is None:
            widgets.placeholder(frame, rest, self._why_no_search())
            return ()
        if review.cursor.tree.rules.game is Game.GO:
            # It draws a card of its own, which merges with this one.
            card = rest.cut_bottom(32).inflate(2 * theme.PADDING, 8).move(0, 4)
            switch, on = actions.ownership(self._context), self._context.settings.shows_ownership
            score_card.draw_estimate(frame, card, analysis, switch, on=on)
        has_figures = analysis.snapshot.seconds > 0  # Analysis that was kept has none of these.
        is_wanted = self._context.settings.preferences.shows_details
        details = is_wanted and has_figures and rest.height >= _ROOM_FOR_DETAILS
        line = draw_candidates(frame, rest, analysis, leads=True, details=details)
        self._offer_lines(frame, analysis, line)
        return line

    def _offer_lines(self, frame: Frame, analysis: Analysis, line: Sequence[Point | None]) -> None:
        """Make the table's rows answer a click."""
        rows = {f"candidate:{rank}": each for rank, each in enumerate(analysis.ranked)}
        for name, candidate in (rows | {"best line": analysis.ranked[0]}).items():
            if name in frame.controls:
                hold = partial(self._hold, candidate.line)
                frame.controls.add(replace(frame.controls[name], activate=hold))
        if not self._preview:
            hold = partial(self._hold, line or analysis.ranked[0].line)
            Action("line on", _("Step through a line"), hold, shortcuts=(".",)).listen(frame)

    def _hold(self, line: Sequence[Point | None]) -> None:
        cursor = self._review.cursor
        self._held = cursor.node, (preview := LinePreview(cursor.position, line))
        preview.show(1)

    def _release(self) -> Action:
        def release() -> None:
            self._held = None

        return Action("close line", _("Close"), release, _("Put the line away (Esc)."), ("escape",))

    def _live(self) -> Action:
        def toggle() -> None:
            """From another tab it shows the analysis, and never stops what is not seen."""
            if self._review.shows_engine or not self._review.live:
                actions.toggle(self._context, "live_analysis")
            self._show()

        tip = _("Have the engine search each position for as long as you stay there (Space).")
        meaning = _("Switch live analysis on or off")
        return Action("live", _("Live"), toggle, tip, ("space",), help=meaning)

    def _why_no_search(self) -> str:
        review = self._review
        if review.cursor.position.outcome:
            return _("The game is over. Step back to see what the engine makes of it.")
        if not review.live:
            return _("Live analysis is off. Switch it on to see the engine's moves.")
        return review.engine_failure or ""
