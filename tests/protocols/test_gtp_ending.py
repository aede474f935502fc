"""Telling seki from life, once the dead stones are known. Lower-case stones are in seki."""

import pytest

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.protocols.gtp.ending import Status, chains_with
from tests.games.diagrams import go, marked

NO_EYES = """
    O x . o X . X
    O x . o X X X
    O x x o X . .
    O O O X X X X
    . . O X . . .
    O O O X X X X
    . O O . X . .
"""
AN_EYE_EACH = """
    . x . o . o X
    x x x o o o X
    O O O X X X X
    . . O X . . .
    O O O X X X X
    . . O X . . .
    . . O X . . .
"""
ONE_LARGE_EYE_EACH = """
    . X . O .
    . X . O .
    . X . O .
    . X . O .
    . X . O .
"""


@pytest.mark.parametrize("diagram", [NO_EYES, AN_EYE_EACH, ONE_LARGE_EYE_EACH])
def test_only_groups_that_share_liberties_and_lack_two_eyes_are_in_seki(diagram):
    for status, marks in ((Status.SEKI, "xo"), (Status.ALIVE, "XO")):
        chains = chains_with(status, go(diagram), frozenset())
        assert {point for chain in chains for point in chain} == marked(diagram, marks)


def test_stones_on_an_open_board_are_not_in_seki():
    position = Position(Rules.of(Game.GO, handicap=2)).play(min(marked(NO_EYES, "O")))
    assert chains_with(Status.SEKI, position, frozenset()) == []
