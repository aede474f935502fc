"""The score at Go: the engine's estimate, and the count as a sum for each side."""

from collections.abc import Set

from gomoku_go.games.go.counting import Count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Rule
from gomoku_go.records.analysis import Analysis
from gomoku_go.session.scores import Term, terms_of
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board.painter import stone_icon
from gomoku_go.ui.toolkit import Action, Area, Frame, theme, widgets

_HEADING_HEIGHT = 24
_ROW_HEIGHT = 28
SUMS_HEIGHT = _HEADING_HEIGHT + 2 * _ROW_HEIGHT
ESTIMATE_HEIGHT = 44
_FIGURES = theme.Style(15)


def draw_estimate(
    frame: Frame, card: Area, search: Analysis | None, switch: Action, *, on: bool
) -> None:
    """The expected score, beside the switch for ownership."""
    rest = frame.card(card, 8)
    place = rest.cut_right(widgets.switch_width(frame, switch.label), 8)
    tip = _("The result that the engine's last search expects, komi included.")
    widgets.explain(frame, "expected score", rest, tip)
    label = _("Expected score")
    frame.lead_in(label, rest, 10, theme.SMALL, theme.SECONDARY)
    if search is None or (black_lead := search.snapshot.black_lead) is None:
        frame.text("–", rest, theme.STRONG, theme.SECONDARY)
    else:
        if lead := round(black_lead, 1):
            leader = Colour.BLACK if lead > 0 else Colour.WHITE
            stone_icon(frame, rest.cut_left(16, 6).centred(16, 16), leader)
        frame.text(wording.lead(black_lead), rest, theme.STRONG)
    widgets.switch(frame, place, switch, on=on)


def draw_sums(frame: Frame, rest: Area, position: Position, dead: Set[Point], count: Count) -> None:
    sums = terms_of(position, dead, count)
    terms = list(sums[Colour.WHITE])
    _icon, *cells, last = _cells(rest.cut_top(_HEADING_HEIGHT), len(terms))
    for term, cell in zip(terms, cells, strict=True):
        name, meaning = _name_and_meaning(term, position.rules.rule)
        frame.caption(name, cell, "center")
        widgets.explain(
            frame, f"term:{term.name}", Area(cell.topleft, (cell.w, SUMS_HEIGHT)), meaning
        )
    frame.caption(_("Total"), last, "center")

    for side, total in ((Colour.BLACK, count.black), (Colour.WHITE, count.white)):
        icon, *cells, last = _cells(rest.cut_top(_ROW_HEIGHT), len(terms))
        stone_icon(frame, icon.centred(20, 20), side)
        for cell, points in zip(cells, sums[side].values(), strict=False):
            if cell is not cells[0]:
                _draw_sign(frame, cell, "−" if points < 0 else "+")
            frame.text(wording.points(abs(points)), cell, _FIGURES, anchor="center")
        _draw_sign(frame, last, "=")
        frame.text(wording.points(total), last, theme.NAME, anchor="center")


def _cells(row: Area, terms: int) -> list[Area]:
    """For the stone, for each term, and for the total."""
    return [row.cut_left(20, 4), *row.columns(terms + 1)]


def _draw_sign(frame: Frame, before: Area, sign: str) -> None:
    frame.text(sign, before.move(-before.width / 2, 0), _FIGURES, theme.SECONDARY, "center")


def _name_and_meaning(term: Term, rule: Rule) -> tuple[str, str]:
    territory = _("The points that a side surrounds, marked with its squares.")
    if rule is Rule.TERRITORY:
        territory = _("The points that a side surrounds, except the eyes of a group in seki.")
    return {
        Term.STONES: (_("Stones"), _("The living stones on the board.")),
        Term.TERRITORY: (_("Territory"), territory),
        Term.PRISONERS: (_("Prisoners"), _("The stones captured in play, and the dead ones.")),
        Term.KOMI: (_("Komi"), wording.komi_explanation()),
        Term.HANDICAP: (
            _("Handicap"),
            _("White gets a point for each handicap stone, since Black counts those stones."),
        ),
    }[term]
