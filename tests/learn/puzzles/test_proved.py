import random

import pytest

from gomoku_go.arena.puzzles.checking import flaw_of
from gomoku_go.evaluation.go.fights import Fight
from gomoku_go.games.notation import parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.learn.attempt import Tone
from gomoku_go.learn.puzzles.attempt import PuzzleAttempt
from gomoku_go.learn.puzzles.choosing import most_suitable, solver_rating
from gomoku_go.learn.puzzles.collection import shipped, write_puzzles
from gomoku_go.learn.puzzles.forced_wins import winning_line
from gomoku_go.learn.puzzles.go import FightPuzzle
from gomoku_go.learn.puzzles.gomoku import WinPuzzle
from gomoku_go.learn.puzzles.proved import Grade, Kind
from gomoku_go.session.diagrams import points_in, position_after, stones_in
from tests.learn.helpers import follow_hints, play, settle
from tests.session.doubles import Clock, ScriptedEngine
from tests.session.review.inline_engine import InlineEngine

GOMOKU, GO = Rules.of(Game.GOMOKU), Rules.of(Game.GO, 7)


def win(game, solution):
    position = position_after(GOMOKU, game)
    return WinPuzzle("", Kind.FOURS, 0, position, points_in(solution, GOMOKU), game)


# Both have an open three, and Black has a blocked three as well.
RACE = win("g8 g12 h8 h12 i8 i12 b2 a2 c2 o15 d2 o1", "j8 k8 f8")
# White has nothing, and Black only the three.
CALM = win("g8 a1 h8 a15 i8 o1", "j8 k8 f8")


def attempt_at(puzzle, engine=None):
    return PuzzleAttempt(puzzle, engine or InlineEngine(), Clock())


def sample(kind, count):
    listings = [each for each in shipped(kind.game) if each.kind is kind]
    return [each.open() for each in random.Random(1).sample(listings, count)]


@pytest.mark.parametrize(("game", "least"), [(Game.GOMOKU, 300), (Game.GO, 200)])
def test_enough_puzzles_ship_of_every_grade(game, least):
    assert len({each.name for each in shipped(game)}) == len(shipped(game)) >= least
    assert {Grade.of(each.rating) for each in shipped(game)} == set(Grade)


@pytest.mark.parametrize("kind", Kind)
def test_a_sample_is_proved_again_and_can_be_solved_by_its_hints(kind):
    for puzzle in sample(kind, 2):
        assert flaw_of(puzzle) is None
        follow_hints(attempt := attempt_at(puzzle))
        assert not attempt.has_erred


def test_a_puzzle_is_written_as_it_was_read():
    for game in Game:
        listing = shipped(game)[-1]
        assert write_puzzles([listing.open()]).split("CA[")[1] == listing.sgf.split("CA[")[1]


def test_another_line_of_the_same_length_is_as_good():
    attempt = attempt_at(RACE)
    assert play(attempt, "f8").text() == "Good. Moves to go: 1."
    five = "e8" if parse_point("e8", GOMOKU) not in attempt.position.stones else "j8"
    assert play(attempt, five).text() == "Five in a row, in 2 moves."
    assert not attempt.was_helped


def test_a_slower_win_is_accepted_and_called_slower():
    attempt = attempt_at(RACE)
    remark = play(attempt, "e2")
    assert (remark.tone, "a quicker way" in remark.text()) == (Tone.ONWARD, True)
    follow_hints(attempt)
    assert attempt.remark.text() == "Five in a row, in 3 moves. It can be done in 2."


def test_a_losing_move_is_played_out_to_the_opponents_five():
    attempt = attempt_at(RACE)
    assert play(attempt, "a10").tone is Tone.WRONG
    assert attempt.position.outcome.winner is Colour.WHITE
    attempt.take_back()
    assert (attempt.position, attempt.numbers, attempt.has_erred) == (attempt.start, {}, True)


def test_an_open_four_is_blocked_at_one_end_before_it_makes_five():
    line = winning_line(position_after(GOMOKU, "h6 a1 h7 a15 h9 o1 h8"), Colour.BLACK)
    assert set(line) == set(points_in("h5 h10", GOMOKU))


def test_a_move_that_lets_the_win_go_is_shown_with_the_defence():
    attempt = attempt_at(CALM)
    assert "finds no forced win" in play(attempt, "o15").text()
    assert set(attempt.numbers) & set(points_in("f8 j8", GOMOKU))


def test_a_wrong_defence_loses_on_the_board():
    (puzzle,) = sample(Kind.DEFENCE, 1)
    attempt = attempt_at(puzzle)
    corner = next(at for at in points_in("a1 a9", GOMOKU) if not puzzle.position.refusal(at))
    assert play(attempt, corner).tone is Tone.WRONG
    assert attempt.position.outcome.winner is puzzle.position.to_move.opponent


def test_watching_the_solution_solves_nothing_and_counts_as_help():
    attempt = attempt_at(CALM)
    attempt.show_solution()
    settle(attempt)
    assert tuple(attempt.numbers) == CALM.solution
    assert (attempt.is_solved, attempt.was_helped) == (False, True)


def test_undo_stops_the_engine_and_a_failure_takes_the_move_back():
    engine = ScriptedEngine()
    attempt, stray = attempt_at(CALM, engine), parse_point("o15", GOMOKU)
    attempt.choose(stray)
    attempt.take_back()
    assert (engine.busy, attempt.position) == (False, attempt.start)
    attempt.choose(stray)
    engine.fail("No {memory}.")
    attempt.update()
    assert (attempt.remark.text(), attempt.position) == ("No {memory}.", attempt.start)


def fight(diagram, target, solution, region=""):
    position = Position(GO, stones_in(diagram))
    about = Fight(parse_point(target, GO), Colour.BLACK, frozenset(points_in(region, GO)))
    kind = Kind.LIFE if region else Kind.CAPTURE
    return FightPuzzle("", kind, 0, position, points_in(solution, GO), about)


def test_either_ladder_is_accepted_and_a_broken_one_is_played_out():
    rows = "..X.... .XO.... ...X... ....... ......."
    attempt = attempt_at(fight(f"....... ....... {rows}", "c4", "d4"))
    assert play(attempt, "c3").tone is Tone.ONWARD
    follow_hints(attempt)
    assert attempt.remark.text() == "The stones are captured."
    attempt = attempt_at(fight(f"....... .....O. {rows}", "c4", "d4"))
    assert play(attempt, "c3").tone is Tone.WRONG
    assert len(attempt.numbers) >= 4


def test_missing_the_vital_point_lets_the_opponent_take_it():
    diagram = "XXXXX.. OOOOX.. ...OX.."
    attempt = attempt_at(fight(diagram, "a2", "b1", "a1 b1 c1 d1 a2 b2 c2 d2"))
    assert play(attempt, "a1").text() == "Now the group lives."
    assert list(attempt.numbers)[1] == parse_point("b1", GO)


@pytest.mark.parametrize("strength", [600, 1500])
def test_the_rating_finds_a_solvers_strength(strength):
    chance, tries, listings = random.Random(3), {}, shipped(Game.GOMOKU)
    for _ in range(30):
        rating = solver_rating(Game.GOMOKU, tries)
        chosen = most_suitable(listings, rating, lambda each: each.name in tries, None)
        tries[chosen.name] = chance.random() < 1 / (1 + 10 ** ((chosen.rating - strength) / 400))
    assert solver_rating(Game.GOMOKU, tries).value == pytest.approx(strength, abs=250)
