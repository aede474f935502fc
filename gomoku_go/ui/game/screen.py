"""The game screen: a board on the left, and on the right a column of cards."""

from functools import partial

from pygame import FRect

from gomoku_go.engine.core import is_compiled
from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.vocabulary import Colour
from gomoku_go.session.game import GameSession, Pace, Phase
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.game import cards, outlook
from gomoku_go.ui.game.actions import GameActions
from gomoku_go.ui.game.board import GameBoard
from gomoku_go.ui.game.chances import draw_chances
from gomoku_go.ui.game.moves import draw_moves
from gomoku_go.ui.game.thinking import draw_thinking, search_label
from gomoku_go.ui.host import Host, Screen
from gomoku_go.ui.screens.dialogs import KeyList
from gomoku_go.ui.sounds import Cue
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from gomoku_go.ui.toolkit.theme import GAP
from gomoku_go.ui.toolkit.widgets import Action

_MARGIN = 24
_BAR_HEIGHT = 56
_PANEL_WIDTHS = (400, 560)
_LEAST_PANEL_HEIGHT = 720
_TABS_HEIGHT = 410  # What the Thinking tab would like; the graph gives way to it.
_LEAST_TABS_HEIGHT = 240  # With less than this, the graph goes altogether.
_GRAPH_HEIGHTS = (104, 170)


