"""Passes the player's input, as plain values, to the controls that the app last drew."""

from pygame import Vector2

from gomoku_go.ui.app.app import App
from gomoku_go.ui.toolkit.controls import Controls, TextInput


class Input:
    def __init__(self, app: App) -> None:
        self._app = app

    def point(self, pixel: Vector2 | None) -> None:
        """Move the pointer, to None when it leaves the window."""
        if self._app.controls.point(None if pixel is None else pixel / self._app.scale):
            self._app.invalidate()

    def press(self, clicks: int = 1) -> None:
        self._controls().press(clicks)

    def release(self) -> None:
        self._controls().release()

    def right_click(self) -> None:
        self._controls().right_click()

    def scroll(self, notches: int) -> None:
        """Take a turn of the wheel, positive being away from the player."""
        self._controls().scroll(notches)

    def key(self, key: str) -> None:
        """Take a key by its name, such as "u", "left" or "ctrl+s"."""
        self._controls().key(key)

    def type_text(self, text: str) -> None:
        if field := self._field():
            field.insert(text)

    def compose(self, text: str, start: int, length: int) -> None:
        """Show what an input method has yet to commit, as SDL reports it.

        On Windows and macOS `start` is the caret. On Linux the text comes in pieces of a few
        letters, each with its own `start` and `length`.
        """
        if field := self._field():
            if length == len(text) > 0:
                text, start = field.composition[:start] + text, start + length
            field.compose(text, start)

    def paste(self, text: str) -> None:
        """Into a text field or the screen, or else as a game to open."""
        if field := self._controls().typing:
            field.insert(text)
        elif not (self._app.overlays.dialog or self._app.screen.paste(text)):
            self._app.files.paste(text)

    def _field(self) -> TextInput | None:
        """Text follows a key that has just met the controls, so it needs no frame of its own."""
        self._app.invalidate()
        return self._app.controls.typing

    def _controls(self) -> Controls:
        """Input must meet the controls as they are now, even if it outruns the frames."""
        if self._app.stale:
            self._app.draw()
        self._app.invalidate()
        return self._app.controls
