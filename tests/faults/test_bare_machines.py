"""The real program, on a machine that lacks something."""

import json
import subprocess
import sys

import pytest

from tests.faults.waiting import PATIENCE

WITH_NO_ACCOUNT = """
import pwd, sys
from tests.faults.player import play
pwd.getpwuid = {}.__getitem__
sys.exit(play(1, 2))
"""


def run(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)


def toasts_of_a_game(*arguments):
    """Play until the computer has replied, which it must, with nothing on standard error."""
    ended = run(*arguments or ("-m", "tests.faults.player", "1", "2"))
    assert (ended.returncode, ended.stderr) == (0, "")
    pictures = [json.loads(line) for line in ended.stdout.splitlines() if line.startswith("{")]
    assert len(pictures[-1]["acts"]) >= 2
    return " ".join(filter(None, (picture["toast"] for picture in pictures)))


def test_with_no_display_there_is_one_plain_line(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    ended = run("-m", "gomoku_go")
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr.splitlines()[-1] == "gomoku-go: cannot open a window: no display was found"
    assert "Traceback" not in ended.stderr


@pytest.fixture
def usual_home(monkeypatch):
    for name in ("GOMOKU_GO_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)


def test_with_no_sound_device_or_writable_home_there_is_a_game(unseen, usual_home, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "absent")
    monkeypatch.setenv("HOME", "/proc")  # Where not even root can write.
    assert "Nothing can be saved in /proc/" in toasts_of_a_game()


def test_with_no_home_at_all_there_is_a_warning_and_a_game(unseen, usual_home, monkeypatch):
    monkeypatch.delenv("HOME", raising=False)
    assert "There is no home folder" in toasts_of_a_game("-c", WITH_NO_ACCOUNT)
