"""The program inside the window: which screen is up, what covers it, and where input goes.

It draws on any surface and takes input as plain values, so it runs the same with no window.
"""

import math
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from gomoku_go.engine.client import EngineClient
from gomoku_go.engine.options import EngineOptions
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Rules
from gomoku_go.records.tree import Record
from gomoku_go.session.game import GameSession
from gomoku_go.session.players import Player, player_named
from gomoku_go.session.settings import Settings, SettingsError
from gomoku_go.session.setups import Mode
from gomoku_go.support.i18n import _
from gomoku_go.ui.filing import Filing
from gomoku_go.ui.game.screen import GameScreen
from gomoku_go.ui.host import Advice, Dialog, Screen
from gomoku_go.ui.screens.dialogs import KeyList
from gomoku_go.ui.screens.home import HomeScreen
from gomoku_go.ui.sounds import Speaker
from gomoku_go.ui.toolkit import theme
from gomoku_go.ui.toolkit.controls import Controls
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.popups import Toast, Tooltip


class Shell:
    def __init__(
        self,
        surface: pygame.Surface,
        engine: EngineClient,
        settings: Settings,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.surface = surface
        self.settings = settings
        self.speaker = Speaker()
        self.controls = Controls()
        self.session: GameSession | None = None
        self.screen: Screen = HomeScreen(self)
        self.dialog: Dialog | None = None
        self.toast: Toast | None = None
        self.engine = engine
        self.clock = clock
        self._filing = Filing(self, self.show_record)
        self._tooltip = Tooltip()
        self._scale = 1.0
        self._stale_at = -math.inf
        try:
            settings.load()
        except SettingsError as error:
            self.notify(str(error), warning=True)

    # What the window asks

    @property
    def stale(self) -> bool:
        return self._stale_at <= self.clock()

    @property
    def next_update(self) -> float:
        """Until when there is nothing to do, unless input comes."""
        if self._filing.asking:
            return self.clock()
        return min(self._stale_at, self.screen.next_update)

    def invalidate(self) -> None:
        self._stale_at = -math.inf

    def update(self) -> None:
        if self._filing.update() | self.screen.update():
            self.invalidate()

    def draw(self) -> None:
        frame = Frame(self.surface, self.controls, self.clock())
        self.surface.fill(theme.BACKGROUND)
        self.controls.clear()
        stage = self.screen.draw(frame)
        if self.dialog:
            frame.dim()
            self.controls.clear()
            self.dialog.draw(frame)
        if self.toast:
            self.toast.draw(frame, stage)
        self._tooltip.draw(frame)
        self._scale, self._stale_at = frame.scale, frame.stale_at
        if self.controls.settle():
            self.invalidate()

    def point(self, pixel: pygame.Vector2 | None) -> None:
        """Move the pointer, to None when it leaves the window."""
        if self.controls.point(None if pixel is None else pixel / self._scale):
            self.invalidate()

    def press(self) -> None:
        self._before_input()
        self.controls.press()

    def release(self) -> None:
        self._before_input()
        self.controls.release()

    def key(self, key: str) -> None:
        """Take a key by its name, such as "u", "left" or "ctrl+s"."""
        self._before_input()
        if self.dialog and key == "escape":
            self.close_dialog()
        elif not self.dialog and key in ("?", "f1"):
            self.show_keys()
        else:
            self.controls.key(key)

    def scroll(self, notches: int) -> None:
        """Take a turn of the wheel, positive being away from the player."""
        self._before_input()
        (self.dialog or self.screen).scroll(notches)

    def type_text(self, text: str) -> None:
        if self.dialog:
            self.dialog.type_text(text)
            self.invalidate()

    def open_file(self, path: Path) -> None:
        self._filing.open(path)

    def close(self) -> None:
        self._filing.close()

    # What screens ask: the Host protocol

    def go_home(self) -> None:
        self.show(HomeScreen(self))

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.close_dialog()
        self.screen = screen

    def start_game(self, rules: Rules, black: Player, white: Player) -> None:
        self.show_game(GameSession.new(rules, black, white, self.engine, self.clock))

    def show_record(self, record: Record) -> None:
        options = EngineOptions(seconds=self.settings.setups[Mode(record.rules.game)].seconds)
        black, white = player_named(record.black, options), player_named(record.white, options)
        session = GameSession(record, black, white, self.engine, self.clock)
        session.paused = session.is_demo
        self.show_game(session)
        if record.from_collection:
            self.notify(_("This file holds several games. Only the first was opened."))

    def show_game(self, session: GameSession) -> None:
        self.show(GameScreen(self, session))
        self.session = session
        session.start()

    def show_dialog(self, dialog: Dialog) -> None:
        self.dialog = dialog
        self.invalidate()

    def close_dialog(self) -> None:
        self.dialog = None
        self.invalidate()

    def notify(self, words: str, *, warning: bool = False) -> None:
        self.toast = Toast(words, warning)
        self.invalidate()

    def save_settings(self) -> None:
        try:
            self.settings.save()
        except SettingsError as error:
            self.notify(str(error), warning=True)

    def ask_to_open(self) -> None:
        self._filing.ask_to_open()

    def ask_to_save(self, record: Record | None = None) -> None:
        """Save `record`, or else the game in play."""
        if record := record or (self.session.record if self.session else None):
            self._filing.ask_to_save(record)

    def ask_to_export(self, position: Position) -> None:
        self._filing.ask_to_export(position)

    def copy_game(self, record: Record) -> None:
        self._filing.copy(record)

    def show_keys(self) -> None:
        self.show_dialog(KeyList(self))

    def advice(self, session: GameSession) -> Advice | None:  # noqa: ARG002
        return None

    def _before_input(self) -> None:
        """Input must meet the controls as they are now, even if it outruns the frames."""
        if self.stale:
            self.draw()
        self.invalidate()
