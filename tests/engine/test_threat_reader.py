from functools import reduce
from itertools import islice

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.threat_questions import Finding, ThreatQuestion
from gomoku_go.engine.threat_reader import ThreatReader
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rule, Rules
from tests.engine.test_root_solver import ENDS_IN_A_FOUL, UNLIKELY_START
from tests.evaluation.gomoku import brute_force
from tests.evaluation.gomoku.test_solver import won_by_threats
from tests.games.diagrams import gomoku, marked, play


def ask(question, position, playouts=100_000, **hooks):
    reader = ThreatReader(EngineOptions(playouts=playouts, memory=16))
    return reader.answer(ThreatQuestion(question), position, **hooks)


@pytest.mark.parametrize(
    ("position", "kind", "moves"), [(ENDS_IN_A_FOUL, "VCF", 9), (UNLIKELY_START, "VCT", 4)]
)
def test_a_win_is_labelled_and_is_the_threat_when_the_other_side_is_to_move(position, kind, moves):
    finding = ask("win", position).finding
    win = finding.win
    assert (win.kind, win.moves, len(win.line)) == (kind, moves, 2 * moves - 1)
    assert finding.is_final
    assert reduce(Position.play, win.line, position).outcome.winner is win.winner is Colour.WHITE
    assert ask("threat", position.with_turn(Colour.BLACK)).finding == finding
    assert ThreatReader(EngineOptions(memory=16)).forced_win(position, 50_000).win.moves == moves


def test_no_win_is_told_apart_from_no_time():
    quiet = play(Position(Rules.of(Game.GOMOKU)), "h8 h9")
    assert ask("win", quiet).finding == Finding(is_final=True)
    stopped = ask("defences", UNLIKELY_START.with_turn(Colour.BLACK), should_stop=lambda: True)
    assert stopped.untried > 200
    assert not stopped.is_final


def test_a_far_move_is_never_said_to_hold_against_a_threat_that_is_found_late(monkeypatch):
    monkeypatch.setattr("gomoku_go.engine.threat_reader._FIRST_EFFORT", 1)
    monkeypatch.setattr("gomoku_go.engine.threat_reader._REPORT_SECONDS", 0)
    moves = "g9 g11 c11 e10 d9 f10 e9 f9 d10 f8 f11 d11 g8 h10 i10 h9 h11 j9 i9 i8"
    seen = []

    def has_threat():
        return seen and seen[-1].finding.win

    position = play(Position(Rules.of(Game.GOMOKU)), moves)
    answer = ask("defences", position, 10**6, watch=seen.append, should_stop=has_threat)
    assert answer.finding.win
    assert Point(0, 0) in seen[-2].holding
    assert Point(0, 0) not in answer.holding


def test_only_a_block_or_a_four_holds_against_an_open_three():
    diagram = """
        . . . . . . . . .
        . . * O O O * . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X X X * * . . . ."""
    answer = ask("defences", gomoku(diagram))
    assert {*answer.holding} == marked(diagram, "*")
    assert {each.win.moves for each in answer.defences.values() if each.win} == {2}
    assert (len(answer.defences), answer.is_final) == (75, True)


def test_making_five_holds_and_a_forbidden_point_is_left_out():
    diagram = """
        . . . . . . . . .
        O O O O . . . . .
        . . . . . . . . .
        . . . . . X . . .
        . . . . . X . . .
        . . . X X # . . .
        . . . . . . . . .
        . . . . . . . . .
        X X X X * . . . ."""
    position = gomoku(diagram, Colour.BLACK, Game.GOMOKU.rules[-1])
    answer = ask("defences", position)
    assert marked(diagram, "*") <= {*answer.holding}
    assert marked(diagram, "#") == position.forbidden.keys() - answer.defences.keys()


def test_the_defences_agree_with_a_search_of_every_move():
    rule = Rule.RENJU
    (board,) = islice(won_by_threats(rule, 5), 1)
    stones = {board.point(cell): Colour(colour) for cell, colour in board.stones().items()}
    position = Position(Rules.of(Game.GOMOKU, board.size, rule), stones, Colour(3 - board.to_move))
    defences, memo = ask("defences", position, 10_000).defences, {}
    is_quick = {point: bool(each.win and each.win.moves <= 3) for point, each in defences.items()}
    assert {*is_quick.values()} == {True, False}
    for point in [*defences][::10]:
        assert brute_force.wins(position.play(point).board(), 5, memo=memo) == is_quick[point]
