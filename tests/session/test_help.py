"""Hints, redo and the clocks, and that a game rebuilt from its record is the same game."""

import random

import pytest

from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.sgf.writer import write_sgf
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.game import GameSession
from gomoku_go.session.notes import was_hinted
from gomoku_go.session.state import Phase
from tests.games.diagrams import all_points
from tests.session.doubles import ScriptedEngine
from tests.session.tables import BLACK_WALL, COMPUTER, GO, GOMOKU, PERSON, play, played


def answer(session, engine, move, **details):
    engine.decide(move, **details)
    session.update()


def rebuilt(session):
    record = read_sgf(write_sgf(session.record))
    return GameSession(record, *session.players.values(), ScriptedEngine())


def opened(sgf):
    return GameSession(read_sgf(sgf), PERSON, PERSON, ScriptedEngine())


def test_a_hint_comes_from_a_full_search_and_plays_nothing(begin, engine):
    session = begin(GOMOKU, moves="h8 a1 h9 a2 h10")
    session.ask_for_hint()
    assert (engine.options.algorithm, engine.options.is_weakened) == (Algorithm.FULL, False)
    engine.consider("h7")
    session.update()
    assert (session.seeks_hint, session.thinking, session.was_helped) == (True, False, False)
    answer(session, engine, "h11")
    assert (session.hint.point, session.hint.reason) == (Point(7, 10), "Blocks an open three.")
    assert (len(session.position.moves), session.search, session.chances) == (5, None, {})
    assert rebuilt(session).was_helped


@pytest.mark.parametrize(("move", "hinted"), [("h8", True), ("a1", False)])
def test_only_the_hinted_move_is_marked(begin, engine, move, hinted):
    session = begin(GOMOKU)
    session.ask_for_hint()
    answer(session, engine, "h8")
    play(session, move)
    assert (was_hinted(rebuilt(session).node), session.hint) == (hinted, None)


def test_a_move_ends_the_search_for_a_hint(begin, engine):
    session = begin(GOMOKU)
    session.ask_for_hint()
    engine.decide("h8")
    play(session, "a1")
    session.update()
    assert (played(session), session.hint, session.was_helped) == ("a1", None, False)


def test_no_hint_interrupts_the_computer(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER, "h8")
    session.ask_for_hint()
    assert engine.options is COMPUTER.options


def test_a_hint_never_resigns_for_the_player(begin, engine):
    session = begin(GO, moves="c3")
    session.ask_for_hint()
    answer(session, engine, "b2", resigns=True)
    assert (session.phase, session.hint.point) == (Phase.PLAYING, Point(1, 1))


def test_redo_brings_back_the_computers_replies_and_its_estimates(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER)
    for mine, reply in (("h8", "h9"), ("g7", "i9")):
        play(session, mine)
        answer(session, engine, reply)
    session.undo()
    session.undo()
    session.redo()
    assert (played(session), list(session.chances), engine.busy) == ("h8 h9", [1], False)
    session.redo()
    assert (played(session), session.can_redo) == ("h8 h9 g7 i9", False)
    session.undo()
    play(session, "a1")
    assert not session.can_redo


def test_redo_restores_a_result_that_we_have_no_word_for():
    session = opened("(;GM[1]SZ[9]RE[B+Time];B[aa];W[bb])")
    session.undo()
    assert session.record.result == ""
    session.redo()
    assert write_sgf(session.record).count("RE[B+Time]") == 1


def test_a_files_moves_that_are_undone_are_saved_off_the_main_line():
    session = opened("(;GM[1]SZ[9];B[aa];W[bb]C[mine];B[cc])")
    session.undo()
    session.undo()
    again = rebuilt(session)
    assert played(again) == "a9"
    assert "C[mine]" in write_sgf(again.record)
    play(again, "e5")
    assert [child.move.point for child in again.node.parent.children] == [Point(4, 4), Point(1, 7)]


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
    assert [rebuilt(session).stopwatch.elapsed(side) for side in Colour] == [40, 2]


def test_the_time_of_an_unfinished_turn_is_worth_saving_once_the_game_has_changed(begin):
    played_here, looked_at = begin(GO, moves="c3"), opened("(;B[aa])")
    looked_at.start()
    for session in (played_here, looked_at):
        session.suspend()
    assert (played_here.revision, looked_at.revision) == (2, 0)


@pytest.mark.parametrize("value", ["", "soon", "nan", "-4", "1e999"])
def test_a_senseless_time_counts_as_none(value):
    assert opened(f"(;BSECONDS[{value}])").stopwatch.elapsed(Colour.BLACK) == 0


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


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_the_record_rebuilds_the_same_game(begin, seed):
    def state(game):
        return game.position.moves, game.phase, game.outcome, game.dead, game.was_helped

    session, dice = begin(GO), random.Random(seed)
    for _ in range(200):
        before, revision = state(session), session.revision
        point = dice.choice([*all_points(5)[:6], *[None] * 5])
        if session.awaits_person and not session.position.refusal(point) and dice.random() < 0.6:
            session.play(point)
        elif session.phase is Phase.COUNTING and session.count is None:
            session._engine.propose_dead()
            session.update()
        elif point and session.count and dice.random() < 0.5:
            session.toggle_dead(point)
        else:
            dice.choice((session.undo, session.redo, session.play_on, session.accept_count))()
        again = rebuilt(session)
        assert state(again) == state(session)
        assert session.revision > revision or state(session) == before
        if dice.random() < 0.1:
            session = again
            session.start()
