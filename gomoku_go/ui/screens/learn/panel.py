"""The column beside the board: where you are, what to do, how it went, and the buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gomoku_go.games.vocabulary import Colour
from gomoku_go.learn.attempt import Attempt, Remark, Tone
from gomoku_go.support.i18n import _
from gomoku_go.ui.board.marks import TICK
from gomoku_go.ui.board.painter import stone_icon
from gomoku_go.ui.toolkit import GAP, Action, Area, Frame, theme, widgets

_INSET = 24
_STOP = 34
_TITLE_STYLES = [theme.Style(size, "Bold") for size in (28, 22)]  # The largest that fits is used.
_TASK_STYLES = [theme.Style(size) for size in (22, 19, 16)]
_REMARK_STYLES = [theme.LEAD, theme.BODY, theme.SMALL]
_REMARK_HEIGHT = 168


class Stop(NamedTuple):
    """One of a lesson's steps."""

    is_done: bool
    is_current: bool
    visit: Callable[[], None]


class Page(NamedTuple):
    heading: str
    title: str
    stops: Sequence[Stop]
    task: str
    idle: str
    """What to say while there is no remark."""
    tools: Sequence[Action]
    onward: Action
    standing: str = ""
    """How the solver is doing, in the place of a lesson's stops."""


def draw_panel(frame: Frame, rest: Area, page: Page, attempt: Attempt) -> None:
    buttons = rest.cut_bottom(2 * widgets.BUTTON_HEIGHT + GAP, GAP)
    _draw_remark(frame, rest.cut_bottom(_REMARK_HEIGHT, GAP), attempt.remark, page.idle)
    widgets.button_row(frame, buttons.cut_top(widgets.BUTTON_HEIGHT, GAP), page.tools)
    widgets.button(frame, buttons, page.onward)
    _draw_task(frame, rest, page, attempt.start.to_move)


def _draw_task(frame: Frame, card: Area, page: Page, learner: Colour) -> None:
    frame.box(card, theme.CARD)
    rest = card.inflate(-2 * _INSET, -2 * _INSET)
    frame.text(page.heading, rest.cut_top(20, 2), theme.LABEL, theme.SECONDARY)
    top = rest.cut_top(42, 12)
    frame.text(page.title, top, frame.fitting_style(page.title, _TITLE_STYLES, top))
    if page.stops:
        _draw_stops(frame, rest.cut_top(_STOP, 20), page.stops)
    else:
        frame.text(page.standing, rest.cut_top(20, 20), theme.LABEL, theme.ACCENT)
    side = rest.cut_bottom(22)
    stone_icon(frame, side.cut_left(22, 10), learner)
    is_black = learner is Colour.BLACK
    words = _("You play Black.") if is_black else _("You play White.")
    frame.text(words, side, theme.BODY, theme.SECONDARY)
    rest.cut_bottom(GAP)
    _from_top(frame, page.task, rest, frame.fitting_style(page.task, _TASK_STYLES, rest))


def _draw_stops(frame: Frame, rest: Area, stops: Sequence[Stop]) -> None:
    """Many stops move closer, and then shrink."""
    side = min(_STOP, rest.width / len(stops) - 4)
    gap = min(16, (rest.width - side * len(stops)) / max(len(stops) - 1, 1))
    for number, stop in enumerate(stops, 1):
        cell = rest.cut_left(side, gap).centred(side, side)
        if number < len(stops) and gap > 8:
            frame.box(Area(cell.right + 3, cell.centery - 1, gap - 6, 2), theme.DISABLED, 1)
        meaning = _("Go to the step or puzzle with that number")
        keys = (str(number),) if number <= 9 else ()
        action = Action(f"stop:{number}", meaning, stop.visit, shortcuts=keys)
        state = action.offer(frame, cell)
        ink = theme.ACCENT if stop.is_current or stop.is_done else theme.SECONDARY
        sign = TICK if stop.is_done else str(number)
        widgets.badge(frame, cell, sign, widgets.shade(ink, state), filled=stop.is_current)
        widgets.focus_ring(frame, cell, state, side / 2)


def _draw_remark(frame: Frame, card: Area, remark: Remark | None, idle: str) -> None:
    rest = card.inflate(-2 * _INSET, -2 * theme.PADDING)
    if remark is None or remark.tone is Tone.NEUTRAL:
        frame.box(card, theme.CARD)
        words, ink = (remark.text(), theme.TEXT) if remark else (idle, theme.SECONDARY)
        frame.paragraph(words, rest, theme.LEAD, ink, "center")
        return
    sign, verdict, ink = {
        Tone.ONWARD: ("→", _("Keep going"), theme.ACCENT),
        Tone.RIGHT: (TICK, _("Well done!"), theme.ACCENT),
        Tone.WRONG: ("!", _("Not quite"), theme.WARNING),
    }[remark.tone]
    frame.box(card, theme.CARD.towards(ink, 0.1))
    if remark.tone is not Tone.ONWARD:
        frame.box(card, ink, rim=2)
    top = rest.cut_top(30, 10)
    widgets.badge(frame, top.cut_left(28, GAP).centred(28, 28), sign, ink)
    frame.text(verdict, top, theme.HEADING, ink)
    words = remark.text()
    _from_top(frame, words, rest, frame.fitting_style(words, _REMARK_STYLES, rest))


def _from_top(frame: Frame, words: str, rest: Area, style: theme.Style) -> None:
    """A file's comment may be too long for its card, and then ends on an ellipsis."""
    lines, room = frame.wrap(words, style, rest.width), int(rest.height / style.line_height + 0.4)
    if len(lines) > room > 0:
        lines[room - 1 :] = [" ".join(lines[room - 1 : room + 1]) + "…"]
    for line in lines:
        frame.text(line, rest.cut_top(style.line_height), style)
