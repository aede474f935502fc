"""Our engine as a Gomocup brain. A malformed command gets ERROR and changes nothing."""

import time
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from itertools import takewhile

from gomoku_go import __version__
from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.snapshot import Snapshot
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import (
    Colour,
    Game,
    IllegalMoveError,
    Move,
    Point,
    Rule,
    Rules,
    RulesError,
)
from gomoku_go.protocols.gomocup import wire
from gomoku_go.protocols.gomocup.limits import Limits, resident_megabytes
from gomoku_go.protocols.gomocup.wire import BadCommandError, quoted
from gomoku_go.protocols.inbox import Inbox

_LIMIT_NAMES = {field.name for field in fields(Limits)}

_Stones = dict[Point, bool]
"""In the order given, each True if it is ours. The protocol never names a colour."""


def serve(lines: Iterable[str], say: Callable[[str], None], options: EngineOptions) -> None:
    """Answer commands until END or the last line. Raises EngineError if `options` cannot play."""
    _Brain(Inbox(filter(None, map(str.strip, lines)), _is_end), say, options).run()


def _is_end(line: str) -> bool:
    return line.upper() == "END"


class _Brain:
    def __init__(self, inbox: Inbox, say: Callable[[str], None], options: EngineOptions) -> None:
        self._lines = takewhile(lambda line: not _is_end(line), inbox)
        self._ended = inbox.interrupted
        self._say = say
        self._options = options
        self._engine = Engine(options)
        self._limits = Limits()
        self._rule = Rule.FREESTYLE
        self._size: int | None = None
        self._stones: _Stones = {}
        _warm_up(options)
        self._resident = resident_megabytes()

    def run(self) -> None:
        commands: dict[str, Callable[[str], None]] = {
            "ABOUT": self._about,
            "INFO": self._info,
            "START": self._start,
            "RECTSTART": self._start_rectangle,
            "RESTART": self._restart,
            "BEGIN": self._begin,
            "TURN": self._turn,
            "BOARD": self._board,
            "TAKEBACK": self._take_back,
        }
        for line in self._lines:
            name, argument = wire.split_word(line)
            if name.upper() not in commands:
                self._say(f"UNKNOWN command {quoted(name)}")
                continue
            try:
                commands[name.upper()](argument)
            except (BadCommandError, EngineError, RulesError) as error:
                self._say(f"ERROR {error}")

    def _about(self, _argument: str) -> None:
        self._say(f'name="Gomoku & Go", version="{__version__}"')

    def _info(self, argument: str) -> None:
        """Never answered, so an unknown key or a bad value is passed over."""
        key, text = wire.split_word(argument.lower())
        if (value := wire.read_number(text)) is None:
            return
        if key in _LIMIT_NAMES:
            self._limits.state(key, value)
        elif key == "rule" and value >= 0:
            self._rule = wire.read_rule(value)

    def _start(self, argument: str) -> None:
        if (size := wire.read_number(argument)) is None:
            raise BadCommandError(f"{quoted(argument)} is not a board size")
        self._new_game(Rules.of(Game.GOMOKU, size).size)

    def _start_rectangle(self, argument: str) -> None:
        width, _comma, height = argument.partition(",")
        if wire.read_number(width) != wire.read_number(height):
            raise BadCommandError("the board must be square")
        self._start(width)

    def _restart(self, _argument: str) -> None:
        self._new_game(self._rules().size)

    def _new_game(self, size: int) -> None:
        if self._stones:  # A clock set before the first move is the new game's.
            self._limits.time_left = None
        self._size, self._stones = size, {}
        self._engine = Engine(self._options)
        self._say("OK")

    def _begin(self, _argument: str) -> None:
        if self._stones:
            raise BadCommandError("BEGIN needs an empty board: send RESTART first")
        self._move()

    def _turn(self, argument: str) -> None:
        self._stones[self._empty_point(argument, self._stones)] = False
        self._move()

    def _board(self, _argument: str) -> None:
        # Read to DONE first, so that one bad stone does not make commands of the rest.
        entries = []
        for line in self._lines:
            if line.upper() == "DONE":
                break
            entries.append(line)
        else:
            return
        stones: _Stones = {}
        for entry in entries:
            place, _comma, owner = entry.rpartition(",")
            if owner.strip() not in {wire.OWN, wire.OPPONENT} or "," not in place:
                raise BadCommandError(f"{quoted(entry)} is neither x,y,1 nor x,y,2")
            stones[self._empty_point(place, stones)] = owner.strip() == wire.OWN
        self._stones = stones
        self._move()

    def _take_back(self, argument: str) -> None:
        if self._stones.pop(self._point(argument), None) is None:
            raise BadCommandError(f"there is no stone on {quoted(argument)}")
        self._say("OK")

    def _move(self) -> None:
        started = time.perf_counter()
        rules = self._rules()
        position = _position(rules, self._stones)
        self._engine.options = self._limits.narrow(self._options, self._resident)
        decision = self._engine.decide(position, should_stop=self._ended)
        if self._ended():  # The protocol allows no more output.
            return
        assert decision.point is not None, "there is no passing in gomoku"
        self._stones[decision.point] = True
        self._say(f"MESSAGE {_summary(decision.snapshot)}")
        self._say(wire.point_text(decision.point, rules.size))
        self._limits.spend(time.perf_counter() - started)

    def _rules(self) -> Rules:
        if self._size is None:
            raise BadCommandError("there is no board yet: send START first")
        return Rules.of(Game.GOMOKU, self._size, self._rule)

    def _point(self, text: str) -> Point:
        rules = self._rules()
        point = wire.read_point(text, rules.size)
        if point is None:
            raise BadCommandError(f"{quoted(text)} is not a point: write x,y")
        if not rules.contains(point):
            raise BadCommandError(f"{quoted(text)} is off the {rules.size}x{rules.size} board")
        return point

    def _empty_point(self, text: str, stones: _Stones) -> Point:
        point = self._point(text)
        if point in stones:
            raise BadCommandError(f"there is already a stone on {quoted(text)}")
        return point


def _warm_up(options: EngineOptions) -> None:
    """Build every rule's tables now: by the time INFO names one, the first move's clock runs."""
    engine = Engine(replace(options, playouts=1, seconds=None, memory=1))
    for rule in Game.GOMOKU.rules:
        engine.decide(Position(Rules.of(Game.GOMOKU, rule=rule)))


def _position(rules: Rules, stones: _Stones) -> Position:
    """The position with us to move. We are White if we have fewer stones, and else Black."""
    us = Colour.WHITE if 2 * sum(stones.values()) < len(stones) else Colour.BLACK
    colours = {point: us if ours else us.opponent for point, ours in stones.items()}
    try:
        moves = (Move(colour, point) for point, colour in colours.items())
        return Position(rules).after(moves).with_turn(us)
    except IllegalMoveError:
        # The stones came out of order, or the manager let a forbidden move stand.
        return Position(rules, colours, us)


def _summary(snapshot: Snapshot) -> str:
    best = snapshot.candidates[0]
    verdict = f"win rate {best.win_rate:.1%}"
    if best.proof:
        verdict = f"wins in {best.wins_in}" if best.proof > 0 else f"loses in {best.loses_in}"
    return f"{verdict}, depth {snapshot.depth}, {snapshot.visits} visits, {snapshot.seconds:.3f} s"
