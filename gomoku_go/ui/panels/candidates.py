"""A search in figures, as it runs: its depth and visits, its candidates and its best line."""

from collections.abc import Sequence

from gomoku_go.engine.snapshot import Candidate, Decision, Snapshot
from gomoku_go.games.vocabulary import Colour, Move, Point
from gomoku_go.records.analysis import Analysis
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording
from gomoku_go.ui.board.candidates import signed_lead
from gomoku_go.ui.board.state import LABELLED_CANDIDATES
from gomoku_go.ui.panels.move_list import CHIP_HEIGHT, draw_chip
from gomoku_go.ui.toolkit import Area, Control, Frame, theme, widgets

_ROW_HEIGHT = 28
_FIRST_COLUMN = 80
_LAST_COLUMN = 84
_LEAD_COLUMN = 60
# In less, the pool gives way to the moves; then the best line, and the figures.
_ROOM_FOR_POOL = 270
_ROOM_FOR_BEST_LINE = 230
_ROOM_FOR_FIGURES = 112
_CHIP_WIDTH = 62
_FIGURE_SHARES = (0.17, 0.36, 0.3, 0.17)  # Of the width: fixed cells, so that nothing jitters.
_VISITS_TO_TIME = 100  # With fewer, the speed says only how long the search took to start.


def draw_candidates(
    frame: Frame, rest: Area, search: Analysis, *, leads: bool = False, details: bool = True
) -> Sequence[Point | None]:
    """Draw them, and return the line that the player is pointing at.

    With `leads`, each move of Go also has the points by which it leaves the mover ahead.
    Without `details` there are only the depth, the visits and the moves.
    """
    has_pool = details and rest.height >= _ROOM_FOR_POOL
    has_reason = search.decision is not None and search.choice is None
    has_foot = (details or has_reason) and rest.height >= _ROOM_FOR_BEST_LINE
    line_area = rest.cut_bottom(58, 6) if has_foot else None
    if rest.height >= _ROOM_FOR_FIGURES:
        draw_figures(frame, rest, search.snapshot, details=details)
    if has_pool:
        _draw_pool(frame, rest.cut_top(24, 6), search.snapshot)
    pointed_at = _draw_table(frame, rest, search, leads=leads)
    if line_area and search.decision and search.choice is None:
        _draw_reason(frame, line_area, search.decision)
    elif line_area and _draw_best_line(frame, line_area, search):
        return search.ranked[0].line
    return pointed_at.line if pointed_at else ()


def draw_figures(frame: Frame, room: Area, snapshot: Snapshot, *, details: bool) -> None:
    """Cut their row off the top of `room`."""
    rect = room.cut_top(50, 8)
    figures = (
        ("depth", str(snapshot.depth), _("depth")),
        _visits_figure(snapshot),
        _work_figure(snapshot),
        ("shared", wording.percent(snapshot.shared), _("shared")),
    )
    widths, tips = [share * rect.width for share in _FIGURE_SHARES], explanations()
    for width, (name, value, label) in zip(
        widths, figures if details else figures[:2], strict=False
    ):
        cell = rect.cut_left(width)
        widgets.explain(frame, name, cell, tips[name])
        frame.text(value, cell.cut_top(32), theme.FIGURE)
        frame.caption(label, cell)


def _visits_figure(snapshot: Snapshot) -> tuple[str, str, str]:
    visits = f"{snapshot.visits:,}" if snapshot.visits < 1e5 else wording.compact(snapshot.visits)
    if kept := snapshot.kept_visits:
        return "kept", visits, _("visits, {count} kept").format(count=wording.compact(kept))
    return "visits", visits, ngettext("visit", "visits", snapshot.visits)


def _work_figure(snapshot: Snapshot) -> tuple[str, str, str]:
    """A win that is proved at once has no speed, since the threat search did all the work."""
    rate = speed(snapshot)
    if rate is None and snapshot.positions_read:
        return "read", wording.compact(snapshot.positions_read), _("positions read")
    return "speed", rate or "–", _("speed")


def _draw_pool(frame: Frame, rest: Area, snapshot: Snapshot) -> None:
    tip = _("How full the store of nodes is. When it fills, the least visited are dropped.")
    widgets.explain(frame, "pool", rest, tip)
    frame.caption(_("Node pool"), rest.cut_left(_FIRST_COLUMN))
    use = f"{snapshot.pool_use:.1%}"
    frame.caption(use, rest.cut_right(56), "midright")
    track = rest.centred(rest.width, 6)
    frame.box(track, theme.RAISED, 3)
    widgets.meter(frame, track, snapshot.pool_use, theme.SECONDARY, 3)


