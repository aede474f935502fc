"""A game in the window: people and the engine take their seats before a referee.

Every change goes the same way: tell the referee, then `_begin_turn`, which drops whatever the
engine was doing and asks it for what is needed now. That is why an undo in mid-search acts at
once and can leave no stray stone.
"""

import math
import time
from collections.abc import Callable
from enum import Enum

from gomoku_go.engine.errors import EngineError
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.engine.process.jobs import Job, JobRunner
from gomoku_go.engine.snapshot import Decision
from gomoku_go.games.go.counting import Count
from gomoku_go.games.opening_rules import Act, Choice
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Ending, Outcome, Point, Rule, Rules
from gomoku_go.records.seats import Computer, Player
from gomoku_go.records.tree import GameTree, Node
from gomoku_go.session.coach import Coach
from gomoku_go.session.computer_turn import ComputerTurn
from gomoku_go.session.draw_offer import DrawOffer
from gomoku_go.session.hints import Hints
from gomoku_go.session.marking import Marking
from gomoku_go.session.new_games import from_start_of
from gomoku_go.session.opening_steps import is_swapped_at
from gomoku_go.session.referee import Phase, Referee
from gomoku_go.session.searches import Searches
from gomoku_go.session.takebacks import Takebacks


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
        tree: GameTree,
        engine: EngineClient,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Take up `tree` at its end, with the players in its seats. Nothing moves until `start`."""
        self.tree = tree
        self.referee = Referee(tree, clock, caps_length=not self.people)
        self.timekeeper = self.referee.timekeeper
        self.searches = Searches(self.referee)
        self.marking = Marking(self.referee, self._note_change)
        self.coach = Coach(self.referee)
        self.takebacks = Takebacks(self.referee)
        self.revision = 0
        """Grows whenever play changes the tree."""
        self.is_from_file = False
        """Whether it was opened or pasted, and no person has yet played in it."""
        self.pace = Pace.NORMAL
        self.paused = False
        self.is_watched = False
        """Whether the computer's search is on show, so that a quick one has to be slowed."""
        self._engine = engine
        self._clock = clock
        self._jobs = JobRunner(engine, clock)
        self.draw_offer = DrawOffer(self.referee, self._jobs, self._after_persons_act)
        self.hints = Hints(self.referee, self._jobs, self._note_help)
        self._computer = ComputerTurn(self.referee, self.searches, self.coach, self.marking)
        self._edits_seen = tree.history.revision
        self._decision: Decision | Act | None = None
        self._decided_at = 0.0
        self._stepping = False

    # Where the game stands

    @property
    def rules(self) -> Rules:
        return self.tree.rules

    @property
    def node(self) -> Node:
        return self.referee.cursor.node

    @property
    def position(self) -> Position:
        return self.referee.position

    @property
    def phase(self) -> Phase:
        return self.referee.phase

    @property
    def outcome(self) -> Outcome | None:
        return self.referee.outcome

    @property
    def count(self) -> Count | None:
        return self.referee.count

    @property
    def dead(self) -> frozenset[Point]:
        return self.referee.dead

    @property
    def players(self) -> dict[Colour, Player]:
        return {colour: seat.player for colour, seat in self.tree.seats.items()}

    @property
    def people(self) -> list[Colour]:
        return self.tree.people

    @property
    def between_computers(self) -> bool:
        return not self.people

    @property
    def awaits_person(self) -> bool:
        return self.referee.awaits_person

    @property
    def thinking(self) -> bool:
        return self.phase is Phase.PLAYING and self._jobs.busy and not self.awaits_person

    @property
    def engine_failure(self) -> str | None:
        return self._jobs.failure

    @property
    def forbidden(self) -> set[Point]:
        """The points that renju denies Black, for as long as they matter: they explain a draw."""
        return set() if self.outcome and self.outcome.winner else set(self.position.forbidden)

    @property
    def resume_at(self) -> Node | None:
        """The node on the board, if a person is playing a variation of a finished game."""
        if self.outcome or not self.tree.result:
            return None
        game = self.referee.cursor.main.index_of
        tried = (node.move for node in self.node.way_back() if node not in game)
        return self.node if any(move and move.colour in self.people for move in tried) else None

    @property
    def first_players(self) -> list[Player]:
        """Black and White, as they were before any swap."""
        players = [self.players[colour] for colour in Colour]
        return players[::-1] if is_swapped_at(self.tree.last_node()) else players

    def rematch(self, black: Player, white: Player) -> "GameSession":
        """From the same start."""
        return GameSession(from_start_of(self.tree).seat(black, white), self._engine, self._clock)

    # What a person does

    def play(self, point: Point | None) -> None:
        """Place a stone, or pass. Raises IllegalMoveError or OutOfTurnError, changing nothing."""
        if self.phase is Phase.PLAYING and not self.awaits_person:
            raise OutOfTurnError
        hint, was_finished, step = self.hints.current, bool(self.tree.result), self.referee.step
        self.referee.play(point)
        # Following a finished game's own move does not make it a hinted one.
        if hint and hint.point == point and (self.resume_at or not was_finished):
            self.node.hinted = True
        if not step:
            self.coach.note_move()
        self._after_persons_act()

    def choose(self, choice: Choice) -> None:
        """One of those that the opening rule offers a person now."""
        self.referee.act(choice)
        self._after_persons_act()

    def resign(self) -> None:
        """Give up for the one person playing, or of two for the one whose turn it is."""
        if self.people and not (self.outcome or self.referee.step):
            loser = self.people[0] if len(self.people) == 1 else self.position.to_move
            self.referee.lose(self.tree.seats[loser], Ending.RESIGNATION)
            self._after_persons_act()

    @property
    def can_decline_resignation(self) -> bool:
        resigned = self.outcome and self.outcome.ending is Ending.RESIGNATION
        return bool(resigned and self.outcome and self.people == [self.outcome.winner])

    def decline_resignation(self) -> None:
        """The win stands, and the computer plays the game out as a variation."""
        if self.can_decline_resignation:
            self._computer.may_resign = False
            self._go_to(self.node)

    def move_now(self) -> None:
        if not self.coach.has_move_to_check:
            self._engine.move_now()

    def toggle_pause(self) -> None:
        """A paused computer finishes its search, which stays on show, but does not move."""
        self.paused = not self.paused

    def step(self) -> None:
        """Let one move be played, and pause."""
        self.paused = self._stepping = True

    # Help

    @property
    def seeks_hint(self) -> bool:
        return self.awaits_person and self._jobs.busy and not self.draw_offer.is_pending

    def note_review(self) -> None:
        """Before the game is over, a look at what the engine makes of it is help, as a hint is."""
        if len(self.people) == 1 and self.position.moves:
            self._note_help()

    def overrule_coach(self) -> None:
        """Let the move stand that the coach objects to."""
        if self.coach.objection:
            self.coach.overrule()
            self._begin_turn()

    def _consult_coach(self) -> Job[None]:
        yield from self.coach.check()
        if self.coach.objection:
            self._note_help()
        self._begin_turn()

    def _note_help(self) -> None:
        if self.people and not (self.tree.result or self.tree.helped):
            self.tree.helped = True
            self.revision += 1

    # The count

    @property
    def can_accept_count(self) -> bool:
        """A computer that plays must have had its say."""
        is_agreed = len(self.people) == 2 or not (self._jobs.busy or self.marking.disputed)
        return self.phase is Phase.COUNTING and self.count is not None and is_agreed

    def accept_count(self) -> None:
        if self.can_accept_count:
            self.referee.accept_count()
            self._after_persons_act()

    def play_on(self) -> None:
        """If the player holds that their own stones live, the computer will try to take them."""
        if self.phase is Phase.COUNTING:
            self.marking.must_capture |= bool(self.marking.disputed - self.dead)
            if self.marking.must_capture and self.rules.rule is Rule.TERRITORY:
                self._note_help()  # Each stone that it needs for that costs it a point.
            self.referee.play_on()
            self._go_on()

    def _begin_count(self) -> Job[None]:
        try:
            yield from self.marking.propose()
        except EngineError:
            if not self.people:  # People can mark the dead stones themselves.
                raise
        if not (self.count and self.people):
            self.marking.reset()
        if not self.people:
            self.referee.accept_count()
            self._go_on()

    # Undo and redo

    def undo(self) -> None:
        """Go back to a person's last turn. Two computers go back one move, and pause."""
        if target := self.takebacks.undo():
            self._note_help()
            self._go_to(target)

    def redo(self) -> None:
        if place := self.takebacks.redo():
            self._go_to(*place)

    def _go_to(self, node: Node, outcome: Outcome | None = None) -> None:
        resumed_at = self.resume_at
        self.referee.go_to(node, outcome)
        self.coach.forget()
        # Merely looking back over a finished game leaves nothing to save.
        self.revision += not self.tree.result or self.resume_at is not resumed_at
        self.paused, self.marking.must_capture = not self.people, False
        self._begin_turn()

    # Keeping the engine going

    def start(self) -> None:
        """Start the game, or take it up again after `suspend` or a failure of the engine."""
        if self._edits_seen != self.tree.history.revision:
            self._edits_seen = self.tree.history.revision
            self.takebacks.forget()
            self.referee.follow_edits()
        self._begin_turn()

    def suspend(self) -> None:
        # A game that was only looked at stays unchanged, unless looking used up its clock.
        if self.timekeeper.running_for and (self.revision or self.tree.conditions.time_control):
            self.revision += 1
        self._halt()

    @property
    def next_update(self) -> float:
        """When `update` next has work, by the clock: now while the engine is busy, maybe never."""
        return min(self._jobs.next_update, self._move_due, self.timekeeper.next_look)

    def update(self) -> bool:
        """Take in the engine's replies, play its move if that is due, and say if anything did."""
        if self.referee.check_time():
            self._go_on()
            return True
        changed = self._jobs.update()
        decision, seat = self._decision, self.referee.to_act
        if not (decision and seat and self._move_due <= self._clock()):
            return changed
        if not isinstance(decision, Decision):
            self.referee.act(decision)
        elif decision.resigns:
            self.referee.lose(seat, Ending.RESIGNATION)
        else:
            self.referee.play(decision.point)
        self._go_on()
        return True

    @property
    def _move_due(self) -> float:
        if self._decision is None or (self.paused and not self._stepping):
            return math.inf
        return self._decided_at + (0 if self.people or self._stepping else self.pace.value)

    def _decide(self, computer: Computer) -> Job[None]:
        is_watched = self.is_watched and self.pace is not Pace.FAST
        try:
            decision = yield from self._computer.decide(computer.options, is_watched=is_watched)
        except EngineError:
            self.timekeeper.run_for(None)
            raise
        self.timekeeper.run_for(None)  # A wait for the pace or the pause is not thinking time.
        self._decision, self._decided_at = decision, self._clock()

    def _note_change(self) -> None:
        self.takebacks.forget()
        self.revision += 1

    def _after_persons_act(self) -> None:
        self.is_from_file = False
        self._go_on()

    def _go_on(self) -> None:
        self._note_change()
        self._begin_turn()

    def _halt(self) -> None:
        self._jobs.cancel()
        self._decision = None
        self.draw_offer.withdraw()
        self.timekeeper.run_for(None)

    def _begin_turn(self) -> None:
        self._halt()
        self._stepping, self.marking.proposed = False, None
        if self.coach.objection:
            return
        if self.coach.has_move_to_check:
            self._jobs.start(self._consult_coach())
            return
        self.referee.start_clock()
        if self.phase is Phase.COUNTING:
            self._jobs.start(self._begin_count())
        elif (seat := self.referee.to_act) and isinstance(seat.player, Computer):
            self._jobs.start(self._decide(seat.player))
