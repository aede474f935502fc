import pytest

from gomoku_go.games.notation import NotationError, parse_point, point_name
from gomoku_go.games.vocabulary import Game, Point, Rules
from tests.games.diagrams import all_points

GO, GOMOKU = Rules.of(Game.GO), Rules.of(Game.GOMOKU)


def test_row_one_is_at_the_bottom_and_only_go_skips_the_letter_i():
    assert point_name(Point(0, 0), GO) == "A1"
    assert point_name(Point(8, 8), GO) == "J9"
    assert point_name(Point(8, 8), GOMOKU) == "I9"


@pytest.mark.parametrize("game", Game)
def test_every_name_reads_back_in_either_case(game):
    rules = Rules.of(game, game.sizes[-1])
    for point in [*all_points(rules.size), None]:
        name = point_name(point, rules)
        assert parse_point(name.lower(), rules) == parse_point(name.upper(), rules) == point


@pytest.mark.parametrize("text", ["", "e", "5", "e0", "e10", "k1", "i5", "e5 ", "e-1", "e５"])
def test_other_text_is_refused_with_the_extent_of_the_board(text):
    with pytest.raises(NotationError, match="from A1 to J9 and has no column I"):
        parse_point(text, GO)
