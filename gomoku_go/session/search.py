"""One of the engine's searches, as a game shows it."""

from dataclasses import dataclass
from typing import NamedTuple

from gomoku_go.engine.snapshot import Candidate, Decision, Snapshot
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour


class ForcedWin(NamedTuple):
    winner: Colour
    moves: int
    """How many more of the winner's own moves it takes, at most."""


@dataclass(frozen=True)
class Search:
    position: Position
    snapshot: Snapshot
    decision: Decision | None = None
    """None until the search ends."""

    @property
    def choice(self) -> Candidate | None:
        """The best move so far, and in the end the one decided on.

        These can differ in Go, where the engine would rather finish a wall than fill in its
        own land. It may also resign or play a pass that it never tried, and then there is none.
        """
        candidates, decision = self.snapshot.candidates, self.decision
        if decision is None:
            return candidates[0]
        if decision.resigns:
            return None
        return next((each for each in candidates if each.point == decision.point), None)

    @property
    def ranked(self) -> list[Candidate]:
        """The candidates with the choice first: the one order of the board and the table."""
        choice = self.choice
        return sorted(self.snapshot.candidates, key=lambda candidate: candidate is not choice)

    def forced_win(self, *, played: bool) -> ForcedWin | None:
        """What is proved of the position, or of the one after the choice is `played`."""
        choice, mover = self.choice, self.snapshot.colour
        if choice and choice.wins_in:
            return ForcedWin(mover, choice.wins_in - played)
        # While the search runs, a move that it has yet to try may save the game.
        if choice and choice.loses_in and self.decision:
            return ForcedWin(mover.opponent, choice.loses_in)
        return None
