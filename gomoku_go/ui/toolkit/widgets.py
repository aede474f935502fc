"""Buttons, links and choices. Each function draws one, and thereby makes it answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from gomoku_go.ui.toolkit import theme
from gomoku_go.ui.toolkit.area import Area
from gomoku_go.ui.toolkit.controls import Control, State
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.theme import Ink, Style

_Value = TypeVar("_Value")

BUTTON_HEIGHT = 42
_LINK_PADDING = 10
_TRACK_WIDTH, _TRACK_HEIGHT = 36, 20


@dataclass(frozen=True)
class Action:
    """Something the player can do, whichever widget offers it."""

    name: str
    label: str
    run: Callable[[], object]
    tip: str = ""
    shortcuts: tuple[str, ...] = ()
    enabled: bool = True
    primary: bool = False
    default: bool = False
    help: str = ""
    """What the list of keys says of its first shortcut, where the label is not enough."""
    chosen: bool = False
    """Whether a menu ticks it."""

    def offer(self, frame: Frame, rect: Area) -> State:
        self._list_key(frame)
        run = self.run if self.enabled else None
        control = Control(self.name, rect, run, self.tip, self.shortcuts, self.default)
        return frame.controls.add(control)

    def listen(self, frame: Frame) -> None:
        """Answer the shortcuts alone, for an action that has no widget on the screen."""
        self._list_key(frame)
        if self.enabled and self.shortcuts and self.name not in frame.controls:
            unseen = Control(self.name, Area(), self.run, "", self.shortcuts, focusable=False)
            frame.controls.add(unseen)

    def _list_key(self, frame: Frame) -> None:
        frame.list_keys(self.help or self.label, *self.shortcuts[:1])


def button(frame: Frame, rect: Area, action: Action) -> None:
    state = action.offer(frame, rect)
    if not action.enabled:
        fill, ink = theme.CARD, theme.DISABLED
    elif action.primary:
        fill, ink = shade(theme.ACCENT, state), theme.BACKGROUND
    else:
        fill, ink = shade(theme.RAISED, state), theme.TEXT
    frame.box(rect, fill, theme.BUTTON_RADIUS)
    style = theme.STRONG if action.primary else theme.LABEL
    frame.text(action.label, rect.inflate(-8, 0), style, ink, "center")
    focus_ring(frame, rect, state)


def button_row(
    frame: Frame, rect: Area, actions: Sequence[Action], shares: Sequence[float] = ()
) -> None:
    """Equally wide, or by `shares`, but never by the labels: a changed one must move nothing."""
    rest, gap = rect.copy(), 8 if shares else theme.GAP
    shares = shares[: len(actions)] or [1] * len(actions)
    unit = (rest.width - gap * (len(actions) - 1)) / sum(shares)
    for action, share in zip(actions, shares, strict=True):
        button(frame, rest.cut_left(unit * share, gap), action)


def link_width(frame: Frame, label: str, style: Style = theme.LABEL) -> float:
    return frame.width(label, style) + 2 * _LINK_PADDING


def link(
    frame: Frame,
    rect: Area,
    action: Action,
    ink: Ink = theme.SECONDARY,
    style: Style = theme.LABEL,
) -> None:
    """A button that is only its label until it is pointed at."""
    state = action.offer(frame, rect)
    if state.hovered and action.enabled:
        frame.box(rect, shade(theme.RAISED, state), theme.BUTTON_RADIUS)
        ink = theme.TEXT
    frame.text(action.label, rect, style, ink, "center")
    focus_ring(frame, rect.inflate(-6, -6), state)


def links(frame: Frame, rest: Area, actions: Sequence[Action], ink: Ink, gap: float = 0) -> None:
    """Side by side from the left, each as wide as its label and the `gap`."""
    for action in actions:
        cell = rest.cut_left(link_width(frame, action.label) + gap)
        link(frame, cell, action, ink if action.enabled else theme.DISABLED)


def end_links(frame: Frame, rest: Area, actions: Sequence[Action]) -> None:
    """Cut them off the right of `rest`, with the last label flush with its edge."""
    if actions:
        width = sum(link_width(frame, action.label) for action in actions)
        links(frame, rest.cut_right(width - _LINK_PADDING, 8), actions, theme.ACCENT)


def list_row(frame: Frame, rect: Area, state: State, *, chosen: bool) -> None:
    if chosen or state.hovered:
        ink = theme.CARD.towards(theme.ACCENT, 0.16) if chosen else shade(theme.CARD, state)
        frame.box(rect, ink, 6)


def choice(
    frame: Frame,
    rect: Area,
    name: str,
    options: Mapping[_Value, str],
    chosen: _Value | None,
    choose: Callable[[_Value], object],
    *,
    tips: Mapping[_Value, str] | None = None,
) -> None:
    """A row of options with one chosen. It is one stop for Tab, and the arrows turn it."""
    values = list(options)

    def turn(key: str) -> bool:
        step = {"left": -1, "right": 1}.get(key)
        if step:
            index = values.index(chosen) + step if chosen is not None and chosen in values else 0
            choose(values[index % len(values)])
        return step is not None

    tips = tips or {}
    tip = "" if chosen is None else tips.get(chosen, "")
    whole = frame.controls.add(Control(name, rect, tip=tip, on_key=turn))
    frame.box(rect, theme.RAISED, theme.BUTTON_RADIUS)
    row = rect.inflate(-6, -6)
    widths = [frame.width(label, theme.STRONG) for label in options.values()]
    cells = row.columns(len(values), 2)
    if max(widths) + theme.GAP > cells[0].width:
        cells = row.fitted(widths, 2)
    for cell, value in zip(cells, values, strict=True):
        pick, tip = partial(choose, value), tips.get(value, "")
        state = frame.controls.add(Control(f"{name}:{value}", cell, pick, tip, focusable=False))
        if value == chosen:
            frame.box(cell, theme.ACCENT, 6)
            frame.text(options[value], cell, theme.STRONG, theme.BACKGROUND, "center")
        else:
            frame.box(cell, shade(theme.RAISED, state), 6)
            frame.text(options[value], cell, theme.LABEL, theme.TEXT, "center")
    focus_ring(frame, rect, whole)


def stepper(
    frame: Frame,
    rect: Area,
    name: str,
    values: range,
    value: int,
    choose: Callable[[int], object],
    *,
    label: str,
) -> None:
    """A number between a minus and a plus."""
    rest = rect.copy()
    fewer, more = partial(choose, value - 1), partial(choose, value + 1)
    minus = Action(f"{name}:less", "−", fewer, enabled=value - 1 in values)
    plus = Action(f"{name}:more", "+", more, enabled=value + 1 in values)
    button(frame, rest.cut_left(rect.height), minus)
    frame.text(label, rest.cut_left(rest.width - rect.height), theme.STRONG, anchor="center")
    button(frame, rest, plus)


def switch_width(frame: Frame, label: str) -> float:
    return frame.width(label, theme.SMALL_LABEL) + 8 + _TRACK_WIDTH


def switch(frame: Frame, rect: Area, action: Action, *, on: bool) -> None:
    state, rest = action.offer(frame, rect), rect.copy()
    switch_track(frame, rest, state, on=on)
    ink = theme.TEXT if on or state.hovered else theme.SECONDARY
    frame.text(action.label, rest, theme.SMALL_LABEL, ink)
    focus_ring(frame, rect, state)


def switch_track(frame: Frame, rest: Area, state: State, *, on: bool) -> None:
    """Cut room off the right of `rest` for a knob that lies to the right while it is on."""
    track = rest.cut_right(_TRACK_WIDTH).centred(_TRACK_WIDTH, _TRACK_HEIGHT)
    radius = _TRACK_HEIGHT / 2
    frame.box(track, shade(theme.ACCENT if on else theme.RAISED, state), radius)
    knob = (track.right - radius if on else track.left + radius, track.centery)
    frame.disc(knob, _TRACK_HEIGHT - 6, theme.BACKGROUND if on else theme.SECONDARY)


def badge(frame: Frame, rect: Area, sign: str, ink: Ink, *, filled: bool = True) -> None:
    """A sign in a disc or a ring as wide as `rect`."""
    frame.disc(rect.center, rect.width, ink, rim=0 if filled else 2)
    style = theme.Style(max(13, min(rect.width * 0.56, 16)), "Bold")
    frame.text(sign, rect, style, theme.BACKGROUND if filled else ink, "center")


def meter(frame: Frame, rect: Area, share: float, ink: Ink, radius: float) -> None:
    """A bar over `share` of `rect`, never too short to see."""
    frame.box(rect.move_to(width=max(rect.width * share, 2 * radius)), ink, radius)


def progress_bar(frame: Frame, rect: Area, share: float) -> None:
    """A thin bar across the middle of `rect`, filled as far as the work has come."""
    track = rect.centred(rect.width, 6)
    frame.box(track, theme.RAISED, 3)
    if share > 0:
        meter(frame, track, min(share, 1), theme.ACCENT, 3)


def placeholder(frame: Frame, rect: Area, words: str) -> None:
    """Say, in the middle of a card, why it has nothing to show."""
    frame.paragraph(words, rect.centred(300, rect.height), ink=theme.SECONDARY, anchor="center")


def explain(frame: Frame, name: str, rect: Area, tip: str) -> None:
    """Give a figure its tooltip, for the pointer and the keyboard alike."""
    focus_ring(frame, rect, frame.controls.add(Control(name, rect, tip=tip)))


def focus_ring(frame: Frame, rect: Area, state: State, radius: float = theme.BUTTON_RADIUS) -> None:
    if state.focused:
        frame.box(rect.inflate(8, 8), theme.TEXT, radius + 4, rim=2)


def shade(fill: Ink, state: State) -> Ink:
    """Lighter under the pointer, darker while pressed."""
    if state.pressed:
        return fill.towards(theme.BLACK, 0.15)
    return fill.towards(theme.WHITE, 0.08) if state.hovered else fill
