import math
import time

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour, Game, IllegalMoveError, Point, Rule, Rules
from gomoku_go.records import files
from gomoku_go.records.seats import Computer
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.tree import GameTree
from gomoku_go.session.game import GameSession, OutOfTurnError, Pace
from gomoku_go.session.referee import Phase
from tests.session.tables import BLACK_WALL, COMPUTER, GO, GOMOKU, PERSON, play, played


def test_two_people_play_to_five_in_a_row(begin):
    session = begin(GOMOKU, moves="a1 a2 b1 b2 c1 c2 d1 d2 e1")
    assert (session.outcome.winner, session.tree.result) == (Colour.BLACK, "B+")
    with pytest.raises(IllegalMoveError, match="over"):
        play(session, "e2")
    session.undo()
    assert (session.phase, session.tree.result) == (Phase.PLAYING, "B+")


def test_a_refused_move_changes_nothing(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER, "h8")
    with pytest.raises(OutOfTurnError):
        play(session, "a1")
    engine.decide("h9")
    session.update()
    with pytest.raises(IllegalMoveError, match="already a stone"):
        play(session, "h9")
    assert played(session) == "h8 h9"
    assert len(session.tree.last_node().path()) == 3


def test_a_search_is_current_until_its_move_is_played_and_then_is_kept(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER, "h8")
    engine.consider("h9 i9", win_rate=0.25)
    assert session.update()
    assert session.searches.current
    assert not session.update()
    engine.decide("h9", win_rate=0.375)
    session.update()
    assert session.searches.current is None
    assert session.searches.latest.snapshot.candidates[0].win_rate == 0.375
    assert session.searches.chances() == {1: 0.625}
    assert session.next_update == math.inf


def test_undo_in_mid_search_leaves_no_stray_stone(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER, "h8")
    engine.decide("h9")
    session.undo()
    session.update()
    assert (played(session), session.tree.root.children, engine.busy) == ("", [], False)


def test_undo_returns_to_the_persons_turn(begin, engine):
    session = begin(GOMOKU, COMPUTER, PERSON)
    engine.decide("h8")
    session.update()
    assert not session.takebacks.can_undo
    play(session, "h9")
    engine.decide("i9")
    session.update()
    session.undo()
    assert (played(session), list(session.searches.chances()), session.awaits_person) == (
        "h8",
        [0],
        True,
    )


def test_the_person_resigns_even_on_the_computers_turn_and_may_take_it_back(begin, engine):
    session = begin(GOMOKU, PERSON, COMPUTER, "h8")
    session.resign()
    assert (session.tree.result, engine.busy) == ("W+R", False)
    session.undo()
    assert (played(session), session.thinking) == ("h8", True)


def test_the_computer_resigns(begin, engine):
    session = begin(GO, PERSON, COMPUTER, "c3")
    engine.decide("a1", resigns=True)
    session.update()
    assert (played(session), session.tree.result) == ("c3", "B+R")


def test_a_resignation_that_is_declined_stands_and_is_not_offered_again(begin, engine):
    session = begin(GO, PERSON, COMPUTER, "c3")
    for _ in range(2):
        engine.decide("a1", resigns=True)
        session.update()
        session.decline_resignation()
    assert (played(session), session.awaits_person, session.tree.result) == ("c3 a1", True, "B+R")
    assert session.resume_at is None
    play(session, "b2")
    assert session.resume_at is session.node


def test_the_proposed_dead_stones_can_be_changed_a_chain_at_a_time(begin, engine):
    session = begin(GO, moves=BLACK_WALL)
    session.accept_count()
    assert session.phase is Phase.COUNTING
    engine.propose_dead("e1 e2")
    session.update()
    assert (session.count.black, session.count.white) == (25, 7.5)
    session.marking.toggle(Point(4, 0))
    assert (session.count.black, session.count.white) == (15, 9.5)
    session.accept_count()
    assert session.tree.result == "B+5.5"
    session.undo()
    assert (session.phase, played(session)) == (Phase.COUNTING, BLACK_WALL)


def test_playing_on_takes_two_new_passes_to_end(begin):
    session = begin(GO, moves=BLACK_WALL)
    session.play_on()
    play(session, "pass")
    assert session.phase is Phase.PLAYING
    play(session, "pass")
    assert session.phase is Phase.COUNTING


def test_people_count_for_themselves_when_the_engine_cannot(begin, engine):
    session = begin(GO, moves=BLACK_WALL)
    engine.fail("Out of memory.")
    session.update()
    session.marking.toggle(Point(4, 0))
    assert session.count.black == 25


def test_a_failed_search_is_reported_and_can_be_tried_again(begin, engine):
    session = begin(GOMOKU, COMPUTER, PERSON)
    engine.fail("Out of memory.")
    session.update()
    assert (session.engine_failure, session.thinking) == ("Out of memory.", False)
    session.start()
    assert (session.engine_failure, session.thinking) == (None, True)


