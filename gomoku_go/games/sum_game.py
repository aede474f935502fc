"""The sum game: one player picks from 1, -1, 2 and -2, to make the total large."""

from gomoku_go.games import cells, zobrist
from gomoku_go.games.board import Board

NUMBERS = [1, -1, 2, -2]  # A move is an index into these.
TURNS = 50


def number_of(move: int) -> int:
    return [NUMBERS[index] for index in range(4)][move]


class SumBoard(Board):
    def __init__(self, turns: int = TURNS) -> None:
        if not 1 <= turns <= TURNS:
            raise ValueError(f"the sum game has 1 to {TURNS} turns, not {turns}")
        Board.__init__(self)
        self.turns = turns
        self.picks = 0
        self.total = 0

    def clone(self) -> "SumBoard":
        board = SumBoard(self.turns)
        board.picks, board.total = self.picks, self.total
        return board

    def anchor(self) -> None:
        self.origin = self.clone()

    def rewind(self) -> None:
        self.picks = self.origin.picks
        self.total = self.origin.total

    def play(self, move: int) -> None:
        self.picks += 1
        self.total += NUMBERS[move]

    def refusal(self, move: int) -> int:
        if self.is_over():
            return cells.GAME_OVER
        return cells.LEGAL if move < 4 else cells.OFF_BOARD

    def list_moves(self, moves: list[int]) -> int:
        for move in range(4):
            moves[move] = move
        return 4

    def key(self) -> int:
        return zobrist.STONE[self.picks] ^ zobrist.COUNTER[self.total + 2 * TURNS]

    def last_mover(self) -> int:
        return cells.BLACK

    def is_over(self) -> bool:
        return self.picks == self.turns

    def reward(self) -> float:
        """The total, scaled so that the worst is 0 and the best is 1."""
        return 0.5 + self.total / (4.0 * self.turns)
