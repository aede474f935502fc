"""How everything that lies over the stones looks."""

from pygame.typing import Point as Spot

from gomoku_go.games.vocabulary import Point
from gomoku_go.records.tree import Shape
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board.candidates import draw_candidates
from gomoku_go.ui.board.painter import PLAQUE, STONE_INK, BoardPainter
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.toolkit import Canvas, Ink, icons, theme

HINT_SIGN = "★"
THREAT_SIGN = "!"
TICK = "✓"

_DEEP_ACCENT = theme.ACCENT.towards(theme.BLACK, 0.2)  # The accent itself is faint on wood.
_THREAT = Ink(0xD8, 0x4A, 0x08)  # So is the panel's amber.

_CROSSES = {
    Mark.FORBIDDEN: Ink(0x8E, 0x1B, 0x12),
    Mark.ILLEGAL: theme.WARNING,
    Mark.DYING: _THREAT,
}
_OUTLINES: dict[str, icons.Outline] = {Shape.TRIANGLE: icons.TRIANGLE, Shape.SQUARE: icons.SQUARE}
_DISCS: dict[Mark, list[tuple[float, Ink, float]]] = {  # Size, ink, and the rim of a ring.
    Mark.NEIGHBOR: [(0.26, Ink(0x1C, 0x5A, 0x8A), 0)],
    Mark.ALLOWED: [(0.32, _DEEP_ACCENT, 0)],
    Mark.UNCLAIMED: [(0.26, _THREAT, 0.06)],
    Mark.NUMBERED: [(1.0, theme.ACCENT, 0.07)],
    Mark.SEARCH_PATH: [(1.04, theme.WARNING.towards(theme.BLACK, 0.25), 0.11)],
    Mark.SUBJECT: [(1.0, _DEEP_ACCENT, 0.07)],
    Mark.FOUND: [(0.5, _DEEP_ACCENT, 0)],
    Mark.THREATENED: [(1.02, _THREAT, 0.09)],
    Mark.THREAT: [(0.62, _THREAT, 0)],
    Mark.HINT: [(0.96, theme.ACCENT, 0), (1.04, theme.WHITE, 0.055)],
    Mark.POINTED_STONE: [(1.0, theme.ACCENT, 0.06)],
    Mark.POINTED_POINT: [(0.62, theme.ACCENT, 0.06)],
}
_SIGNS = {
    Mark.FOUND: (TICK, 0.3, theme.WHITE),
    Mark.THREAT: (THREAT_SIGN, 0.46, theme.WHITE),
    Mark.HINT: (HINT_SIGN, 0.5, theme.BACKGROUND),
}
_VERDICTS = {
    Mark.SLIP: (icons.DOWNWARD_TRIANGLE, Ink(0x8F, 0xB8, 0xE8)),
    Mark.MISTAKE: (icons.TRIANGLE, theme.WARNING),
    Mark.BLUNDER: (icons.DIAMOND, Ink(0xF2, 0x76, 0x4B)),
    Mark.MISSED_WIN: (icons.SQUARE, Ink(0xD9, 0x8C, 0xE0)),
}


def draw_marks(painter: BoardPainter, state: BoardState, line_drawn: float = 1) -> None:
    """`line_drawn` is how far the animation of a winning line has come."""
    for point, colour in state.absent.items():
        painter.stone(point, colour, 0.4)
    for point, colour in state.gains.items():
        if state.stones.get(point) is not colour and point not in state.numbers:
            painter.square(point, 0.5, _THREAT)
            painter.square(point, 0.34, STONE_INK[colour])
    for point, colour in state.territory.items():
        painter.square(point, 0.3, STONE_INK[colour])
    _draw_last_move(painter, state, line_drawn)
    for point, number in state.numbers.items():
        size = 0.42 if number < 100 else 0.36
        painter.label(point, str(number), size, STONE_INK[state.stones[point].opponent])
    _draw_labels(painter, state)
    _draw_losses(painter, state)
    for mark in Mark:
        for point in state.marked(mark) - (state.numbers.keys() if mark is Mark.DYING else set()):
            _draw_mark(painter, point, mark)
    draw_candidates(painter, state)
    if state.captured_moves:
        painter.footnote(captured_note(state))
    if state.ghost and state.ghost.point:
        painter.stone(state.ghost.point, state.ghost.colour, 0.5)
    if state.pending and (pending := state.pending.point):
        painter.stone(pending, state.pending.colour, 0.75)
        painter.disc(pending, 1.04, theme.ACCENT, rim=0.07)
        painter.label(pending, TICK, 0.5, STONE_INK[state.pending.colour.opponent])


