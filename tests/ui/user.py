"""Someone at the program with no window, who has only a pointer, a keyboard and eyes."""

from itertools import groupby
from unittest import mock

import pygame

from gomoku_go.games.notation import parse_point, point_name
from gomoku_go.storage.settings import Settings
from gomoku_go.ui.app.app import App
from gomoku_go.ui.app.input import Input
from gomoku_go.ui.board.geometry import Geometry
from gomoku_go.ui.board.view import BoardView
from gomoku_go.ui.toolkit import text
from gomoku_go.ui.toolkit.canvas import DESIGN_SIZE, Canvas
from tests.session.doubles import Clock, ScriptedEngine


class User:
    def __init__(self, size=DESIGN_SIZE, settings_path=None):
        self.engine, self.clock = ScriptedEngine(), Clock()
        self.app = App(pygame.Surface(size), self.engine, Settings(settings_path), self.clock)
        self.context, self.input = self.app.context, Input(self.app)
        self.wait()

    @property
    def screen(self):
        return self.app.screen

    @property
    def session(self):
        return self.context.session

    @property
    def dialog(self):
        return self.app.overlays.dialog

    @property
    def toast(self):
        return self.app.overlays.toast

    @property
    def board(self):
        """The BoardState on the screen."""
        with mock.patch.object(BoardView, "draw", autospec=True) as draw:
            self._draw_unseen()
        return draw.call_args.args[-1]

    def point(self, name):
        return parse_point(name, self.board.rules)

    def names(self, points):
        """Of some points of the board, in the order of the alphabet."""
        rules = self.board.rules
        return " ".join(sorted(point_name(point, rules).lower() for point in points))

    def marked(self, mark):
        return self.names(self.board.marked(mark))

    def sees(self, name):
        return name in self.app.controls

    def lettering(self):
        """Each piece of text on the screen, with its size in pixels."""
        with mock.patch.object(text, "render", wraps=text.render) as render:
            self._draw_unseen()
        return [(call.args[0], call.args[2]) for call in render.call_args_list]

    def reads(self):
        return [words for words, _pixels in self.lettering()]

    def lines_from(self, words):
        """The text from the line with `words` down, each line as it reads from left to right."""
        placed = []

        def write(_canvas, text, rect, style=None, ink=None, anchor="midleft"):
            placed.append((round(rect.centery), getattr(rect, anchor)[0], text))

        with mock.patch.object(Canvas, "text", write):
            self._draw_unseen()
        top = min(y for y, _x, text in placed if text == words)
        lines = groupby(sorted(each for each in placed if each[0] >= top), key=lambda each: each[0])
        return [[text for _y, _x, text in line] for _y, line in lines]

    def pixel_of(self, name):
        """The middle of a control, or of a point such as "h8"."""
        canvas, controls = Canvas(self.app.surface), self.app.controls
        if name in controls:
            return pygame.Vector2(canvas.pixel_rect(controls[name].rect).center)
        board, rules = canvas.pixel_rect(controls["board"].rect), self.board.rules
        centre = Geometry(rules, board.height).centre(parse_point(name, rules))
        return pygame.Vector2(board.topleft) + centre

    def point_at(self, name):
        self.input.point(self.pixel_of(name))
        self.wait()

    def click(self, *names):
        for name in names:
            self.input.point(self.pixel_of(name))
            self.input.press()
            self.input.release()
            self.wait()

    def press(self, *keys):
        for key in keys:
            self.input.key(key)
            self.wait()

    def tab_to(self, name):
        for _ in range(60):
            self.press("tab")
            if self.app.controls.pointed_at == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    def wait(self):
        """Let the program catch up, and its animations end."""
        self.app.update()
        while self.app.stale:
            self._draw_unseen()
            self.clock.now += 0.25

    def _draw_unseen(self):
        """Run the drawing code without the pixels, which are most of its cost."""
        self.app.surface.set_clip((0, 0, 1, 1))
        self.app.draw()
        self.app.surface.set_clip(None)
