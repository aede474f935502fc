"""A person's offer of a draw, and the computer's answer."""

from collections.abc import Callable

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process.jobs import Job, JobRunner, think
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game
from gomoku_go.records.tree import Node
from gomoku_go.session.referee import Referee

_FEWEST_MOVES = 20  # Before that the game has not been played.
_LONG_GAME = 50
_JUDGE = EngineOptions(playouts=10_000)
_CLEARLY = 0.1


class DrawOffer:
    def __init__(self, referee: Referee, jobs: JobRunner, on_agreed: Callable[[], None]) -> None:
        self.is_pending = False
        self._referee = referee
        self._jobs = jobs
        self._on_agreed = on_agreed
        self._made_at: Node | None = None

    @property
    def can_be_made(self) -> bool:
        """Once a turn. Go has its count for that."""
        referee = self._referee
        is_free = not (self._jobs.busy or referee.step or self._made_at is referee.cursor.node)
        return referee.tree.rules.game is Game.GOMOKU and referee.awaits_person and is_free

    @property
    def is_declined(self) -> bool:
        is_answered = not (self.is_pending or self._jobs.failure or self._referee.outcome)
        return self._made_at is self._referee.cursor.node and is_answered

    def make(self) -> None:
        """Two people have agreed it between them."""
        if self.can_be_made:
            self._jobs.start(self._answer())

    def withdraw(self) -> None:
        """If it has had no answer yet."""
        if self.is_pending:
            self._made_at, self.is_pending = None, False

    def _answer(self) -> Job[None]:
        referee = self._referee
        self._made_at, self.is_pending = referee.cursor.node, True
        if len(referee.tree.people) == 2 or (yield from _accepts(referee.position)):
            self.withdraw()
            referee.agree_draw()
            self._on_agreed()
        self.is_pending = False


def _accepts(position: Position) -> Job[bool]:
    """From the side to move. It does when it stands worse, or is no better after a long game."""
    if len(position.moves) < _FEWEST_MOVES:
        return False
    decision = yield from think(position, _JUDGE)
    lead = 0.5 - decision.snapshot.candidates[0].win_rate
    return lead < (_CLEARLY if len(position.moves) >= _LONG_GAME else -_CLEARLY)
