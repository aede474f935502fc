"""Our engine as a Gomocup brain. A malformed command gets ERROR and changes nothing."""

import time
from collections.abc import Callable, Container, Iterable
from dataclasses import fields, replace
from itertools import takewhile

from gomoku_go import __version__
from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.opening_play import act_in_opening
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.snapshot import Snapshot
from gomoku_go.games.opening_rules import Act, Choice, Choose, Place, Step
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
_CHOOSING_SHARE = 0.4  # Of a turn. The rest is for the stones that may follow the choice.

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
            "SWAP2BOARD": self._swap2_board,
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
        if (entries := self._lines_until_done()) is None:
            return
        stones: _Stones = {}
        for entry in entries:
            place, _comma, owner = entry.rpartition(",")
            if owner.strip() not in {wire.OWN, wire.OPPONENT} or "," not in place:
                raise BadCommandError(f"{quoted(entry)} is neither x,y,1 nor x,y,2")
            stones[self._empty_point(place, stones)] = owner.strip() == wire.OWN
        self._stones = stones
        self._move()

    def _swap2_board(self, _argument: str) -> None:
        """Place three stones, or choose: SWAP takes Black, a move White, and two stones wait."""
        if (entries := self._lines_until_done()) is None:
            return
        if len(entries) not in (0, 3, 5):
            raise BadCommandError(f"Swap2 has 0, 3 or 5 stones, not {len(entries)}")
        started, position = time.perf_counter(), Position(self._rules())
        for entry in entries:
            place = ",".join(entry.split(",")[:2])  # Some managers add an owner, as in BOARD.
            position = position.play(self._empty_point(place, position.stones))
        choices = (Choice.KEEP, Choice.SWAP, *([Choice.ADD_TWO] if len(entries) == 3 else []))
        choice = entries and self._act(position, Choose(Colour.WHITE, choices), _CHOOSING_SHARE)
        if choice is Choice.KEEP:
            self._stones = _owned(position, Colour.WHITE)
            self._move(started, 1 - _CHOOSING_SHARE)
            return
        if choice is Choice.ADD_TWO:
            position = self._place(position, Colour.WHITE, 2, (1 - _CHOOSING_SHARE) / 2)
        elif not entries:
            position = self._place(position, Colour.BLACK, 3, 1)  # Only the last is searched.
        placed = (wire.point_text(point, position.rules.size) for point in _played(position))
        # If the opponent takes Black after all, the manager sends the whole BOARD.
        self._stones = _owned(position, Colour.BLACK)
        self._answer(started, " ".join(list(placed)[len(entries) :]) or wire.SWAP)

    def _place(self, position: Position, colour: Colour, stones: int, share: float) -> Position:
        for left in range(stones, 0, -1):
            point = self._act(position, Place(colour, left), share)
            assert isinstance(point, Point)
            position = position.play(point)
        return position

    def _act(self, position: Position, step: Step, share: float) -> Act:
        self._engine.options = self._options_for(position, share)
        return act_in_opening(self._engine, position, step, should_stop=self._ended)

    def _lines_until_done(self) -> list[str] | None:
        """All are read first, so that one bad stone does not make commands of the rest."""
        entries: list[str] = []
        for line in self._lines:
            if line.upper() == "DONE":
                return entries
            entries.append(line)
        return None

    def _take_back(self, argument: str) -> None:
        if self._stones.pop(self._point(argument), None) is None:
            raise BadCommandError(f"there is no stone on {quoted(argument)}")
        self._say("OK")

    def _move(self, started: float | None = None, share: float = 1) -> None:
        started = started or time.perf_counter()
        position = _position(self._rules(), self._stones)
        self._engine.options = self._options_for(position, share)
        decision = self._engine.decide(position, should_stop=self._ended)
        assert decision.point is not None, "there is no passing in gomoku"
        self._stones[decision.point] = True
        move = wire.point_text(decision.point, position.rules.size)
        self._answer(started, f"MESSAGE {_summary(decision.snapshot)}", move)

    def _options_for(self, position: Position, share: float) -> EngineOptions:
        options = self._limits.narrow(self._options, self._resident, position)
        return replace(options, seconds=options.seconds and options.seconds * share)

    def _answer(self, started: float, *lines: str) -> None:
        for line in () if self._ended() else lines:  # After END the protocol allows no output.
            self._say(line)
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

    def _empty_point(self, text: str, stones: Container[Point]) -> Point:
        point = self._point(text)
        if point in stones:
            raise BadCommandError(f"there is already a stone on {quoted(text)}")
        return point


def _warm_up(options: EngineOptions) -> None:
    """Build every rule's tables now: by the time INFO names one, the first move's clock runs."""
    engine = Engine(replace(options, playouts=1, seconds=None, memory=1))
    for rule in Game.GOMOKU.rules:
        engine.decide(Position(Rules.of(Game.GOMOKU, rule=rule)))


def _played(position: Position) -> list[Point]:
    return [move.point for move in position.moves if move.point]


def _owned(position: Position, us: Colour) -> _Stones:
    return {point: position.stones[point] is us for point in _played(position)}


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
