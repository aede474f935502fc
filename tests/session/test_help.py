"""Hints, redo and the clocks, and that a game rebuilt from its record is the same game."""

import random

import pytest

from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.sgf.writer import write_sgf
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.game import GameSession
from gomoku_go.session.referee import Phase
from tests.games.diagrams import all_points
from tests.session.doubles import ScriptedEngine
from tests.session.tables import BLACK_WALL, COMPUTER, GO, GOMOKU, PERSON, play, played


def answer(session, engine, move, **details):
    engine.decide(move, **details)
    session.update()


def rebuilt(session):
    return opened(write_sgf(session.tree))


def opened(sgf):
    return GameSession(read_sgf(sgf), ScriptedEngine())


def test_a_hint_comes_from_a_full_search_and_plays_nothing(begin, engine):
    session = begin(GOMOKU, moves="h8 a1 h9 a2 h10")
    session.hints.ask()
    assert (engine.options.algorithm, engine.options.is_weakened) == (Algorithm.FULL, False)
    engine.consider("h7")
    session.update()
    assert (session.seeks_hint, session.thinking, session.tree.helped) == (True, False, False)
    answer(session, engine, "h11")
    assert (session.hints.current.point, session.hints.current.reason) == (
        Point(7, 10),
        "Blocks an open three.",
    )
    assert (len(session.position.moves), session.searches.latest, session.searches.chances()) == (
        5,
        None,
        {},
    )
    assert rebuilt(session).tree.helped


@pytest.mark.parametrize(("move", "hinted"), [("h8", True), ("a1", False)])
def test_only_the_hinted_move_is_marked(begin, engine, move, hinted):
    session = begin(GOMOKU)
    session.hints.ask()
    answer(session, engine, "h8")
    play(session, move)
    assert (rebuilt(session).node.hinted, session.hints.current) == (hinted, None)


def test_a_move_ends_the_search_for_a_hint(begin, engine):
    session = begin(GOMOKU)
    session.hints.ask()
    engine.decide("h8")
    play(session, "a1")
    session.update()
    assert (played(session), session.hints.current, session.tree.helped) == ("a1", None, False)


def test_no_hint_interrupts_the_computer(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER, "h8")
    session.hints.ask()
    assert engine.options is COMPUTER.options


def test_a_hint_never_resigns_for_the_player(begin, engine):
    session = begin(GO, moves="c3")
    session.hints.ask()
    answer(session, engine, "b2", resigns=True)
    assert (session.phase, session.hints.current.point) == (Phase.PLAYING, Point(1, 1))


def test_redo_brings_back_the_computers_replies_and_its_estimates(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER)
    for mine, reply in (("h8", "h9"), ("g7", "i9")):
        play(session, mine)
        answer(session, engine, reply)
    session.undo()
    session.undo()
    session.redo()
    assert (played(session), list(session.searches.chances()), engine.busy) == ("h8 h9", [1], False)
    session.redo()
    assert (played(session), session.takebacks.can_redo) == ("h8 h9 g7 i9", False)
    session.undo()
    play(session, "a1")
    assert not session.takebacks.can_redo


def test_a_finished_game_stays_whole_and_playing_on_makes_a_variation(begin, clock):
    session = begin(GOMOKU, moves="a1 a2 b1 b2 c1 c2 d1 d2 e1")
    finished, revision = write_sgf(session.tree), session.revision
    for _ in range(4):
        clock.now += 10
        session.undo()
    session.suspend()
    assert (played(session), session.revision) == ("a1 a2 b1 b2 c1", revision)
    assert write_sgf(session.tree) == finished
    session.start()
    play(session, "c2 h8 d2 h9 e2")
    assert session.outcome.winner is Colour.WHITE
    again = rebuilt(session)
    assert (played(again), again.tree.result) == ("a1 a2 b1 b2 c1 c2 d1 d2 e1", "B+")
    assert sum(node.move is not None for node in again.tree.root.walk()) == 13


def test_moves_after_a_resignation_that_is_taken_back_do_not_lengthen_the_game(begin):
    session = begin(GOMOKU, moves="a1 a2")
    session.resign()
    session.undo()
    play(session, "b1")
    again = rebuilt(session)
    assert (played(again), again.tree.result, len(again.node.children)) == ("a1 a2", "W+R", 1)


