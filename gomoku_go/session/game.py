"""One game, from its first move to its result.

Every change goes the same way: alter the record or the position, then `_begin_turn`, which
silences whatever the engine was doing and asks it for what is needed now. That is why an undo
in mid-search acts at once and can leave no stray stone.
"""

import math
import time
from collections.abc import Callable
from enum import Enum, auto

from gomoku_go.engine import messages
from gomoku_go.engine.client import EngineClient
from gomoku_go.engine.snapshot import Decision
from gomoku_go.games.go.counting import Count, chain_at, count
from gomoku_go.games.vocabulary import (
    Colour,
    Ending,
    Game,
    IllegalMoveError,
    Move,
    Outcome,
    Point,
    Refusal,
    Rules,
)
from gomoku_go.records.result import parse_result, result_text
from gomoku_go.records.tree import Node, Record
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.outlook import Outlook
from gomoku_go.session.players import Computer, Human, Player, recorded_name
from gomoku_go.session.rematch import fresh_record
from gomoku_go.session.search import ForcedWin, Search


class Phase(Enum):
    PLAYING = auto()
    COUNTING = auto()
    """Both sides have passed, and the dead stones are being agreed."""
    OVER = auto()


class Pace(Enum):
    """For how many seconds two computers leave a finished search on show before they move."""

    SLOW = 2.5
    NORMAL = 0.6
    FAST = 0.0


class OutOfTurnError(Exception):
    """A person tried to move for the computer."""


