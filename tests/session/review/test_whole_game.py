from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import messages
from gomoku_go.engine.threat_questions import ThreatAnswer
from gomoku_go.games.notation import parse_point, point_name
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.records import files, kept_analysis
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.tree import GameTree
from gomoku_go.session.review import commentary
from gomoku_go.session.review.imposed import imposed_moves
from gomoku_go.session.review.mistakes import MistakeKind
from gomoku_go.session.review.moment import Moment, Stage
from gomoku_go.session.review.story import Story
from gomoku_go.session.review.whole_game import Effort, WholeGamePass
from tests.session.doubles import ScriptedEngine
from tests.session.review.inline_engine import InlineEngine

GOMOKU, GO = Rules.of(Game.GOMOKU), Rules.of(Game.GO)
EFFORT = Effort(short=100, long=400, suspects=4)


def game(moves, rules=GOMOKU):
    cursor = Cursor(GameTree(rules))
    cursor.lengthens = True
    cursor.add_line(parse_point(name, rules) for name in moves.split())
    return cursor


class Oracle(InlineEngine):
    """Knows Black's chances and lead by the moves played, and always prefers H8."""

    def __init__(self, short, long=None):
        super().__init__()
        self._views = {EFFORT.short: short, EFFORT.long: short if long is None else long}

    def analyse(self, position, options):
        moves = " ".join(point_name(move.point, position.rules) for move in position.moves)
        self.asked.append((moves, options.playouts))
        black, lead = self._views[options.playouts].get(moves, (0.5, 0))
        engine = ScriptedEngine()
        engine.think(position, EngineOptions())
        if position.rules.game is Game.GO:
            engine.foresee(lead)
        share = black if position.to_move is Colour.BLACK else 1 - black
        engine.decide("h7" if "H8" in moves else "h8", share)
        self._replies = engine.poll()

    def read_threats(self, question, position, options):
        self._replies = [messages.ThreatsRead(0, ThreatAnswer(question))]


def told(cursor, engine, imposed=0, effort=EFFORT):
    whole_game = WholeGamePass(cursor.main, imposed, effort)
    engine.finish(whole_game.run_round())
    return Story(whole_game.steps)


def faults(story):
    return {story.step_at[node].number: each.kind for node, each in story.turning_points.items()}


FALL = {"A1 B1 C1": (0.1, 0)}


@pytest.mark.parametrize(
    ("rules", "before", "after", "expected"),
    [
        (GOMOKU, (0.5, 0), (0.45, 0), None),
        (GOMOKU, (0.5, 0), (0.38, 0), MistakeKind.SLIP),
        (GOMOKU, (0.5, 0), (0.3, 0), MistakeKind.MISTAKE),
        (GOMOKU, (0.5, 0), (0.1, 0), MistakeKind.BLUNDER),
        (GOMOKU, (0.99, 0), (0.81, 0), None),
        (GO, (0.01, -20), (0.0, -22), None),
        (GO, (0.01, -20), (0.0, -27), MistakeKind.MISTAKE),
        (GO, (1.0, 40), (1.0, 25), MistakeKind.BLUNDER),
        (GO, (0.9, 0.5), (0.1, -0.5), MistakeKind.BLUNDER),
        (GO, (0.6, 0.2), (0.4, -0.2), None),
    ],
)
def test_a_move_is_graded_by_its_chances_or_its_points(rules, before, after, expected):
    oracle = Oracle({"": before, "H8": before, "A1": after})
    assert faults(told(game("a1", rules), oracle)).get(1) is expected


@pytest.mark.parametrize(
    ("long", "expected"),
    [(FALL, {3: MistakeKind.BLUNDER}), ({}, {}), (FALL | {"A1 B1 H8": (0.1, 0)}, {})],
    ids=["confirmed", "only noise", "the better move is as bad"],
)
def test_a_swing_gets_long_searches_before_it_is_blamed(long, expected):
    assert faults(told(game("a1 b1 c1"), Oracle(FALL, long))) == expected


