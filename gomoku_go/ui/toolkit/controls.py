"""Routes the pointer and the keyboard to the controls that the last frame drew."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from pygame import Vector2

from gomoku_go.ui.toolkit.area import Area

_FOCUS_STEPS = {"tab": 1, "shift+tab": -1, "down": 1, "right": 1, "up": -1, "left": -1}


class TextInput(Protocol):
    composition: str
    input_rect: Area

    def insert(self, text: str) -> None: ...
    def compose(self, text: str, caret: int) -> None: ...


@dataclass(frozen=True)
class Control:
    """A part of the screen that answers. It is known from frame to frame by its name."""

    name: str
    rect: Area
    activate: Callable[[], object] | None = None
    """None for what can only be pointed at, such as a figure or a disabled button."""
    tip: str = ""
    shortcuts: tuple[str, ...] = ()
    default: bool = False
    """Whether it has the keyboard until the player moves the focus."""
    focusable: bool = True
    on_key: Callable[[str], bool] | None = None
    """Sees each key first while it has the focus, and says whether it used it."""
    part_at: Callable[[Vector2], object] | None = None
    """For a control with parts, such as a board: the pointer's moving between them shows."""
    on_wheel: Callable[[int], object] | None = None
    """Takes the wheel's notches while the pointer is within it, even over another control."""
    on_right_click: Callable[[], object] | None = None
    on_press: Callable[[Vector2, int], object] | None = None
    """Takes the pointer, and how many clicks in a row this one makes."""
    on_drag: Callable[[Vector2], object] | None = None
    """Follows the pointer from a press on it until the release."""
    typing: TextInput | None = None
    """Takes typed text while it has the focus."""


