"""Plays the controller's part for one game against another program's GTP engine."""

import math
from itertools import takewhile
from typing import NamedTuple

from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Move, Point, Rule, Rules
from gomoku_go.protocols.gtp import wire
from gomoku_go.protocols.process import EngineFaultError, EngineProcess, quoted

_KGS_RULES = {Rule.AREA: "chinese", Rule.TERRITORY: "japanese"}


class _Reply(NamedTuple):
    succeeded: bool
    text: str


class GtpClient:
    """Lines that come before a reply are ignored."""

    def __init__(self, process: EngineProcess) -> None:
        self._process = process
        self._moves_known = 0

    def start(self, rules: Rules, move_seconds: float | None, seconds: float) -> None:
        """Set up the board and any handicap, waiting `seconds` for each reply."""
        for command in (f"boardsize {rules.size}", "clear_board", f"komi {rules.komi:.15g}"):
            self._demand(command, seconds)
        # An engine need not know the commands that are only asked.
        self._ask(f"kgs-rules {_KGS_RULES[rules.rule]}", seconds)
        if move_seconds is not None:
            self._ask(f"time_settings 0 {max(math.ceil(move_seconds), 1)} 1", seconds)
        stones = Position(rules).setup
        handicap = f"set_free_handicap {wire.vertices(stones, rules)}"
        if stones and not self._ask(handicap, seconds).succeeded:
            for point, colour in stones.items():
                self._demand(_play(Move(colour, point), rules), seconds)

    def move(self, position: Position, seconds: float) -> tuple[Point | None, bool]:
        """The engine's point, legal or not, and whether it resigns instead.

        `position` continues the one last asked about.
        """
        for move in position.moves[self._moves_known :]:
            self._demand(_play(move, position.rules), seconds)
        self._moves_known = len(position.moves) + 1
        answer = self._demand(f"genmove {_letter(position.to_move)}", seconds)
        if answer.lower() == wire.RESIGN:
            return None, True
        try:
            return wire.read_vertex(answer), False
        except wire.BadCommandError:
            raise EngineFaultError(f"answered {quoted(answer)}, which is no move") from None

    def close(self) -> None:
        self._process.close("quit")

    def _demand(self, command: str, seconds: float) -> str:
        reply = self._ask(command, seconds)
        if not reply.succeeded:
            raise EngineFaultError(f"refused {command!r}: {quoted(reply.text)}")
        return reply.text

    def _ask(self, command: str, seconds: float) -> _Reply:
        """Every reply that we need fits on its first line."""
        self._process.send(command)
        lines = self._process.lines(seconds)
        first = next(line for line in lines if line.startswith(("=", "?")))
        for _line in takewhile(bool, lines):
            pass
        return _Reply(first.startswith("="), first[1:].strip())


def _play(move: Move, rules: Rules) -> str:
    return f"play {_letter(move.colour)} {point_name(move.point, rules)}"


def _letter(colour: Colour) -> str:
    return colour.name[0].lower()
