"""The moves that a person asks the engine for."""

from collections.abc import Callable
from dataclasses import dataclass

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process.jobs import Job, JobRunner, think
from gomoku_go.engine.snapshot import Decision
from gomoku_go.explain.reasons import explain
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point
from gomoku_go.records.analysis import Analysis
from gomoku_go.records.tree import Node
from gomoku_go.session.players import on_spare_cores
from gomoku_go.session.referee import Referee
from gomoku_go.support.i18n import _, ngettext

_FULL_STRENGTH = EngineOptions(seconds=2.0)  # Whoever the opponent is.
_HOPELESS = 0.03


@dataclass(frozen=True)
class Hint:
    """The move that the engine would play in a person's place."""

    position: Position
    decision: Decision

    @property
    def point(self) -> Point | None:
        return self.decision.point

    @property
    def reason(self) -> str | None:
        if self.point is None:
            return _("The engine sees nothing left to gain.")
        return explain(self.position, self.point, self._search.choice)

    @property
    def bad_news(self) -> str:
        """That the game is lost whatever is played, if it is."""
        best = self._search.ranked[0]
        if moves := best.loses_in:
            text = ngettext(
                "The game is lost: with best play your opponent wins in {moves} move.",
                "The game is lost: with best play your opponent wins in {moves} moves.",
                moves,
            )
            return text.format(moves=moves)
        if best.proof or best.win_rate >= _HOPELESS:
            return ""
        if best.lead is not None and best.lead <= -2:
            text = _("Against best play the game is lost, by about {points:.0f} points.")
            return text.format(points=-best.lead)
        return _("Against best play the game is almost certainly lost.")

    @property
    def _search(self) -> Analysis:
        return Analysis(self.position, self.decision.snapshot, self.decision)


class Hints:
    def __init__(self, referee: Referee, jobs: JobRunner, on_given: Callable[[], None]) -> None:
        self._referee = referee
        self._jobs = jobs
        self._on_given = on_given
        self._given: dict[Node, Hint] = {}

    @property
    def current(self) -> Hint | None:
        """The one that was given in the position on the board, if one was."""
        return self._given.get(self._referee.cursor.node) if self._referee.awaits_person else None

    @property
    def can_ask(self) -> bool:
        referee = self._referee
        return referee.awaits_person and not (self.current or self._jobs.busy or referee.step)

    def ask(self) -> None:
        if self.can_ask:
            self._jobs.start(self._find())

    def _find(self) -> Job[None]:
        node, position = self._referee.cursor.node, self._referee.position
        decision = yield from think(position, on_spare_cores(_FULL_STRENGTH))
        self._given[node] = Hint(position, decision)
        self._on_given()
