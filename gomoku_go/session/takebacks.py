"""Where an undo leads in a game, and what a redo brings back."""

from gomoku_go.games.vocabulary import Ending, Outcome
from gomoku_go.records.tree import Node
from gomoku_go.session.opening_steps import actor_of, step_at
from gomoku_go.session.referee import Referee


class Takebacks:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._undone: list[tuple[Node, Outcome | None]] = []

    @property
    def can_undo(self) -> bool:
        return self._target() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Node | None:
        """A person's last turn, or between computers the last move, to which the game should go."""
        if target := self._target():
            self._undone.append((self._referee.cursor.node, self._referee.outcome))
        return target

    def redo(self) -> tuple[Node, Outcome | None] | None:
        """Where the game stood before the last undo, the computer's reply included."""
        return self._undone.pop() if self._undone else None

    def forget(self) -> None:
        self._undone.clear()

    def _target(self) -> Node | None:
        tree, here = self._referee.tree, self._referee.cursor.node
        if self._undoes_only_the_result():
            return here
        for node in here.way_back():
            if node.parent is None or (node.imposed and tree.people):
                break
            # The rule no longer holds in a variation, so a finished game's opening stands.
            if tree.result and step_at(tree, node.parent):
                break
            seat = actor_of(tree, node)
            if seat and (seat.is_human or not tree.people):
                return node.parent
        return None

    def _undoes_only_the_result(self) -> bool:
        """After a count, in which a dead stone may have been missed, or a person's giving up."""
        people = self._referee.tree.people
        match self._referee.outcome:
            case Outcome(ending=Ending.COUNT):
                return bool(people)
            case Outcome(ending=Ending.RESIGNATION | Ending.TIME, winner=winner) if winner:
                return winner.opponent in people
        return False
