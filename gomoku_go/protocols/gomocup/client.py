"""Plays the manager's part for one game against another program's Gomocup engine."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from gomoku_go.games.opening_rules import Act, Choice, Choose, Step
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Rules
from gomoku_go.protocols.gomocup import wire
from gomoku_go.protocols.gomocup.limits import Limits
from gomoku_go.protocols.process import EngineFaultError, EngineProcess, SilenceError, quoted

_PINGS, _PING_SECONDS = 40, 0.025
_ANSWER_TO_ABOUT = re.compile(r"(.*\b)?name\s*=|UNKNOWN|ERROR", re.IGNORECASE)
_SWAP2_ANSWERS = {0: (3,), 3: (0, 1, 2), 5: (0, 1)}  # How many points may answer so many stones.


class _RefusalError(EngineFaultError):
    """The engine answered ERROR."""


class GomocupClient:
    """Lines that are neither the answer nor an ERROR are ignored."""

    def __init__(self, process: EngineProcess) -> None:
        self._process = process
        self._stones_known: int | None = None
        self._was_asked = False
        self._answers_about = True
        self._said: list[Point] = []  # One answer in Swap2 may hold the stones of several turns.

    def start(self, rules: Rules, limits: Limits, seconds: float) -> None:
        self._process.send(f"START {rules.size}")
        next(line for line in self._replies(seconds) if line.upper() == "OK")
        facts = {"rule": wire.RULE_BITS[rules.rule], **asdict(limits)}
        self._process.send(
            *(f"INFO {key} {value}" for key, value in facts.items() if value is not None)
        )

    def move(self, position: Position, seconds: float) -> Point:
        """The engine's answer, legal or not. `position` continues the one last asked about."""
        if self._said:
            return self._said.pop(0)
        self._ask(*self._request(position))
        self._stones_known = len(position.stones) + 1
        points = (wire.read_point(line, position.rules.size) for line in self._replies(seconds))
        return next(filter(None, points))

    def act_in_swap2(self, position: Position, step: Step, seconds: float) -> Act:
        if not self._said:
            self._said = self._ask_swap2(position, seconds)
            if isinstance(step, Choose):
                if len(self._said) > 1:
                    return Choice.ADD_TWO
                takes = Colour.WHITE if self._said else Colour.BLACK
                return Choice.KEEP if takes is step.colour else Choice.SWAP
        return self._said.pop(0)

    def close(self) -> None:
        self._process.close("END")

    def _ask_swap2(self, position: Position, seconds: float) -> list[Point]:
        """No points stands for SWAP."""
        size = position.rules.size
        stones = [wire.point_text(point, size) for _colour, point in position.moves if point]
        try:
            return self._send_swap2(stones, size, seconds)
        except _RefusalError:
            if not stones:
                raise
        # Rapfi wants owners here, as in BOARD. START gets past the rest of its first answer.
        self._process.send(f"START {size}")
        next(line for line in self._process.lines(seconds) if line.upper() == "OK")
        return self._send_swap2(_owned_stones(position), size, seconds)

    def _send_swap2(self, stones: list[str], size: int, seconds: float) -> list[Point]:
        self._ask("SWAP2BOARD", *stones, "DONE")
        for line in self._replies(seconds):
            points = [wire.read_point(word, size) for word in line.split()]
            if line.upper() == wire.SWAP:
                points = []
            elif line.upper().startswith("UNKNOWN"):
                break
            elif not (points and all(points)):
                continue
            if len(points) not in _SWAP2_ANSWERS[len(stones)]:
                raise EngineFaultError(f"answered SWAP2BOARD with {quoted(line)}")
            return list(filter(None, points))
        raise EngineFaultError("does not know SWAP2BOARD")

    def _ask(self, *request: str) -> None:
        if self._was_asked and self._answers_about:
            self._answers_about = self._ping()
        self._was_asked = True
        self._process.send(*request)

    def _ping(self) -> bool:
        """Some engines drop a command that comes just after their move. ABOUT can be repeated."""
        for _try in range(_PINGS):
            self._process.send("ABOUT")
            with suppress(SilenceError):
                return any(map(_ANSWER_TO_ABOUT.match, self._process.lines(_PING_SECONDS)))
        return False

    def _request(self, position: Position) -> list[str]:
        if not position.stones:
            return ["BEGIN"]
        if self._stones_known == len(position.stones) - 1 and (last := position.moves[-1].point):
            return [f"TURN {wire.point_text(last, position.rules.size)}"]
        return ["BOARD", *_owned_stones(position), "DONE"]

    def _replies(self, seconds: float) -> Iterator[str]:
        for line in self._process.lines(seconds):
            if line.upper().startswith("ERROR"):
                raise _RefusalError(f"answered {quoted(line)}")
            yield line


def _owned_stones(position: Position) -> list[str]:
    """Each as x,y,owner, in the order played, from which some engines work out their colour."""
    stones = position.setup | {point: colour for colour, point in position.moves if point}
    owners = {position.to_move: wire.OWN, position.to_move.opponent: wire.OPPONENT}
    size = position.rules.size
    return [f"{wire.point_text(point, size)},{owners[colour]}" for point, colour in stones.items()]