class GameSession:
    """Call `update` whenever `next_update` falls due. Nothing here waits for the engine."""

    def __init__(
        self,
        record: Record,
        black: Player,
        white: Player,
        engine: EngineClient,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Take up `record` at the end of its main line. Nothing moves until `start`."""
        self.record = record
        self.players = {Colour.BLACK: black, Colour.WHITE: white}
        self._node = record.last_node()
        self.position = record.position_at(self._node)
        self.outcome = self.position.outcome or parse_result(record.result, record.rules.game)

        self.search: Search | None = None
        """The search in progress, or else the last one."""
        self.chances: dict[int, float] = {}
        """Black's chance of winning, by the number of moves played when it was judged."""
        self.dead: frozenset[Point] = frozenset()
        self.count: Count | None = None
        self.pace = Pace.NORMAL
        self.paused = False
        self.engine_failure: str | None = None

        self._engine = engine
        self._clock = clock
        self._outlooks: dict[int, Outlook] = {}
        self._decision: Decision | None = None
        self._decided_at = 0.0
        self._stepping = False
        self._played_on_at = 0
        self._opened_with = set(record.root.walk())

    @classmethod
    def new(
        cls,
        rules: Rules,
        black: Player,
        white: Player,
        engine: EngineClient,
        clock: Callable[[], float] = time.monotonic,
    ) -> "GameSession":
        record = Record(rules, recorded_name(black), recorded_name(white))
        return cls(record, black, white, engine, clock)

    def rematch(self) -> "GameSession":
        black, white = self.players[Colour.BLACK], self.players[Colour.WHITE]
        record = fresh_record(self.record, recorded_name(black), recorded_name(white))
        return GameSession(record, black, white, self._engine, self._clock)

    # Where the game stands

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def people(self) -> list[Colour]:
        return [colour for colour, player in self.players.items() if isinstance(player, Human)]

    @property
    def is_demo(self) -> bool:
        return not self.people

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        new_moves = len(self.position.moves) - self._played_on_at
        return Phase.COUNTING if min(self.position.passes, new_moves) >= 2 else Phase.PLAYING

    @property
    def awaits_person(self) -> bool:
        return self.phase is Phase.PLAYING and self.position.to_move in self.people

    @property
    def thinking(self) -> bool:
        return self.phase is Phase.PLAYING and self._engine.busy

    @property
    def current_search(self) -> Search | None:
        """What the engine makes of the position on the board, if it is the one being searched."""
        search = self.search
        is_current = search and search.position is self.position and self.phase is Phase.PLAYING
        return search if is_current else None

    @property
    def has_forecaster(self) -> bool:
        """Whether a computer plays whose searches give an `outlook`."""
        return self.rules.game is Game.GO and any(
            isinstance(player, Computer) and player.options.algorithm is Algorithm.FULL
            for player in self.players.values()
        )

    @property
    def outlook(self) -> Outlook | None:
        """The latest forecast, until a count takes its place."""
        if self.count or self.phase is Phase.COUNTING or not self._outlooks:
            return None
        return self._outlooks[max(self._outlooks)]

    @property
    def forced_win(self) -> ForcedWin | None:
        """What the engine has proved of the position on the board."""
        if self.search is None or self.phase is not Phase.PLAYING:
            return None
        moves_since = len(self.position.moves) - len(self.search.position.moves)
        return self.search.forced_win(played=moves_since == 1) if moves_since <= 1 else None

    @property
    def forbidden(self) -> set[Point]:
        """The points that renju denies Black, for as long as they matter: they explain a draw."""
        return set() if self.outcome and self.outcome.winner else set(self.position.forbidden)

    @property
    def opinions(self) -> dict[Colour, dict[int, float]]:
        """`chances` by the side that judged them, if two unlike computers play; else nothing."""
        if not self.is_demo or self.players[Colour.BLACK] == self.players[Colour.WHITE]:
            return {}
        judges = [*(move.colour for move in self.position.moves), self.position.to_move]
        return {
            side: {
                number: share for number, share in self.chances.items() if judges[number] is side
            }
            for side in Colour
        }

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    # What a person does

    def play(self, point: Point | None) -> None:
        """Place a stone, or pass. Raises IllegalMoveError or OutOfTurnError, changing nothing."""
        if self.phase is not Phase.PLAYING:
            raise IllegalMoveError(Move(self.position.to_move, point), Refusal.GAME_OVER)
        if not self.awaits_person:
            raise OutOfTurnError
        self._move(point)

    def resign(self) -> None:
        """Give up for the one person playing, or of two for the one whose turn it is."""
        if self.people and not self.outcome:
            loser = self.people[0] if len(self.people) == 1 else self.position.to_move
            self._settle(Outcome(loser.opponent, Ending.RESIGNATION))

    def undo(self) -> None:
        """Go back to a person's last turn. Two computers go back one move, and pause."""
        target = self._undo_target()
        if target is None:
            return
        while self._node is not target and (parent := self._node.parent):
            if self._node not in self._opened_with:  # What came from a file stays in the record.
                self._node.remove()
            self._node = parent
        self.position = self.record.position_at(target)
        moves = len(self.position.moves)
        self.chances = {number: share for number, share in self.chances.items() if number <= moves}
        self._outlooks = {number: old for number, old in self._outlooks.items() if number <= moves}
        if self._played_on_at > moves:
            self._played_on_at = 0
        self.search, self.paused = None, self.is_demo
        self._settle(None)

    def move_now(self) -> None:
        self._engine.move_now()

    def toggle_pause(self) -> None:
        """A paused computer finishes its search, which stays on show, but does not move."""
        self.paused = not self.paused

    def step(self) -> None:
        """Let one move be played, and pause."""
        self.paused = self._stepping = True

    def toggle_dead(self, point: Point) -> None:
        """Mark the chain at `point` as dead, or as alive again, once there is a count to change."""
        if self.phase is Phase.COUNTING and self.count and point in self.position.stones:
            chain = chain_at(self.position, point)
            self._mark_dead(self.dead - chain if point in self.dead else self.dead | chain)

    def accept_count(self) -> None:
        if self.phase is Phase.COUNTING and self.count:
            self._settle(self.count.outcome)

    def play_on(self) -> None:
        """Settle a disputed count on the board. It takes two new passes to count again."""
        if self.phase is Phase.COUNTING:
            self._played_on_at = len(self.position.moves)
            self._begin_turn()

    # Keeping the engine going

    def start(self) -> None:
        """Start the game, or take it up again after `suspend` or a failure of the engine."""
        if self.count is None:
            self._begin_turn()

    def suspend(self) -> None:
        self._engine.cancel()
        self._decision = None

    @property
    def next_update(self) -> float:
        """When `update` next has work, by the clock: now while the engine is busy, maybe never."""
        if self._engine.busy or (self._decision and self._stepping):
            return self._clock()
        if self._decision is None or self.paused:
            return math.inf
        return self._decided_at + (self.pace.value if self.is_demo else 0)

    def update(self) -> bool:
        """Take in the engine's replies, play its move if that is due, and say if anything did."""
        replies = self._engine.poll()
        for reply in replies:
            self._receive(reply)
        decision = self._decision
        if decision is None or self.next_update > self._clock():
            return bool(replies)
        if decision.resigns:
            self._settle(Outcome(self.position.to_move.opponent, Ending.RESIGNATION))
        else:
            self._move(decision.point)
        return True

    def _receive(self, reply: messages.Reply) -> None:
        match reply:
            case messages.Thinking(snapshot=snapshot):
                self._note(Search(self.position, snapshot))
            case messages.Decided(decision=decision):
                self._note(Search(self.position, decision.snapshot, decision))
                self._decision, self._decided_at = decision, self._clock()
            case messages.DeadStones(points=points):
                self._mark_dead(points)
                if self.is_demo:
                    self.accept_count()
            case messages.Failed() if self.phase is Phase.COUNTING and self.people:
                self._mark_dead(frozenset())  # People can mark the dead stones themselves.
            case messages.Failed(reason=reason):
                self.engine_failure = reason

    def _note(self, search: Search) -> None:
        self.search = search
        number, snapshot = len(self.position.moves), search.snapshot
        self.chances[number] = snapshot.black_win_rate
        if snapshot.ownership is not None and snapshot.black_lead is not None:
            stones = self.position.stones
            self._outlooks[number] = Outlook(stones, snapshot.ownership, snapshot.black_lead)

    def _mark_dead(self, points: frozenset[Point]) -> None:
        self.dead, self.count = points, count(self.position, points)

    def _move(self, point: Point | None) -> None:
        self.position = self.position.play(point)
        self._node = self._node.add(self.position.moves[-1])
        self._settle(self.position.outcome)

    def _settle(self, outcome: Outcome | None) -> None:
        """Record how the game now stands, None being that it goes on."""
        self.outcome, self.record.result = outcome, result_text(outcome)
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.suspend()
        self._stepping, self.engine_failure = False, None
        if not (self.outcome and self.outcome.ending is Ending.COUNT):
            self.dead, self.count = frozenset(), None
        player = self.players[self.position.to_move]
        if self.phase is Phase.COUNTING:
            self._engine.find_dead_stones(self.position)
        elif self.phase is Phase.PLAYING and isinstance(player, Computer):
            self._engine.think(self.position, player.options)

    def _undo_target(self) -> Node | None:
        outcome = self.outcome
        if outcome and outcome.ending is Ending.COUNT and self.people:
            return self._node  # Back to the count, where a dead stone may have been missed.
        if outcome and outcome.ending is Ending.RESIGNATION and outcome.winner:
            resigner = outcome.winner.opponent
            if resigner in self.people:
                return self._node
        for node in reversed(self._node.path()):
            if node.move and (self.is_demo or node.move.colour in self.people):
                return node.parent
        return None