def captured_note(state: BoardState) -> str:
    """As under a diagram in a book, such as "1 at 5", or by its point if nothing took its place."""
    places = (
        _("{move} at {place}").format(
            move=number, place=state.numbers.get(point) or wording.point_name(point, state.rules)
        )
        for number, point in state.captured_moves.items()
    )
    return _("Captured: {moves}").format(moves=wording.joined(*places))


def draw_verdict(canvas: Canvas, centre: Spot, size: float, mark: Mark) -> None:
    """The sign of a bad move. Its dark edge shows it on a white stone and on a graph's curve."""
    outline, ink = _VERDICTS[mark]
    icons.draw_icon(canvas, centre, size * 1.3, outline, theme.BACKGROUND)
    icons.draw_icon(canvas, centre, size, outline, ink)


def _draw_last_move(painter: BoardPainter, state: BoardState, line_drawn: float) -> None:
    """By the line that it won with, or else by a ring, unless something else is on that stone."""
    line, last = state.winning_line, state.last_move
    reached = line[: 1 + int(line_drawn * (len(line) - 1))]
    if line and state.numbers:  # A line through the stones would hide their numbers.
        for point in reached:
            painter.disc(point, 1.04, theme.ACCENT, rim=0.12)
    elif line:
        painter.line(line[0], line[-1], line_drawn, 0.11, theme.ACCENT)
        for point in reached:
            painter.disc(point, 0.36, theme.ACCENT)
    elif last and last in state.stones:
        covers = (state.numbers, state.labels, *map(state.marked, _VERDICTS))
        if not any(last in points for points in covers):
            painter.disc(last, 0.42, STONE_INK[state.stones[last].opponent], rim=0.04)


def _draw_labels(painter: BoardPainter, state: BoardState) -> None:
    size = 0.44 if all(len(label) < 3 for label in state.labels.values()) else 0.32
    for point, label in state.labels.items():
        stone = state.stones.get(point)
        if stone is None:
            painter.square(point, 0.74, PLAQUE)
        ink = STONE_INK[stone.opponent] if stone else theme.LETTERING
        if label in _OUTLINES:
            painter.outline(point, 0.56, _OUTLINES[label], ink)
        elif label == Shape.CIRCLE:
            painter.disc(point, 0.58, ink, rim=0.06)
        elif label == Shape.CROSS:
            painter.cross(point, 0.48, ink, 0.07)
        else:
            painter.label(point, label, size, ink)


def _draw_losses(painter: BoardPainter, state: BoardState) -> None:
    """They may cover the board, so they are quiet, and leave the eye to the moves that hold."""
    size = max(0.28, theme.SMALL.size / painter.pitch)
    for point, moves in state.losses.items():
        painter.square(point, 0.74, PLAQUE)
        painter.label(point, _("L·{moves}").format(moves=moves), size, theme.GRID, weight="Medium")


def _draw_mark(painter: BoardPainter, point: Point, mark: Mark) -> None:
    for size, ink, rim in _DISCS.get(mark, ()):
        painter.disc(point, size, ink, rim)
    if mark in _SIGNS:
        painter.label(point, *_SIGNS[mark], weight="Bold")
    if mark in _CROSSES:
        painter.cross(point, 0.48, _CROSSES[mark], 0.11)
    if mark in _VERDICTS:
        draw_verdict(painter.canvas, painter.spot_of(point), 0.56 * painter.pitch, mark)
