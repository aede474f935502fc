"""A turning point as an exercise: the player looks for a better move, and then sees why."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from gomoku_go.engine.process.jobs import Job
from gomoku_go.explain.comparison import Comparison, Continuation, compare
from gomoku_go.games.vocabulary import Game, Move, Point
from gomoku_go.records.analysis import Analysis, Chances
from gomoku_go.session.review import searching
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.mistakes import (
    Loss,
    TurningPoint,
    better_continuation,
    continuation,
    is_about_as_good,
)
from gomoku_go.session.review.story import Step, searched
from gomoku_go.support.i18n import current_language

_SEEN_AT_A_GLANCE = 6  # The winner's moves.
_MOST_PLAYOUTS = 100_000  # The analysis in a file may claim any effort.


class Stage(Enum):
    ASKING = auto()
    WEIGHING = auto()
    """The engine is searching the move that was tried."""
    REFUSED = auto()
    SOLVED = auto()
    REVEALED = auto()


class Attempt(NamedTuple):
    loss: Loss
    """Against the engine's better move."""
    continuation: Continuation


class Moment:
    """It keeps the verdict that it began with, however the story deepens meanwhile."""

    def __init__(self, step: Step, found: TurningPoint, playouts: int) -> None:
        self.step = step
        self.found = found
        self.position = found.search.position
        self.stage = Stage.ASKING
        self.tried: Move | None = None
        self.attempt: Attempt | None = None
        self.played = continuation(step.move.point, searched(step.node))
        self.best = better_continuation(found)
        self.shows_played = False
        """Once it is answered: whether the board shows the mistake's line, or the better one's."""
        self.is_hinted = False
        self.preview: LinePreview | None = None
        self._playouts = playouts
        self._comparisons: dict[object, Comparison] = {}

    @property
    def is_answered(self) -> bool:
        return self.stage in (Stage.SOLVED, Stage.REVEALED)

    @property
    def better(self) -> Continuation:
        """The player's own, if that was accepted."""
        is_own = self.attempt and self.stage is Stage.SOLVED
        return self.attempt.continuation if self.attempt and is_own else self.best

    @property
    def worse(self) -> Continuation:
        """The attempt while it stands refused, and else the move of the game."""
        is_own = self.attempt and self.stage is Stage.REFUSED
        return self.attempt.continuation if self.attempt and is_own else self.played

    @property
    def comparison(self) -> Comparison:
        """Kept, since a screen asks at every frame."""
        moves = self.worse.point, self.better.point, current_language()
        if moves not in self._comparisons:
            self._comparisons[moves] = compare(self.position, self.worse, self.better)
        return self._comparisons[moves]

    def try_move(self, point: Point | None) -> None:
        """Raises IllegalMoveError."""
        outcome = self.position.play(point).outcome
        self.tried, self.attempt, self.preview = Move(self.position.to_move, point), None, None
        if point == self.best.point:
            self._settle(self.found.could, self.best, is_good=True)
        elif point == self.played.point:
            self._settle(self.found.got, self.played, is_good=False)
        elif outcome:
            self._settle(Chances.at_end(outcome), Continuation((point,), wins_in=1))
        else:
            self.stage = Stage.WEIGHING

    def weigh(self) -> Job[None]:
        """The move that was tried gets as long a search as the better one had."""
        assert self.tried
        point = self.tried.point
        rival = self.found.search.alternatives.get(self.best.point)
        playouts = max(self._playouts, min(rival.effort, _MOST_PLAYOUTS) if rival else 0)
        after: Analysis = yield from searching.search(self.position.play(point), playouts)
        is_gomoku = self.position.rules.game is Game.GOMOKU  # A file may claim a forced win at Go.
        if is_gomoku and self.best.wins_in and not after.chances.forced_win:
            answer = yield from searching.find_defences(after.position, playouts)
            after = searching.with_defences(after, answer)
        self._settle(after.chances, continuation(point, after))

    def give_hint(self) -> None:
        self.is_hinted = True

    def try_again(self) -> None:
        self.stage, self.tried, self.attempt, self.preview = Stage.ASKING, None, None, None

    def reveal(self) -> None:
        self.stage, self.tried, self.attempt = Stage.REVEALED, None, None
        self.show(played=False)

    def show(self, *, played: bool) -> None:
        """A short forced line is shown whole. Any other is there to be stepped through."""
        self.shows_played = played
        shown = self.worse if played else self.better
        self.preview = LinePreview(self.position, shown.line)
        if not 0 < (shown.wins_in or shown.loses_in or 0) <= _SEEN_AT_A_GLANCE:
            self.preview.show(2 if played else 1)

    def _settle(self, got: Chances, line: Continuation, *, is_good: bool | None = None) -> None:
        assert self.tried
        loss = replace(self.found, move=self.tried, got=got)
        if is_good is None:
            is_good = is_about_as_good(loss, self.found)
        self.attempt = Attempt(loss, line)
        self.stage = Stage.SOLVED if is_good else Stage.REFUSED
        self.show(played=not is_good)
