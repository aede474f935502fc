import math

from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Colour
from gomoku_go.ui.board.state import Mark
from tests.ui.screens.review.reviewer import Reviewer

GAME = "(;GM[1]SZ[9]KM[7]RU[Chinese]WENGINE[level 3]RE[W+2.5];B[ai];W[bi];B[ci];W[di])"
LEADS = {"A1 B1 C1": -14, "A1 B1 C1 D1": -14, "A1 B1 F5": -1, "A1 B1 J9": -12}


def answer(user):
    """The engine prefers E5. Wherever Black is far behind, its stone at A1 dies."""
    position, engine = user.engine.position, user.engine
    moves = " ".join(point_name(move.point, position.rules) for move in position.moves)
    lead = LEADS.get(moves, 0)
    black = 0.5 + lead / 35
    best = "e6" if "E5" in moves else "e5"
    engine.foresee(lead, a1=-1 if lead < -5 else 1)
    engine.decide(
        best, black if position.to_move is Colour.BLACK else 1 - black, among=[f"{best} g7"]
    )
    user.app.update()


def tell(user):
    user.review(GAME)
    while user.screen.review.analysing:
        answer(user)
    user.linger()


def attempt(user, name):
    user.click(name)
    answer(user)
    user.linger()


def test_a_review_starts_itself_and_opens_on_the_story(user):
    user.review(GAME)
    assert (user.engine.busy, "Analysing…" in user.reads()) == (True, True)
    tell(user)
    assert {"You lost · By 2.5 points", "Blunder", "14.0 points lost", "White +14.0"} <= set(
        user.reads()
    )
    assert (user.screen.next_update, "accuracy" in user.reads()) == (math.inf, False)
    user.click("side:white")
    assert "The engine found no mistake by White." in user.reads()


def test_a_moment_asks_first_and_then_shows_what_dies(user):
    tell(user)
    user.press("n")
    assert (user.moves, user.marked(Mark.BLUNDER), user.marked(Mark.HINT)) == ("A1 B1", "c1", "")
    assert "E5" not in " ".join(user.reads())
    attempt(user, "j9")
    assert "J9 is not good enough" in user.reads()
    attempt(user, "f5")
    assert "✓ F5 is about as good as the engine's E5" in user.reads()
    assert "F5 keeps the stone at the lower left alive." in user.reads()
    user.press("s")
    assert (user.marked(Mark.DYING), user.screen.tree.history.revision) == ("a1", 0)
    user.press("escape")
    assert user.sees("moment:0")


def test_the_answer_can_be_added_as_a_variation(user):
    tell(user)
    user.press("n", "n")
    assert user.marked(Mark.HINT) == "e5"
    user.press(".", "t")
    assert (user.moves, user.screen.cursor.in_variation) == ("A1 B1 E5 E6", True)


def test_the_story_is_there_at_once_after_quitting(tmp_path):
    for is_first in (True, False):
        user = Reviewer(settings_path=tmp_path / "settings.json")
        tell(user) if is_first else user.review(GAME)
        assert (user.engine.busy, "14.0 points lost" in user.reads()) == (False, True)
        user.app.close()


def test_the_analysis_can_be_paused_and_a_failure_is_told(user):
    user.review(GAME)
    user.click("analyse")
    assert not user.engine.busy
    user.press("a")
    user.engine.fail("No memory.")
    user.wait()
    assert (user.toast.words, user.screen.next_update) == ("No memory.", math.inf)


def watch_engine(user):
    user.click("tab:engine")
    user.wait()
    user.linger()


def test_live_analysis_takes_turns_with_the_whole_game_and_then_has_no_end(user):
    user.review(GAME)
    watch_engine(user)
    turns = []
    for _turn in range(4):
        turns.append("pass" if user.engine.options.playouts else "live")
        user.clock.now += 2
        answer(user)
    assert turns == ["live", "pass", "live", "pass"]
    user.press("a")
    user.linger()
    assert user.engine.options.time_limit > 3600
    user.press("space")
    assert (user.engine.busy, "E5" in user.reads()) == (False, True)


def test_a_candidates_line_is_stepped_through_and_added(user):
    tell(user)
    watch_engine(user)
    user.engine.consider("g7", "c3 c4 d4")
    user.wait()
    user.click("candidate:1", "line on")
    assert (user.names(user.board.numbers), user.screen.tree.history.revision) == ("c3 c4", 0)
    user.click("add line")
    user.press("end")
    assert user.moves == "A1 B1 C1 D1 C3 C4 D4"
