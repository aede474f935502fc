"""A moment of the story: the question, the answer to a try, and the two lines compared."""

from collections.abc import Callable
from dataclasses import replace

from gomoku_go.explain.comparison import Continuation
from gomoku_go.games.vocabulary import Point
from gomoku_go.session.review import commentary
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.moment import Moment, Stage
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board.marks import HINT_SIGN, TICK, draw_verdict
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.panels.move_list import CHIP_HEIGHT
from gomoku_go.ui.screens.review import line_stepper, view
from gomoku_go.ui.toolkit import Action, Area, Frame, Scroller, theme, widgets

_ROOM_FOR_CHIPS = 150  # With less, the words need it all.


class MomentCard:
    def __init__(self, add_line: Callable[[LinePreview], object]) -> None:
        self._add_line = add_line
        self._scroller = Scroller("reasons")

    def draw(self, frame: Frame, rest: Area, moment: Moment, back: Action) -> None:
        self._draw_heading(frame, rest, moment, back)
        foot = rest.cut_bottom(line_stepper.ROW_HEIGHT, 6)
        widgets.end_links(frame, foot, self._links(moment))
        if preview := moment.preview:
            line_stepper.draw_stepper(frame, foot, preview)
            if rest.height - 40 * moment.is_answered >= _ROOM_FOR_CHIPS:
                line_stepper.draw_chips(frame, rest.cut_bottom(CHIP_HEIGHT + 6.1, 8), preview)
        if moment.is_answered:
            _draw_choice(frame, rest.cut_bottom(32, 8), moment)
        headline, ink = _headline(moment)
        frame.text(headline, rest.cut_top(24, 2), theme.NAME, ink)
        lines = frame.wrap(_words(moment), theme.BODY, rest.width - 12)
        for index, row in self._scroller.rows(frame, rest, len(lines), theme.BODY.line_height):
            frame.text(lines[index], row)

    def _draw_heading(self, frame: Frame, rest: Area, moment: Moment, back: Action) -> None:
        found, row = moment.found, rest.cut_top(26)
        widgets.end_links(frame, row, [back])
        draw_verdict(frame, row.cut_left(16, 8).center, 14, view.verdict(found))
        number = _("Move {number}").format(number=moment.step.number)
        played = _name(moment, moment.played)
        frame.text(
            wording.joined(number, played, commentary.mistake_name(found.kind)), row, theme.STRONG
        )
        cost = rest.cut_top(20, 8)
        widgets.explain(frame, "cost", cost, view.cost_tip())
        frame.caption(commentary.cost(found), cost)

    def _links(self, moment: Moment) -> list[Action]:
        if moment.is_answered and (preview := moment.preview):
            return [line_stepper.add_action(lambda: self._add_line(preview))]
        if moment.stage is Stage.REFUSED:
            tip = _("Take this move off the board (R).")
            return [Action("try again", _("Try again"), moment.try_again, tip, ("r",))]
        if moment.stage is Stage.ASKING and moment.comparison.harm and not moment.is_hinted:
            tip = _("Say what is wrong with the move that was played (H).")
            return [Action("hint", _("Hint"), moment.give_hint, tip, ("h",))]
        return []


def _draw_choice(frame: Frame, rect: Area, moment: Moment) -> None:
    def show(played: bool) -> None:
        moment.show(played=played)

    labels = {
        False: f"{HINT_SIGN} " + _("After {move}").format(move=_name(moment, moment.better)),
        True: _("After {move}, as played").format(move=_name(moment, moment.played)),
    }
    tips = dict.fromkeys(labels, _("Which of the two moves the board follows (S)."))
    widgets.choice(frame, rect, "outcome", labels, moment.shows_played, show, tips=tips)
    meaning = _("Switch between the better move and the one played")
    switch = Action("other line", meaning, lambda: show(not moment.shows_played), shortcuts=("s",))
    switch.listen(frame)


