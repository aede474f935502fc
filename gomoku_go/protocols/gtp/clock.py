"""A player's clock under GTP's time settings, and how much of it one move may take."""

from dataclasses import dataclass

from gomoku_go.games.position import Position
from gomoku_go.protocols.gtp import wire

_MOVES_AN_EMPTY_POINT = 0.4  # Of ours: the opponent fills as many, and the rest is territory.
_FEWEST_MOVES_TO_GO = 15
_RESERVE = 1.0  # Seconds of sudden death kept for the moves that a long game plays at once.
_LEAST_MARGIN, _MARGIN_SHARE, _MOST_MARGIN = 0.1, 0.1, 2.0


@dataclass(frozen=True)
class TimeSettings:
    """In seconds: `main`, then `period` for each `stones` moves. With no period, sudden death."""

    main: float
    period: float = 0
    stones: int = 0
    japanese: bool = False
    """Whether each move gets a whole period, so that `time_left` counts periods, not stones."""


def read_settings(main: str, period: str = "0", stones: str = "0") -> TimeSettings | None:
    """None is no limit."""
    settings = TimeSettings(_read_seconds(main), _read_seconds(period), wire.read_count(stones))
    return settings if (settings.stones if settings.period else settings.main) else None


def read_kgs_settings(system: str, *values: str) -> TimeSettings | None:
    match system.lower(), values:
        case "none", ():
            return None
        case ("absolute", (_,)) | ("canadian", (_, _, _)):
            return read_settings(*values)
        case "byoyomi", (main, period, periods):
            if wire.read_count(periods) and (seconds := _read_seconds(period)):
                return TimeSettings(_read_seconds(main), seconds, 1, japanese=True)
            return read_settings(main)
    raise wire.syntax_error(" ".join([system, *values]), "a time system with its values")


def _read_seconds(text: str) -> float:
    if (seconds := wire.read_number(text)) < 0:
        raise wire.syntax_error(text, "a length of time")
    return seconds


class Clock:
    """It runs by itself between the controller's corrections, which may never come."""

    def __init__(self, settings: TimeSettings) -> None:
        self._settings = settings
        self._left, self._stones = 0.0, 0
        self.correct(settings.main, 0)

    def correct(self, left: float, stones: int) -> None:
        """As `time_left` has it: no stones means main time."""
        settings = self._settings
        if left <= 0 and not stones and settings.period:
            left, stones = settings.period, settings.stones
        self._left = max(left, 0)
        self._stones = min(stones, 1) if settings.japanese else stones

    def spend(self, seconds: float) -> None:
        settings = self._settings
        self._left -= seconds
        if not self._stones and self._left <= 0 and settings.period:
            self._left += settings.period
            self._stones = settings.stones
        if self._stones == 1 and settings.period:
            self._left, self._stones = settings.period, settings.stones
        elif self._stones > 1:
            self._stones -= 1

    def allowance(self, position: Position) -> float:
        """The seconds for this move, with a margin for the network and a busy machine."""
        settings = self._settings
        if self._stones:
            return _with_margin(self._left / self._stones)
        empty = position.rules.size**2 - len(position.stones)
        moves_to_go = max(empty * _MOVES_AN_EMPTY_POINT, _FEWEST_MOVES_TO_GO)
        if settings.period:
            return self._left / moves_to_go + _with_margin(settings.period / settings.stones)
        return max(self._left - _RESERVE, 0) / moves_to_go


def _with_margin(seconds: float) -> float:
    return max(seconds - min(_LEAST_MARGIN + seconds * _MARGIN_SHARE, _MOST_MARGIN), 0)
