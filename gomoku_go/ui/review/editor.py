"""The screen on which a position is set up stone by stone."""

from functools import partial

from pygame import FRect

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Rules
from gomoku_go.session.review.arrangement import Arrangement
from gomoku_go.support.i18n import _
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.host import Host, Screen
from gomoku_go.ui.review.page import draw_page
from gomoku_go.ui.review.picker import PointPicker
from gomoku_go.ui.review.play_on import PlayOnDialog
from gomoku_go.ui.toolkit import widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import cut_bottom, cut_top
from gomoku_go.ui.toolkit.widgets import Action

_ROW_HEIGHT = 38


class PositionEditor(Screen):
    def __init__(
        self, host: Host, rules: Rules, position: Position | None = None, back: Screen | None = None
    ) -> None:
        """Esc leads to `back`, or else home."""
        self._host = host
        self._back = back
        self._history = [Arrangement.of(rules, position)]
        self._tool: Colour | None = Colour.BLACK
        self._picker = PointPicker(self._place)

    @property
    def arrangement(self) -> Arrangement:
        return self._history[-1]

    def draw(self, frame: Frame) -> FRect:
        host, now = self._host, self.arrangement
        leave = partial(host.show, self._back) if self._back else host.go_home
        back = Action("back", "‹  " + _("Back"), leave, shortcuts=("escape",))
        board, rest = draw_page(frame, back, _("Set up a position"), "", [])
        painter = BoardPainter(frame, board, now.rules)
        self._picker.offer(frame, board, painter)
        painter.board(now.stones)
        self._picker.draw_focus(frame, board, painter)
        tools = {Colour.BLACK: _("Black"), Colour.WHITE: _("White"), None: _("Erase")}
        widgets.choice(frame, cut_top(rest, 38, 12), "tool", tools, self._tool, self._take)
        ready = now.flaw is None
        actions = [
            Action("analyse", _("Analyse"), self._analyse, enabled=ready),
            Action("play on", _("Play"), self._play, enabled=ready),
        ]
        widgets.button_row(frame, cut_bottom(rest, widgets.BUTTON_HEIGHT), actions)
        return board

    def _take(self, tool: Colour | None) -> None:
        self._tool = tool

    def _place(self, point: Point) -> None:
        self._history.append(self.arrangement.with_stone(point, self._tool))

    def _analyse(self) -> None:
        from gomoku_go.ui.review.screen import ReviewScreen  # noqa: PLC0415 - each opens the other

        self._host.show(ReviewScreen(self._host, self.arrangement.record()))

    def _play(self) -> None:
        record = self.arrangement.record()
        self._host.show_dialog(PlayOnDialog(self._host, record, record.root))