def _name(moment: Moment, move: Continuation) -> str:
    return wording.point_name(move.point, moment.position.rules)


def _headline(moment: Moment) -> tuple[str, theme.Ink]:
    tried = wording.point_name(moment.tried.point, moment.position.rules) if moment.tried else ""
    best, mover = _name(moment, moment.best), wording.colour_name(moment.position.to_move)
    match moment.stage:
        case Stage.ASKING if moment.best.wins_in:
            return _("Find the win for {colour}").format(colour=mover), theme.TEXT
        case Stage.ASKING:
            return _("Find a better move for {colour}").format(colour=mover), theme.TEXT
        case Stage.WEIGHING:
            return _("Looking at {move}…").format(move=tried), theme.TEXT
        case Stage.REFUSED if moment.worse is moment.played:
            return _("{move} is the move that was played").format(move=tried), theme.WARNING
        case Stage.REFUSED:
            return _("{move} is not good enough").format(move=tried), theme.WARNING
        case Stage.SOLVED if tried == best:
            text = _("{move} is the engine's move too")
            return f"{TICK} " + text.format(move=tried), theme.ACCENT
        case Stage.SOLVED:
            text = _("{move} is about as good as the engine's {best}")
            return f"{TICK} " + text.format(move=tried, best=best), theme.ACCENT
        case Stage.REVEALED:
            return _("{move} was better").format(move=best), theme.ACCENT


def _words(moment: Moment) -> str:
    comparison = moment.comparison
    match moment.stage:
        case Stage.ASKING if moment.is_hinted:
            return comparison.harm
        case Stage.ASKING:
            return _("The board shows the position before the mistake. Click your move on it.")
        case Stage.WEIGHING:
            return ""
        case Stage.REFUSED:
            loss = moment.attempt.loss if moment.attempt else moment.found
            has_proof = loss.allows_win_in or loss.better.wins_in
            return "\n".join(
                filter(None, ("" if has_proof else commentary.cost(loss), comparison.harm))
            )
    reasons = "\n".join(filter(None, (comparison.merit, comparison.harm)))
    return reasons or _("No one fight explains it. Compare the two lines on the board.")


def board_state(moment: Moment, target: Point | None) -> BoardState:
    position, preview, mover = moment.position, moment.preview, moment.position.to_move
    played, verdict = moment.step.move, view.verdict(moment.found)
    if moment.stage is Stage.WEIGHING and moment.tried:
        return BoardState.of(position.after([moment.tried]))
    state = BoardState.of(position).with_comparison(played, verdict, None)
    if preview is None:
        if moment.is_hinted:
            at_stake = moment.comparison.given_up | moment.comparison.spared
            state = state.with_mark(Mark.SUBJECT, at_stake)
            state = replace(state, gains=dict.fromkeys(moment.comparison.territory, mover.opponent))
    elif moment.shows_played or preview.shown > 1:
        state = _with_consequences(line_stepper.board_state(preview), moment)
    elif preview.shown:
        state = _with_consequences(state.with_mark(Mark.HINT, [moment.better.point]), moment)
    is_free = target and target not in state.stones and not position.refusal(target)
    return (
        state.with_ghost(mover, target) if target and is_free and not moment.is_answered else state
    )


def _with_consequences(state: BoardState, moment: Moment) -> BoardState:
    """The stones at stake are crossed in the line where they die, and else ringed."""
    comparison, mover = moment.comparison, moment.position.to_move
    victims = comparison.given_up if moment.shows_played else comparison.spared
    dying = victims & comparison.dying
    ringed = (comparison.given_up | comparison.spared) - dying
    owner = mover.opponent if moment.shows_played else mover
    free = comparison.territory - state.stones.keys() - state.absent.keys()
    gains = dict.fromkeys(free - state.marked(Mark.HINT), owner)
    state = state.with_dying(dying).with_mark(Mark.SUBJECT, ringed & state.stones.keys())
    return replace(state, gains=gains)
