"""Small pieces that the Learn screens share."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from gomoku_go.support.i18n import _
from gomoku_go.ui.host import Host
from gomoku_go.ui.screens.preferences import PreferencesDialog
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import centred, columns, cut_left, cut_right
from gomoku_go.ui.toolkit.widgets import Action

TICK = "✓"
_TITLE = theme.Style(16, "SemiBold")


def draw_bar(
    frame: Frame, rest: FRect, host: Host, back: str, go_back: Callable[[], None], title: str
) -> FRect:
    """Returns the room that is left beside the title."""
    way_out = Action("back", "‹  " + back, go_back, shortcuts=("escape",))
    widgets.link(frame, cut_left(rest, widgets.link_width(frame, way_out.label), 24), way_out)
    settings = partial(host.show_dialog, PreferencesDialog(host))
    links = [
        Action("settings", _("Settings"), settings, shortcuts=("ctrl+,",)),
        Action("keys", _("Keys"), host.show_keys),
    ]
    corner = cut_right(rest, sum(widgets.link_width(frame, link.label) + 6 for link in links))
    for link in links:
        widgets.link(frame, cut_left(corner, widgets.link_width(frame, link.label) + 6), link)
    frame.text(title, cut_left(rest, frame.width(title, _TITLE), 14), _TITLE)
    return rest


def draw_badge(frame: Frame, rect: FRect, sign: str, *, filled: bool, ink: theme.Ink) -> None:
    """A sign in a disc or a ring as wide as `rect`."""
    frame.disc(rect.center, rect.width, ink, rim=0 if filled else 2)
    style = theme.Style(max(13, rect.width * 0.46), "Bold")
    frame.text(sign, rect, style, theme.BACKGROUND if filled else ink, "center")


def draw_pips(frame: Frame, rect: FRect, done: Sequence[bool]) -> None:
    """A bar in as many parts as there are steps."""
    for part, is_done in zip(
        columns(centred(rect, rect.width, 6), len(done), 4), done, strict=True
    ):
        frame.box(part, theme.ACCENT if is_done else theme.RAISED.towards(theme.WHITE, 0.1), 3)


def puzzle_title(moves: int) -> str:
    return _("Win in {moves} moves").format(moves=moves)


def grade(moves: int) -> str:
    return _("Easy") if moves <= 3 else _("Medium") if moves <= 5 else _("Hard")
