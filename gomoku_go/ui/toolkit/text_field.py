"""A box of text with a caret and a selection, which also shows what an input method composes."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Vector2

from gomoku_go.ui.toolkit import clipboard, theme
from gomoku_go.ui.toolkit.area import Area
from gomoku_go.ui.toolkit.controls import Control
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.scrolling import Scroller
from gomoku_go.ui.toolkit.text_buffer import TextBuffer

_STYLE = theme.BODY
_SELECTION = theme.BACKGROUND.towards(theme.ACCENT, 0.4)
_ERASING = {"backspace": "left", "delete": "right"}


class TextField:
    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        on_change: Callable[[str], object] = lambda _text: None,
        on_enter: Callable[[], object] | None = None,
        escapes: bool = False,
        longest: int | None = None,
    ) -> None:
        """With `on_enter`, the text has no line breaks, and Enter calls that instead.

        If it `escapes`, Esc takes the focus out of it, and does nothing else.
        """
        self.name = name
        self.composition = ""
        """What an input method has yet to commit, such as pinyin. It shows at the caret."""
        self.input_rect = Area()
        """Where the composition begins, so that the system can put its candidates below."""
        self.has_focus = False
        self._buffer = TextBuffer(text, len(text), len(text))
        self._on_change = on_change
        self._on_enter = on_enter
        self._escapes = escapes
        self._longest = longest
        self._wants_focus: bool | None = None
        self._composition_caret = 0
        self._scroller = Scroller(name, focusable=False)
        self._lines, self._starts = [text], [0]
        self._wrapped: tuple[str, float, float] | None = None
        self._shift = 0.0
        self._is_dragging = False

    @property
    def text(self) -> str:
        return self._buffer.text

    def show(self, text: str) -> None:
        """Take another text that was not typed, and show it from its top."""
        self._buffer, self._scroller.top = TextBuffer(text, len(text), len(text)), 0
        self.compose("", 0)

    def select_all(self) -> None:
        self._buffer.select(0, len(self.text))

    def focus(self) -> None:
        self._wants_focus = True

    def blur(self) -> None:
        self._wants_focus = self.has_focus = False

    def insert(self, text: str) -> None:
        """Take typed, committed or pasted text."""
        text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
        if self._on_enter:
            text = text.strip("\n").replace("\n", " ")
        typed = "".join(letter for letter in text if letter >= " " or letter == "\n")
        if self._longest:
            typed = typed[: max(0, self._longest - len(self.text) + len(self._buffer.selected))]
        self.compose("", 0)
        if typed:
            self._replace(typed)

    def compose(self, text: str, caret: int) -> None:
        self.composition, self._composition_caret = text, max(0, min(caret, len(text)))

    # Drawing

    def draw(self, frame: Frame, rect: Area, hint: str = "", *, default: bool = True) -> None:
        """The `hint` shows while it is empty. Unless it is the `default`, it waits for a click."""
        if self._wants_focus is not None:
            frame.controls.focus(self.name if self._wants_focus else None)
            frame.redraw_at(frame.now)  # What was drawn before this did not know.
            self._wants_focus = None
        is_one_line = self._on_enter and rect.height < 2 * _STYLE.line_height + 16
        inside = rect.inflate(-20, -16)
        inside = inside.centred(inside.width, _STYLE.line_height) if is_one_line else inside
        control = Control(self.name, rect, default=default, on_key=self._key, typing=self)
        press, drag = partial(self._press, frame, inside), partial(self._drag, frame, inside)
        state = frame.controls.add(replace(control, on_press=press, on_drag=drag))
        had_focus, self.has_focus = self.has_focus, frame.controls.typing is self
        if is_one_line and self.has_focus and not had_focus:  # By Tab, so typing replaces it.
            self.select_all()
        rim = theme.ACCENT if self.has_focus else theme.SECONDARY if state.hovered else theme.RAISED
        frame.box(rect, theme.BACKGROUND, theme.BUTTON_RADIUS)
        frame.box(rect, rim, theme.BUTTON_RADIUS, rim=1)

        start, end = self._buffer.span
        shown, caret = self.text, self._buffer.caret
        if self.composition:
            shown = shown[:start] + self.composition + shown[end:]
            end, caret = start + len(self.composition), start + self._composition_caret
        if not shown:
            frame.text(hint, inside.move_to(height=_STYLE.line_height), ink=theme.SECONDARY)
        if is_one_line:
            self._lines, self._starts, self._wrapped = [shown], [0], None
            before = frame.width(shown[:caret], _STYLE) if self.has_focus else 0
            self._shift = max(before + 2 - inside.width, min(self._shift, before))
            with frame.clipped(inside.inflate(2, 8)):
                self._draw_line(frame, inside.move(-self._shift, 0), 0, (start, end), caret)
            return
        self._wrap(frame, shown, inside.width - 20)
        here = self._row_of(caret) if self.has_focus else None
        count, height = len(self._lines), _STYLE.line_height
        for index, row in self._scroller.rows(frame, inside, count, height, follow=here):
            self._draw_line(frame, row, index, (start, end), caret)

    def _draw_line(
        self, frame: Frame, row: Area, index: int, span: tuple[int, int], caret: int
    ) -> None:
        line, first = self._lines[index], self._starts[index]
        left, right, at = (
            row.left + frame.width(line[: max(0, place - first)], _STYLE)
            for place in (*span, caret)
        )
        if self.has_focus and self.composition and right > left:
            frame.box(Area(left, row.bottom - 1, right - left, 1.5), theme.ACCENT, 0)
        elif self.has_focus and not self.composition:
            line_break = 5 * (span[0] <= first + len(line) < span[1])
            if width := right - left + line_break:
                frame.box(Area(left, row.top, width, row.height), _SELECTION, 0)
        frame.text(line, row.move_to(width=frame.width(line, _STYLE) + 1), _STYLE)
        if self.has_focus and index == self._row_of(caret):
            frame.box(Area(at, row.top, 2, row.height), theme.ACCENT, 1)
            self.input_rect = Area(left, row.top, max(right - left, 2), row.height + 2)

    def _row_of(self, place: int) -> int:
        return bisect_right(self._starts, place) - 1

    def _wrap(self, frame: Frame, text: str, width: float) -> None:
        """Wrapping drops the spaces and breaks between lines, so find each line in the text."""
        if self._wrapped == (text, width, frame.scale):
            return
        self._wrapped, self._lines, self._starts, start = (text, width, frame.scale), [], [], 0
        for paragraph in text.split("\n"):
            within = 0
            for line in frame.wrap(paragraph, _STYLE, width):
                within = paragraph.index(line, within)
                self._lines.append(line)
                self._starts.append(start + within)
                within += len(line)
            start += len(paragraph) + 1

    # The pointer

    def _press(self, frame: Frame, inside: Area, pointer: Vector2, clicks: int) -> None:
        if self.composition:
            return
        self._is_dragging, self.has_focus = clicks == 1, True
        self._buffer.move_to(self._place_at(frame, inside, pointer))
        if not self._is_dragging:
            self._buffer.select_word()

    def _drag(self, frame: Frame, inside: Area, pointer: Vector2) -> None:
        if self._is_dragging and not self.composition:
            self._buffer.move_to(self._place_at(frame, inside, pointer), selecting=True)

    def _place_at(self, frame: Frame, inside: Area, pointer: Vector2) -> int:
        row = self._scroller.top + int((pointer.y - inside.top) // _STYLE.line_height)
        line, x = self._lines[self._nearest(row)], pointer.x - inside.left + self._shift

        def middle(index: int) -> float:
            return (frame.width(line[:index], _STYLE) + frame.width(line[: index + 1], _STYLE)) / 2

        return self._place(row, bisect_right(range(len(line)), x, key=middle))

    def _nearest(self, row: int) -> int:
        return max(0, min(row, len(self._lines) - 1))

    def _place(self, row: int, column: int) -> int:
        row = self._nearest(row)
        return self._starts[row] + min(column, len(self._lines[row]))

    # The keys

    def _key(self, key: str) -> bool:
        if self.composition:
            return True  # Some systems also send the keys that steer the input method.
        buffer, plain = self._buffer, key.replace("shift+", "")
        last = plain.removeprefix("ctrl+")
        if (place := self._destination(plain)) is not None:
            if buffer.selected and key in ("left", "right"):
                place = buffer.span[key == "right"]
            buffer.move_to(place, selecting=plain != key)
        elif last in _ERASING or (key == "ctrl+u" and self._on_enter):
            if not buffer.selected:
                reach = self._destination(plain.replace(last, _ERASING.get(last, "home")))
                buffer.move_to(reach or 0, selecting=True)
            self._replace("")
        elif key == "ctrl+a":
            self.select_all()
        elif key in ("ctrl+c", "ctrl+x"):
            if buffer.selected and not clipboard.write(buffer.selected) and key == "ctrl+x":
                self._replace("")
        elif key == "escape" and self._escapes:
            self.blur()
        elif key == "return":
            (self._on_enter or partial(self._replace, "\n"))()
        else:
            return key == "space" or len(key) == 1  # These arrive as text, and are no shortcuts.
        return True

    def _destination(self, key: str) -> int | None:
        """Where that key takes the caret, if it moves it."""
        buffer, row = self._buffer, self._row_of(self._buffer.caret)
        column, page = buffer.caret - self._starts[row], self._scroller.room
        places: dict[str, Callable[[], int]] = {
            "left": lambda: buffer.caret - 1,
            "right": lambda: buffer.caret + 1,
            "ctrl+left": buffer.word_start,
            "ctrl+right": buffer.word_end,
            "up": partial(self._place, row - 1, column),
            "down": partial(self._place, row + 1, column),
            "page up": partial(self._place, row - page, column),
            "page down": partial(self._place, row + page, column),
            "home": partial(self._place, row, 0),
            "end": partial(self._place, row, len(self.text)),
            "ctrl+home": lambda: 0,
            "ctrl+end": lambda: len(self.text),
        }
        return places[key]() if key in places else None

    def _replace(self, typed: str) -> None:
        self._buffer.replace_selection(typed)
        self._on_change(self.text)
