"""What the review and the editor share: the layout of a game, and its top bar."""

from collections.abc import Sequence

from pygame import FRect

from gomoku_go.ui.game.layout import lay_out
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import cut_left, cut_right
from gomoku_go.ui.toolkit.widgets import Action

_TITLE = theme.Style(16, "SemiBold")


def draw_page(
    frame: Frame, back: Action, title: str, details: str, links: Sequence[Action]
) -> tuple[FRect, FRect]:
    """Draw the bar, and return the places of the board and the panel."""
    rest, board, panel = lay_out(frame.bounds)
    widgets.link(frame, cut_left(rest, widgets.link_width(frame, back.label), 24), back)
    widths = [widgets.link_width(frame, link.label) + 6 for link in links]
    corner = cut_right(rest, sum(widths), theme.GAP)
    for link, width in zip(links, widths, strict=True):
        widgets.link(frame, cut_left(corner, width), link)
    frame.text(title, cut_left(rest, frame.width(title, _TITLE), 14), _TITLE)
    frame.text(details, rest, theme.SMALL, theme.SECONDARY)
    return board, panel
