"""Leela Zero's way of asking for a search and of reporting it, which Sabaki and Lizzie speak."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gomoku_go.engine.snapshot import Candidate, Snapshot
from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour, Rules
from gomoku_go.protocols.gtp import wire

_USUAL_CENTISECONDS = 100
_CERTAIN = 10_000
_STANDARD_ERRORS = 1.96


@dataclass(frozen=True)
class Request:
    colour: Colour
    interval: float
    """Seconds between reports."""
    most_moves: int | None


def read_request(arguments: Sequence[str], to_move: Colour) -> Request:
    """
    >>> read_request(["w", "50"], Colour.BLACK) == read_request(["interval", "50"], Colour.WHITE)
    True
    """
    colour, numbers = to_move, {}
    words = (word.lower() for word in arguments)
    for word in words:
        if word in wire.COLOURS:
            colour = wire.COLOURS[word]
        elif wire.is_count(word):
            numbers["interval"] = wire.read_count(word)
        elif word in {"interval", "minmoves", "maxmoves"}:
            numbers[word] = wire.read_count(next(words, ""))
        elif word in {"allow", "avoid"}:
            raise wire.BadCommandError(f"{word} is not supported")
        else:
            raise wire.syntax_error(word, "a colour, an interval or a known key")
    interval = numbers.get("interval") or _USUAL_CENTISECONDS
    return Request(colour, interval / 100, numbers.get("maxmoves") or None)


def info_line(snapshot: Snapshot, rules: Rules, most_moves: int | None) -> str:
    ranked = enumerate(snapshot.candidates[:most_moves])
    return " ".join(_info(candidate, order, rules) for order, candidate in ranked)


def _info(candidate: Candidate, order: int, rules: Rules) -> str:
    rate = min(max(candidate.win_rate, 0), 1)
    doubt = _STANDARD_ERRORS * 0.5 / math.sqrt(max(candidate.visits, 1))
    return (
        f"info move {point_name(candidate.point, rules)} visits {candidate.visits} "
        f"winrate {round(rate * _CERTAIN)} lcb {round(max(rate - doubt, 0) * _CERTAIN)} "
        f"order {order} pv {wire.vertices(candidate.line, rules)}"
    )
