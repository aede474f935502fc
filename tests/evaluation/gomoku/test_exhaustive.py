import random

from gomoku_go.evaluation.gomoku import exhaustive
from gomoku_go.games.notation import parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rules
from tests.games.diagrams import all_points


def position_of(black, white="", size=15):
    rules = Rules.of(Game.GOMOKU, size)
    sides = {Colour.BLACK: black, Colour.WHITE: white}
    stones = {parse_point(name, rules): side for side in sides for name in sides[side].split()}
    return Position(rules, stones)


def wins_by_brute_force(position, moves):
    def free(position):
        return [point for point in all_points(position.rules.size) if not position.refusal(point)]

    def succumbs(after):
        replies = (after.play(point) for point in free(after))
        return all(not each.outcome and wins_by_brute_force(each, moves - 1) for each in replies)

    tries = [position.play(point) for point in free(position)]
    if any(after.outcome and after.outcome.winner for after in tries):
        return True
    return moves > 1 and any(not after.outcome and succumbs(after) for after in tries)


def test_it_agrees_with_playing_every_move_by_the_rules():
    chance, rules, verdicts = random.Random(1), Rules.of(Game.GOMOKU, 6), []
    while len(verdicts) < 10:
        points = chance.sample(list(all_points(6)), 22)
        stones = dict.fromkeys(points[:15], Colour.BLACK) | dict.fromkeys(points[15:], Colour.WHITE)
        position = Position(rules, stones)
        if not (position.outcome or wins_by_brute_force(position, 1)):
            verdicts.append(wins_by_brute_force(position, 2))
            assert bool(exhaustive.winning_move(position, 2)) == verdicts[-1]
    assert set(verdicts) == {True, False}


def test_a_double_three_wins_in_three_unless_a_four_answers_it():
    assert exhaustive.quickest_win(position_of("f8 g8 h9 h10"), 3)[1] == 3
    assert not exhaustive.winning_move(position_of("f8 g8 h9 h10 a1", "b1 c1 d1"), 3)


def test_a_row_does_not_run_on_round_the_edge():
    assert not exhaustive.winning_move(position_of("r1 s1 t1 a2", size=20), 1)


def test_the_longest_defence_blocks_an_open_three_next_to_it():
    position = position_of("a1", "g8 h8 i8")
    assert exhaustive.longest_defence(position, 2).column in (5, 9)
