"""A virtual display, and someone who clicks on a real program's window there."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.ui.user import User

PATIENCE = 180
needs_desktop = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def virtual_display(*options):
    """Gives its name, for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Visitor:
    def __init__(self, program, display):
        self._program, self._display = program, display
        self._deadline = time.monotonic() + PATIENCE
        self.twin = User()  # The same program with no window, to say where each control is.
        while not (window := self._xdotool("search", "--onlyvisible", "--pid", program.pid)):
            self._pause()
        self._window = window

    @property
    def title(self):
        return self._xdotool("getwindowname", self._window)

    def click(self, name):
        x, y = self.twin.pixel_of(name)
        self._xdotool("mousemove", "--window", self._window, int(x), int(y), "click", 1)

    def follow(self, *names):
        """Click on controls that change the screen, and keep the twin in step."""
        for name in names:
            self.click(name)
            self.twin.click(name)

    def title_says(self, words):
        self._pause()
        return words in self.title

    def await_title(self, words):
        while not self.title_says(words):
            pass

    def _pause(self):
        assert self._program.poll() is None
        assert time.monotonic() < self._deadline
        time.sleep(0.1)

    def _xdotool(self, *arguments):
        ended = subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=os.environ | {"DISPLAY": self._display},
            stdout=subprocess.PIPE,
            check=False,  # A search fails until the window is there.
            timeout=PATIENCE,
        )
        return ended.stdout.decode(errors="replace").strip()