def test_moves_that_are_taken_back_leave_the_tree_unless_they_have_a_comment(begin):
    session = begin(GOMOKU, moves="a1 a2 b1")
    session.tree.set_comment(session.node.parent, "Too slow")
    for _ in range(3):
        session.undo()
    assert (session.tree.moves(), len(session.tree.root.moves())) == ([], 2)
    for _ in range(3):
        session.redo()
    assert played(rebuilt(session)) == "a1 a2 b1"


def test_a_files_moves_that_are_undone_are_saved_off_the_main_line():
    session = opened("(;GM[1]SZ[9];B[aa];W[bb]C[mine];B[cc])")
    session.undo()
    session.undo()
    again = rebuilt(session)
    assert played(again) == "a9"
    assert "C[mine]" in write_sgf(again.tree)
    play(again, "e5")
    assert [child.move.point for child in again.node.parent.children] == [Point(4, 4), Point(1, 7)]
    assert "(;)" not in write_sgf(session.tree).replace("\n", "")


def test_each_side_is_timed_only_while_it_has_to_move(begin, engine, clock):
    session = begin(GOMOKU, PERSON, COMPUTER)
    steps = (
        (500, lambda: play(session, "h8")),
        (2, lambda: answer(session, engine, "h9")),
        (30, session.suspend),
        (500, session.start),
        (10, session.resign),
        (500, session.suspend),
    )
    for seconds, step in steps:
        clock.now += seconds
        step()
    assert [rebuilt(session).timekeeper.elapsed(side) for side in Colour] == [40, 2]


def test_the_time_of_an_unfinished_turn_is_worth_saving_once_the_game_has_changed(begin):
    played_here, looked_at = begin(GO, moves="c3"), opened("(;B[aa])")
    looked_at.start()
    for session in (played_here, looked_at):
        session.suspend()
    assert (played_here.revision, looked_at.revision) == (2, 0)


@pytest.mark.parametrize("value", ["", "soon", "nan", "-4", "1e999"])
def test_a_senseless_time_counts_as_none(value):
    assert opened(f"(;BSECONDS[{value}])").timekeeper.elapsed(Colour.BLACK) == 0


def test_a_counted_game_opens_with_its_count(begin, engine):
    session = begin(GO, moves=BLACK_WALL)
    engine.propose_dead("e1 e2")
    session.update()
    session.accept_count()
    again = rebuilt(session)
    assert (again.dead, again.count) == ({Point(4, 0), Point(4, 1)}, session.count)


@pytest.mark.parametrize("ending", ["RE[B+3];B[aa];W[cc]TB[cc]", "RE[B+25];B[aa];W[cc]TB[zz]"])
def test_marks_that_do_not_give_the_result_are_no_count(ending):
    assert opened("(;SZ[5]RE[B+25];B[aa];W[cc]TB[cc])").count
    assert opened(f"(;SZ[5]{ending})").count is None


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_done_the_record_rebuilds_the_same_game(begin, seed):
    def state(game):
        return game.position.moves, game.phase, game.outcome, game.dead, game.tree.helped

    session, dice, finished = begin(GO), random.Random(seed), None
    for _ in range(100):
        before, revision = state(session), session.revision
        point = dice.choice([*all_points(5)[:6], *[None] * 5])
        if session.awaits_person and not session.position.refusal(point) and dice.random() < 0.6:
            session.play(point)
        elif session.phase is Phase.COUNTING and session.count is None:
            session._engine.propose_dead()
            session.update()
        elif point and session.count and dice.random() < 0.5:
            session.marking.toggle(point)
        else:
            dice.choice((session.undo, session.redo, session.play_on, session.accept_count))()
        again = rebuilt(session)
        if session.tree.result:  # From now on the file holds the finished game.
            finished = finished or played(again)
            assert (played(again), again.phase) == (finished, Phase.OVER)
            assert again.count.outcome == again.outcome
            continue
        assert state(again) == state(session)
        assert session.revision > revision or state(session) == before
        if dice.random() < 0.1:
            session = again
            session.start()
