"""What is kept up to date stone by stone must equal what is worked out afresh."""

import random
from functools import cache

import pytest

from gomoku_go.evaluation.gomoku import features, shapes, sizes
from gomoku_go.games.cells import BLACK, WHITE
from gomoku_go.games.gomoku.board import GomokuBoard
from gomoku_go.games.vocabulary import Point, Rule
from tests.evaluation.gomoku.interpreted import interpreted
from tests.evaluation.gomoku.positions import (
    all_cells,
    every_rule,
    random_arrays,
    random_board,
)
from tests.evaluation.gomoku.referee import five_points


def patterns_of(size, rule, stones):
    board = interpreted().GomokuBoard(size, rule)
    board.set_up(stones, BLACK)
    return interpreted().PatternBoard(board)


def plain():
    return interpreted().Vectors()


@cache
def plain_weights():
    return interpreted().Weights(random_arrays())


def empty_cells(board):
    return sorted({*all_cells(board)} - {*board.stones()})


def wander(patterns, source, steps):
    """Place stones of either colour, and now and then take a few back."""
    for _ in range(steps):
        if source.random() < 0.15:
            for _ in range(min(source.randint(1, 5), patterns.placed_count)):
                patterns.take_back()
        else:
            patterns.place(source.choice(empty_cells(patterns.board)), source.randint(BLACK, WHITE))


def threats_filed(patterns):
    found = [0] * 400
    return {
        (colour, threat): found[: patterns.collect(colour, threat, found, 0)]
        for colour in (BLACK, WHITE)
        for threat in range(shapes.QUIET + 1, shapes.THREATS)
    }


@pytest.mark.parametrize(
    ("row", "rule", "shape"),
    [
        ("O.*X.O", Rule.FREESTYLE, shapes.DEAD),
        ("O*....", Rule.FREESTYLE, shapes.ONE),
        ("..*...", Rule.FREESTYLE, shapes.OPEN_ONE),
        ("OX*...", Rule.FREESTYLE, shapes.TWO),
        (".X..*.", Rule.FREESTYLE, shapes.OPEN_TWO),
        ("O..X*...", Rule.FREESTYLE, shapes.WIDE_TWO),
        ("...X*...", Rule.FREESTYLE, shapes.FREE_TWO),
        ("OXX*..", Rule.FREESTYLE, shapes.THREE),
        ("O.XX*.O", Rule.FREESTYLE, shapes.THREE),
        (".XX.*.", Rule.FREESTYLE, shapes.OPEN_THREE),
        ("..XX*..", Rule.FREESTYLE, shapes.FREE_THREE),
        ("OXXX*.", Rule.FREESTYLE, shapes.FOUR),
        (".XXX*.", Rule.FREESTYLE, shapes.OPEN_FOUR),
        ("X.X*X.X", Rule.FREESTYLE, shapes.OPEN_FOUR),
        ("XXXX*", Rule.STANDARD, shapes.FIVE),
        ("XXX*XX", Rule.FREESTYLE, shapes.FIVE),
        ("XXX*XX", Rule.STANDARD, shapes.OVERLINE),
        ("*XXXXX", Rule.RENJU, shapes.OVERLINE),
        (".*XXX.X", Rule.FREESTYLE, shapes.OPEN_FOUR),
        (".*XXX.X", Rule.STANDARD, shapes.FOUR),
        (".*XXX.X", Rule.RENJU, shapes.FOUR),
    ],
)
def test_blacks_shape_in_a_row_that_ends_at_the_edges(row, rule, shape):
    board = GomokuBoard(len(row), rule)
    marks = {board.cell(Point(column, 0)): mark for column, mark in enumerate(row)}
    stones = {cell: " XO".index(mark) for cell, mark in marks.items() if mark in "XO"}
    point = board.cell(Point(row.index("*"), 0))
    assert patterns_of(len(row), rule, stones).shapes_at(point, BLACK) & 15 == shape


@every_rule
@pytest.mark.parametrize("size", [9, 20])
def test_patterns_equal_fresh_ones_after_play_and_take_backs(rule, size):
    source = random.Random(size)
    patterns = patterns_of(size, rule, random_board(source, rule, size, size**2 // 4).stones())
    for _ in range(3):
        wander(patterns, source, 24)
        fresh = patterns_of(size, rule, patterns.board.stones())
        assert (patterns.line, patterns.code) == (fresh.line, fresh.code)
        assert threats_filed(patterns) == threats_filed(fresh)


@pytest.mark.parametrize(("rule", "size"), [(Rule.RENJU, 9), (Rule.FREESTYLE, 20)])
def test_networks_equal_fresh_ones_after_play_and_take_backs(rule, size):
    source, network = random.Random(size), interpreted().Network
    patterns = patterns_of(size, rule, random_board(source, rule, size, 20).stones())
    kept = [network(patterns, colour, plain_weights(), plain()) for colour in (BLACK, WHITE)]
    for _ in range(8):
        wander(patterns, source, 4)
        source.choice(kept).refresh()
    fresh = patterns_of(size, rule, patterns.board.stones())
    for old in kept:
        new = network(fresh, old.colour, plain_weights(), plain())
        old.refresh()
        new.refresh()
        assert (old.points, old.total, old.value()) == (new.points, new.total, new.value())


@every_rule
def test_patterns_agree_with_the_rules_on_fives_and_forbidden_points(rule):
    source, fives, fouls = random.Random(2), 0, 0
    for _ in range(25):
        board = random_board(source, rule, 9, 50)
        patterns = patterns_of(9, rule, board.stones())
        for colour in (BLACK, WHITE):
            assert {*threats_filed(patterns)[colour, shapes.MAKES_FIVE]} == five_points(
                board, colour
            )
            fives += patterns.count(colour, shapes.MAKES_FIVE)
        refused = {cell for cell in empty_cells(board) if not patterns.allows(cell, BLACK)}
        assert refused == {*board.fouls()}
        fouls += len(refused)
    assert fives > 10
    assert (fouls > 10) == (rule is Rule.RENJU)


@every_rule
def test_the_network_sees_a_position_and_its_mirror_images_alike(rule):
    board = random_board(random.Random(3), rule, 9, 20)

    def value(mirror):
        stones = {board.cell(mirror(*board.point(c))): s for c, s in board.stones().items()}
        network = interpreted().Network(
            patterns_of(9, rule, stones), WHITE, plain_weights(), plain()
        )
        network.refresh()
        return network.value()

    assert value(Point) == value(lambda x, y: Point(8 - x, y)) == value(lambda x, y: Point(y, x))
    assert value(Point) != value(lambda x, y: Point((x + 1) % 9, y))


def test_the_table_has_a_row_for_every_line_and_set_of_shapes():
    assert features.line_rows().max() + 1 == len(features.line_of_each_row()) == sizes.LINE_ROWS
    assert len(features.shapes_of_each_row()) == sizes.SHAPE_ROWS
    assert sizes.ROWS == sizes.LINE_ROWS + 4 * sizes.SHAPE_ROWS
