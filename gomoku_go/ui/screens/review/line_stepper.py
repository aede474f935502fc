"""The controls that step through a previewed line, and the board that shows it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.support.i18n import _
from gomoku_go.ui.board.state import BoardState
from gomoku_go.ui.panels.move_list import CHIP_HEIGHT, draw_chip
from gomoku_go.ui.toolkit import Action, Area, Control, Frame, icons, theme, widgets

ROW_HEIGHT = 28
_CHIP_PITCH = 68


def board_state(preview: LinePreview) -> BoardState:
    """With the moves numbered, and the last of them ringed."""
    state = BoardState.after_line(preview.start, preview.points[: preview.shown])
    outcome = preview.start.after(preview.moves[: preview.shown]).outcome
    state = replace(state, winning_line=outcome.line if outcome else ())
    return state.with_numbers(state.numbers, ringed=preview.shown)


def add_action(add: Callable[[], object]) -> Action:
    tip = _("Add this line to the record as a variation (T).")
    meaning = _("Add the line as a variation")
    return Action("add line", _("Add as variation"), add, tip, ("t",), help=meaning)


def draw_stepper(frame: Frame, rest: Area, preview: LinePreview) -> None:
    """Cut it off the left of `rest`."""
    shown, total, meaning = preview.shown, len(preview.moves), _("Step through a line")
    for name, way, key, tip in (
        ("line back", -1, ",", _("Take the line's last move off the board (,).")),
        ("line on", 1, ".", _("Show the line's next move, or start it again (.).")),
    ):
        run = partial(preview.show, 1 if shown + way > total else shown + way)
        step = Action(name, "", run, tip, (key,), shown + way >= 0, help=meaning)
        cell = rest.cut_left(36, 6)
        widgets.button(frame, cell, step)
        ink = theme.TEXT if step.enabled else theme.DISABLED
        icons.draw_arrow(frame, cell.center, way, ink, to_end=False)
    frame.caption(f"{shown} / {total}", rest.cut_left(56, 6), "center")


def draw_chips(frame: Frame, rest: Area, preview: LinePreview) -> None:
    """If they do not all fit, the part that has the last move shown."""
    across, rows = int(rest.width // _CHIP_PITCH), int(rest.height // (CHIP_HEIGHT + 6))
    first = across * max(0, (preview.shown - 1) // across - rows + 1)
    cells = [
        cell for _row in range(rows) for cell in rest.cut_top(CHIP_HEIGHT, 6).columns(across, 6)
    ]
    for index, cell in zip(range(first, len(preview.moves)), cells, strict=False):
        show = partial(preview.show, index + 1)
        state = frame.controls.add(Control(f"line:{index}", cell, show, focusable=False))
        hover = theme.SECONDARY if state.hovered else None
        ring = theme.ACCENT if index + 1 == preview.shown else hover
        draw_chip(frame, cell, preview.moves[index], preview.start.rules, ring)
