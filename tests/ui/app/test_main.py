import os
import sys
from unittest import mock

import pygame
import pytest

from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.records.tree import GameTree
from gomoku_go.ui.app import main
from gomoku_go.ui.board.geometry import Geometry
from gomoku_go.ui.platform.key_names import key_name
from gomoku_go.ui.platform.sounds import Cue, Speaker, waveform


@pytest.fixture
def unseen_window(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("GOMOKU_GO_HOME", str(tmp_path))
    with main.open_window() as (window, app):
        yield window, app


def test_a_dropped_file_opens_and_the_close_button_closes(unseen_window, tmp_path):
    window, app = unseen_window
    (tmp_path / "game.sgf").write_text("(;GM[1]SZ[13]RE[W+R];B[dd])")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "game.sgf")))
    pygame.event.post(pygame.Event(pygame.QUIT))
    window.run(app)
    assert (app.screen.tree.rules.size, app.screen.tree.result) == (13, "W+R")


def test_the_shell_is_in_front_while_the_window_has_the_focus_and_shows(unseen_window):
    window, app = unseen_window
    app.context.settings.preferences.reduced_motion = True  # The engine need not start.
    for kind, in_front in (
        (pygame.WINDOWFOCUSGAINED, True),
        (pygame.WINDOWMINIMIZED, False),
        (pygame.WINDOWRESTORED, True),
        (pygame.WINDOWFOCUSLOST, False),
    ):
        pygame.event.post(pygame.Event(kind))
        window.turn(app)
        assert app.context.in_front is in_front


def test_a_copied_game_is_pasted_back(unseen_window):
    window, app = unseen_window
    app.files.copy(GameTree(Rules.of(Game.GO, 13), black="李 [9p]"))
    paste = pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL, unicode="")
    pygame.event.post(paste)
    window.turn(app)
    assert (app.context.session.rules.size, app.context.session.tree.names[0]) == (13, "李 [9p]")


@pytest.mark.parametrize(
    ("key", "mod", "name"),
    [
        (pygame.K_z, pygame.KMOD_CTRL, "ctrl+z"),
        (pygame.K_z, pygame.KMOD_CTRL | pygame.KMOD_SHIFT, "ctrl+shift+z"),
        (pygame.K_LEFT, pygame.KMOD_CTRL | pygame.KMOD_SHIFT, "ctrl+shift+left"),
        (pygame.K_a, pygame.KMOD_CTRL | pygame.KMOD_RALT, "alt+a"),
        (pygame.K_SLASH, pygame.KMOD_SHIFT, "?"),
        (ord("ß"), pygame.KMOD_SHIFT, "?"),
        (pygame.K_SLASH, 0, "/"),
    ],
)
def test_keys_are_named_without_text_input(key, mod, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")) == name


def test_with_no_sound_device_there_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    speaker = Speaker()
    speaker.switch_on()
    speaker.play(Cue.STONE)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("devices", [0, 1])
def test_on_windows_a_device_is_opened_only_if_there_is_one(devices):
    with (
        mock.patch("sys.platform", "win32"),
        mock.patch("ctypes.windll", create=True) as libraries,
        mock.patch("pygame.mixer.init", side_effect=pygame.error) as init,
    ):
        libraries.winmm.waveOutGetNumDevs.return_value = devices
        Speaker().switch_on()
    assert init.call_count == devices


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ALSA")
def test_alsa_fails_quietly_and_later_errors_still_show(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "absent")
    Speaker().switch_on()
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"


@pytest.mark.parametrize("cue", Cue)
def test_sounds_are_audible_unclipped_and_end_in_silence(cue):
    wave = abs(waveform(cue).astype(int))
    assert 2_000 < wave.max() < 30_000
    assert wave[-20:].max() < 50


@pytest.mark.parametrize("size", Game.GOMOKU.sizes)
def test_every_point_is_found_where_it_is_drawn(size):
    geometry = Geometry(Rules.of(Game.GOMOKU, size), 497)
    points = [Point(column, row) for column in range(size) for row in range(size)]
    assert [geometry.point_at(geometry.centre(point)) for point in points] == points
    assert geometry.point_at((0, 0)) is None
