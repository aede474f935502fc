"""The bar across the top of a screen: the way back, a title, and links in the corner."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import cut_left, cut_right
from gomoku_go.ui.toolkit.widgets import Action


def way_back(label: str, go_back: Callable[[], object]) -> Action:
    return Action("back", f"‹  {label}", go_back, shortcuts=("escape",))


def draw_bar(
    frame: Frame,
    rest: FRect,
    back: Action,
    title: str,
    links: Sequence[Action],
    details: str = "",
    *,
    ink: theme.Ink = theme.SECONDARY,
) -> None:
    """The `details`, in `ink`, get the room that is left beside the title."""
    widgets.link(frame, cut_left(rest, widgets.link_width(frame, back.label), 24), back)
    widths = [widgets.link_width(frame, link.label) + 6 for link in links]
    corner = cut_right(rest, sum(widths), theme.GAP)
    for link, width in zip(links, widths, strict=True):
        widgets.link(frame, cut_left(corner, width), link)
    frame.text(title, cut_left(rest, frame.width(title, theme.SUBHEADING), 14), theme.SUBHEADING)
    frame.text(details, rest, theme.SMALL, ink)