def test_a_long_search_passes_the_suspicion_back():
    oracle = Oracle(FALL, FALL | {"A1 B1": (0.1, 0), "A1": (0.1, 0)})
    assert faults(told(game("a1 b1 c1"), oracle)) == {1: MistakeKind.BLUNDER}


def test_the_engines_own_choice_a_hint_and_an_imposed_move_are_no_fault():
    assert not faults(told(game("h8"), Oracle({"H8": (0.1, 0)})))
    assert not faults(told(game("a1 b1 c1"), Oracle(FALL), imposed=3))
    cursor = game("a1 b1 c1")
    cursor.main.nodes[3].hinted = True
    assert not faults(told(cursor, Oracle(FALL)))


def test_a_side_that_moves_twice_is_not_judged_by_the_others_search():
    cursor = game("a1 b1 c1")
    nodes = cursor.main.nodes
    nodes[2].move = nodes[2].move._replace(colour=Colour.BLACK)
    nodes[3].move = nodes[3].move._replace(colour=Colour.WHITE)
    assert not faults(told(cursor, Oracle(FALL | {"A1 B1": (0.1, 0)})))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Piskvorky 15x15, 0:0, 0\n1,1,0\n2,2,0\n3,3,0\n4,4,0\n5,5,90\n6,6,0\na\nb\n-1\n", 4),
        ("(;GM[4];B[aa];W[bb]C[The opening ends here.];B[cc];W[dd])", 2),
        ("(;GM[4];B[aa];W[bb];B[cc];W[dd])", 3),
        ("(;GM[4]WENGINE[level 2];B[aa];W[bb];B[cc];W[dd])", 0),
        ("(;GM[1]SZ[9];B[aa];W[bb];B[cc];W[dd])", 0),
    ],
)
def test_which_openings_count_as_imposed(text, expected):
    assert imposed_moves(files.read_text(text)) == expected


def test_nothing_is_searched_twice():
    cursor, oracle = game("a1 b1 c1"), Oracle(FALL)
    told(cursor, oracle)
    assert set(Counter(oracle.asked).values()) == {1}
    again = WholeGamePass(cursor.main, 0, EFFORT)
    assert (again.is_told, faults(Story(again.steps))) == (True, {3: MistakeKind.BLUNDER})


def test_a_point_that_is_missed_again_and_again_is_one_moment():
    moves = [f"{column}1" for column in "ABCDEFGHJ"] + ["A3"]
    views = {" ".join(moves[:count]): (0.3, -4 - count) for count in (1, 3, 5)}
    story = told(game(" ".join(moves), GO), Oracle(views))
    assert [step.number for step in story.moments(Colour.BLACK)] == [5]


def along(values, rules):
    """The story of a game whose positions, after each move, are worth these `values`."""
    moves = [f"{column}{row}" for row in (1, 3, 5) for column in "ABCDEFG"][: len(values)]
    views = {" ".join(moves[:count]): value for count, value in enumerate(values, 1)}
    cursor = game(" ".join(moves), rules)
    return cursor.tree, told(cursor, Oracle(views))


def test_accuracy_falls_by_degrees_with_what_a_move_loses():
    shares = [
        along([(0.5, 0)] * 14 + [(0.5 - fall, 0)] * 2, GOMOKU)[1].accuracy(Colour.BLACK).share
        for fall in (0, 0.09, 0.12, 0.3, 0.5)
    ]
    assert shares == pytest.approx([1, 7.7 / 8, 7.6 / 8, 7 / 8, 7 / 8])


@pytest.mark.parametrize(
    ("values", "rules", "is_measured"),
    [
        ([(0.5, 0)] * 14, GOMOKU, False),
        ([(0.5, 0)] * 4 + [(0.99, 0)] * 16, GOMOKU, False),
        ([(0.5, 0)] * 4 + [(0.99, 30)] * 12, GO, True),
    ],
    ids=["short", "decided early", "decided, with points to play for"],
)
def test_accuracy_needs_enough_moves_that_mattered(values, rules, is_measured):
    _tree, story = along(values, rules)
    assert {story.accuracy(side) is not None for side in Colour} == {is_measured}