def _draw_table(frame: Frame, rest: Area, search: Analysis, *, leads: bool) -> Candidate | None:
    headings = rest.cut_top(26)
    rows = max(1, min(LABELLED_CANDIDATES, int(rest.height // _ROW_HEIGHT)))
    height = min(rest.height / rows, 36)
    candidates, choice = search.ranked[:rows], search.choice
    any_proved = any(candidate.proof for candidate in candidates)
    leads = leads and any(candidate.lead is not None for candidate in candidates)
    if leads:
        cell = headings.cut_right(_LEAD_COLUMN)
        frame.caption(_("Lead"), cell, "midright")
        tip = _("The points by which the side to move then expects to win, or with − to lose.")
        widgets.explain(frame, "heading:lead", cell, tip)
    _draw_headings(frame, headings, search.snapshot.colour, any_proved=any_proved)
    most = max(1, *(candidate.visits for candidate in candidates))
    pointed_at = None
    for rank, candidate in enumerate(candidates):
        row = rest.cut_top(height)
        state = frame.controls.add(Control(f"candidate:{rank}", row.inflate(16, 0)))
        if state.pointed_at:
            pointed_at = candidate
            frame.box(row.inflate(16, 0), theme.RAISED, 6)
        widgets.focus_ring(frame, row.inflate(8, -8), state, 2)
        name = wording.point_name(candidate.point, search.position.rules)
        frame.text(name, row.cut_left(_FIRST_COLUMN), theme.STRONG)
        is_known, lead = candidate.has_figures, candidate.lead
        if leads:
            points = signed_lead(lead) if is_known and lead is not None else "–"
            frame.text(points, row.cut_right(_LEAD_COLUMN), theme.LABEL, anchor="midright")
        prospect = wording.prospect(candidate) if is_known else "–"
        frame.text(prospect, row.cut_right(_LAST_COLUMN), theme.LABEL, anchor="midright")
        visits = wording.compact(candidate.visits)
        frame.caption(visits, row.cut_left(48))
        ink = theme.ACCENT if candidate is choice else theme.ACCENT.towards(theme.CARD, 0.52)
        widgets.meter(frame, row.centred(row.width, 16), candidate.visits / most, ink, 4)
    if choice and choice.wins_in and rest.height >= _ROW_HEIGHT:
        words = _("The win is proved, so the search stopped early.")
        frame.caption(words, rest.cut_top(height))
    return pointed_at


def _draw_headings(frame: Frame, rest: Area, mover: Colour, *, any_proved: bool) -> None:
    move, wins = rest.cut_left(_FIRST_COLUMN), rest.cut_right(96)
    frame.caption(_("Move"), move)
    frame.caption(_("Visits"), rest)
    label, meaning = (
        wording.wins(mover),
        _("The chances of the side to move, as the search judges them after each move."),
    )
    if any_proved:
        label = _("For Black") if mover is Colour.BLACK else _("For White")
        meaning = _("The win rate, or once it is proved, how many moves the winner needs at most.")
    frame.caption(label, wins, "midright")
    for name, rect, tip in (
        ("move", move, _("Point at a move to see on the board what the engine expects next.")),
        (
            "visits",
            rest,
            _("How many of the lines tried began with each move. Good moves draw more."),
        ),
        ("wins", wins, meaning),
    ):
        widgets.explain(frame, f"heading:{name}", rect, tip)


def _draw_reason(frame: Frame, rest: Area, decision: Decision) -> None:
    """Say why no move of the table is played. Their best line would pass for the engine's plan."""
    if decision.resigns:
        words = _("The engine resigns: it sees no way to catch up.")
    else:
        words = _("The engine passes: none of these moves gains anything.")
    frame.caption(words, rest)


def _draw_best_line(frame: Frame, rest: Area, search: Analysis) -> bool:
    """Draw it, and say whether it is pointed at."""
    tip = _("What the engine expects if both sides play their most visited moves.")
    state = frame.controls.add(Control("best line", rest, tip=tip))
    widgets.focus_ring(frame, rest, state)
    chips = rest.cut_bottom(CHIP_HEIGHT, 4)
    frame.caption(_("Best line"), rest)
    colour, cells = search.snapshot.colour, chips.columns(int(chips.width // _CHIP_WIDTH), 5)
    for cell, point in zip(cells, search.ranked[0].line, strict=False):
        draw_chip(frame, cell, Move(colour, point), search.position.rules)
        colour = colour.opponent
    return state.pointed_at


def speed(snapshot: Snapshot) -> str | None:
    if snapshot.visits - snapshot.kept_visits < _VISITS_TO_TIME:
        return None
    return _("{count}/s").format(count=wording.compact(snapshot.speed))


def explanations() -> dict[str, str]:
    depth = _("The most moves looked ahead, reading threats included and playouts not.")
    shared = _("How many of the moves tried led to a position already reached in another order.")
    return {
        "depth": depth,
        "visits": _("How many lines of play the search has tried from this position."),
        "kept": _("Lines tried from this position. The kept ones date from earlier moves."),
        "read": _("How many positions the search for forcing threats has looked at."),
        "speed": _("How many lines it tries in a second."),
        "shared": shared,
    }
