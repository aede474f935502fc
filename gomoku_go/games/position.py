"""A game so far, as the layers above the rules see it."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from gomoku_go.games.go.handicap import handicap_points
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.grid import GridBoard
from gomoku_go.games.notation import point_name
from gomoku_go.games.replay import Replay
from gomoku_go.games.vocabulary import Colour, Ending, Move, Outcome, Point, Refusal, Rules


class Position:
    """Setup stones and the moves played since. It never changes: `play` returns a new one.

    >>> from gomoku_go.games.vocabulary import Game
    >>> position = Position(Rules.of(Game.GO)).play(Point(4, 4))
    >>> position.to_move.name, position.refusal(Point(4, 4)).name
    ('WHITE', 'OCCUPIED')
    """

    def __init__(
        self,
        rules: Rules,
        setup: Mapping[Point, Colour] | None = None,
        first_to_move: Colour | None = None,
    ) -> None:
        """A handicap goes on its usual points unless `setup` is given, and White moves first."""
        if setup is None:
            setup = dict.fromkeys(handicap_points(rules.size, rules.handicap), Colour.BLACK)
        self.rules = rules
        self.setup = dict(setup)
        self.first_to_move = first_to_move or (Colour.WHITE if rules.handicap else Colour.BLACK)
        self.moves: tuple[Move, ...] = ()
        self._replay = Replay(rules, self.setup, self.first_to_move)

    def __repr__(self) -> str:
        moves = " ".join(point_name(move.point, self.rules) for move in self.moves)
        return f"<Position of {self.rules}, {len(self.setup)} stones set up, moves {moves!r}>"

    @property
    def to_move(self) -> Colour:
        return Colour(self._board.to_move)

    @cached_property
    def stones(self) -> Mapping[Point, Colour]:
        board = self._board
        return {board.point(cell): Colour(colour) for cell, colour in board.stones().items()}

    @property
    def passes(self) -> int:
        """How many passes in a row end the moves. Two call for a count, yet play may go on."""
        return self._board.passes

    @property
    def outcome(self) -> Outcome | None:
        """How the moves alone ended the game. Go needs a count, so it has none."""
        board = self._board
        if not (isinstance(board, GomokuBoard) and board.finished()):
            return None
        if not board.winner:
            return Outcome(None, Ending.FULL_BOARD)
        line = tuple(board.point(cell) for cell in board.winning_line())
        return Outcome(Colour(board.winner), Ending.FIVE_IN_A_ROW, line=line)

    @cached_property
    def forbidden(self) -> Mapping[Point, Refusal]:
        """The points that renju forbids to Black, whoever is to move."""
        board = self._board
        fouls = board.fouls() if isinstance(board, GomokuBoard) else {}
        return {board.point(cell): Refusal(foul) for cell, foul in fouls.items()}

    def prisoners(self, captor: Colour) -> int:
        """How many stones `captor` has taken."""
        return self._replay.prisoners(captor)

    def refusal(self, point: Point | None) -> Refusal | None:
        """Why the side to move may not play at `point` (None is a pass), if it may not."""
        return self._replay.refusal(point)

    def play(self, point: Point | None) -> "Position":
        """The position after the side to move plays; raises IllegalMoveError."""
        return self.after([Move(self.to_move, point)])

    def after(self, moves: Iterable[Move]) -> "Position":
        """The position after `moves`, whose colours need not alternate.

        A RecordedMove needs only an empty point. Any other move must be legal.
        """
        moves = tuple(moves)
        replay = self._replay.clone()
        for move in moves:
            replay.play(move)
        return self._with(replay, self.moves + moves)

    def with_turn(self, colour: Colour) -> "Position":
        """The same stones and history with `colour` to move."""
        replay = self._replay.clone()
        replay.board.give_turn(colour)
        return self._with(replay, self.moves)

    def undo(self) -> "Position":
        """The position before the last move."""
        start = Position(self.rules, self.setup, self.first_to_move)
        return start.after(self.moves[:-1]).with_turn(self.moves[-1].colour)

    def board(self) -> GridBoard:
        """A compiled board of this position, which the caller may play on."""
        return self._board.clone()

    @property
    def _board(self) -> GridBoard:
        return self._replay.board

    def _with(self, replay: Replay, moves: tuple[Move, ...]) -> "Position":
        position = Position.__new__(Position)
        position.rules, position.setup = self.rules, self.setup
        position.first_to_move = self.first_to_move
        position._replay, position.moves = replay, moves  # noqa: SLF001
        return position

    def __reduce__(self) -> tuple[object, ...]:
        # Compiled boards do not pickle, so a position crosses to the worker as its moves.
        return _rebuild, (self.rules, self.setup, self.first_to_move, self.moves, self.to_move)


def _rebuild(
    rules: Rules,
    setup: Mapping[Point, Colour],
    first_to_move: Colour,
    moves: tuple[Move, ...],
    to_move: Colour,
) -> Position:
    return Position(rules, setup, first_to_move).after(moves).with_turn(to_move)
