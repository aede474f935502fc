"""Our engine behind GTP version 2. A bad command gets `?` and changes nothing."""

import inspect
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from gomoku_go import __version__
from gomoku_go.engine.cleanup import cleaning_move
from gomoku_go.engine.clock import Clock, TimeControl
from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.options import MAX_SECONDS, EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.snapshot import Decision, Snapshot
from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour
from gomoku_go.protocols.gtp import analysis, time_settings, wire
from gomoku_go.protocols.gtp.game import GtpGame
from gomoku_go.protocols.inbox import Inbox

# Lizzie takes the first word for Leela Zero's version, and stops at a warning below 0.15.
_VERSION = f"0.17 (lz-analyze), release {__version__}"
_IDLE_SECONDS = 0.01
_OVERRUN_DECAY = 0.8  # How much of one move's overrun is still allowed for at the next.

_Handler = Callable[..., str | None]
"""Takes a command's words, and gives the text of its reply."""
_Think = Callable[[Position], Decision]


def serve(
    lines: Iterable[str], say: Callable[[str], None], options: EngineOptions, game: GtpGame
) -> None:
    """Answer commands until quit or the last line. Raises EngineError if `options` cannot play."""
    inbox = Inbox(lines)
    # Build the tables now, while no clock runs.
    Engine(replace(options, playouts=1, seconds=None, memory=1)).decide(game.position)
    _Server(inbox, say, options, game).run()


