"""The home screen: one click starts a game."""

from functools import partial

from pygame import FRect

from gomoku_go.engine.core import is_compiled
from gomoku_go.games.vocabulary import Colour, Game
from gomoku_go.session.game import GameSession
from gomoku_go.session.setups import Mode, Seating, Setup
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.host import Host, Screen
from gomoku_go.ui.screens import exhibits
from gomoku_go.ui.screens.dialogs import KeyList
from gomoku_go.ui.screens.setup import SetupDialog, mode_name, mode_verb, start
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.controls import Control
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from gomoku_go.ui.toolkit.widgets import Action

_MENU_WIDTH = 480
_MENU_HEIGHT = 600
_GUTTER = 56
_LINE_HEIGHT = 20


class HomeScreen(Screen):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._selected = Mode.GOMOKU

    def draw(self, frame: Frame) -> FRect:
        bounds = frame.bounds
        side = min(bounds.height - 152, bounds.width - _MENU_WIDTH - _GUTTER - 96)
        page = centred(bounds, _MENU_WIDTH + _GUTTER + side, max(side, _MENU_HEIGHT)).move(0, -16)
        self._follow_pointer(frame)
        self._draw_menu(frame, cut_left(page, _MENU_WIDTH, _GUTTER))
        board = centred(page, side, side)
        exhibits.draw_exhibit(frame, board, self._selected)
        below = FRect(board.left, board.bottom + 14, side, 24)
        frame.text(exhibits.caption(self._selected), below, theme.BODY, theme.SECONDARY, "center")
        return board

    def _follow_pointer(self, frame: Frame) -> None:
        card = frame.controls.pointed_at.partition(":")[0]
        self._selected = next((mode for mode in Mode if mode == card), self._selected)

    def _draw_menu(self, frame: Frame, rest: FRect) -> None:
        host = self._host
        spare = rest.height - _MENU_HEIGHT
        frame.text(wording.program_name(), cut_top(rest, 64 + spare / 4), theme.TITLE)
        motto = _("Play an engine that shows you how it thinks.")
        frame.text(motto, cut_top(rest, 26, 30 + spare / 4), theme.LEAD, theme.SECONDARY)
        # Without a game to continue, the cards share the room of its row.
        card_height = (rest.height - widgets.BUTTON_HEIGHT - (80 if host.session else 12)) / 3
        for mode in Mode:
            self._draw_card(frame, cut_top(rest, card_height - theme.GAP, theme.GAP), mode)
        if host.session:
            self._draw_continue(frame, cut_top(rest, 56), host.session)
        row = cut_bottom(rest, widgets.BUTTON_HEIGHT)
        tip = _("Open an SGF file, or drop one on this window.")
        open_file = Action("open", _("Open…"), host.ask_to_open, tip, ("ctrl+o",))
        keys = Action("keys", _("Keys"), partial(host.show_dialog, KeyList(host)))
        widgets.button_row(frame, row, [open_file, keys])
        if not is_compiled():
            frame.paragraph(wording.slow_engine(), row.move(0, 46), theme.SMALL, theme.WARNING)

    def _draw_card(self, frame: Frame, rect: FRect, mode: Mode) -> None:
        host, selected = self._host, mode is self._selected
        begin = partial(start, host, mode)
        frame.controls.add(Control(f"{mode}:card", rect, begin, focusable=False))
        frame.box(rect, theme.CARD)
        if selected:
            frame.box(rect, theme.ACCENT, rim=2)
        rest = centred(rect, rect.width - 40, 72)
        exhibits.draw_emblem(frame, cut_left(rest, 72, 20), mode)
        action = Action(f"{mode}:start", mode_verb(mode), begin, primary=selected, default=selected)
        widgets.button(frame, centred(cut_right(rest, 80, 8), 80, 40), action)
        *lines, last = _summary(host.settings.setups[mode])
        rest = centred(rest, rest.width, 28 + _LINE_HEIGHT * (len(lines) + 1))
        frame.text(mode_name(mode), cut_top(rest, 28), theme.HEADING)
        for line in lines:
            frame.text(line, cut_top(rest, _LINE_HEIGHT), theme.SMALL, theme.SECONDARY)
        width = frame.width(last, theme.SMALL)
        frame.text(last, cut_left(rest, width, 4), theme.SMALL, theme.SECONDARY)
        dialog = SetupDialog(host, mode)
        change = Action(f"{mode}:change", _("Change"), partial(host.show_dialog, dialog))
        place = cut_left(rest, widgets.link_width(frame, change.label, theme.SMALL_LABEL))
        widgets.link(frame, place.inflate(0, 4), change, theme.ACCENT, theme.SMALL_LABEL)

    def _draw_continue(self, frame: Frame, rect: FRect, session: GameSession) -> None:
        label = _("Last game") if session.outcome else _("Continue")
        state = Action("continue", label, partial(self._host.show_game, session)).offer(frame, rect)
        frame.box(rect, widgets.shade(theme.CARD, state))
        widgets.focus_ring(frame, rect, state, theme.CARD_RADIUS)
        rest = rect.inflate(-40, 0)
        frame.text(label, cut_left(rest, frame.width(label, theme.NAME), 16), theme.NAME)
        frame.text("›", cut_right(rest, 16), theme.HEADING, theme.SECONDARY, "midright")
        frame.text(wording.standing(session), rest, ink=theme.SECONDARY)


def _summary(setup: Setup) -> list[str]:
    """A setup in short lines: who plays, then by what rule, on what board and how fast."""
    rules = setup.rules
    size, rule = wording.board_size(rules.size), wording.rule_name(rules.rule)
    time = _("{time} a move").format(time=wording.seconds(setup.seconds))
    if setup.seating is Seating.TWO_PEOPLE:
        time = ""
    if rules.game is Game.GO:
        return [_sides(setup), wording.rule_summary(rules), wording.joined(size, time)]
    return [_sides(setup), wording.joined(rule, size, time)]


def _sides(setup: Setup) -> str:
    if setup.seating is Seating.TWO_PEOPLE:
        return _("Two people at one board")
    if setup.seating is Seating.TWO_COMPUTERS:
        pairing = _("{black} against {white}").format(
            black=wording.algorithm_name(setup.black_algorithm),
            white=wording.algorithm_name(setup.white_algorithm),
        )
        return wording.joined(wording.game_name(setup.rules.game), pairing)
    black = setup.colour is Colour.BLACK
    return _("Black against the computer") if black else _("White against the computer")
