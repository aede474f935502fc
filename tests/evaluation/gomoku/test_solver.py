"""The solver has to agree with a search of every legal move, both when it wins and when not.

`python -m tests.evaluation.gomoku.test_solver BOARDS PLIES` compares them at greater length.
"""

import random
import sys
from collections import Counter
from itertools import islice

import pytest

from gomoku_go.evaluation.gomoku.proof_table import ProofTable
from gomoku_go.evaluation.gomoku.solver import Solver, finished
from gomoku_go.games.cells import BLACK, WHITE
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.vocabulary import Colour, Game, Rule
from gomoku_go.support.headroom import MEGABYTE
from tests.evaluation.gomoku import brute_force
from tests.evaluation.gomoku.positions import after, all_cells, every_rule
from tests.evaluation.gomoku.referee import five_points
from tests.games.diagrams import gomoku, marked


def solver_of(board, fours_only=False, memory=MEGABYTE):
    return Solver(board, board.to_move, ProofTable(memory), fours_only=fours_only)


def shortest(solver, within):
    win = finished(solver.find(within=within))
    return win and finished(solver.shorten(win, (), float("inf")))


def scattered_boards(rule, seed=1, sizes=(7, 8), fill=(0.3, 0.55)):
    """Neither side has a four. At renju Black has more stones, and so more forbidden points."""
    source = random.Random(seed)
    while True:
        board = GomokuBoard(source.randint(*sizes), rule)
        filled = source.sample(all_cells(board), round(board.size**2 * source.uniform(*fill)))
        colours = source.choices([BLACK, WHITE], [5 if board.renju else 4, 4], k=len(filled))
        board.set_up(dict(zip(filled, colours, strict=True)), source.randint(BLACK, WHITE))
        if not (board.finished() or five_points(board, BLACK) or five_points(board, WHITE)):
            yield board


def won_by_threats(rule, plies):
    """Boards whose shortest win is that long, says the solver, and needs more than fours."""
    for board in islice(scattered_boards(rule, fill=(0.2, 0.4)), 2000):
        win = shortest(solver_of(board), plies)
        if win and win.plies == plies and not shortest(solver_of(board, fours_only=True), plies):
            yield board


def compare(boards, within, fours_only=False):
    """How many wins there were of each length, where 0 is none."""
    lengths = Counter()
    for board in boards:
        win, memo = shortest(solver_of(board, fours_only), within), {}
        case = board.size, board.stones(), board.to_move, win
        if win:
            assert brute_force.loses(after(board, win.move), win.plies - 1, fours_only, memo), case
        too_few = win.plies - 2 if win else within
        assert not brute_force.wins(board, too_few, fours_only, memo), case
        lengths[win.plies if win else 0] += 1
    return lengths


@every_rule
def test_it_finds_the_shortest_win_by_fours_or_that_there_is_none(rule):
    lengths = compare(islice(scattered_boards(rule), 60), 7, fours_only=True)
    assert lengths[0] > 5
    assert max(lengths) >= 5


@every_rule
def test_it_finds_the_shortest_win_by_threats_or_that_there_is_none(rule):
    # The boards that it wins two plies later are those where a quicker win is likeliest missed.
    boards = [*islice(won_by_threats(rule, 5), 2), *islice(won_by_threats(rule, 7), 2)]
    assert compare(boards, 5) == {5: 2, 0: 2}


def test_it_knows_that_black_draws_by_having_no_move():
    boards = scattered_boards(Rule.RENJU, sizes=(6, 7), fill=(0.75, 0.95))
    assert compare(islice((b for b in boards if b.fouls()), 60), 13)[3] > 0


def test_white_may_defend_by_making_blacks_false_three_real():
    # Black's open four at ! makes two threes, but one is false, since + is forbidden.
    # A White stone on any * allows +, and so forbids the open four.
    diagram = """
        . . . . . . . . . . .
        . . . . . . . . . . .
        . . . . . . * X . . .
        . . . . . . X . . . .
        . . . X X ! X . . . .
        . . . . . . + . X . .
        . . . . . X * X . . .
        . . . . X . . . X . .
        . . . * . . . . . . .
        . . * . . . . . . . .
        . . . . . . . . . . ."""
    board = gomoku(diagram, Colour.WHITE, Rule.RENJU).board()
    solver = Solver(board, BLACK, ProofTable(MEGABYTE))
    assert not finished(solver.find(within=4))
    for point in marked(diagram, "*"):
        assert not finished(solver.find([board.cell(point)], within=3))


@every_rule
@pytest.mark.parametrize("memory", [MEGABYTE, 32_768])
def test_a_line_follows_the_longest_defence_to_five_even_if_the_table_is_small(rule, memory):
    lengths = []
    for board in islice(won_by_threats(rule, 9), 2):
        solver, end = solver_of(board, memory=memory), board.clone()
        line = finished(solver.line(shortest(solver, 9), effort=float("inf")))
        for move in line:
            assert not end.why_illegal(move)
            end.apply(move)
        assert end.winner == board.to_move
        lengths.append(len(line))
    assert lengths == [9] * 2


def test_a_lost_defender_still_blocks_one_end_of_an_open_four():
    board = gomoku("""
        . . . . . . O
        . . . . . . .
        . . O . . . .
        . . X X X . .
        . . . . . . .
        . . . . . . .
        O . . . . . .""").board()
    solver = solver_of(board)
    four, block, five = finished(solver.line(shortest(solver, 3)))
    board.apply(four)
    assert {block, five} == set(five_points(board, BLACK))


if __name__ == "__main__":
    count, plies = map(int, sys.argv[1:])
    for each in Game.GOMOKU.rules:
        found = compare(islice(scattered_boards(each, seed=2, sizes=(7, 9)), count), plies)
        print(each, sorted(found.items()))
