import random

import pytest

from gomoku_go.games.go.counting import chain_at, count
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.session.scores import terms_of
from tests.games.diagrams import all_points


@pytest.mark.parametrize("rule", Game.GO.rules)
@pytest.mark.parametrize("handicap", [0, 4])
@pytest.mark.parametrize("seed", range(4))
def test_the_terms_add_up_to_the_count(rule, handicap, seed):
    dice, position = random.Random(seed), Position(Rules.of(Game.GO, 7, rule, handicap=handicap))
    for point in dice.choices(all_points(7), k=120):
        if not position.refusal(point):
            position = position.play(point)
    dead = chain_at(position, dice.choice(sorted(position.stones)))
    counted = count(position, dead)
    terms = terms_of(position, dead, counted)
    assert [sum(terms[side].values()) for side in Colour] == [counted.black, counted.white]
