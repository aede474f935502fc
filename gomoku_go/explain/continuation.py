"""What a comparison of two moves starts from, and what it comes to."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gomoku_go.engine.snapshot import Candidate, Snapshot
from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.support.i18n import _

_TRUSTED_MOVES = 6  # The rest of an unproved line is little more than a guess.


class Continuation(NamedTuple):
    """A move, and what is expected to follow it."""

    line: tuple[Point | None, ...]
    """From the move on."""
    wins_in: int | None = None
    loses_in: int | None = None
    search: Snapshot | None = None
    """Of the position after the move. At Go, its ownership tells which stones live."""

    @classmethod
    def searched(cls, point: Point | None, after: Snapshot) -> "Continuation":
        reply = after.candidates[0]
        line = (point, *reply.line)
        wins_in = reply.loses_in and reply.loses_in + 1
        return cls(line if reply.proof else line[:_TRUSTED_MOVES], wins_in, reply.wins_in, after)

    @classmethod
    def of(cls, candidate: Candidate) -> "Continuation":
        """For a move that is proved, or has had no search of its own."""
        line = candidate.line if candidate.proof else candidate.line[:_TRUSTED_MOVES]
        return cls(line, candidate.wins_in, candidate.loses_in)

    @property
    def point(self) -> Point | None:
        return self.line[0]

    @property
    def reply(self) -> Point | None:
        return self.line[1] if len(self.line) > 1 else None


@dataclass(frozen=True)
class Comparison:
    harm: str
    """What the worse move allows. It does not name the better one, which a player may seek."""
    merit: str
    """What the better move does."""
    given_up: frozenset[Point] = frozenset()
    """The mover's stones that the worse move puts in danger."""
    spared: frozenset[Point] = frozenset()
    """The opponent's stones that the better move would put in danger."""
    dying: frozenset[Point] = frozenset()
    """Those of either that would not only be in danger, but die."""
    territory: frozenset[Point] = frozenset()
    """The points that the worse move hands to the opponent."""


def colour_name(colour: Colour) -> str:
    return _("Black") if colour is Colour.BLACK else _("White")


def names_for(position: Position, move: Continuation) -> dict[str, str]:
    """For the blanks in a sentence about the move."""
    us, rules = position.to_move, position.rules
    return {
        "move": point_name(move.point, rules) if move.point else _("a pass"),
        "reply": point_name(move.reply, rules),
        "mover": colour_name(us),
        "opponent": colour_name(us.opponent),
    }


def paragraph(*sentences: str | None) -> str:
    """Chinese and Japanese have no space after a sentence.

    >>> paragraph("好。", None, "アタリ！", "One.", "둘.", "Three.")
    '好。アタリ！One. 둘. Three.'
    """
    return re.sub("(?<=[。！？]) ", "", " ".join(filter(None, sentences)))


def annotated(name: str, reason: str | None) -> str:
    """A reason has no subject, so it follows the move's name, as in a commentary."""
    return _("{move}: {reason}").format(move=name, reason=reason) if reason else ""
