"""The operating system's window, and the loop that sleeps until something changes."""

import os
import time
from pathlib import Path
from typing import Self

import pygame
from pygame import Vector2

from gomoku_go.support.assets import asset_path
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.app.app import App
from gomoku_go.ui.app.input import Input
from gomoku_go.ui.platform.key_names import key_name
from gomoku_go.ui.toolkit import clipboard
from gomoku_go.ui.toolkit.canvas import DESIGN_SIZE
from gomoku_go.ui.toolkit.controls import TextInput
from gomoku_go.ui.toolkit.frame import LEAST_SIZE

_FRAME_SECONDS = 1 / 60
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_REPEATING_KEYS = ("left", "right", "up", "down", "tab", "shift+tab", "backspace")
_EDITING_KEYS = ("delete", "shift+left", "shift+right", "shift+up", "shift+down")


class WindowError(Exception):
    """No window can be opened. The message says why."""


class Window:
    def __init__(self) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or an input method shows no candidates.
        try:
            _start_display()
            self._window = pygame.Window(
                wording.program_name(), _first_size(), resizable=True, allow_high_dpi=True
            )
            self._window.minimum_size = LEAST_SIZE
            self._window.set_icon(pygame.image.load(asset_path("icon.png")))
            self._window.get_surface()
        except pygame.error as error:
            pygame.display.quit()
            raise WindowError(_("cannot open a window: {cause}").format(cause=error)) from error
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(350, 60)
        pygame.key.stop_text_input()
        self.is_open = True
        self._field: TextInput | None = None
        self._input_place: pygame.Rect | None = None
        self._full_screen = self._has_focus = self._is_minimised = False
        self._held_key: int | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self._window.destroy()
        # Not pygame.quit, which would also spoil the cached fonts for any later drawing.
        pygame.mixer.quit()
        pygame.display.quit()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def run(self, app: App) -> None:
        self.present(app)
        # These would hold up the first picture.
        app.context.engine.start()
        app.context.speaker.switch_on()
        while self.is_open:
            self.turn(app)

    def turn(self, app: App) -> None:
        """Sleep until there is something to do, and do it."""
        for event in _wait_for_events(until=app.next_update):
            app.surface = self.surface  # A resize replaces it.
            self._dispatch(event, app)
            self._follow_focus(event)
        app.context.in_front = self._has_focus and not self._is_minimised
        app.update()
        if app.stale:
            self.present(app)

    def present(self, app: App) -> None:
        app.surface = self.surface
        app.draw()
        self._window.flip()
        if self._window.title != (title := app.title):
            self._window.title = title
        self._follow_text_field(app)

    def _follow_text_field(self, app: App) -> None:
        """Text input is on only in a field, or an input method would swallow the shortcuts."""
        field, place = app.controls.typing, None
        if field:
            scale = app.scale * self._window.size[0] / self.surface.width
            place = pygame.Rect([round(length * scale) for length in field.input_rect])
        if field is not self._field:
            if self._field:
                self._field.compose("", 0)
                pygame.key.stop_text_input()
            if field:
                pygame.key.start_text_input()
        if place and (field is not self._field or place != self._input_place):
            pygame.key.set_text_input_rect(place)  # The input method lists its candidates there.
        self._field, self._input_place = field, place

    def _close(self) -> None:
        self.is_open = False

    def _dispatch(self, event: pygame.Event, app: App) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.ask_to_close(self._close)
            case pygame.DROPFILE:
                app.files.open(Path(event.file))
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                app.invalidate()
            case _:
                self._pass_input(event, Input(app))

    def _pass_input(self, event: pygame.Event, to: Input) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                to.point(self._pixel(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                to.point(self._pixel(event))
                to.press(event.dict.get("clicks", 1))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                to.release()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                to.point(self._pixel(event))
                to.right_click()
            case pygame.MOUSEWHEEL if event.y:
                to.scroll(event.y)
            case pygame.WINDOWLEAVE:
                to.point(None)
            case pygame.KEYDOWN:
                self._key_down(event, to)
            case pygame.KEYUP if event.key == self._held_key:  # Ctrl may come up before it.
                self._held_key = None
            case pygame.TEXTINPUT:
                to.type_text(event.text)
            case pygame.TEXTEDITING:
                to.compose(event.text, event.start, event.length)

    def _follow_focus(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._has_focus = event.type == pygame.WINDOWFOCUSGAINED
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._is_minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._is_minimised = False

    def _key_down(self, event: pygame.Event, to: Input) -> None:
        key = key_name(event)
        repeated, self._held_key = self._held_key == event.key, event.key
        if repeated and key not in _REPEATING_KEYS and not (self._field and key in _EDITING_KEYS):
            return
        if key == "f11":
            self._full_screen = not self._full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        elif key == "ctrl+v" or (self._field and key == "ctrl+shift+v"):
            to.paste(clipboard.read())
        else:
            to.key(key)

    def _pixel(self, event: pygame.Event) -> Vector2:
        """On a high-density screen, the pointer's units are larger than pixels."""
        return Vector2(event.pos) * self.surface.width / self._window.size[0]


def _start_display() -> None:
    pygame.display.init()
    # With no display, SDL falls back on a window that nobody could see or close.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error(_("no display was found"))
    # X11 takes pixels as they are. Sending them through OpenGL would only slow the start.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _first_size() -> tuple[int, int]:
    """The design size, or less on a small desktop, or more on one with very many pixels."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
    scale = min(0.9 * room, 1 if room < 2 else 0.6 * room)
    wanted = Vector2(DESIGN_SIZE) * scale
    return max(round(wanted.x), LEAST_SIZE[0]), max(round(wanted.y), LEAST_SIZE[1])


def _wait_for_events(until: float) -> list[pygame.Event]:
    """Events as soon as there are any, or none at `until`, but no sooner than the next frame.

    pygame.event.wait would be the obvious call, but it wakes a thousand times a second.
    """
    while True:
        time.sleep(_FRAME_SECONDS - time.monotonic() % _FRAME_SECONDS)
        if (events := pygame.event.get()) or time.monotonic() >= until:
            return events