class _Server:
    def __init__(
        self, inbox: Inbox, say: Callable[[str], None], options: EngineOptions, game: GtpGame
    ) -> None:
        self._inbox = inbox
        self._say = say
        self._options = options
        self._game = game
        self._engine = Engine(options)
        self._time_settings: TimeControl | None = None
        self._clocks: dict[Colour, Clock] = {}
        self._overrun = 0.0
        self._id = ""
        self._streaming = False
        self._handlers: dict[str, _Handler] = {
            "protocol_version": lambda: "2",
            "name": lambda: "Gomoku & Go",
            "version": lambda: _VERSION,
            "known_command": lambda name: str(name.lower() in self._handlers).lower(),
            "list_commands": lambda: "\n".join(self._handlers),
            "quit": lambda: None,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": game.komi,
            "kgs-rules": game.kgs_rules,
            "fixed_handicap": game.fixed_handicap,
            "place_free_handicap": game.place_free_handicap,
            "set_free_handicap": game.set_free_handicap,
            "play": game.play,
            "undo": game.undo,
            "loadsgf": game.loadsgf,
            "showboard": game.showboard,
            "final_score": game.final_score,
            "final_status_list": game.final_status_list,
            "genmove": self._genmove,
            "reg_genmove": self._reg_genmove,
            "kgs-genmove_cleanup": self._genmove_cleanup,
            "time_settings": self._set_time,
            "kgs-time_settings": self._set_kgs_time,
            "time_left": self._time_left,
            "lz-analyze": self._analyze,
            "lz-genmove_analyze": self._genmove_analyze,
        }

    def run(self) -> None:
        for command in filter(None, map(wire.read_command, self._inbox)):
            self._id, self._streaming = command.id, False
            try:
                sign, text = "=", self._execute(command) or ""
            except (wire.BadCommandError, EngineError) as error:
                sign, text = "?", str(error).encode("ascii", "backslashreplace").decode()
            if not self._streaming:
                self._say(f"{sign}{command.id} {text}\n")
            else:
                self._say(f"{text}\n" if text else "")
            if (sign, command.name) == ("=", "quit"):
                return

    def _execute(self, command: wire.Command) -> str | None:
        if (handler := self._handlers.get(command.name)) is None:
            raise wire.BadCommandError("unknown command")
        signature = inspect.signature(handler)
        try:
            signature.bind(*command.arguments)
        except TypeError:
            wanted = " ".join(signature.parameters).upper() or "no arguments"
            raise wire.BadCommandError(f"syntax error: {command.name} takes {wanted}") from None
        return handler(*command.arguments)

    def _boardsize(self, size: str) -> None:
        self._game.boardsize(size)
        self._clear_board()

    def _clear_board(self) -> None:
        self._game.clear_board()
        self._engine = Engine(self._options)
        self._reset_clocks(self._time_settings)

    def _set_time(self, main_time: str, byo_yomi_time: str, byo_yomi_stones: str) -> None:
        self._reset_clocks(time_settings.read_settings(main_time, byo_yomi_time, byo_yomi_stones))

    def _set_kgs_time(self, system: str, *values: str) -> None:
        self._reset_clocks(time_settings.read_kgs_settings(system, *values))

    def _reset_clocks(self, settings: TimeControl | None) -> None:
        self._time_settings = settings
        self._clocks = {colour: Clock.of(settings) for colour in Colour} if settings else {}

    def _time_left(self, colour: str, seconds: str, stones: str) -> None:
        player = wire.read_colour(colour)
        left, moves = wire.read_number(seconds), wire.read_count(stones)
        # Some controllers report "0 0" for a game that has no clock.
        if player in self._clocks or left > 0:
            control = self._clocks[player].control if player in self._clocks else TimeControl(left)
            self._clocks[player] = Clock.of(control, left, moves)

    def _genmove(self, colour: str) -> str:
        return self._move(wire.read_colour(colour), self._engine.decide)

    def _genmove_cleanup(self, colour: str) -> str:
        def think(position: Position) -> Decision:
            decision = self._engine.decide(position)
            point = decision.point or cleaning_move(position, self._game.dead(), decision.snapshot)
            return replace(decision, point=point, resigns=False)

        return self._move(wire.read_colour(colour), think)

    def _reg_genmove(self, colour: str) -> str:
        """With no tree from before and a fixed seed, the answer depends on the position alone."""
        position = self._game.position.with_turn(wire.read_colour(colour))
        self._engine = Engine(replace(self._options_for(position), seed=self._options.seed or 0))
        return _answer(self._engine.decide(position), position)

    def _move(self, colour: Colour, think: _Think) -> str:
        started = time.perf_counter()
        position = self._game.position.with_turn(colour)
        self._engine.options = options = self._options_for(position)
        decision = think(position)
        if not decision.resigns:
            self._game.position = position.play(decision.point)
        spent = time.perf_counter() - started
        self._overrun = max(spent - options.time_limit, self._overrun * _OVERRUN_DECAY)
        if colour in self._clocks:
            self._clocks[colour] = self._clocks[colour].after(spent).pressed()
        return _answer(decision, position)

    def _options_for(self, position: Position) -> EngineOptions:
        """The clock's limit, less what deciding takes after a search, unless ours is tighter."""
        options = self._options
        if (own_clock := self._clocks.get(position.to_move)) is None:
            return options
        allowed = max(own_clock.allowance(position) - self._overrun, 0)
        asked_for = MAX_SECONDS if options.seconds is None else options.seconds
        return replace(options, seconds=min(allowed, asked_for))

    def _analyze(self, *arguments: str) -> None:
        request = analysis.read_request(arguments, self._game.position)
        self._engine.options = replace(self._options, playouts=None, seconds=MAX_SECONDS)
        position = self._game.position.with_turn(request.colour)
        self._search_and_report(request, self._inbox.has_more, position)
        while not self._inbox.has_more():  # The result is proved, but the reply must stay open.
            time.sleep(_IDLE_SECONDS)

    def _genmove_analyze(self, *arguments: str) -> str:
        request = analysis.read_request(arguments, self._game.position)
        think = partial(self._search_and_report, request, self._inbox.interrupted)
        return f"play {self._move(request.colour, think)}"

    def _search_and_report(
        self, request: analysis.Request, should_stop: Callable[[], bool], position: Position
    ) -> Decision:
        due = 0.0

        def report(snapshot: Snapshot) -> None:
            if not self._streaming:  # Not sooner, so that a search that cannot begin gets `?`.
                self._streaming = True
                self._say(f"={self._id}")
            self._say(analysis.info_line(snapshot, position.rules, request.most_moves))

        def watch(snapshot: Snapshot) -> None:
            nonlocal due
            if snapshot.seconds >= due:
                due = snapshot.seconds + request.interval
                report(snapshot)

        def is_stopped() -> bool:
            """Not before the first report, or a client would be left with one visit's guess."""
            return self._streaming and should_stop()

        decision = self._engine.decide(position, watch, is_stopped, bans=request.bans)
        report(decision.snapshot)
        return decision


def _answer(decision: Decision, position: Position) -> str:
    return wire.RESIGN if decision.resigns else point_name(decision.point, position.rules)
