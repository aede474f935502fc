"""Leads the players through an opening rule: the card that asks, and the points on the board."""

from dataclasses import replace
from functools import partial
from itertools import product

from gomoku_go.games.opening_rules import Choice, Choose, Offer, Pick, Place, Step
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.session.game import GameSession
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.panels.notices import draw_question
from gomoku_go.ui.toolkit import Action, Area, Frame, theme


def draw_step(frame: Frame, room: Area, session: GameSession, step: Step) -> None:
    """Cut the card off the top of `room`."""
    rule = wording.opening_rule_name(session.tree.conditions.opening)
    if not session.awaits_person:
        draw_question(frame, room, theme.ACCENT, (rule, ""), _computers_aim(session, step))
        return
    answers = [
        Action(f"choose:{choice}", _label(choice, step), partial(session.choose, choice))
        for choice in (step.choices if isinstance(step, Choose) else ())
    ]
    heading, words = _task(session, step)
    draw_question(frame, room, theme.ACCENT, (heading, rule), words, answers)


def with_step(state: BoardState, session: GameSession) -> BoardState:
    """The fifth moves on offer, and the square that the next stone must be in."""
    step, position = session.referee.step, session.position
    if isinstance(step, Offer | Pick):
        return replace(state, absent=dict.fromkeys(session.node.offers, Colour.BLACK))
    if isinstance(step, Place) and step.reach is not None and session.awaits_person:
        size = position.rules.size
        points = (Point(*place) for place in product(range(size), repeat=2))
        allowed = (at for at in points if step.allows(at, size) and at not in position.stones)
        return state.with_mark(Mark.ALLOWED, allowed)
    return state


def computers_task(step: Step) -> str:
    """What its search is for, in a few words."""
    match step:
        case Choose():
            return _("Weighing the sides")
        case Offer() | Pick():
            return _("Ranking fifth moves")
        case Place():
            return _("Seeking an even game")


def _task(session: GameSession, step: Step) -> tuple[str, str]:
    match step:
        case Choose():
            return _("Choose a colour"), _choosing(session, step)
        case Offer():
            heading = _("Offer fifth moves: {count} of 10").format(count=len(session.node.offers))
            words = _("Your opponent will play the worst of them for you. Click again to withdraw.")
            return heading, words
        case Pick():
            words = _("Click the faint stone that is worst for Black. Then make your own move.")
            return _("Pick Black's fifth move"), words
        case Place():
            is_black = session.position.to_move is Colour.BLACK
            heading = _("Place a black stone") if is_black else _("Place a white stone")
            return heading, _placing(session, step)


def _placing(session: GameSession, step: Place) -> str:
    if session.rules.handicap:
        text = ngettext(
            "{count} handicap stone is left to place, anywhere.",
            "{count} handicap stones are left to place, anywhere.",
            step.stones,
        )
        return text.format(count=step.stones)
    where = "" if step.reach is None else _("It must go on a marked point.")
    if step.stones > 1:
        text = _("You place {count} more stones, and then your opponent chooses a colour.")
        then = text.format(count=step.stones)
    else:
        then = _("Then your opponent chooses a colour.")
    return wording.sentences(where, then, "" if step.reach == 0 else _("So keep the game even."))


def _choosing(session: GameSession, step: Choose) -> str:
    is_black = session.position.to_move is Colour.BLACK
    words = _("Black moves next.") if is_black else _("White moves next.")
    if Choice.ADD_TWO in step.choices:
        more = _("You may instead add two stones, and let your opponent choose.")
        return wording.sentences(words, more)
    if Choice.OFFER in step.choices:
        more = _("As Black, place one stone and risk a swap, or offer ten and stay Black.")
        return wording.sentences(words, more)
    return words


def _label(choice: Choice, step: Step) -> str:
    if choice is Choice.ADD_TWO:
        return _("Add two")
    if choice is Choice.OFFER:
        return _("Offer ten")
    takes_black = choice.leaves(step.colour) is Colour.BLACK
    return _("Take Black") if takes_black else _("Take White")


def _computers_aim(session: GameSession, step: Step) -> str:
    match step:
        case Choose():
            return _("The computer is choosing a colour.")
        case Offer():
            return _("The computer is choosing ten fifth moves to offer.")
        case Pick():
            return _("The computer is picking one of the fifth moves.")
        case Place() if session.rules.handicap:
            return _("The computer is placing a stone.")
        case Place():
            return _("The computer is looking for a stone that leaves the game even.")
