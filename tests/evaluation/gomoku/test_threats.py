"""Every win that the threat search or the graph claims must survive the referee."""

import random
from collections import Counter
from itertools import islice

import pytest

from gomoku_go.evaluation.gomoku.evaluator import GomokuEvaluator
from gomoku_go.games.cells import BLACK, WHITE
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.vocabulary import Colour, Rule
from tests.evaluation.gomoku.interpreted import interpreted
from tests.evaluation.gomoku.positions import (
    after,
    all_cells,
    blind_search,
    every_rule,
    legal_moves,
    random_board,
    random_weights,
)
from tests.evaluation.gomoku.referee import confirms, five_points, is_won
from tests.games.diagrams import gomoku, marked

# Black's * is a four, C5 is another, and then E5 makes two on one row.
BY_FOURS = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . O .
    X X * X . . . O .
    . . . . . X X . X
    . . . . . . . . .
    . . X . . . . O .
    . . X . . . . . .
    . . . . . . . . ."""
BY_THREES = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X * . . . .
    . . . . . X . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    O . O . . O . . O"""
# White's four at * can be blocked only where Black would make two threes.
BY_A_FORBIDDEN_POINT = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . . X . . . .
    X O O O . * . . .
    . . . X . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . ."""
# The open four at * would make six at one end.
BY_AN_OVERLINE = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X . * X X X . O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . ."""


def reading(board, effort=5000):
    """The threat search's win, as a branch, if it finds one."""
    search = blind_search(board, 10)
    search.read_root(effort)
    return search, next(iter(search.branches()), None)


def tactical_boards(rule):
    """Small crowded boards, full of threats but with no five to be made at once."""
    source = random.Random(1)
    while True:
        size = source.randint(7, 9)
        board = random_board(source, rule, size, round(size**2 * source.uniform(0.25, 0.55)))
        if not (five_points(board, BLACK) or five_points(board, WHITE)):
            yield board


@pytest.mark.parametrize(
    ("diagram", "rule", "to_move", "plies"),
    [
        (BY_FOURS, Rule.FREESTYLE, Colour.BLACK, 7),
        (BY_FOURS, Rule.STANDARD, Colour.BLACK, 7),
        (BY_THREES, Rule.FREESTYLE, Colour.BLACK, 5),
        (BY_THREES, Rule.STANDARD, Colour.BLACK, 5),
        (BY_A_FORBIDDEN_POINT, Rule.RENJU, Colour.WHITE, 3),
        (BY_AN_OVERLINE, Rule.FREESTYLE, Colour.BLACK, 3),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_finds_a_known_win_and_no_shorter_one_exists(diagram, rule, to_move, plies):
    board = gomoku(diagram, to_move, rule).board()
    search, win = reading(board)
    assert ({board.point(win.move)}, win.proof) == (marked(diagram, "*"), plies)
    assert confirms(board, search, win)
    assert not is_won(board, plies - 2)


@pytest.mark.parametrize(
    ("diagram", "rule", "to_move", "plies"),
    [
        (BY_THREES, Rule.RENJU, Colour.BLACK, 5),
        (BY_A_FORBIDDEN_POINT, Rule.STANDARD, Colour.WHITE, 3),
        (BY_AN_OVERLINE, Rule.STANDARD, Colour.BLACK, 3),
        (BY_AN_OVERLINE, Rule.RENJU, Colour.BLACK, 3),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_another_rule_spoils_that_win(diagram, rule, to_move, plies):
    board = gomoku(diagram, to_move, rule).board()
    _search, win = reading(board)
    assert win is None or win.proof > plies
    assert not is_won(board, plies)


@pytest.mark.parametrize(("diagram", "found"), [(BY_FOURS, True), (BY_THREES, False)], ids="ab")
def test_the_search_of_fours_plays_only_fours_and_leaves_the_board_as_it_was(diagram, found):
    core, stones = interpreted(), gomoku(diagram).board().stones()
    board = core.GomokuBoard(9, Rule.FREESTYLE)
    board.set_up(stones, BLACK)
    patterns = core.PatternBoard(board)
    assert bool(core.ThreatSearch(patterns).win_by_fours(BLACK, 100)) == found
    assert patterns.board.stones() == stones


@every_rule
def test_the_threat_search_is_sound(rule):
    lengths = Counter()
    for board in islice(tactical_boards(rule), 100):
        search, win = reading(board)
        if win and 3 < win.proof <= 9:
            assert confirms(board, search, win), board.stones()
            lengths[win.proof] += 1
    assert lengths.total() > 6
    assert max(lengths) >= 9


@every_rule
def test_the_graph_is_sound(rule):
    proofs = []
    for board in islice(tactical_boards(rule), 40):
        search = blind_search(board, 300)
        search.run(300)
        for branch in [b for b in search.branches() if 3 < abs(b.proof) <= 8][:2]:
            assert confirms(board, search, branch), board.stones()
            proofs.append(branch.proof)
    assert min(proofs) <= -8
    assert max(proofs) >= 7


@every_rule
def test_a_move_that_is_no_candidate_loses_or_puts_off_a_win(rule):
    left_out = 0
    for board in islice(tactical_boards(rule), 15):
        candidates = GomokuEvaluator(board, 0, 0, random_weights()).root_policy()
        assert len({*candidates} & {*legal_moves(board)}) == len(candidates)
        if not is_won(board, 3):
            for move in {*legal_moves(board)} - {*candidates}:
                assert is_won(after(board, move), 3), (board.stones(), move)
                left_out += 1
    assert left_out > 20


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
    position = gomoku(diagram, Colour.WHITE, Rule.RENJU)
    board = position.board()
    candidates = GomokuEvaluator(board, 0, 0, random_weights()).root_policy()
    assert is_won(position.with_turn(Colour.BLACK).board(), 3)
    for point in marked(diagram, "*"):
        assert not is_won(position.play(point).board(), 3)
        assert board.cell(point) in candidates


def test_a_four_is_no_win_if_it_leaves_black_without_a_move():
    position = gomoku(
        """
        O O X O O O
        X X X X O .
        X X X X . X
        O X X O X O
        O O O X O O
        X O X X O O""",
        Colour.WHITE,
        Rule.RENJU,
    )
    search = blind_search(position.board(), 50)
    search.read_root(50)
    search.run(50)
    assert all(confirms(position.board(), search, b) for b in search.branches() if b.proof)
    assert search.branches()[0].proof <= 0


def test_proofs_hold_on_renju_boards_that_are_nearly_full():
    source, checked = random.Random(3), 0
    while checked < 150:
        board = GomokuBoard(7, Rule.RENJU)
        filled = source.sample(all_cells(board), source.randint(34, 47))
        board.set_up(
            {c: source.randint(BLACK, WHITE) for c in filled}, source.randint(BLACK, WHITE)
        )
        if board.fouls() and not board.finished():
            search = blind_search(board, 100)
            search.run(100)
            for branch in filter(lambda branch: branch.proof, search.branches()):
                assert confirms(board, search, branch), board.stones()
                checked += 1
