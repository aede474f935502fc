"""Gomoku's proofs, as puzzles need them. Effort is counted in moves made, so answers repeat."""

from enum import Enum, auto
from typing import NamedTuple, cast

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.evaluation.gomoku import exhaustive
from gomoku_go.evaluation.gomoku.proof_table import ProofTable
from gomoku_go.evaluation.gomoku.solver import ANY_LENGTH, Solver, Win, finished
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.support.headroom import MEGABYTE

THOROUGH = 300_000
_LINE_EFFORT = 60_000
_MEMORY = 2 * MEGABYTE
_DEFENDER = EngineOptions(playouts=1500, seconds=2, memory=16, seed=1)
_MOST_COUNTER_FOURS = 4


class Prover:
    """Seeks the attacker's wins in a position, or after one more move."""

    def __init__(self, position: Position, attacker: Colour, *, fours_only: bool = False) -> None:
        self._board = cast("GomokuBoard", position.board())
        table = ProofTable(_MEMORY // 16 if fours_only else _MEMORY)
        self._solver = Solver(self._board, attacker, table, fours_only=fours_only)

    @property
    def is_refuted(self) -> bool:
        """Whether the last search has shown that there is no win, or none shorter."""
        return self._solver.is_refuted

    @property
    def refutation(self) -> Point | None:
        """The defence that did so. None if there was no threat to defend against."""
        move = self._solver.search.move if self.is_refuted else 0
        return self._board.point(move) if move > 0 else None

    def find(self, effort: int, after: Point | None = None, within: int = ANY_LENGTH) -> Win | None:
        return finished(self._solver.find(self._cells(after), within, effort))

    def shortest(self, effort: int, after: Point | None = None) -> Win | None:
        win = self.find(effort, after)
        return win and finished(self._solver.shorten(win, self._cells(after), effort))

    def line(self, win: Win, after: Point | None = None) -> tuple[Point, ...]:
        """Against the longest defence, from the position in which the win was found."""
        played = self._cells(after)
        line = finished(self._solver.line(win, played, _LINE_EFFORT))
        return tuple(map(self._board.point, line[len(played) :]))

    def _cells(self, after: Point | None) -> list[int]:
        return [self._board.cell(after)] if after else []


def winning_line(position: Position, attacker: Colour, effort: int = THOROUGH) -> tuple[Point, ...]:
    """The quickest that is found, whoever is to move. Empty if there is none."""
    if position.outcome:
        return ()
    prover = Prover(position, attacker)
    win = prover.find(effort) and prover.shortest(effort // 4)
    return prover.line(win) if win else ()


def five_point(position: Position, colour: Colour) -> Point | None:
    """A point on which that side would make five."""
    turned = position.with_turn(colour)
    if position.outcome or not exhaustive.winning_move(turned, 1):  # Quicker, but knows no rules.
        return None
    prover = Prover(turned, colour, fours_only=True)
    return prover.line(win)[0] if (win := prover.find(1, within=1)) else None


class Fate(Enum):
    WINS = auto()
    FAILS = auto()
    LOSES = auto()


class Sequel(NamedTuple):
    fate: Fate
    line: tuple[Point, ...]


def sequel_of_attack(position: Position) -> Sequel:
    """What becomes of the move that led to `position`."""
    attacker, defender = position.to_move.opponent, position.to_move
    if line := winning_line(position, attacker):
        return Sequel(Fate.WINS, line)
    if line := winning_line(position, defender, THOROUGH // 4):
        return Sequel(Fate.LOSES, line)
    defence: list[Point] = []
    for _ in range(_MOST_COUNTER_FOURS):
        reply, win = _best_reply(position)
        if win and not defence:  # A quiet move may win too.
            return Sequel(Fate.WINS, (reply, *win))
        defence.append(reply)
        position = position.play(reply)
        block = five_point(position, defender)
        if not block or position.refusal(block) or position.play(block).outcome:
            break
        defence.append(block)
        position = position.play(block)
    return Sequel(Fate.FAILS, tuple(defence))


def sequel_of_defence(position: Position) -> Sequel:
    """The defence WINS if no forced win is left to the side to move."""
    line = winning_line(position, position.to_move)
    return Sequel(Fate.LOSES if line else Fate.WINS, line)


def _best_reply(position: Position) -> tuple[Point, tuple[Point, ...]]:
    """The engine's, or the solver's if only that holds, with the attacker's win after it."""
    attacker = position.to_move.opponent
    choice = Engine(_DEFENDER).decide(position).snapshot.candidates[0].point
    assert choice
    if not (win := winning_line(position.play(choice), attacker)):
        return choice, ()
    prover = Prover(position, attacker)
    prover.find(THOROUGH)
    if (other := prover.refutation) and not winning_line(position.play(other), attacker):
        return other, ()
    return choice, win
