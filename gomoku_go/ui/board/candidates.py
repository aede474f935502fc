"""How a search's candidates look on the board: as tags, since anything round is taken for a stone.

The best is bright, those about as good are deep blue, and bad ones are only outlined.
"""

from typing import NamedTuple

from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.vocabulary import Point
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board.painter import PLAQUE, BoardPainter
from gomoku_go.ui.board.state import BoardState
from gomoku_go.ui.toolkit import Ink, icons, theme

_ROOM_FOR_TWO_LINES = 42  # Design units between lines. With less, figures lose a line, not size.
_DEEP_BLUE = Ink(0x1C, 0x5A, 0x8A)
_DECIDED = 0.03  # This near to 0 or 1, a win rate no longer tells moves apart.
_CLEARLY_WORSE, _CLEARLY_FEWER_POINTS = 0.1, 3


class _Look(NamedTuple):
    face: Ink
    rim: Ink
    lettering: Ink


_BEST = _Look(theme.ACCENT, theme.WHITE, theme.BACKGROUND)
_GOOD = _Look(_DEEP_BLUE, _DEEP_BLUE, theme.WHITE)
_BAD = _Look(PLAQUE, theme.GRID, theme.LETTERING)
_BEST_OF_BAD = _BAD._replace(rim=_DEEP_BLUE)


def draw_candidates(painter: BoardPainter, state: BoardState) -> None:
    """The best is drawn last. One on a point with a label only frames it."""
    for rank, candidate in reversed([*enumerate(state.candidates)]):
        if (point := candidate.point) is None:
            continue
        is_leading = rank < state.labelled
        if point in state.labels:
            if is_leading:
                painter.square(point, 1, theme.ACCENT if point == state.best else _DEEP_BLUE, 0.07)
        elif is_leading and candidate.has_figures:
            _draw_tag(painter, point, candidate, _look(state, candidate))
        else:
            _draw_diamond(painter, state, point, candidate.visits)


def _look(state: BoardState, candidate: Candidate) -> _Look:
    best = next((each for each in state.candidates if each.point == state.best), candidate)
    is_lost = candidate.loses_in or (candidate.win_rate < _DECIDED and candidate.lead is None)
    if candidate.point == state.best:
        return _BEST_OF_BAD if is_lost else _BEST
    points = 0 if best.lead is None or candidate.lead is None else best.lead - candidate.lead
    is_worse = best.win_rate - candidate.win_rate > _CLEARLY_WORSE or points > _CLEARLY_FEWER_POINTS
    return _BAD if is_lost or is_worse else _GOOD


def _draw_diamond(painter: BoardPainter, state: BoardState, point: Point, visits: int) -> None:
    """It grows with the visits, in tenths so that few sizes have to be made."""
    most = max(1, *(each.visits for each in state.candidates))
    size = 0.26 + 0.3 * round((visits / most) ** 0.5, 1)
    if point == state.best:
        painter.icon(point, size + 0.14, icons.DIAMOND, theme.WHITE)
    painter.icon(point, size, icons.DIAMOND, theme.ACCENT if point == state.best else _DEEP_BLUE)


def _draw_tag(painter: BoardPainter, point: Point, candidate: Candidate, look: _Look) -> None:
    least, ink = theme.SMALL.size / painter.pitch, look.lettering
    if painter.pitch < _ROOM_FOR_TWO_LINES:
        words, size = _in_brief(candidate), min(least, 0.42)
        width = max(1, painter.width_of(words, size) + 0.14)
        painter.tag(point, width, 0.7, look.face, look.rim)
        painter.label(point, words, size, ink)
        return
    size = max(least, 0.22)
    upper, lower = _in_brief(candidate), wording.compact(candidate.visits, digits=2)
    if candidate.proof:
        upper, _space, lower = wording.prospect(candidate).partition(" ")
    width = max(0.96, painter.width_of(upper, size) + 0.18)
    painter.tag(point, width, 2.5 * size + 0.08, look.face, look.rim)
    painter.label(point, upper, size, ink, -0.54 * size, "Bold")
    painter.label(point, lower, max(least, 0.18), ink, 0.58 * size, "Medium")


def _in_brief(candidate: Candidate) -> str:
    """Never a bare number, which would pass for a move's. Decided Go is told in points."""
    if candidate.wins_in:
        return _("W·{moves}").format(moves=candidate.wins_in)
    if candidate.loses_in:
        return _("L·{moves}").format(moves=candidate.loses_in)
    if candidate.lead is not None and not _DECIDED <= candidate.win_rate <= 1 - _DECIDED:
        return signed_lead(candidate.lead, decimals=int(abs(candidate.lead) < 9.95))
    return wording.percent(candidate.win_rate)


def signed_lead(lead: float, decimals: int = 1) -> str:
    """Points ahead or behind.

    >>> signed_lead(3.26), signed_lead(-12.4, decimals=0), signed_lead(-0.01)
    ('+3.3', '−12', '+0.0')
    """
    return f"{lead:+z.{decimals}f}".replace("-", "−")