class State(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool

    @property
    def pointed_at(self) -> bool:
        return self.hovered or self.focused


class Controls:
    def __init__(self) -> None:
        self.pointer: Vector2 | None = None
        self._drawn: dict[str, Control] = {}
        self._hovered: str | None = None
        self._hovered_part: object = None
        self._pressed: str | None = None
        self._focus: str | None = None
        self._used: str | None = None
        self._using_keys = False
        self._layers = 0
        self._focus_beneath: list[str | None] = []

    def __getitem__(self, name: str) -> Control:
        return self._drawn[name]

    def __contains__(self, name: str) -> bool:
        return name in self._drawn

    def clear(self) -> None:
        """Forget what is drawn so far: before a new frame, and before a dialog covers it."""
        self._drawn = {}
        self._layers += 1

    def add(self, control: Control) -> State:
        # Layout goes on cutting at rectangles, so keep a copy.
        self._drawn[control.name] = replace(control, rect=control.rect.copy())
        hovered = self._hovered == control.name and not self._using_keys
        if self._layers <= len(self._focus_beneath):  # A dialog or a menu will cover it.
            has_focus = False
        elif self._focus:
            has_focus = self._focus == control.name
        else:
            has_focus = control.default and self._default() is self._drawn[control.name]
        return State(
            hovered, hovered and self._pressed == control.name, has_focus and self._using_keys
        )

    def settle(self) -> bool:
        """After a frame: say whether controls came or went under the pointer or the focus."""
        before = (self._focus, len(self._focus_beneath))
        self._follow_layers()
        if self._focus not in self._drawn:
            self._focus = None
        if self._used != self.pointed_at:
            self._used = None
        return self._track_hover() or before != (self._focus, len(self._focus_beneath))

    @property
    def pointed_at(self) -> str:
        """The name of the control under the pointer or the focus, whichever moved last."""
        if not self._using_keys:
            return self._hovered or ""
        default = self._default()
        return self._focus or (default.name if default else "")  # It may not be drawn yet.

    @property
    def to_explain(self) -> str:
        """What is pointed at, unless it has just been used: its tip would cover what it did."""
        return "" if self.pointed_at == self._used else self.pointed_at

    @property
    def typing(self) -> TextInput | None:
        """The text field that has the focus, if one has."""
        focused = self._focused()
        return focused.typing if focused else None

    def point(self, pointer: Vector2 | None) -> bool:
        """Move the pointer, and say whether that changes the picture."""
        was_using_keys, self._using_keys = self._using_keys, False
        self.pointer = pointer
        return self._track_hover() | self._drag() or was_using_keys

    def press(self, clicks: int = 1) -> None:
        """A text field takes the focus, and keeps it while its own scrollbar is dragged."""
        pressed = self._pressed = self._hovered
        control, focused = self._drawn.get(pressed or ""), self._focused()
        is_within = focused and focused.typing and focused.rect.collidepoint(self.pointer or (0, 0))
        if not is_within:
            self._focus = pressed if control and control.typing else None
        if control and control.on_press and self.pointer:
            control.on_press(self.pointer, clicks)
        self._drag()

    def focus(self, name: str | None) -> None:
        """Give the keyboard to a control of the next frame, or with None back to the default."""
        self._focus = name

    def release(self) -> None:
        pressed, self._pressed = self._pressed, None
        control = self._drawn.get(pressed or "")
        if control and pressed == self._hovered:
            self._activate(control)

    def scroll(self, notches: int) -> None:
        """Give a turn of the wheel to the topmost control under the pointer that takes it."""
        spot = self.pointer or (0, 0)  # A pointer that has never moved is over the background.
        for control in reversed(self._drawn.values()):
            if control.on_wheel and control.rect.collidepoint(spot):
                control.on_wheel(notches)
                return

    def right_click(self) -> None:
        if (control := self._drawn.get(self._hovered or "")) and control.on_right_click:
            control.on_right_click()

    def key(self, key: str) -> None:
        """Offer a key to the focused control, then to the shortcuts, then move the focus."""
        focused = self._focused()
        shortcut = next((each for each in self._drawn.values() if key in each.shortcuts), None)
        if focused and focused.on_key and focused.on_key(key):
            self._using_keys = True
        elif shortcut and not (key == "space" and self._focus):
            self._activate(shortcut)
        elif key in ("return", "space"):
            self._using_keys = True
            if key == "return" and focused and focused.on_key and not focused.activate:
                focused = self._default()  # From a row of options, Enter confirms the dialog.
            if focused and not focused.part_at:
                self._activate(focused)
        elif key in _FOCUS_STEPS:
            self._move_focus(focused, _FOCUS_STEPS[key])

    def _activate(self, control: Control) -> None:
        if control.activate:
            self._used = control.name
            control.activate()

    def _focused(self) -> Control | None:
        return self._drawn.get(self._focus) if self._focus else self._default()

    def _default(self) -> Control | None:
        return next((control for control in self._drawn.values() if control.default), None)

    def _follow_layers(self) -> None:
        """A dialog or a menu starts with its own focus, and gives back the one that it covered."""
        covers, self._layers = max(0, self._layers - 1), 0
        while len(self._focus_beneath) < covers:
            self._focus_beneath.append(self._focus)
            self._focus = None
        while len(self._focus_beneath) > covers:
            self._focus = self._focus_beneath.pop()

    def _move_focus(self, focused: Control | None, step: int) -> None:
        order = [name for name, control in self._drawn.items() if control.focusable]
        if focused is None or focused.name not in order:
            self._focus = next(iter(order[::step]), None)
        elif self._using_keys:  # The first press only shows where the focus is.
            self._focus = order[(order.index(focused.name) + step) % len(order)]
        self._using_keys = True

    def _drag(self) -> bool:
        control = self._drawn.get(self._pressed or "")
        if control is None or control.on_drag is None or self.pointer is None:
            return False
        control.on_drag(self.pointer)
        return True

    def _track_hover(self) -> bool:
        before = (self._hovered, self._hovered_part)
        self._hovered = self._hovered_part = None
        if self.pointer is not None:
            for control in reversed(self._drawn.values()):
                if control.rect.collidepoint(self.pointer):
                    self._hovered = control.name
                    self._hovered_part = control.part_at and control.part_at(self.pointer)
                    break
        return before != (self._hovered, self._hovered_part)
