"""The screens' tests read a BoardState. These hold that the view really draws all of one."""

from dataclasses import fields, replace
from unittest import mock

import pygame
import pytest

from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.vocabulary import Colour, Game, Move, Point, Rules
from gomoku_go.records.tree import Shape
from gomoku_go.session.diagrams import position_after
from gomoku_go.ui.board.marks import captured_note
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.board.view import BoardView
from gomoku_go.ui.toolkit import Area, text
from gomoku_go.ui.toolkit.controls import Controls
from gomoku_go.ui.toolkit.frame import Frame

RULES = Rules.of(Game.GO)
STONE, OTHER, EMPTY = Point(2, 2), Point(3, 3), Point(6, 6)
CANDIDATE = Candidate(Point(5, 1), 100, 0.6, (Point(5, 1),))
PLAIN = BoardState(RULES, {STONE: Colour.BLACK, OTHER: Colour.WHITE}, candidates=[CANDIDATE])
CHANGES = {
    "rules": Rules.of(Game.GO, 13),
    "stones": {STONE: Colour.WHITE, OTHER: Colour.WHITE},
    "last_move": STONE,
    "winning_line": (STONE, OTHER),
    "dimmed": {STONE},
    "absent": {EMPTY: Colour.WHITE},
    "gains": {EMPTY: Colour.WHITE},
    "captured_moves": {1: EMPTY},
    "ownership": {EMPTY: 1.0},
    "territory": {EMPTY: Colour.WHITE},
    "numbers": {STONE: 7},
    "labels": {EMPTY: "A"},
    "losses": {EMPTY: 3},
    "marks": {Mark.HINT: {EMPTY}},
    "candidates": [replace(CANDIDATE, proof=3)],
    "best": CANDIDATE.point,
    "labelled": 0,
    "ghost": Move(Colour.BLACK, EMPTY),
    "pending": Move(Colour.BLACK, EMPTY),
}


def draw(state, view=None, now=0):
    frame = Frame(pygame.Surface((900, 600)), Controls(), now)
    (view or BoardView()).draw(frame, Area(0, 0, 500, 500), state)
    return frame


def looks(states):
    return {pygame.image.tobytes(draw(state).surface, "RGB") for state in states}


def test_every_part_of_a_state_shows_in_its_own_way():
    assert CHANGES.keys() == {field.name for field in fields(BoardState)} - {"move_number"}
    states = [PLAIN, *(replace(PLAIN, **{name: value}) for name, value in CHANGES.items())]
    assert len(looks(states)) == len(states)


def test_no_two_marks_look_alike():
    assert len(looks([PLAIN, *(PLAIN.with_mark(mark, [EMPTY]) for mark in Mark)])) == len(Mark) + 1


def test_the_wood_darkens_for_black_and_pales_for_white():
    def brightness(share):
        owners = {Point(column, row): share for column in range(9) for row in range(9)}
        return sum(pygame.transform.average_color(draw(replace(PLAIN, ownership=owners)).surface))

    assert brightness(1) < brightness(0.5) < brightness(0) < brightness(-1)


@pytest.mark.parametrize(
    ("animates_jumps", "moves", "is_animated"),
    [(False, "a2 a1 b1", True), (False, "a2", False), (True, "a2", True), (True, "a2 a1", False)],
)
def test_a_move_is_animated_and_a_step_back_only_where_jumps_are(
    animates_jumps, moves, is_animated, monkeypatch
):
    monkeypatch.setattr(Frame, "reduced_motion", False)
    view, after = (
        BoardView(animates_jumps=animates_jumps),
        BoardState.of(position_after(RULES, moves)),
    )
    draw(BoardState.of(position_after(RULES, "a2 a1")), view)
    draw(PLAIN, view, now=1)  # A preview in between is no change of the game.
    assert (draw(after, view, now=2).stale_at == 2) is is_animated
    assert draw(after, view, now=3).stale_at > 3


def test_a_preview_numbers_only_the_stones_that_outlive_the_line():
    state = BoardState.after_line(position_after(RULES, "a2"), [Point(0, 0), Point(1, 0), None])
    assert (state.numbers, Point(0, 0) in state.stones) == ({Point(1, 0): 2}, False)
    assert (state.absent, captured_note(state)) == (
        {Point(0, 0): Colour.WHITE},
        "Captured: 1 at A1",
    )


def test_a_captured_move_is_noted_by_the_one_that_took_its_place():
    line = [Point(0, 0), Point(1, 0), None, Point(0, 0)]
    state = BoardState.after_line(position_after(RULES, "a2"), line)
    assert (state.absent, captured_note(state)) == ({}, "Captured: 1 at 4")


def lettering(state):
    with mock.patch.object(text, "render", wraps=text.render) as render:
        draw(state)
    return [call.args[0] for call in render.call_args_list]


@pytest.mark.parametrize(
    ("candidate", "labels", "words"),
    [
        (CANDIDATE, {}, ["60%"]),
        (replace(CANDIDATE, win_rate=0.001, lead=-31.2), {}, ["−31"]),
        (replace(CANDIDATE, visits=1), {}, []),
        (CANDIDATE, {CANDIDATE.point: "A"}, ["A"]),
    ],
)
def test_what_a_candidate_says_on_a_large_board(candidate, labels, words):
    state = BoardState(Rules.of(Game.GO, 19), {}, candidates=[candidate], labels=labels)
    draw(state)  # The board's own lettering is drawn once, and kept.
    assert lettering(state) == words


def test_each_shape_is_drawn_and_not_written():
    states = [replace(PLAIN, candidates=(), labels={STONE: shape}) for shape in Shape]
    assert len(looks(states)) == len(Shape)
    assert not any(map(lettering, states))
