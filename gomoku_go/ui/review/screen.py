"""The review screen: a board on the left, and on the right a column of cards."""

from functools import partial

from pygame import FRect

from gomoku_go.games.vocabulary import IllegalMoveError, Point
from gomoku_go.records.tree import Node, Record
from gomoku_go.session.review.copies import copied
from gomoku_go.session.review.cursor import Cursor
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board.painter import BoardPainter
from gomoku_go.ui.game.moves import draw_moves
from gomoku_go.ui.host import Host, Screen
from gomoku_go.ui.review.page import draw_page
from gomoku_go.ui.review.picker import PointPicker
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import cut_bottom
from gomoku_go.ui.toolkit.widgets import Action


class ReviewScreen(Screen):
    def __init__(self, host: Host, record: Record, node: Node | None = None) -> None:
        """Show a copy of `record` at `node`, or at the end of its main line."""
        self._host = host
        self._game = host.session if host.session and host.session.record is record else None
        self._cursor = Cursor(*copied(record, node or record.last_node()))
        self._picker = PointPicker(self._play, shares_arrows=True)

    @property
    def record(self) -> Record:
        """The copy, with the player's variations and comments."""
        return self._cursor.record

    @property
    def revision(self) -> int:
        """0 until the player changes `record`, and larger after each change."""
        return self._cursor.revision

    def scroll(self, notches: int) -> None:
        self._cursor.step(-notches)

    def draw(self, frame: Frame) -> FRect:
        host, cursor, rules = self._host, self._cursor, self.record.rules
        leave = partial(host.show_game, self._game) if self._game else host.go_home
        back = Action("back", "‹  " + _("Back"), leave, shortcuts=("escape",))
        board, rest = draw_page(frame, back, _("Review"), wording.game_title(rules), [])
        painter = BoardPainter(frame, board, rules)
        self._picker.offer(frame, board, painter)
        painter.board(cursor.position.stones)
        self._picker.draw_focus(frame, board, painter)
        steps = [
            Action("previous", "‹", partial(cursor.step, -1), shortcuts=("left",)),
            Action("next", "›", partial(cursor.step, 1), shortcuts=("right",)),
        ]
        widgets.button_row(frame, cut_bottom(rest, widgets.BUTTON_HEIGHT, theme.GAP), steps)
        draw_moves(frame, rest, cursor.position)
        return board

    def _play(self, point: Point) -> None:
        try:
            self._cursor.play(point)
        except IllegalMoveError as error:
            self._host.notify(str(error), warning=True)
