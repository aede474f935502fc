import json

import pygame

from gomoku_go.games.notation import parse_point
from gomoku_go.session.learn.puzzles import shipped_puzzles
from gomoku_go.ui.board.geometry import Geometry
from gomoku_go.ui.learn.overview import LearnScreen
from gomoku_go.ui.toolkit.canvas import Canvas
from tests.ui.user import User


class Learner(User):
    def __init__(self, folder=None, size=(900, 600)):
        super().__init__(size, folder and folder / "settings.json")
        self.shell.show(LearnScreen(self.shell))
        self.wait()

    def play(self, point):
        rules = self.shell.screen.attempt.start.rules
        point = parse_point(point, rules) if isinstance(point, str) else point
        board = Canvas(self.shell.surface).pixel_rect(self.shell.controls["board"].rect)
        self.shell.point(
            pygame.Vector2(board.topleft) + Geometry(rules, board.height).centre(point)
        )
        self.shell.press()
        self.shell.release()
        self.clock.now += 1
        self.wait()


def test_a_step_is_done_by_keyboard_and_is_still_done_next_time(tmp_path):
    learner = Learner(tmp_path)
    learner.press("down", "return", "up", "right", "return")
    assert "Not quite" in learner.reads()
    learner.press("return", "left", "down", "down", "return")
    assert "Well done!" in learner.reads()
    later = Learner(tmp_path)
    later.click("lesson:capture")
    assert "Lesson 2, step 2 of 5" in later.reads()


def test_the_arrows_reach_a_puzzle_and_solving_it_is_counted():
    learner, puzzles = Learner(), shipped_puzzles()
    learner.press("right", "right", "return", "h")
    for point in puzzles[0].solution[::2]:
        learner.play(point)
    learner.press("escape")
    assert f"1 of {len(puzzles)} solved" in learner.reads()
    assert learner.shell.controls["puzzle:1"].tip == "Solved with help."


def test_leaving_a_puzzle_stops_the_engine():
    learner = Learner()
    learner.click("puzzle:1")
    learner.play("a1")
    assert learner.engine.busy
    learner.press("escape")
    assert not learner.engine.busy


def test_progress_waits_for_a_disk_that_refuses(tmp_path):
    folder = tmp_path / "home"
    folder.write_text("in the way")
    learner = Learner(folder)
    learner.press("return", "return")
    assert "Nothing can be saved" in learner.shell.toast.words
    folder.unlink()
    learner.clock.now += 10
    learner.wait()
    assert json.loads((folder / "learning.json").read_text())["steps"] == ["go/liberties/place"]
