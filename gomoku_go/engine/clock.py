"""A player's clock, and how much of it the engine may take for one move."""

from dataclasses import dataclass, replace
from typing import Self

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game

_GOMOKU_MOVES_TO_GO = 16  # Spending this share of the clock each move, it never runs out.
_MOVES_AN_EMPTY_POINT = 0.4  # Of ours: the opponent fills as many, and the rest is territory.
_FEWEST_MOVES_TO_GO = 15
# Seconds of sudden death kept for the moves that a long game plays at once.
_RESERVE = {Game.GOMOKU: 0.25, Game.GO: 1.0}
_LEAST_MARGIN, _MARGIN_SHARE, _MOST_MARGIN = 0.1, 0.1, 2.0


@dataclass(frozen=True)
class TimeControl:
    """In seconds: `main`, then `period` for each `stones` moves. With no period, sudden death."""

    main: float
    period: float = 0
    stones: int = 0
    periods: int = 0
    """In Japanese byo-yomi, how many there are. Overrunning one loses only that one."""
    increment: float = 0
    """Fischer's: added to the main time after each move."""

    @property
    def is_playable(self) -> bool:
        """Whether it gives any time, and its overtime is whole."""
        has_overtime = self.period > 0 and self.stones > 0
        has_none = not (self.period or self.stones or self.periods)
        is_sound = min(self.main, self.periods, self.increment) >= 0
        return is_sound and (has_overtime or (has_none and self.main > 0))

    @classmethod
    def byo_yomi(cls, main: float, periods: int, period: float) -> Self:
        return cls(main, period, 1, periods)


@dataclass(frozen=True)
class Clock:
    control: TimeControl
    left: float
    """Of the main time, or of the period."""
    stones: int = 0
    """How many moves the period still has to cover. In the main time, none."""
    periods: int = 0
    """Of Japanese byo-yomi, the running one included."""

    @classmethod
    def of(cls, control: TimeControl, left: float | None = None, overtime: int = 0) -> "Clock":
        """At the start, or as GTP and SGF report it. See `overtime`."""
        left = max(control.main if left is None else left, 0)
        if overtime and control.periods:
            return cls(control, left, 1, overtime)
        return cls(control, left, overtime, control.periods).after(0)

    @property
    def overtime(self) -> int:
        """The periods or the stones that are left; 0 in the main time, and when time is up."""
        return (self.periods or self.stones) if self.stones and self.left > 0 else 0

    @property
    def in_all(self) -> float:
        """How long this move may take before the game is lost."""
        has_period_to_come = self.control.period and not self.stones
        later = max(self.periods - 1, 0) + bool(has_period_to_come)
        return self.left + later * self.control.period

    def after(self, seconds: float) -> "Clock":
        """So long into a move."""
        control = self.control
        left, stones, periods = self.left - seconds, self.stones, self.periods
        if left <= 0 and control.period and not stones:
            left, stones = left + control.period, control.stones
        if left <= 0 and periods > 1:
            overrun = min(int(-left // control.period) + 1, periods - 1)
            left, periods = left + overrun * control.period, periods - overrun
        return Clock(control, left, stones, periods)

    def pressed(self) -> "Clock":
        """Once the move is made."""
        control = self.control
        if self.stones == 1 and control.period:
            return replace(self, left=control.period, stones=control.stones)
        if self.stones:
            return replace(self, stones=max(self.stones - 1, 1))
        return replace(self, left=self.left + control.increment)

    def allowance(self, position: Position) -> float:
        """The seconds for this move, with a margin for the network and a busy machine."""
        control = self.control
        if self.stones:
            return _with_margin(self.left / self.stones)
        if control.period:
            return self.left / _moves_to_go(position) + _with_margin(
                control.period / control.stones
            )
        spare = max(self.left - _RESERVE[position.rules.game], 0)
        return min(spare / _moves_to_go(position) + _with_margin(control.increment), spare / 2)


def _moves_to_go(position: Position) -> float:
    if position.rules.game is Game.GOMOKU:
        return _GOMOKU_MOVES_TO_GO
    empty = position.rules.size**2 - len(position.stones)
    return max(empty * _MOVES_AN_EMPTY_POINT, _FEWEST_MOVES_TO_GO)


def _with_margin(seconds: float) -> float:
    return max(seconds - min(_LEAST_MARGIN + seconds * _MARGIN_SHARE, _MOST_MARGIN), 0)
