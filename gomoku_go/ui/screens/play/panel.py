"""The column of cards beside the board, and which of them gives way when room is short."""

from collections.abc import Sequence

from gomoku_go.engine.core import is_compiled
from gomoku_go.games.vocabulary import Point
from gomoku_go.records.analysis import Analysis
from gomoku_go.session.game import GameSession
from gomoku_go.session.referee import Phase
from gomoku_go.support.i18n import _
from gomoku_go.ui import actions, wording
from gomoku_go.ui.context import Context
from gomoku_go.ui.panels import score_card, win_rate_graph
from gomoku_go.ui.panels.candidates import draw_candidates, draw_figures
from gomoku_go.ui.panels.move_list import ListedMove, MoveList
from gomoku_go.ui.panels.notices import AssumedRules, draw_warning
from gomoku_go.ui.panels.player_card import draw_players
from gomoku_go.ui.panels.search_tree.view import TreeTab
from gomoku_go.ui.panels.tabs import Tabs
from gomoku_go.ui.panels.win_rate_graph import Graph, draw_graph
from gomoku_go.ui.screens.play import cards
from gomoku_go.ui.screens.play.actions import PlayActions
from gomoku_go.ui.screens.play.advice import advice
from gomoku_go.ui.screens.play.coaching import draw_objection
from gomoku_go.ui.screens.play.opening import computers_task, draw_step
from gomoku_go.ui.screens.play.series import SCOREBOARD_HEIGHT, draw_comparison, draw_scoreboard
from gomoku_go.ui.screens.play.view import GameView, player_cards
from gomoku_go.ui.toolkit import GAP, Action, Area, Frame, Ink, theme, widgets

_TABS_HEIGHT = 410  # What the Thinking tab would like. The graph shrinks for it.
_LEAST_HEIGHTS = {"compare": 200, "thinking": 240, "tree": 370, "moves": 200}  # Or the graph goes.
_BUTTON_SHARES = (1, 1, 1.35, 1, 1.1)
_LINK_HEIGHT = 24
_ROOM_FOR_FIGURES = 50
_MOVES_A_PAGE = 20  # The graph's axis grows in steps, so that the curve seldom shifts.


