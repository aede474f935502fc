"""Clicks through a game in the real program, with its real worker, on a virtual display."""

import os
import shutil
import subprocess
import sys
import time
from itertools import cycle

import pytest

from tests.ui.user import User

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
PATIENCE = 180


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def program(display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("GOMOKU_GO_HOME", str(tmp_path))
    environment = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([sys.executable, "-m", "gomoku_go"], env=environment) as process:
        yield process
        process.terminate()


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    ended = subprocess.run(command, capture_output=True, check=True, timeout=PATIENCE)
    return ended.stdout.decode(errors="replace").strip()


def test_the_computer_beats_someone_who_plays_along_the_edge(program, tmp_path):
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", program.pid)
    twin = User()  # The same program with no window, to say where each control is.
    deadline = time.monotonic() + PATIENCE

    def click(name):
        x, y = twin.pixel_of(name)
        xdotool("mousemove", "--window", window, int(x), int(y), "click", 1)

    def title_says(words):
        assert program.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.1)
        return words in xdotool("getwindowname", window)

    for name in ("gomoku:change", "level:8", "seconds:0.2", "start"):
        click(name)
        twin.click(name)
    while not title_says("Black to play"):
        pass

    # A click out of turn or on a stone is refused, so these can simply go round and round.
    points = cycle(f"{column}{row}" for row in (1, 15, 4, 12) for column in "adgjm")
    while not title_says("White wins"):
        click(next(points))

    twin.click("resign", "confirm")
    click("rematch")
    while not title_says("Black to play"):
        pass
    assert "move" not in xdotool("getwindowname", window)
    assert '"seconds": 0.2' in (tmp_path / "settings.json").read_text()

    program.terminate()  # SDL takes this as a request to close the window.
    assert program.wait(PATIENCE) == 0
