"""Reads whether a group that is shut in lives, and plays its death out to the capture."""

from collections.abc import Iterable, Set
from typing import cast

from gomoku_go.evaluation.go.chains import Chain, chains_of
from gomoku_go.evaluation.go.seki import cannot_be_captured
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.go.counting import chain_at, neighbours
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point

_FEW_LIBERTIES = 3  # A chain with more is taken to be a wall, which cannot be captured.


def chain_on(position: Position, stone: Point) -> Chain:
    stones = chain_at(position, stone)
    return Chain(stones, frozenset(_around(position, stones).difference(position.stones)))


def legal(position: Position, points: Iterable[Point]) -> list[Point]:
    return [point for point in points if not position.refusal(point)]


class Enclosure:
    """The space around a group, as far as the walls of a position."""

    def __init__(self, position: Position, stone: Point) -> None:
        self.stone = stone
        chains = (chain for colour in Colour for chain in chains_of(position, colour))
        walls = (
            chain.stones
            for chain in chains
            if len(chain.liberties) > _FEW_LIBERTIES and stone not in chain.stones
        )
        self._walls = frozenset().union(*walls)
        self.points = {stone}
        while beyond := _around(position, self.points) - self._walls:
            self.points |= beyond

    def lives(self, position: Position) -> bool:
        """With two eyes or in seki, though the attacker moves first."""
        if self.stone not in position.stones:
            return False
        board = cast("GoBoard", position.board())
        return cannot_be_captured(board, board.cell(self.stone), set(map(board.cell, self._walls)))

    def living_move(self, position: Position) -> Point | None:
        return next((at for at in self._moves(position) if self.lives(position.play(at))), None)

    def killing_line(self, position: Position) -> list[Point | None]:
        """From the attacker's move to the capture of a group that does not live."""
        kills = []
        for move in self._moves(position):
            after = position.play(move)
            if self.stone not in after.stones:
                return [move]
            if not (self.lives(after) or self.living_move(after)):
                kills.append(move)
        if not kills:
            return []
        move = min(kills, key=lambda kill: self._strength(position.play(kill)))
        after = position.play(move)
        reply = max(self._moves(after), key=lambda at: self._strength(after.play(at)), default=None)
        return [move, reply, *self.killing_line(after.play(reply))]

    def _moves(self, position: Position) -> list[Point]:
        return legal(position, sorted(self.points))

    def _strength(self, position: Position) -> tuple[int, int]:
        chain = chain_on(position, self.stone)
        return len(chain.liberties), len(chain.stones)


def _around(position: Position, points: Set[Point]) -> set[Point]:
    size = position.rules.size
    return {near for point in points for near in neighbours(point, size)} - points