def test_only_the_loser_of_a_finished_game_ended_behind():
    tree, story = along([(0.5 - move / 100, -move / 10) for move in range(1, 17)], GO)
    said = {}
    for tree.result in ("", "W+2.5", "B+T", "0"):
        said[tree.result] = commentary.turn_of_the_game(tree, story).partition(",")[0]
    assert said == {"": "Black is behind so far", "W+2.5": "Black ended behind", "B+T": "", "0": ""}


# With the real engine

OVERLOOKED_THREES = "h8 h9 i8 i9 j8 a1 a15 g8 b15 j9 o1 k9 o3 l9"


@pytest.fixture(scope="module")
def overlooked():
    cursor = game(OVERLOOKED_THREES)
    return cursor, told(cursor, InlineEngine(), effort=replace(EFFORT, suspects=2))


def test_the_losing_move_is_the_last_that_gave_the_winner_a_forced_win(overlooked):
    cursor, story = overlooked
    assert faults(story).items() >= {6: MistakeKind.BLUNDER, 7: MistakeKind.MISSED_WIN}.items()
    losing = story.losing_move
    assert losing.number in {9, 11}
    assert losing.loss.allows_win_in
    assert losing in story.moments(Colour.BLACK)
    assert f"The losing move was {losing.number}" in commentary.turn_of_the_game(cursor.tree, story)


@pytest.mark.parametrize(
    ("number", "tries", "stage"),
    [(7, "g8 k8", Stage.SOLVED), (7, "a15 c3", Stage.REFUSED), (6, "a1 f8", Stage.REFUSED)],
)
def test_a_moment_accepts_any_move_that_does_the_job(overlooked, number, tries, stage):
    _cursor, story = overlooked
    step = story.steps[number - 1]
    moment = Moment(step, story.turning_points[step.node], EFFORT.long)
    for name in tries.split():
        moment.try_move(parse_point(name, GOMOKU))
        if moment.stage is Stage.WEIGHING:
            InlineEngine().finish(moment.weigh())
        assert moment.stage is stage
        assert name.upper() in moment.comparison.harm + moment.comparison.merit


def test_a_try_gets_a_bounded_search_whatever_effort_a_file_claims(overlooked):
    _cursor, story = overlooked
    step = story.steps[6]
    found = story.turning_points[step.node]
    boasts = {found.better.point: replace(found.search, effort=2**32)}
    moment = Moment(step, replace(found, search=replace(found.search, alternatives=boasts)), 1)
    moment.try_move(parse_point("a15", GOMOKU))
    asked = Mock()
    next(moment.weigh()).send(asked)
    assert 1000 < asked.read_threats.call_args.args[-1].playouts < 1_000_000


def saved(tree, tmp_path):
    files.export([tree], tmp_path / "game.sgf")
    return (tmp_path / "game.sgf").read_text()


def restored(text):
    tree = files.read_text(text)
    kept_analysis.restore(tree, {})
    return WholeGamePass(Cursor(tree).main, 0, EFFORT)


def test_a_saved_game_has_its_story_without_a_search(overlooked, tmp_path):
    cursor, story = overlooked
    again = restored(saved(cursor.tree, tmp_path))
    assert (again.is_told, faults(Story(again.steps))) == (True, faults(story))
    assert "ANALYSIS" not in files.as_text(cursor.tree)


@pytest.mark.parametrize(
    ("old", "new"),
    [("KM[7.5]", "KM[0.5]"), ("B[ai]", "B[ah]"), ('"H8"', '"Z99"'), ('"effort":', '"effort":-')],
    ids=["komi", "a move", "a point", "a figure"],
)
def test_analysis_that_no_longer_fits_or_is_damaged_is_dropped(old, new, tmp_path):
    cursor = game("a1 b1 c1", GO)
    told(cursor, Oracle(FALL))
    text = saved(cursor.tree, tmp_path)
    assert restored(text).steps[-1].after.black_lead == 0
    assert restored(text.replace(old, new)).steps[-1].after is None
