"""All that a board shows at one moment, with no word on how it looks."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Move, Point, Rules
from gomoku_go.records.analysis import Analysis

LABELLED_CANDIDATES = 5
_SHOWN_CANDIDATES = 40


class Mark(Enum):
    """What the program says of a point. Later ones are drawn over earlier ones."""

    NEIGHBOR = auto()
    """A point that gomoku's move filter lets through."""
    ALLOWED = auto()
    """A point where the opening rule lets the next stone go."""
    UNCLAIMED = auto()
    """A point that a count would give to nobody."""
    FORBIDDEN = auto()
    ILLEGAL = auto()
    """A stone that makes a set-up position impossible, or is disputed at the count."""
    NUMBERED = auto()
    """The numbered stone to look at first."""
    SEARCH_PATH = auto()
    SUBJECT = auto()
    """A stone that a lesson speaks of."""
    FOUND = auto()
    THREATENED = auto()
    THREAT = auto()
    DYING = auto()
    """A stone that a line captures or kills."""
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    MISSED_WIN = auto()
    HINT = auto()
    POINTED_STONE = auto()
    POINTED_POINT = auto()


@dataclass(frozen=True)
class BoardState:
    rules: Rules
    stones: Mapping[Point, Colour]
    move_number: int | None = None
    """Lets the view animate a move. A board that only illustrates something has none."""
    last_move: Point | None = None
    winning_line: Sequence[Point] = ()
    dimmed: Set[Point] = frozenset()
    """The stones that are dead, or likely to die."""
    absent: Mapping[Point, Colour] = field(default_factory=dict)
    """Faint stones on empty points: those that a line captured, or a move that is spoken of."""
    ownership: Mapping[Point, float] = field(default_factory=dict)
    """From 1 for Black to -1 for White."""
    territory: Mapping[Point, Colour] = field(default_factory=dict)
    gains: Mapping[Point, Colour] = field(default_factory=dict)
    """The points that change hands, and to whom."""
    numbers: Mapping[Point, int] = field(default_factory=dict)
    captured_moves: Mapping[int, Point] = field(default_factory=dict)
    """Where those moves of a line were played whose stones it captured again."""
    labels: Mapping[Point, str] = field(default_factory=dict)
    """The user's marks, of which a `Shape` is drawn as one, and the letters of variations."""
    losses: Mapping[Point, int] = field(default_factory=dict)
    """For each move that is proved to lose, how many moves the opponent then needs."""
    marks: Mapping[Mark, Set[Point]] = field(default_factory=dict)
    candidates: Sequence[Candidate] = ()
    best: Point | None = None
    """The candidate that the engine would play."""
    labelled: int = LABELLED_CANDIDATES
    """How many of the candidates show their figures. The others are diamonds."""
    ghost: Move | None = None
    """The stone that a click would place."""
    pending: Move | None = None
    """A stone that waits to be confirmed."""

    @classmethod
    def of(cls, position: Position) -> Self:
        """Forbidden points stay marked after a draw, which they may explain."""
        outcome, moves = position.outcome, position.moves
        state = cls(
            position.rules,
            position.stones,
            move_number=len(moves),
            last_move=moves[-1].point if moves else None,
            winning_line=outcome.line if outcome else (),
        )
        is_won = outcome and outcome.winner
        return state.with_mark(Mark.FORBIDDEN, () if is_won else position.forbidden)

    @classmethod
    def after_line(cls, position: Position, line: Sequence[Point | None]) -> Self:
        """A preview of the board after `line`, with the new stones numbered."""
        played: dict[int, Point] = {}
        seen = dict(position.stones)
        for number, point in enumerate(line, 1):
            # A line follows transpositions, so it can run into a move that superko forbids here.
            if position.refusal(point):
                break
            if point is not None:
                played[number], seen[point] = point, position.to_move
            position = position.play(point)
        absent = {point: colour for point, colour in seen.items() if point not in position.stones}
        numbers = {point: number for number, point in played.items()}
        captured = {n: at for n, at in played.items() if at in absent or numbers[at] != n}
        five = position.outcome.line if position.outcome else ()
        state = cls(position.rules, position.stones, winning_line=five)
        state = replace(state, absent=absent, captured_moves=captured)
        return state.with_numbers(numbers, ringed=1).with_mark(Mark.DYING, absent)

    def marked(self, mark: Mark) -> Set[Point]:
        return self.marks.get(mark, frozenset())

    def line_at(self, point: Point | None) -> Sequence[Point | None]:
        """What the engine expects after the candidate on that point, if one is there."""
        return next((each.line for each in self.candidates if point and each.point == point), ())

    def with_mark(self, mark: Mark, points: Iterable[Point | None]) -> Self:
        """These points take the place of any that had the mark. A pass is left out."""
        marks = {**self.marks, mark: frozenset(filter(None, points))}
        return replace(self, marks={each: where for each, where in marks.items() if where})

    def with_numbers(self, numbers: Mapping[Point, int], ringed: int | None = None) -> Self:
        """Only the points that still have a stone get theirs."""
        numbers = {point: number for point, number in numbers.items() if point in self.stones}
        rings = (point for point, number in numbers.items() if number == ringed)
        return replace(self, numbers=numbers).with_mark(Mark.NUMBERED, rings)

    def with_move_numbers(self, moves: Sequence[Move]) -> Self:
        numbers = {move.point: number for number, move in enumerate(moves, 1) if move.point}
        return self.with_numbers(numbers, ringed=len(moves))

    def with_ownership(self, analysis: Analysis | None) -> Self:
        """A stone that is likely to die is dimmed, and bears its captor's square."""
        if not (analysis and (estimate := analysis.snapshot.estimate)):
            return self
        dying = analysis.doomed(self.stones)
        territory = {point: self.stones[point].opponent for point in dying}
        return replace(self, ownership=estimate.ownership, dimmed=dying, territory=territory)

    def with_comparison(self, played: Move, verdict: Mark, better: Point | None) -> Self:
        """A bad move, which need not be on the board yet, against a good one."""
        point = played.point
        absent = {point: played.colour} if point and point not in self.stones else {}
        state = replace(self, absent={**self.absent, **absent})
        return state.with_mark(verdict, [point]).with_mark(Mark.HINT, [better])

    def with_dying(self, points: Iterable[Point]) -> Self:
        """These stones are dimmed and crossed, besides any that a line has captured."""
        dying = self.stones.keys() & points
        state = replace(self, dimmed=self.dimmed | dying)
        return state.with_mark(Mark.DYING, self.marked(Mark.DYING) | dying)

    def with_count(self, territory: Mapping[Point, Colour], dead: Set[Point]) -> Self:
        return replace(self, territory=territory, dimmed=dead)

    def with_candidates(self, ranked: Sequence[Candidate], best: Candidate | None) -> Self:
        """Among ownership's squares the diamonds would be too much, so they are left out."""
        most = self.labelled if self.ownership else _SHOWN_CANDIDATES
        return replace(self, candidates=ranked[:most], best=best.point if best else None)

    def with_ghost(self, colour: Colour, point: Point) -> Self:
        return replace(self, ghost=Move(colour, point))