class PlayPanel:
    def __init__(self, context: Context, view: GameView, play_actions: PlayActions) -> None:
        self._context = context
        self._view = view
        self._actions = play_actions
        self._tabs = Tabs("compare" if view.series else "thinking")
        self._tree = TreeTab()
        self._moves = MoveList()
        self._assumed = AssumedRules()

    def draw(self, frame: Frame, rest: Area) -> Sequence[Point | None]:
        """Draw it, and return the line that the player is pointing at."""
        tree = self._view.session.tree
        self._assumed.draw(frame, rest, tree, actions.change_rules(self._context, tree))
        draw_players(frame, rest.cut_top(68, GAP), player_cards(self._view))
        if series := self._view.series:
            draw_scoreboard(frame, rest.cut_top(SCOREBOARD_HEIGHT, GAP), series)
        self._draw_news(frame, rest)
        buttons = rest.cut_bottom(widgets.BUTTON_HEIGHT, GAP)
        cards.draw_help(frame, rest, self._view)
        line = () if self._view.session.coach.objection else self._draw_middle(frame, rest)
        widgets.button_row(frame, buttons, self._actions.buttons(), _BUTTON_SHARES)
        return line

    def _draw_news(self, frame: Frame, rest: Area) -> None:
        """Cut room for whatever most needs saying, if anything does."""
        session = self._view.session
        if session.outcome:
            offers = self._actions.after_the_game()
            cards.draw_result(frame, rest, session, offers, advice(self._context, session))
        elif objection := session.coach.objection:
            draw_objection(frame, rest, objection, self._actions.answers_to_coach())
        elif failure := session.engine_failure:
            draw_warning(frame, rest.cut_top(88, GAP), failure, self._actions.retry())
        elif (step := session.referee.step) and session.people:
            draw_step(frame, rest, session, step)
        elif session.phase is Phase.COUNTING and not self._view.series:
            cards.draw_count(frame, rest, session, self._actions.reset_marks())
        elif self._view.has_computer and not is_compiled():
            draw_warning(frame, rest.cut_top(56, GAP), wording.slow_engine())

    def _draw_middle(self, frame: Frame, rest: Area) -> Sequence[Point | None]:
        session, shows_thinking = self._view.session, self._view.shows_thinking
        counted = session.count is not None or session.phase is Phase.COUNTING
        has_score = shows_thinking and session.searches.estimates_score and not counted
        room = rest.height - GAP - (score_card.ESTIMATE_HEIGHT + GAP if has_score else 0)
        least, most = win_rate_graph.HEIGHTS
        height = min(max(least, room - _TABS_HEIGHT), most)
        has_curve = session.between_computers or bool(session.searches.chances())
        has_graph = (
            shows_thinking and has_curve and room - height >= _LEAST_HEIGHTS[self._tabs.chosen]
        )
        graph = rest.cut_bottom(height, GAP) if has_graph else None
        strip = rest.cut_bottom(score_card.ESTIMATE_HEIGHT, GAP) if has_score else None
        line = self._draw_tabs(frame, rest)
        if strip:
            switch, on = self._actions.ownership(), self._context.settings.shows_ownership
            score_card.draw_estimate(frame, strip, session.searches.latest_estimate, switch, on=on)
        if graph:
            draw_graph(frame, graph, _graph(self._view))
        return line

    def _draw_tabs(self, frame: Frame, card: Area) -> Sequence[Point | None]:
        view, session = self._view, self._view.session
        labels = {"thinking": _("Thinking")}
        if view.series or view.shows_details:
            labels["tree"] = _("Tree")
        if view.series:
            labels = {"compare": _("Compare")} | labels
        labels = (labels if view.shows_thinking else {}) | {"moves": _("Moves")}
        tab, heading, body = self._tabs.draw(frame, card, labels)
        if view.has_computer:
            switch = self._actions.thinking()
            place = heading.cut_right(widgets.link_width(frame, switch.label, theme.SMALL_LABEL))
            widgets.link(frame, place, switch, theme.ACCENT, theme.SMALL_LABEL)
        if tab == "moves":
            self._draw_moves(frame, body)
            return ()
        label = frame.first_that_fits(
            [*_search_labels(session), ""], theme.SMALL, heading.width - 4
        )
        frame.caption(label, heading, "midright")
        if view.series and tab == "compare":
            draw_comparison(frame, body, view.series)
        elif session.searches.latest is None:
            words = _("When the computer thinks, its search shows here and on the board.")
            widgets.placeholder(frame, body, words)
        elif tab == "tree" and session.searches.latest.snapshot.tree and not view.hides_answer:
            return self._tree.draw(frame, body, session.searches.latest)
        else:
            return self._draw_search(frame, body, session.searches.latest)
        return ()

    def _draw_search(self, frame: Frame, rest: Area, search: Analysis) -> Sequence[Point | None]:
        details, foot = self._view.shows_details, rest.cut_bottom(_LINK_HEIGHT).inflate(20, 0)
        _draw_link(frame, foot.move(0, 6), self._actions.details(), theme.SECONDARY)
        if not self._view.hides_answer:
            return draw_candidates(frame, rest, search, leads=True, details=details)
        if rest.height >= _ROOM_FOR_FIGURES:
            draw_figures(frame, rest, search.snapshot, details=details)
        words = _("On your turn its moves are hidden, since they may give the answer away.")
        height = frame.paragraph_height(words, theme.SMALL, rest.width)
        if rest.height >= height:
            frame.paragraph(words, rest.cut_top(height + 8), theme.SMALL, theme.SECONDARY)
        if rest.height >= _LINK_HEIGHT:
            row = rest.cut_top(_LINK_HEIGHT).inflate(20, 0)
            _draw_link(frame, row, self._actions.reveal(), theme.ACCENT)
        return ()

    def _draw_moves(self, frame: Frame, rect: Area) -> None:
        def listed(index: int) -> ListedMove:
            return ListedMove(moves[index], index + 1)

        rules, moves = self._view.session.rules, self._view.session.position.moves
        self._moves.draw(frame, rect, rules, len(moves), listed, len(moves) - 1)


def _draw_link(frame: Frame, row: Area, action: Action, ink: Ink) -> None:
    place = row.cut_left(widgets.link_width(frame, action.label, theme.SMALL_LABEL))
    widgets.link(frame, place, action, ink, theme.SMALL_LABEL)


def _graph(view: GameView) -> Graph:
    session = view.session
    chances, opinions = session.searches.chances(), session.searches.opinions
    first, last = min(chances, default=0), max(chances, default=0)
    tip = _(
        "The engine's estimate at each of its turns: the higher the line, the better for Black."
    )
    if opinions:
        tip = _("Each computer's estimate, ending in its stone: the higher, the better for Black.")
    return Graph(
        range(first, first + ((last - first) // _MOVES_A_PAGE + 1) * _MOVES_A_PAGE + 1),
        tip,
        curves=[] if opinions else [chances],
        by_side=opinions,
        here=last,
        win_rate=chances.get(last),
        forced_win=None if view.hides_answer else session.searches.forced_win,
    )


def _search_labels(session: GameSession) -> list[str]:
    """Which search the tab shows, since it stays after its move is played; then more briefly."""
    search = session.searches.latest
    if search is None:
        return []
    decision, number = search.decision, wording.move_number(len(search.position.moves) + 1)
    if session.thinking and (step := session.referee.step) and session.searches.current:
        return [computers_task(step), _("Searching")]
    if not session.searches.current:
        state = _("Last search")
    elif session.engine_failure:
        state = _("Stopped")
    else:
        state = _("Searching") if session.thinking else _("Decided")
    if decision and (decision.resigns or decision.point is None):  # The table may not say so.
        act = _("resigns") if decision.resigns else _("passes")
        return [wording.joined(state, number, act), wording.joined(state, act)]
    return [wording.joined(state, number), state]