def test_two_computers_keep_the_pace(begin, engine, clock):
    session = begin(GOMOKU, COMPUTER, COMPUTER)
    engine.decide("h8")
    session.update()
    assert (played(session), session.next_update) == ("", clock.now + Pace.NORMAL.value)
    clock.now = session.next_update
    session.update()
    assert played(session) == "h8"


def test_a_paused_game_moves_one_step_at_a_time(begin, engine, clock):
    session = begin(GOMOKU, COMPUTER, COMPUTER)
    session.toggle_pause()
    engine.decide("h8")
    session.update()
    assert (played(session), session.next_update) == ("", math.inf)
    session.step()
    session.update()
    engine.decide("h9")
    clock.now += 60
    session.update()
    assert played(session) == "h8"


def test_undo_keeps_the_moves_that_came_from_a_file(begin, engine, tmp_path):
    files.save(begin(GO, moves="c3 b2").tree, tmp_path / "game.sgf")
    session = GameSession(files.load(tmp_path / "game.sgf"), engine)
    session.undo()
    play(session, "d4")
    assert played(session) == "c3 d4"
    assert len(session.tree.root.children[0].children) == 2


def test_after_a_handicap_white_moves_first_and_undo_stops_at_the_stones(begin, engine):
    session = begin(Rules.of(Game.GO, 13, handicap=3), PERSON, COMPUTER)
    assert (engine.position.to_move, len(engine.position.stones)) == (Colour.WHITE, 3)
    engine.decide("k4")
    session.update()
    assert not session.takebacks.can_undo
    play(session, "g7")
    session.undo()
    assert (played(session), len(session.position.stones), session.awaits_person) == ("k4", 4, True)


def test_a_handicap_game_is_saved_and_opened_before_any_move(begin, engine, tmp_path):
    first = begin(Rules.of(Game.GO, 19, Rule.TERRITORY, handicap=9))
    files.save(first.tree, tmp_path / "game.sgf")
    second = GameSession(files.load(tmp_path / "game.sgf"), engine)
    play(second, "c3")
    second.undo()
    assert (second.rules, second.position.stones) == (first.rules, first.position.stones)
    assert (second.position.to_move, second.takebacks.can_undo) == (Colour.WHITE, False)


@pytest.mark.parametrize(
    ("sgf", "stones"),
    [
        ("SZ[9]HA[2]AB[aa][bb];W[ee];B[ff]", "A9 B8"),
        ("SZ[9]HA[2];B[aa];B[bb];W[ee];B[ff]", "A9 B8"),
        ("SZ[5]HA[2]AB[aa][bb]", "A5 B4"),
        ("SZ[9]HA[2];W[ee]", "C3 G7"),
        ("SZ[7]HA[12]", "C3 C5 E3 E5"),
        ("SZ[9]AB[aa][bb];B[cc];W[ee]", ""),
    ],
)
def test_a_rematch_gives_the_same_handicap_wherever_a_file_put_it(engine, sgf, stones):
    again = GameSession(read_sgf(f"(;GM[1]{sgf})"), engine).rematch(PERSON, PERSON)
    position = again.position
    assert sorted(point_name(point, again.rules) for point in position.stones) == stones.split()
    assert (position.moves, again.rules.handicap) == ((), len(position.stones))
    assert position.to_move is (Colour.WHITE if stones else Colour.BLACK)


def test_the_score_estimate_follows_undo_and_gives_way_to_the_count(begin, engine):
    session = begin(GO, PERSON, COMPUTER)
    for mine, reply, lead in (("c3", "a1", 4), ("pass", "pass", 9)):
        play(session, mine)
        engine.foresee(lead)
        engine.consider(reply)
        session.update()
        assert session.searches.latest_estimate.snapshot.black_lead == lead
        engine.decide(reply)
        session.update()
    assert (session.phase, session.searches.latest_estimate) == (Phase.COUNTING, None)
    session.undo()
    assert session.searches.latest_estimate.snapshot.black_lead == 4


def test_only_stones_that_the_engine_has_seen_are_doomed(begin, engine):
    session = begin(GO, PERSON, COMPUTER, "a1")
    engine.foresee(-20, a1=-0.9, b2=-0.9, e5=-0.9)
    engine.decide("b2")
    session.update()
    play(session, "e5")
    assert session.searches.latest_estimate.doomed(session.position.stones) == {Point(0, 0)}


@pytest.mark.parametrize("game", Game)
def test_the_real_engine_plays_itself_to_a_result(game):
    computer = Computer(EngineOptions(playouts=100, seed=1, memory=8))
    with EngineClient() as engine:
        session = GameSession(GameTree(Rules.of(game, size=5)).seat(computer, computer), engine)
        session.pace = Pace.FAST
        session.start()
        while session.next_update < math.inf:
            time.sleep(0.002)
            session.update()
    assert session.phase is Phase.OVER
    assert session.tree.position_at(session.tree.last_node()).stones == session.position.stones
