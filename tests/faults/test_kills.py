import os
import subprocess
import sys

import pytest

from gomoku_go.storage.crash_marker import CrashMarker
from tests.faults.kills import kill_again_and_again
from tests.faults.waiting import living_in_session, wait_until

ASKS_FOR_A_FILE = """
from pathlib import Path
from gomoku_go.ui.platform.file_chooser import FileChooser, FileQuestion
chooser = FileChooser(FileQuestion("Open", Path()))
print(flush=True)
input()
"""


def test_a_killed_window_loses_no_move_leaves_no_process_and_is_resumed(tmp_path):
    _lives, resumed = kill_again_and_again(tmp_path, kills=2, seed=5)
    assert resumed


def test_a_marker_is_abandoned_only_once_no_window_plays_its_game(tmp_path):
    playing, launching = CrashMarker(tmp_path), CrashMarker(tmp_path)
    playing.mark("0000aaaa")
    (tmp_path / "playing" / "0000aaaa-killed.lock").touch()
    assert not launching.take_abandoned()
    playing.mark("0000bbbb")
    (path,) = (tmp_path / "playing").iterdir()
    playing.mark(None)
    assert not launching.take_abandoned()
    path.touch()
    assert [launching.take_abandoned(), launching.take_abandoned()] == [{"0000bbbb"}, set()]


@pytest.fixture
def patient_zenity(tmp_path, monkeypatch):
    (tmp_path / "zenity").write_text("#!/bin/sh\nexec sleep 600\n")
    (tmp_path / "zenity").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)


def test_a_file_dialog_goes_with_a_killed_window(patient_zenity):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", ASKS_FOR_A_FILE]
    with subprocess.Popen(command, start_new_session=True, **pipes) as window:
        window.stdout.readline()
        assert len(living_in_session(window.pid)) == 2
        window.kill()
        wait_until(lambda: not living_in_session(window.pid))
