"""Words that float over the screen for a while: tooltips and toasts."""

from dataclasses import dataclass

from pygame import FRect

from gomoku_go.ui.toolkit import theme
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.theme import Ink

_TOOLTIP_DELAY = 0.5
_LETTERS_READ_A_SECOND = 20


class Tooltip:
    """Explains the control that the pointer or the focus has rested on."""

    def __init__(self) -> None:
        self._subject = ""
        self._due = 0.0

    def draw(self, frame: Frame) -> None:
        subject = frame.controls.pointed_at
        if subject != self._subject:
            self._subject, self._due = subject, frame.now + _TOOLTIP_DELAY
        if subject not in frame.controls or not (control := frame.controls[subject]).tip:
            return
        if frame.now < self._due:
            frame.redraw_at(self._due)
            return
        rect = _fit(frame, control.tip, 300).move_to(midbottom=control.rect.midtop).move(0, -8)
        if rect.top < 0:
            rect.top = control.rect.bottom + 8
        _bubble(frame, rect.clamp(frame.bounds.inflate(-16, -16)), control.tip, theme.DISABLED)


@dataclass
class Toast:
    """A sentence that slides in, stays long enough to be read, and goes."""

    words: str
    warning: bool = False
    _shown_at: float | None = None

    def draw(self, frame: Frame, stage: FRect) -> None:
        if self._shown_at is None:
            self._shown_at = frame.now
        until = self._shown_at + 1.5 + len(self.words) / _LETTERS_READ_A_SECOND
        if frame.now < until:
            frame.redraw_at(until)
            rect = _fit(frame, self.words, stage.width - 80).move_to(midtop=stage.midtop)
            rect.top += 12 * frame.progress(self._shown_at, 0.18)
            _bubble(frame, rect, self.words, theme.WARNING if self.warning else theme.ACCENT)


def _fit(frame: Frame, words: str, widest: float) -> FRect:
    width = min(frame.width(words, theme.BODY), widest)
    return FRect(0, 0, width + 28, frame.paragraph_height(words, theme.BODY, width) + 18)


def _bubble(frame: Frame, rect: FRect, words: str, edge: Ink) -> None:
    frame.box(rect, theme.BACKGROUND, theme.BUTTON_RADIUS)
    frame.box(rect, edge, theme.BUTTON_RADIUS, rim=1)
    frame.paragraph(words, rect.inflate(-28, -18))
