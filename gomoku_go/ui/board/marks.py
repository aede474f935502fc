"""What is said on the board itself: candidates, lines of play, the count, the winning row."""

from collections.abc import Mapping, Sequence

from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.ui import wording
from gomoku_go.ui.board.painter import STONE_INK, BoardPainter
from gomoku_go.ui.toolkit import theme

SHOWN_CANDIDATES = 40
NUMBERED_CANDIDATES = 5
_ROOM_FOR_TWO_LINES = 38  # Pixels between lines.
_PALE = theme.ACCENT.towards(theme.WHITE, 0.68)


def last_move(painter: BoardPainter, point: Point, colour: Colour) -> None:
    painter.disc(point, 0.42, STONE_INK[colour.opponent], rim=0.04)


def winning_line(painter: BoardPainter, line: Sequence[Point], share: float = 1) -> None:
    painter.line(line[0], line[-1], share, 0.11, theme.ACCENT)
    for point in line[: 1 + int(share * (len(line) - 1))]:
        painter.disc(point, 0.36, theme.ACCENT)


def territory(painter: BoardPainter, owners: Mapping[Point, Colour]) -> None:
    for point, colour in owners.items():
        painter.square(point, 0.3, STONE_INK[colour])


def candidates(painter: BoardPainter, ranked: Sequence[Candidate]) -> None:
    """Numbers on the first few, a ring on the best, and dots sized by visits for the others."""
    most = max(1, *(candidate.visits for candidate in ranked))
    for rank, candidate in enumerate(ranked[:SHOWN_CANDIDATES]):
        if (point := candidate.point) is None:
            continue
        weight = round((candidate.visits / most) ** 0.5, 1)
        if rank >= NUMBERED_CANDIDATES:
            painter.disc(point, 0.13 + 0.35 * weight, _PALE)
            continue
        painter.disc(point, 0.92, _PALE.towards(theme.ACCENT, 1 if rank == 0 else 0.2 + weight / 2))
        if rank == 0:
            painter.disc(point, 1.0, theme.WHITE, rim=0.055)
        _figures(painter, point, candidate)


def preview(painter: BoardPainter, position: Position, line: Sequence[Point | None]) -> None:
    """The board as it would be after `line`, with the new stones numbered."""
    numbers: dict[Point, int] = {}
    for number, point in enumerate(line, 1):
        # A line follows shared records, so it can run into a move that superko forbids here.
        if position.refusal(point):
            break
        position = position.play(point)
        if point is not None:
            numbers[point] = number
    painter.board(position.stones)
    for point, number in numbers.items():
        if colour := position.stones.get(point):
            painter.label(point, str(number), 0.42, STONE_INK[colour.opponent])
            if number == 1:
                painter.disc(point, 1.0, theme.ACCENT, rim=0.07)


def _figures(painter: BoardPainter, point: Point, candidate: Candidate) -> None:
    win_rate, ink = wording.percent(candidate.win_rate), theme.BACKGROUND
    if painter.geometry.pitch < _ROOM_FOR_TWO_LINES:
        painter.label(point, win_rate.removesuffix("%"), 0.42, ink, weight="Bold")
        return
    size = 0.24 if painter.geometry.rules.size <= 11 else 0.3
    painter.label(point, win_rate, size, ink, -0.12, "Bold")
    painter.label(point, wording.compact(candidate.visits), size * 0.82, ink, 0.17, "Medium")
