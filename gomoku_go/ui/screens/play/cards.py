"""The cards under the players': the count, the result, and help for the player."""

from collections.abc import Sequence

from gomoku_go.games.vocabulary import Colour
from gomoku_go.records.seats import Computer
from gomoku_go.session.game import GameSession
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.board import marks
from gomoku_go.ui.panels import score_card
from gomoku_go.ui.panels.notices import draw_notice
from gomoku_go.ui.screens.play import coaching
from gomoku_go.ui.screens.play.advice import Advice
from gomoku_go.ui.screens.play.view import GameView
from gomoku_go.ui.toolkit import Action, Area, Frame, theme, widgets

_HIGHLIGHTED = theme.CARD.towards(theme.ACCENT, 0.1)
_RULE = _HIGHLIGHTED.towards(theme.ACCENT, 0.2)
_NEWS_HEIGHT = 88
_ADVICE_HEIGHT = 58
_BUTTON_WIDTH, _BUTTON_HEIGHT = 92, 38


def draw_count(frame: Frame, room: Area, session: GameSession, reset: Action) -> None:
    """Cut the card off the top of `room`."""
    rest, count = _verdict_card(frame, room, session)[0], session.count
    if count is None:
        frame.text(_("Both passed"), rest.cut_top(28), theme.HEADING)
        frame.text(_("Looking for dead stones…"), rest, ink=theme.SECONDARY)
        return
    outcome = count.outcome
    heading = _("The count is even")
    if outcome.winner:
        black = outcome.winner is Colour.BLACK
        lead = _("Black leads by {margin:g}") if black else _("White leads by {margin:g}")
        heading = lead.format(margin=outcome.margin)
    top = rest.cut_top(28)
    if reset.enabled:
        cell = top.cut_right(_BUTTON_WIDTH, 8)
        _button(frame, cell.centred(cell.width, 32).move(0, -3), reset)
    if session.marking.disputed:
        frame.text(_("The computer disagrees"), top, theme.HEADING, theme.WARNING)
        frame.text(_("Play on to settle the crossed stones."), rest, ink=theme.SECONDARY)
    else:
        frame.text(heading, top, theme.HEADING)
        frame.text(_("Click a group to mark it dead or alive."), rest, ink=theme.SECONDARY)


def draw_result(
    frame: Frame, room: Area, session: GameSession, offers: Sequence[Action], advice: Advice | None
) -> None:
    """Cut the card off the top of `room`."""
    outcome = session.outcome
    assert outcome, "the game is over"
    rest, foot = _verdict_card(frame, room, session, _ADVICE_HEIGHT if advice else 0)
    heading, cause = rest.copy(), wording.cause(outcome, session.position)
    row = heading.cut_right(len(offers) * (_BUTTON_WIDTH + 8) - 8, 8)
    row = row.centred(row.width, _BUTTON_HEIGHT)
    if frame.width(cause, theme.BODY) > heading.width:  # It runs on under the buttons.
        row.move_ip(0, -14)
    for cell, offer in zip(row.columns(len(offers), 8), offers, strict=True):
        _button(frame, cell, offer)
    verdict = _("You win") if session.people == [outcome.winner] else wording.verdict(outcome)
    frame.text(verdict, rest.cut_top(28).move_to(width=heading.width), theme.FIGURE)
    frame.text(cause, rest, ink=theme.SECONDARY)
    if advice:
        _draw_advice(frame, foot, session, advice)


def draw_help(frame: Frame, room: Area, view: GameView) -> None:
    """Put into words a hint, a draw offer, a threat or a lesson, whichever comes first."""
    session, sign = view.session, marks.HINT_SIGN
    if hint := session.hints.current:
        point = wording.point_name(hint.point, session.rules)
        heading = _("Hint: {point}").format(point=point) if hint.point else _("Hint: pass")
        words = wording.sentences(hint.bad_news, hint.reason or "")
        words = words or _("The engine's choice at full strength.")
        draw_notice(frame, room, sign, theme.ACCENT, heading, words)
    elif session.seeks_hint:
        draw_notice(frame, room, sign, theme.ACCENT, _("Hint"), _("Thinking…"))
    elif session.draw_offer.is_pending:
        draw_notice(frame, room, "=", theme.ACCENT, _("A draw is offered"), _("Thinking…"))
    elif session.draw_offer.is_declined:
        words = _("The computer wants to play on.")
        draw_notice(frame, room, "=", theme.ACCENT, _("No draw"), words)
    elif threat := view.threat:
        draw_notice(frame, room, marks.THREAT_SIGN, theme.WARNING, threat.name, threat.meaning)
    elif view.has_coach and (lesson := coaching.lesson(session)):
        draw_notice(frame, room, "?", theme.ACCENT, *lesson)


def _draw_advice(frame: Frame, rest: Area, session: GameSession, advice: Advice) -> None:
    _draw_rule(frame, rest)
    rest.move_ip(0, -4)
    played = {each.options.level for each in session.players.values() if isinstance(each, Computer)}
    if advice.level and advice.level not in played:  # Else Rematch does the same.
        label = _("Play level {level}").format(level=advice.level)
        cell = rest.cut_right(frame.width(label, theme.LABEL) + 28, theme.GAP)
        _button(frame, cell.centred(cell.width, 34), Action("advice", label, advice.start))
    frame.paragraph(advice.sentence, rest, theme.SMALL)


def _button(frame: Frame, rect: Area, action: Action) -> None:
    widgets.button(frame, rect, action)
    if not action.primary:  # Its grey is too like the card's.
        frame.box(rect, _HIGHLIGHTED.towards(theme.ACCENT, 0.5), theme.BUTTON_RADIUS, rim=1)


def _verdict_card(
    frame: Frame, room: Area, session: GameSession, foot: float = 0
) -> tuple[Area, Area]:
    """Draw the card and any sums. Returns the room for two lines above them, and for a foot."""
    sums = score_card.SUMS_HEIGHT + 16 if session.count else 0
    card = room.cut_top(_NEWS_HEIGHT + sums + foot, theme.GAP)
    frame.box(card, _HIGHLIGHTED)
    frame.box(card, theme.ACCENT, rim=2)
    rest = card.inflate(-2 * theme.PADDING, 0)
    top = rest.cut_top(_NEWS_HEIGHT)
    if session.count:
        _draw_rule(frame, rest)
        area = rest.cut_top(sums)
        score_card.draw_sums(frame, area, session.position, session.dead, session.count)
    return top.centred(top.width, 54), rest


def _draw_rule(frame: Frame, above: Area) -> None:
    frame.box(Area(above.left, above.top - 7, above.width, 1.2), _RULE, 0)
