"""What the monkey can do, as SDL's events. Some of it is aimed, or it would never get far."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Event, Vector2

from gomoku_go.support.i18n import LANGUAGES
from gomoku_go.ui.board.geometry import Geometry
from gomoku_go.ui.toolkit.frame import LEAST_SIZE, Frame
from tests.endurance.checks import shown_position
from tests.endurance.sample_files import RECORDS, TEXTS
from tests.games.diagrams import all_points

_MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT, "alt": pygame.KMOD_ALT}
_MOVING_KEYS = (
    *("left", "right", "up", "down", "tab", "shift+tab", "return", "space", "backspace", "delete"),
    *("home", "end", "page up", "page down"),
)
_OTHER_KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789+-=,./[]",
    *("escape", "escape", "shift+/", "f1", "f2", "f11", "insert", "ctrl+return", "ctrl+backspace"),
    *(f"ctrl+{letter}" for letter in "aceloszuy,"),
    *("ctrl+shift+z", "alt+left", "alt+x"),
)
_SIZES = (LEAST_SIZE, (1280, 800), (1921, 1081), (900, 1400), (2400, 600), (640, 360), (90, 40))
_WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWRESTORED),
    *(pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
)
_WAYS_OUT = ("back", "leave", "cancel", "close", "done")


class Gesture(NamedTuple):
    kind: str
    detail: object
    events: Iterable[Event] = ()


class Events:
    def __init__(self, harness, chance):
        self.harness = harness
        self.chance = chance
        self._uses = Counter()
        self.choose_weights()

    def choose_weights(self):
        """A wild bout soon leaves a screen. A patient one stays, and plays its game to the end."""
        wild = self.chance.choice((0.1, 0.3, 1))
        self._weights = {
            self._click_any_control: 20 * wild + 6,
            self._click_any_point: self.chance.choice((8, 40)),
            self._click_blindly: 10 * wild,
            self._press_any_shortcut: 10 * wild + 4,
            lambda: self.key(self.chance.choice(_MOVING_KEYS)): 16,
            lambda: self.key(self.chance.choice(_OTHER_KEYS)): 14 * wild,
            self._hover: 4,
            self._drag: 4,
            self._half_click: 2 * wild,
            self._wheel: 4,
            self._type: 2,
            self._paste: 1.5 * wild,
            lambda: self.drop(self.chance.choice(self.harness.sample_files.to_read)): 2 * wild,
            self._resize: 1.5 * wild,
            self._window_event: 2,
            self._switch_language: wild,
            self.toggle_disk: 0.3 * wild,
            self.quit: 0.3 * wild,
        }

    def anything(self):
        if self.harness.look().typing and self.chance.random() < 0.3:
            return self._type()
        if self.harness.app.overlays.dialog and self.chance.random() < 0.06:
            return self.key("escape")
        return self.chance.choices([*self._weights], [*self._weights.values()])[0]()

    # Deliberate gestures

    def click(self, name):
        return Gesture("click on", name, _click(self._area(self.harness.look()[name]).center))

    def click_point(self, point):
        board = self._area(self.harness.look()["board"])
        geometry = Geometry(shown_position(self.harness.app).rules, board.height)
        pixel = Vector2(board.topleft) + geometry.centre(point)
        return Gesture("click on a point", tuple(point), _click(pixel))

    def key(self, name):
        *held, last = re.split(r"(?<=\w)\+", name)
        fields = {
            "key": pygame.key.key_code("/" if last == "?" else last),
            "mod": sum(_MODIFIERS[each] for each in held),
            "unicode": last if last == "?" else "",
        }
        events = [Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields)]
        return Gesture("key", name, events)

    def drop(self, path):
        path = self.harness.sample_files.folder / path
        return Gesture("drop", path.name[:40], [Event(pygame.DROPFILE, file=str(path))])

    def toggle_disk(self):
        self.harness.toggle_disk()
        return Gesture("disk fails or returns", "")

    def quit(self):
        return Gesture("quit", "", [Event(pygame.QUIT)])

    # Random ones

    def _click_any_control(self):
        control = self._least_tried(lambda each: each.activate and each.rect)
        if control is None:
            return self._click_blindly()
        return Gesture("click on", control.name, _click(self._within(self._area(control))))

    def _press_any_shortcut(self):
        control = self._least_tried(lambda each: each.activate and each.shortcuts)
        return self.key(self.chance.choice(control.shortcuts if control else _OTHER_KEYS))

    def _click_any_point(self):
        """Where a hint or an opening rule says, if one does: nothing else would get further."""
        app = self.harness.app
        position = shown_position(app)
        if position is None or "board" not in self.harness.look():
            return self._click_any_control()
        if attempt := getattr(app.screen, "attempt", None):
            if attempt.hint:
                return self.click_point(attempt.hint)
            if self.chance.random() < 0.5:
                return self.key("h")
        points = all_points(position.rules.size)
        if (game := app.screen.game) and game.referee.step:
            points = [point for point in points if not game.referee.refusal(point)] or points
        return self.click_point(self.chance.choice(points))

    def _click_blindly(self):
        pixel, button = self._anywhere(), self.chance.choice((1, 1, 1, 1, 2, 3))
        return Gesture("blind click", (pixel, button), _click(pixel, button))

    def _half_click(self):
        kind = self.chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        pixel = self._over(lambda each: each.rect)
        event = Event(kind, pos=pixel, button=1)
        return Gesture("half a click", (pygame.event.event_name(kind), pixel), [event])

    def _hover(self):
        pixel = self._over(lambda each: each.tip or each.part_at)
        return Gesture("hover", pixel, [Event(pygame.MOUSEMOTION, pos=pixel)])

    def _drag(self):
        start = self._over(lambda each: each.on_drag)
        way = [self._anywhere() for _ in range(2)]
        press, release = _click(start)
        moves = [Event(pygame.MOUSEMOTION, pos=pixel) for pixel in way]
        return Gesture("drag", [start, *way], [press, *moves, release])

    def _wheel(self):
        pixel = self._over(lambda each: each.on_wheel)
        notches = self.chance.choice((-40, -3, -1, 0, 1, 3, 40))
        events = [Event(pygame.MOUSEMOTION, pos=pixel), Event(pygame.MOUSEWHEEL, y=notches)]
        return Gesture("wheel", (pixel, notches), events)

    def _type(self):
        text = self.chance.choice(TEXTS)
        return Gesture("type", ascii(text[:40]), [Event(pygame.TEXTINPUT, text=text)])

    def _paste(self):
        text = self.chance.choice([*TEXTS, *RECORDS.values()])
        pygame.scrap.put_text(text)
        return Gesture("paste", ascii(text[:40]), self.key("ctrl+v").events)

    def _resize(self):
        any_size = (self.chance.randrange(1, 1400), self.chance.randrange(1, 900))
        self.harness.resize(size := self.chance.choice([*_SIZES, any_size]))
        return Gesture("resize", size)

    def _window_event(self):
        kind = self.chance.choice(_WINDOW_EVENTS)
        return Gesture("window event", pygame.event.event_name(kind), [Event(kind)])

    def _switch_language(self):
        """As the settings do, but over any screen."""
        app, language = self.harness.app, self.chance.choice([*LANGUAGES])
        app.context.settings.preferences.language = language
        app.context.save_settings()
        app.invalidate()
        return Gesture("language", language)

    # Aiming

    def _least_tried(self, suits):
        """A control of the last frame, which may be out of date, as a quick player's aim is."""
        place = self.harness.place
        controls = [each for each in self.harness.app.controls._drawn.values() if suits(each)]
        if not controls:
            return None
        weights = [
            (0.1 if each.name in _WAYS_OUT else 1) / (1 + self._uses[place, each.name])
            for each in controls
        ]
        control = self.chance.choices(controls, weights)[0]
        self._uses[place, control.name] += 1
        return control

    def _over(self, suits):
        control = self._least_tried(suits)
        return self._within(self._area(control)) if control else self._anywhere()

    def _area(self, control):
        return Frame(self.harness.window.surface, None, 0).pixel_rect(control.rect)

    def _anywhere(self):
        return self._within(self.harness.window.surface.get_rect().inflate(40, 40))

    def _within(self, area):
        across, down = self.chance.random(), self.chance.random()
        return area.left + int(across * area.width), area.top + int(down * area.height)


def _click(pixel, button=pygame.BUTTON_LEFT):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [Event(kind, pos=tuple(pixel), button=button) for kind in kinds]
