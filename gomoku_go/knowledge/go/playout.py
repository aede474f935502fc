"""Plays a game of Go out quickly, with moves that look like Go.

Each move is a lottery. Every point holds tickets for its shape, a point next to the last move
holds more, and so does a tactical reply for each reason that it has.
"""

from gomoku_go.games import cells
from gomoku_go.games.go.board import GoBoard
from gomoku_go.knowledge.go import reasons
from gomoku_go.knowledge.go.patterns import PatternBoard
from gomoku_go.knowledge.go.replies import MOST_REPLIES, Replies
from gomoku_go.knowledge.go.weights import Weights
from gomoku_go.support import native
from gomoku_go.support.arrays import float_zeros, floats, zeros
from gomoku_go.support.rng import Rng


class Playout:
    def __init__(self, board: GoBoard, rng: Rng, weights: Weights) -> None:
        self.go = board
        self.rng = rng
        self.patterns = PatternBoard(board, weights)
        self.replies = Replies(self.patterns)
        self.nearby_weight = weights.nearby.data
        self.reason_weight = floats(weights.reasons)
        self.reply_weight = float_zeros(MOST_REPLIES)
        self.anywhere = self.beside = self.diagonal = self.tactical = 0.0  # Tickets in all.
        self.refused = zeros(cells.MAX_MOVES)
        self.refused_shape = zeros(cells.MAX_MOVES)
        self.longest = 3 * board.point_count + 30

    def play_out(self, moves: list[int]) -> int:
        """Play to the end, noting the `moves`; return how many there were."""
        self.patterns.survey()
        self.go.passes = 0  # Dead stones may remain after two passes; playing on finds them.
        length = 0
        while self.go.passes < 2 and length < self.longest:
            moves[length] = self.choose()
            self.patterns.place(moves[length])
            length += 1
        return length

    def choose(self) -> int:
        """Few draws break the ko rule or are bad self-atari, so only those drawn are checked."""
        self.replies.find()
        refused = 0
        move = self.draw()
        while move != cells.PASS and not self.is_sound(move):
            self.refused[refused], self.refused_shape[refused] = move, self.patterns.shape_at[move]
            refused += 1
            self.patterns.set_shape(move, 0)
            move = self.draw()
        for index in range(refused):
            self.patterns.set_shape(self.refused[index], self.refused_shape[index])
        return move

    def is_sound(self, point: int) -> bool:
        return point != self.go.ko and not self.replies.eyes.is_bad_self_atari(
            point, self.go.to_move
        )

    def count_tickets(self) -> float:
        self.anywhere = self.patterns.ours(self.patterns.total_weight)
        beside, diagonal = 0, 0
        if self.go.last_move != cells.PASS:
            for direction in range(4):
                beside += self.nearby(direction)
                diagonal += self.nearby(4 + direction)
        self.beside = self.ours(beside) * self.reason_weight[reasons.BESIDE]
        self.diagonal = self.ours(diagonal) * self.reason_weight[reasons.DIAGONAL]
        self.tactical = 0
        for index in range(self.replies.count):
            tickets = self.ours(self.patterns.weight[self.replies.point[index]])
            self.reply_weight[index] = tickets * self.reason_weight[self.replies.reason[index]]
            self.tactical += self.reply_weight[index]
        return self.anywhere + self.beside + self.diagonal + self.tactical

    def nearby(self, direction: int) -> int:
        near = self.go.last_move + self.patterns.around[direction]
        return self.nearby_weight[self.patterns.shape_at[near]]

    def ours(self, weight: int) -> int:
        """As the pattern board's, but here a call costs nothing."""
        return (weight >> 32 * (self.go.to_move - 1)) & 0x7FFF_FFFF

    def draw(self) -> int:
        ticket = self.count_tickets() * self.rng.fraction()
        if ticket < self.anywhere:
            return self.take(self.patterns.point_at(int(ticket)), reasons.NONE)
        ticket -= self.anywhere
        if ticket < self.beside + self.diagonal:
            return self.draw_nearby(ticket)
        ticket -= self.beside + self.diagonal
        for index in range(self.replies.count):
            ticket -= self.reply_weight[index]
            if ticket < 0:
                return self.take(self.replies.point[index], self.replies.reason[index])
        return cells.PASS

    def draw_nearby(self, ticket: float) -> int:
        is_diagonal = native.one_if(ticket >= self.beside)
        reason = reasons.BESIDE + is_diagonal
        first = direction = 4 * is_diagonal
        total = 0
        for offset in range(4):
            total += self.nearby(first + offset)
        left = self.rng.below(self.ours(total))
        for offset in range(3):
            left -= self.ours(self.nearby(first + offset))
            direction += native.one_if(left >= 0)
        return self.take(self.go.last_move + self.patterns.around[direction], reason)

    def take(self, point: int, reason: int) -> int:
        """Where fitting listens in."""
        return point