class GameScreen(Screen):
    def __init__(self, host: Host, session: GameSession) -> None:
        self._host = host
        self._session = session
        self._actions = GameActions(host, session)
        self._board = GameBoard(session, self._actions.choose)
        self._has_computer = len(session.people) < 2
        self._tab = "thinking" if self._has_computer else "moves"
        self._announced = (session.position, session.outcome)

    @property
    def title(self) -> str:
        return f"{wording.standing(self._session)} – {wording.program_name()}"

    @property
    def next_update(self) -> float:
        return self._session.next_update

    def update(self) -> bool:
        self._announce()  # A person's move, before the computer's can follow it.
        changed = self._session.update()
        self._announce()
        return changed

    def leave(self) -> None:
        self._session.suspend()

    def draw(self, frame: Frame) -> FRect:
        bar, board, panel = _lay_out(frame.bounds)
        self._draw_bar(frame, bar)
        previewed = self._draw_panel(frame, panel)
        washed = self._session.outlook if self._host.settings.shows_ownership else None
        self._board.draw(frame, board, previewed, washed)
        return board

    def _draw_bar(self, frame: Frame, rest: FRect) -> None:
        host, session = self._host, self._session
        menu = Action("menu", "‹  " + _("Menu"), host.go_home, shortcuts=("escape",))
        widgets.link(frame, cut_left(rest, widgets.link_width(frame, menu.label), 24), menu)
        links = [
            Action("open", _("Open"), host.ask_to_open, shortcuts=("ctrl+o",)),
            Action("save", _("Save"), host.ask_to_save, shortcuts=("ctrl+s",)),
            Action("keys", _("Keys"), partial(host.show_dialog, KeyList(host))),
        ]
        widths = [widgets.link_width(frame, link.label) + 6 for link in links]
        corner = cut_right(rest, sum(widths), GAP)
        if session.is_demo:
            self._draw_pace(frame, cut_right(rest, 270, GAP))
        for link, width in zip(links, widths, strict=True):
            widgets.link(frame, cut_left(corner, width), link)
        title, style = wording.game_title(session.rules), theme.Style(16, "SemiBold")
        frame.text(title, cut_left(rest, frame.width(title, style), 14), style)
        number = wording.move_number(len(session.position.moves))
        legend = _("× is forbidden to Black") if session.forbidden else ""
        details = wording.joined(wording.rule_summary(session.rules), number, legend)
        frame.text(details, rest, theme.SMALL, theme.SECONDARY)
        rest.width = min(rest.width, frame.width(details, theme.SMALL))
        widgets.explain(frame, "rules", rest, wording.rule_explanation(session.rules.rule))

    def _draw_pace(self, frame: Frame, rest: FRect) -> None:
        def choose(pace: Pace) -> None:
            self._session.pace = pace

        paces = {Pace.SLOW: _("Slow"), Pace.NORMAL: _("Normal"), Pace.FAST: _("Fast")}
        widgets.choice(frame, cut_right(rest, 210, 10), "pace", paces, self._session.pace, choose)
        frame.text(_("Pace"), rest, theme.SMALL, theme.SECONDARY, "midright")

    def _draw_panel(self, frame: Frame, rest: FRect) -> Candidate | None:
        session = self._session
        for colour, rect in zip(Colour, columns(cut_top(rest, 68, GAP), 2, GAP), strict=True):
            cards.draw_player(frame, rect, session, colour)
        self._draw_news(frame, rest)
        buttons = cut_bottom(rest, widgets.BUTTON_HEIGHT, GAP)
        counted = session.count is not None or session.phase is Phase.COUNTING
        forecasts = session.has_forecaster and not counted
        room = rest.height - GAP - (outlook.HEIGHT + GAP if forecasts else 0)
        least, most = _GRAPH_HEIGHTS
        height = min(max(least, room - _TABS_HEIGHT), most)
        has_graph = self._has_computer and room - height >= _LEAST_TABS_HEIGHT
        graph = cut_bottom(rest, height, GAP) if has_graph else None
        strip = cut_bottom(rest, outlook.HEIGHT, GAP) if forecasts else None
        previewed = self._draw_tabs(frame, rest)
        if strip:
            switch, on = self._actions.ownership(), self._host.settings.shows_ownership
            outlook.draw_outlook(frame, strip, session.outlook, switch, switched_on=on)
        if graph:
            draw_chances(frame, graph, session)
        widgets.button_row(frame, buttons, self._actions.buttons())
        return previewed

    def _draw_news(self, frame: Frame, rest: FRect) -> None:
        """Cut room for whatever most needs saying, if anything does."""
        session = self._session
        if session.outcome:
            card = cut_top(rest, cards.verdict_height(session), GAP)
            cards.draw_result(frame, card, session, session.outcome, self._actions.rematch())
        elif session.engine_failure:
            retry = Action("retry", _("Try again"), session.start)
            card = cut_top(rest, cards.NEWS_HEIGHT, GAP)
            cards.draw_warning(frame, card, session.engine_failure, retry)
        elif session.phase is Phase.COUNTING:
            cards.draw_count(frame, cut_top(rest, cards.verdict_height(session), GAP), session)
        elif self._has_computer and not is_compiled():
            cards.draw_warning(frame, cut_top(rest, 56, GAP), wording.slow_engine())

    def _draw_tabs(self, frame: Frame, card: FRect) -> Candidate | None:
        def choose(tab: str) -> None:
            self._tab = tab

        frame.box(card, theme.CARD)
        rest = card.inflate(-2 * theme.PADDING, -24).move(0, -2)
        heading = cut_top(rest, 32, 12)
        labels = {"thinking": _("Thinking")} if self._has_computer else {}
        labels["moves"] = _("Moves")
        heading.move_ip(-10, 0)  # The first tab's label lines up with the text below it.
        widgets.tabs(frame, heading, labels, self._tab, choose)
        if self._tab == "moves":
            draw_moves(frame, rest, self._session.position)
            return None
        label = search_label(self._session)
        frame.text(label, heading.move(10, 0), theme.SMALL, theme.SECONDARY, "midright")
        return draw_thinking(frame, rest, self._session.search)

    def _announce(self) -> None:
        """Sound what has happened since last time, and say aloud a pass, which leaves no stone."""
        host, session = self._host, self._session
        (before, outcome), after = self._announced, session.position
        self._announced = (after, session.outcome)
        if len(after.moves) > len(before.moves):
            colour, point = after.moves[-1]
            if point is not None:
                captured = len(after.stones) <= len(before.stones)
                host.speaker.play(Cue.CAPTURE if captured else Cue.STONE)
            else:
                host.speaker.play(Cue.PASS)
                host.notify(_("Black passes.") if colour is Colour.BLACK else _("White passes."))
        if session.outcome and not outcome:
            host.speaker.play(Cue.RESULT)


def _lay_out(bounds: FRect) -> tuple[FRect, FRect, FRect]:
    """The top bar, the board and the panel. The board is as large as the panel allows."""
    width, height = bounds.width - 3 * _MARGIN, bounds.height - _BAR_HEIGHT - _MARGIN
    narrowest, widest = _PANEL_WIDTHS
    side = min(height, width - narrowest)
    panel_width = min(width - side, widest)
    panel_height = max(side, min(height, _LEAST_PANEL_HEIGHT))
    page = centred(bounds, side + _MARGIN + panel_width, _BAR_HEIGHT + panel_height + _MARGIN)
    bar = cut_top(page, _BAR_HEIGHT).inflate(20, -22)
    cut_bottom(page, _MARGIN)
    board = centred(cut_left(page, side, _MARGIN), side, side)
    return bar, board, page
