"""Visits every screen with no window, using the real engine."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from gomoku_go.engine.client import EngineClient
from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.session.game import GameSession
from gomoku_go.session.players import Computer, Human
from gomoku_go.session.settings import Settings
from gomoku_go.session.setups import Mode
from gomoku_go.ui.file_chooser import FileQuestion
from gomoku_go.ui.screens.dialogs import KeyList, PathPrompt
from gomoku_go.ui.screens.setup import SetupDialog
from gomoku_go.ui.shell import Shell
from gomoku_go.ui.toolkit.canvas import DESIGN_SIZE

_PATIENCE = 120  # Seconds; an uncompiled engine on a busy machine needs many.


def tour(size: tuple[int, int] = DESIGN_SIZE) -> Iterator[tuple[str, pygame.Surface]]:
    """Each screen's name and picture."""
    with EngineClient() as engine:
        shell = Shell(pygame.Surface(size), engine, Settings())
        for name in _visit(shell, engine):
            shell.draw()
            yield name, shell.surface.copy()


def _visit(shell: Shell, engine: EngineClient) -> Iterator[str]:
    yield "home"
    for mode in Mode:
        shell.show_dialog(SetupDialog(shell, mode))
        yield f"{mode} setup"
    shell.show_dialog(KeyList(shell))
    yield "keys"
    shell.show_dialog(PathPrompt(shell, FileQuestion("SGF", Path.home()), shell.open_file))
    yield "file name"

    shell.settings.shows_ownership = True
    computer = Computer(EngineOptions(playouts=200, memory=16))
    for game in Game:
        demo = GameSession.new(Rules.of(game), computer, computer, engine)
        shell.show_game(demo)
        demo.toggle_pause()
        _wait(shell, lambda: not engine.busy)
        if demo.engine_failure:
            raise RuntimeError(demo.engine_failure)
        yield f"{game} thinking"

    session = GameSession.new(Rules.of(Game.GO), Human(), Human(), engine)
    shell.show_game(session)
    session.play(Point(2, 2))
    session.play(Point(6, 6))
    yield "two people"
    session.play(None)
    session.play(None)
    _wait(shell, lambda: session.count is not None)
    yield "counting"
    session.accept_count()
    yield "result"


def _wait(shell: Shell, done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the engine did not answer")
        time.sleep(0.01)
        shell.update()
