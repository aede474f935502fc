"""Keeps one game to its rules: the opening, the turn, the clocks, the count and the result.

It knows no engine and no pixels, so the window and matches share it. A finished game stays
whole: whatever is played after going back in it is a variation, and leaves the result alone.
"""

import math
import time
from collections.abc import Callable, Mapping
from enum import Enum, auto

from gomoku_go.games.go.counting import Count, count
from gomoku_go.games.opening_rules import Act, Choice, Choose, Offer, Pick, Place, Step
from gomoku_go.games.position import Position
from gomoku_go.games.symmetry import twins
from gomoku_go.games.vocabulary import (
    Colour,
    Ending,
    Game,
    IllegalMoveError,
    Move,
    Outcome,
    Point,
    Refusal,
)
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.result import parse_result, result_text
from gomoku_go.records.seats import Seat
from gomoku_go.records.tree import GameTree, Node
from gomoku_go.session.opening_steps import is_swapped_at, step_at
from gomoku_go.session.timekeeper import Timekeeper

_MOST_MOVES_A_POINT = 4


class Phase(Enum):
    """What the game waits for."""

    PLAYING = auto()
    COUNTING = auto()
    """Both sides have passed, and the dead stones are being agreed."""
    OVER = auto()


class Referee:
    def __init__(
        self,
        tree: GameTree,
        clock: Callable[[], float] = time.monotonic,
        *,
        caps_length: bool = False,
    ) -> None:
        """Take up `tree` at its end.

        Two engines may never pass, so if this `caps_length`, a very long game of Go is counted.
        """
        self.tree = tree
        self.cursor = Cursor(tree)
        self.timekeeper = Timekeeper(self.cursor, clock)
        self.outcome: Outcome | None = None
        """Of the line on the board, which need not be the game's."""
        self.dead: frozenset[Point] = frozenset()
        self.count: Count | None = None
        is_capped = caps_length and tree.rules.game is Game.GO
        self._most_moves = _MOST_MOVES_A_POINT * tree.rules.size**2 if is_capped else math.inf
        self._played_here: set[Node] = set()
        """The moves that did not come with the tree."""
        self._take_up_end()

    @property
    def position(self) -> Position:
        return self.cursor.position

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        node, position = self.cursor.node, self.position
        # After a count has been given up, it takes two new passes to count again.
        has_passed = position.passes >= 2 and not (node.played_on or _follows_dispute(node))
        is_over = has_passed or len(position.moves) >= self._most_moves
        return Phase.COUNTING if is_over else Phase.PLAYING

    @property
    def step(self) -> Step | None:
        """What the opening rule asks for now, in place of a plain move."""
        return None if self.tree.result else step_at(self.tree, self.cursor.node)

    @property
    def to_act(self) -> Seat | None:
        """Who must move or choose now, if anyone."""
        colour = step.colour if (step := self.step) else self.position.to_move
        return self.tree.seats[colour] if self.phase is Phase.PLAYING else None

    @property
    def awaits_person(self) -> bool:
        return bool((seat := self.to_act) and seat.is_human)

    def refusal(self, point: Point | None) -> Refusal | None:
        """Why `play` would refuse that point, if it would."""
        step, position = self.step, self.position
        if refusal := position.refusal(point) if self.to_act else Refusal.GAME_OVER:
            return refusal
        if point and isinstance(step, Offer):
            others = self.cursor.node.offers - {point}
            has_twin = others & twins(point, position.stones, position.rules.size)
            return Refusal.SYMMETRIC_OFFER if has_twin else None
        places = (
            point and isinstance(step, Place | Pick) and step.allows(point, position.rules.size)
        )
        return Refusal.OPENING_RULE if step and not places else None

    def colour_of(self, seat: Seat) -> Colour:
        return next(colour for colour, each in self.tree.seats.items() if each is seat)

    # What the seats do

    def play(self, point: Point | None) -> None:
        """Place a stone, or pass. While fifth moves are offered, offer or withdraw that one.

        Raises IllegalMoveError, and then changes nothing.
        """
        move, step = Move(self.position.to_move, point), self.step
        if refusal := self.refusal(point):
            raise IllegalMoveError(move, refusal)
        if point and isinstance(step, Offer):
            self.cursor.node.offers ^= {point}
        elif not self.check_time():
            node = self.cursor.node.child(move) or self._new_child(move)
            if isinstance(step, Place) and step.stones > 1 and self.tree.rules.handicap:
                node.turn = move.colour
            self._advance(node)

    def act(self, act: Act) -> None:
        """Do a step of the opening. Raises IllegalMoveError for a point that it does not allow."""
        if isinstance(act, Choice):
            step = self.step
            assert isinstance(step, Choose)
            assert act in step.choices
            node = self._new_child(None)
            node.choice = act
            self._advance(node)
        elif isinstance(act, frozenset):
            self.cursor.node.offers = frozenset()
            for point in act:
                self.play(point)
        else:
            self.play(act)

    def lose(self, seat: Seat, ending: Ending) -> None:
        """By resignation, on time or by forfeit."""
        self._settle(Outcome(self.colour_of(seat).opponent, ending))

    def agree_draw(self) -> None:
        self._settle(Outcome(None, Ending.AGREEMENT))

    def mark_dead(self, points: frozenset[Point]) -> None:
        self.dead, self.count = points, count(self.position, points)
        if not self._holds_result:
            self._record_count(self.count.territory)

    def accept_count(self) -> None:
        """A game that ended in this very count takes the new one, as a correction."""
        assert self.count, "dead stones are marked first"
        recorded = parse_result(self.tree.result, self.tree.rules.game)
        if self._holds_result and recorded and recorded.ending is Ending.COUNT:
            self.tree.result = ""
            self._record_count(self.count.territory)
        self._settle(self.count.outcome)

    def play_on(self) -> None:
        """Give up the count, and settle on the board which stones live."""
        self.cursor.node.played_on = True
        if not self._holds_result:
            self.cursor.node.territory = None
        self._settle(None)

    # The clocks

    def start_clock(self) -> None:
        """Nobody is timed for an empty board or an opening rule, or back in a finished game."""
        runs = self.to_act and self.position.moves and not (self.tree.result or self.step)
        self.timekeeper.run_for(self.position.to_move if runs else None)

    def check_time(self) -> bool:
        """End the game if the running clock has run out, and say whether it had."""
        colour = self.timekeeper.running_for
        if colour is None or self.timekeeper.seconds_to_spare > 0:
            return False
        self.lose(self.tree.seats[colour], Ending.TIME)
        return True

    # Going back and forth

    def go_to(self, node: Node, outcome: Outcome | None = None) -> None:
        """In an unfinished game this takes moves back, or restores them.

        Those played here leave the tree, unless something has been written or tried on them.
        """
        self.timekeeper.run_for(None)
        if not self.tree.result:
            staying = set(node.way_back())
            for each in self.cursor.node.way_back():
                is_plain = each in self._played_here and not (each.children or each.comment)
                if each in staying or not (is_plain and each.parent):
                    break
                each.parent.children.remove(each)
            self._end_at(node)
        self.cursor.reset(node)
        self.outcome = outcome
        self._recall_count()

    def follow_edits(self) -> None:
        """Stay in place after a review, unless it removed this line or changed the main one."""
        node = self.cursor.node
        if self.tree.result and self.tree.end is self._end and self.tree.holds(node):
            self.cursor.reset(node)
            self._recall_count()  # The board may have been turned.
        else:
            self._take_up_end()

    def _new_child(self, move: Move | None) -> Node:
        parent = self.cursor.node
        parent.children = [*parent.children, node := Node(move, parent)]
        self._played_here.add(node)
        self.tree.history.clear()
        return node

    def _advance(self, node: Node) -> None:
        self.timekeeper.run_for(None)
        if not self.tree.result:
            if node.move and not self.step and (clock := self.timekeeper.clock(node.move.colour)):
                node.time_left, node.overtime = round(clock.pressed().left, 2), clock.overtime
            node.played_on = False
            self._end_at(node)
        self.cursor.reset(node)
        self._settle(self.position.outcome)

    def _end_at(self, node: Node) -> None:
        """A seat that takes the other colour keeps its name and its time."""
        tree = self.tree
        if is_swapped_at(node) != is_swapped_at(self.cursor.node):
            tree.seats = {colour: tree.seats[colour.opponent] for colour in Colour}
        tree.turn_seconds = 0
        tree.end_at(node)

    def _take_up_end(self) -> None:
        tree = self.tree
        tree.end = self._end = tree.last_node()
        self.cursor.reset(tree.end)
        self.outcome = self.position.outcome or parse_result(tree.result, tree.rules.game)
        tree.result = tree.result or result_text(self.outcome)
        self._recall_count()

    @property
    def _holds_result(self) -> bool:
        return bool(self.tree.result) and self.cursor.node is self.tree.end

    def _settle(self, outcome: Outcome | None) -> None:
        """Record how the line on the board now stands, None being that it goes on."""
        self.timekeeper.run_for(None)
        self.outcome = outcome
        if outcome and not self.tree.result:
            self.tree.result, self._end = result_text(outcome), self.cursor.node
            self.tree.history.clear()
        self._recall_count()

    def _record_count(self, territory: Mapping[Point, Colour]) -> None:
        captors = {point: self.position.stones[point].opponent for point in self.dead}
        self.cursor.node.territory = {**territory, **captors}

    def _recall_count(self) -> None:
        """Take the count from the tree, unless another program's result disagrees with it."""
        self.dead, self.count = frozenset(), None
        territory, stones = self.cursor.node.territory, self.position.stones
        was_counted = self.outcome and self.outcome.ending is Ending.COUNT
        if territory is not None and (was_counted or self.phase is Phase.COUNTING):
            dead = frozenset(
                at for at, owner in territory.items() if stones.get(at) is owner.opponent
            )
            recount = count(self.position, dead)
            if self.outcome in (None, recount.outcome):
                self.dead, self.count = dead, recount


def _follows_dispute(node: Node) -> bool:
    return bool(node.parent and node.parent.played_on)
