"""The engine under the opening rules, judged by a longer search of its own."""

from dataclasses import replace

import pytest

from gomoku_go.engine.opening_play import act_in_opening
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.opening_rules import Choice, Choose, Offer, Pick, Place
from gomoku_go.games.symmetry import twins
from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from gomoku_go.session.diagrams import points_in, position_after

GOMOKU, RENJU = Rules.of(Game.GOMOKU), Rules.of(Game.GOMOKU, rule=Rule.RENJU)


def search(position, options):
    return Engine(options).decide(position)


def act(position, step, playouts=3000, **callbacks):
    engine = Engine(EngineOptions(playouts=playouts, seed=1, memory=8))
    return act_in_opening(engine, position, step, **callbacks)


@pytest.mark.parametrize("moves", ["", "h8 h9"])
def test_a_stone_before_a_swap_leaves_the_game_nearly_even(moves):
    position = position_after(GOMOKU, moves)
    after = position.play(act(position, Place(Colour.BLACK)))
    assert 0.3 < search(after, EngineOptions(playouts=2000, seed=2)).snapshot.black_win_rate < 0.7


@pytest.mark.parametrize(
    ("moves", "choice"), [("h8 a1 i9", Choice.SWAP), ("a1 h8 o1", Choice.KEEP)]
)
def test_it_takes_the_colour_that_is_ahead(moves, choice):
    assert act(position_after(GOMOKU, moves), Choose(Colour.WHITE), playouts=300) is choice


def test_it_adds_two_stones_only_when_it_cannot_tell_which_side_is_ahead():
    def choice(white_win_rate):
        class Judge(Engine):
            def decide(self, *arguments):
                decision = super().decide(*arguments)
                best = replace(decision.snapshot.candidates[0], win_rate=white_win_rate)
                return replace(decision, snapshot=replace(decision.snapshot, candidates=(best,)))

        step = Choose(Colour.WHITE, (Choice.KEEP, Choice.SWAP, Choice.ADD_TWO))
        return act_in_opening(Judge(EngineOptions(playouts=1)), position, step)

    position = position_after(GOMOKU, "h8 h9 m12")
    choices = [choice(rate) for rate in (0.4, 0.49, 0.51, 0.6)]
    assert choices == [Choice.SWAP, Choice.ADD_TWO, Choice.ADD_TWO, Choice.KEEP]


def test_two_added_stones_keep_the_game_even():
    position = position_after(GOMOKU, "h8 h9 m12")
    for stones in 2, 1:
        position = position.play(act(position, Place(Colour.WHITE, stones)))
    assert (
        0.3 < search(position, EngineOptions(playouts=2000, seed=2)).snapshot.black_win_rate < 0.7
    )


def test_the_searches_for_a_stone_are_reported_as_one():
    reports, position = [], position_after(GOMOKU, "h8 h9")
    point = act(position, Place(Colour.BLACK), playouts=1000, watch=reports.append)
    visits, last = [report.visits for report in reports], reports[-1]
    assert (visits, last.colour) == (sorted(visits), Colour.BLACK)
    assert 900 < last.visits < 1100
    assert point in [candidate.point for candidate in last.candidates[:3]]


def test_with_no_time_it_tries_one_stone_but_still_makes_ten_offers():
    engine, reports = Engine(EngineOptions(seconds=0, memory=8)), []
    act_in_opening(engine, position_after(GOMOKU, "h8 h9"), Place(Colour.BLACK), reports.append)
    assert len(reports[-1].candidates) == 1
    assert len(act_in_opening(engine, position_after(RENJU, "h8 h9 j6 i9"), Offer())) == 10


def test_one_request_to_stop_ends_all_the_searches():
    reports, stops = [], iter([True])
    position, step = position_after(GOMOKU, "h8 h9"), Place(Colour.BLACK)
    act(position, step, playouts=100_000, watch=reports.append, should_stop=lambda: next(stops))
    assert reports[-1].visits < 1000


def test_it_offers_ten_distinct_moves_when_even_the_worst_is_good_and_picks_the_worst():
    choose = Choose(Colour.BLACK, (Choice.KEEP, Choice.SWAP, Choice.OFFER))
    assert act(position_after(RENJU, "h8 h9 j6 i9"), choose) is Choice.SWAP
    easy = position_after(RENJU, "h8 a1 i9 o15")
    assert act(easy, choose) is Choice.OFFER
    assert len({min(twins(point, easy.stones, 15)) for point in act(easy, Offer())}) == 10
    *_good, bad = points = points_in("i8 h9 j8 o1", RENJU)
    assert act(position_after(RENJU, "h8 g7 i9 g9"), Pick(frozenset(points))) == bad
