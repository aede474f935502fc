"""The whole program for the monkey, shut in one scratch folder, and in a hurry."""

import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from unittest import mock

import pygame

from gomoku_go.engine.process import messages
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.games.vocabulary import Game
from gomoku_go.records import files
from gomoku_go.records.atomic import write_atomically
from gomoku_go.storage.settings import Settings
from gomoku_go.ui.app import file_commands, record_loader
from gomoku_go.ui.app.app import App
from gomoku_go.ui.platform.file_chooser import NoFile
from gomoku_go.ui.toolkit.frame import LEAST_SIZE
from tests.endurance.headless_window import unseen_window
from tests.endurance.sample_files import SampleFiles
from tests.session.doubles import Clock

_ONE_PIXEL = (0, 0, 1, 1)
_PLAYOUTS = {Game.GOMOKU: 100, Game.GO: 8}


class HurriedEngine(EngineClient):
    """The real worker on a small budget. Now and then it gets long enough to be interrupted."""

    def __init__(self, chance):
        super().__init__()
        self.failures = []
        self.on_fault = lambda fault: self.failures.append(fault.details)
        self.answers = 0
        self._chance = chance

    def think(self, position, options):
        is_long = self._chance.random() < 0.04
        long = replace(options, memory=16, seconds=0.25)
        super().think(position, long if is_long else _cut(position, options))

    def take_step(self, position, step, options):
        super().take_step(position, step, _cut(position, options))

    def analyse(self, position, options):
        is_live = options.playouts is None
        super().analyse(
            position, replace(options, memory=16) if is_live else _cut(position, options)
        )

    def read_threats(self, question, position, options):
        super().read_threats(question, position, _cut(position, options))

    def poll(self):
        replies = super().poll()
        self.answers += len(replies)
        self.failures += [reply.reason for reply in replies if isinstance(reply, messages.Failed)]
        return replies


def _cut(position, options):
    return replace(options, memory=16, playouts=_PLAYOUTS[position.rules.game])


class _Chooser:
    """In place of the system's file dialog. Some frames pass before it answers."""

    def __init__(self, harness, chance, question):
        self.question = question
        sample_files, self._answers = harness.sample_files, [NoFile.NO_DIALOG]
        if harness.chosen_file:
            self._answers, harness.chosen_file = [sample_files.folder / harness.chosen_file], None
        elif harness.has_file_dialog:
            paths = sample_files.to_write if question.save_as else sample_files.to_read
            path = chance.choice(paths)
            answer = chance.choice([path, path, path, NoFile.CANCELLED, NoFile.NO_DIALOG])
            self._answers = [answer, *[NoFile.YET] * chance.randrange(4)]

    def poll(self):
        return self._answers.pop()

    def close(self):
        pass


@contextmanager
def staged(folder, chance):
    folder = folder.resolve()

    def write_within(path, data):
        assert path.resolve().is_relative_to(folder), f"{path} is outside the scratch folder"
        write_atomically(path, data)

    with ExitStack() as stack:
        harness = Harness(folder, chance)
        for patch in (
            mock.patch.object(file_commands, "FileChooser", partial(_Chooser, harness, chance)),
            mock.patch.object(file_commands, "write_atomically", write_within),
            mock.patch.object(files, "write_atomically", write_within),
            mock.patch.object(record_loader, "_UNNOTICED_SECONDS", 0),  # However fast it reads.
            mock.patch(
                "platformdirs.user_documents_path", return_value=harness.sample_files.folder
            ),
        ):
            stack.enter_context(patch)
        window = stack.enter_context(unseen_window(harness.next_events))
        harness.open(window, stack.enter_context(HurriedEngine(chance)))
        stack.callback(lambda: harness.app.close())  # noqa: PLW0108 - a relaunch replaces it
        yield harness


class Harness:
    def __init__(self, folder, chance):
        self.sample_files = SampleFiles(folder / "documents", chance)
        self.clock = Clock()
        self.has_file_dialog = True
        self.chosen_file = None
        """The next file dialog's answer, which is otherwise random."""
        self._chance = chance
        self._home, self._unplugged = folder / "home", folder / "unplugged"
        self._home.mkdir()
        self._events = ()
        self._paints = True

    def open(self, window, engine):
        self.window, self.engine = window, engine
        window._window.minimum_size = (1, 1)  # A tiling window manager pays it no heed.
        self._launch()

    @property
    def place(self):
        return type(self.app.overlays.dialog or self.app.screen).__name__

    def turn(self, events=(), seconds=0):
        """One turn of the window's loop. If that closes it, the program is started again."""
        self._events = events
        self.clock.now += seconds
        self.window.turn(self.app)
        if not self.window.is_open:
            self.app.close()
            self._launch()

    def next_events(self):
        for event in chain(self._events, [None]):
            # Most of a frame's cost is its pixels. Clipped, all the drawing code still runs.
            self.window.surface.set_clip(None if self._paints else _ONE_PIXEL)
            yield from pygame.event.get()
            if event is not None:
                yield event

    def linger(self):
        """Give the worker a moment to answer."""
        answers = self.engine.answers
        for _ in range(20):
            if not self.engine.busy or self.engine.answers > answers:
                return
            time.sleep(0.005)
            self.turn()

    def look(self):
        """Have the controls drawn as they are now."""
        if self.app.stale:
            self.app.draw()
        return self.app.controls

    def resize(self, size):
        self.window._window.size = size

    def toggle_disk(self):
        """Put a file in the way of the home folder, so that nothing can be saved; or stop that."""
        if self._unplugged.exists():
            self._home.unlink()
            self._unplugged.rename(self._home)
        else:
            self._home.rename(self._unplugged)
            self._home.touch()

    def clear_up(self):
        """Between bouts, so that no bad luck lasts."""
        if self._unplugged.exists():
            self.toggle_disk()
        self.sample_files.restore()
        self.window._window.set_windowed()
        self.resize(LEAST_SIZE)
        self.has_file_dialog, self._paints = True, self._chance.random() < 0.1

    def _launch(self):
        settings = Settings(self._home / "settings.json")
        self.app = App(self.window.surface, self.engine, settings, self.clock)
        self.window.is_open = True
        self.window.present(self.app)
        self.app.context.speaker.switch_on()
