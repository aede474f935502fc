"""The graph of winning chances over the game."""

from pygame import FRect

from gomoku_go.games.vocabulary import Colour
from gomoku_go.session.game import GameSession
from gomoku_go.session.search import ForcedWin
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import cut_right, cut_top

_MOVES_PER_PAGE = 20  # The axis grows in steps, so that the curve seldom shifts.
_FILL = theme.RAISED.towards(theme.SECONDARY, 0.12)


def draw_chances(frame: Frame, rect: FRect, session: GameSession) -> None:
    frame.box(rect, theme.CARD)
    rest = rect.inflate(-2 * theme.PADDING, -24)
    heading = cut_top(rest, 24, 8)
    plot = cut_top(rest, rest.height - 4)
    frame.box(plot, theme.BACKGROUND, 6)
    tip = _(
        "The engine's estimate at each of its turns: the higher the line, the better for Black."
    )
    widgets.explain(frame, "chances", plot, tip)
    chances = sorted(session.chances.items())
    if forced_win := session.forced_win:
        words = _announcement(forced_win)
        frame.text(words, cut_right(heading, 220), theme.STRONG, theme.ACCENT, "midright")
    elif chances:
        black = round(chances[-1][1], 2)
        for colour, share in ((Colour.WHITE, 1 - black), (Colour.BLACK, black)):
            words = f"{wording.colour_name(colour)} {wording.percent(share)}"
            frame.text(words, cut_right(heading, 86), theme.SMALL, theme.SECONDARY, "midright")
    frame.text(_("Winning chances"), heading, theme.STRONG)
    _draw_curve(frame, plot.inflate(-12, -12), chances)


def _announcement(win: ForcedWin) -> str:
    text = ngettext(
        "{colour} wins in {moves} more move", "{colour} wins in {moves} more moves", win.moves
    )
    return text.format(colour=wording.colour_name(win.winner), moves=win.moves)


def _draw_curve(frame: Frame, area: FRect, chances: list[tuple[int, float]]) -> None:
    first, last = (chances[0][0], chances[-1][0]) if chances else (0, 0)
    span = ((last - first) // _MOVES_PER_PAGE + 1) * _MOVES_PER_PAGE
    spots = [
        (area.left + area.width * (number - first) / span, area.bottom - area.height * share)
        for number, share in chances
    ]
    if len(spots) > 1:
        frame.polygon([*spots, (spots[-1][0], area.bottom), (spots[0][0], area.bottom)], _FILL)
    frame.box(FRect(area.left, area.centery, area.width, 1.2), theme.DISABLED, 0)
    frame.stroke(spots, theme.TEXT, 2)
    if spots:
        frame.disc(spots[-1], 9, theme.ACCENT)
