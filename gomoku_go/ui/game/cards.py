"""The cards at the top of the panel: the two players, the count, the result, a warning."""

from pygame import FRect

from gomoku_go.games.vocabulary import Colour, Game, Outcome
from gomoku_go.session.game import GameSession, Phase
from gomoku_go.session.players import Computer
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording
from gomoku_go.ui.board.painter import stone_icon
from gomoku_go.ui.game import score_sheet
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import centred, cut_left, cut_right, cut_top
from gomoku_go.ui.toolkit.widgets import Action

_HIGHLIGHTED = theme.CARD.towards(theme.ACCENT, 0.1)
_RULE = _HIGHLIGHTED.towards(theme.ACCENT, 0.2)
NEWS_HEIGHT = 88


def draw_player(frame: Frame, rect: FRect, session: GameSession, colour: Colour) -> None:
    to_move = session.phase is Phase.PLAYING and session.position.to_move is colour
    frame.box(rect, theme.CARD)
    if to_move:
        frame.box(rect, theme.ACCENT, rim=2)
    rest = centred(rect, rect.width - 28, 42)
    stone_icon(frame, centred(cut_left(rest, 34, 10), 32, 32), colour)
    name, player = _name(session, colour), session.players[colour]
    cramped = any(frame.width(_name(session, side), theme.NAME) > rest.width for side in Colour)
    if cramped and session.is_demo and isinstance(player, Computer):
        name = wording.algorithm_name(player.options.algorithm)  # What tells two computers apart.
    frame.text(name, cut_top(rest, 22), theme.NAME)
    if to_move:
        activity = _activity(session)
        if session.awaits_person and session.position.prisoners(colour):
            both = wording.joined(activity, _captured(session, colour))
            activity = both if frame.width(both, theme.SMALL) <= rest.width else activity
        frame.text(activity, rest, theme.SMALL, theme.ACCENT)
    else:
        frame.text(_standing(session, colour), rest, theme.SMALL, theme.SECONDARY)


def verdict_height(session: GameSession) -> float:
    """Of the count's card and the result's, which show the sums once there are any."""
    return NEWS_HEIGHT + (score_sheet.HEIGHT + 16 if session.count else 0)


def draw_count(frame: Frame, rect: FRect, session: GameSession) -> None:
    rest, count = _verdict_card(frame, rect, session), session.count
    if count is None:
        frame.text(_("Both passed"), cut_top(rest, 28), theme.HEADING)
        frame.text(_("Looking for dead stones…"), rest, ink=theme.SECONDARY)
        return
    outcome = count.outcome
    heading = _("The count is even")
    if outcome.winner:
        black = outcome.winner is Colour.BLACK
        lead = _("Black leads by {margin:g}") if black else _("White leads by {margin:g}")
        heading = lead.format(margin=outcome.margin)
    frame.text(heading, cut_top(rest, 28), theme.HEADING)
    frame.text(_("Click a group to mark it dead or alive."), rest, ink=theme.SECONDARY)


def draw_result(
    frame: Frame, rect: FRect, session: GameSession, outcome: Outcome, rematch: Action
) -> None:
    rest = _verdict_card(frame, rect, session)
    widgets.button(frame, centred(cut_right(rest, 112, 8), 112, widgets.BUTTON_HEIGHT), rematch)
    verdict = _("You win") if session.people == [outcome.winner] else wording.verdict(outcome)
    frame.text(verdict, cut_top(rest, 28), theme.FIGURE)
    frame.text(wording.cause(outcome, session.position), rest, ink=theme.SECONDARY)


def draw_warning(frame: Frame, rect: FRect, words: str, remedy: Action | None = None) -> None:
    frame.box(rect, theme.CARD.towards(theme.WARNING, 0.1))
    rest = rect.inflate(-2 * theme.PADDING, 0)
    if remedy:
        widgets.button(frame, centred(cut_right(rest, 104, 12), 104, 38), remedy)
    frame.paragraph(words, rest, theme.SMALL, theme.WARNING)


def _verdict_card(frame: Frame, rect: FRect, session: GameSession) -> FRect:
    """Draw the card and any sums, and return the room for two lines above them."""
    frame.box(rect, _HIGHLIGHTED)
    frame.box(rect, theme.ACCENT, rim=2)
    rest = rect.inflate(-2 * theme.PADDING, 0)
    top = cut_top(rest, NEWS_HEIGHT)
    if session.count:
        frame.box(FRect(rest.left, rest.top - 7, rest.width, 1.2), _RULE, 0)
        score_sheet.draw_score_sheet(frame, rest, session, session.count)
    return centred(top, top.width, 54)


def _name(session: GameSession, colour: Colour) -> str:
    player = session.players[colour]
    if isinstance(player, Computer):
        algorithm = wording.algorithm_name(player.options.algorithm) if session.is_demo else ""
        return wording.joined(_("Computer"), algorithm)
    recorded = session.record.black if colour is Colour.BLACK else session.record.white
    return recorded or (_("You") if len(session.people) == 1 else wording.colour_name(colour))


def _activity(session: GameSession) -> str:
    """What the side to move is doing."""
    if session.awaits_person:
        return _("Your turn")
    if session.thinking:
        search = session.current_search
        seconds = search.snapshot.seconds if search else 0
        return _("Thinking… {seconds:.1f} s").format(seconds=seconds)
    if session.engine_failure:
        return _("Stopped")
    return _("Paused") if session.paused else _("About to move")


def _standing(session: GameSession, colour: Colour) -> str:
    position, rules = session.position, session.rules
    if session.count:
        points = session.count.black if colour is Colour.BLACK else session.count.white
        text = ngettext("{points} point", "{points} points", 1 if points == 1 else 2)
        return text.format(points=wording.points(points))
    last = next((move for move in reversed(position.moves) if move.colour is colour), None)
    if last and last.point is None:
        return _("Passed")
    if rules.game is Game.GO:
        return _captured(session, colour)
    if last:
        return _("Played {point}").format(point=wording.point_name(last.point, rules))
    return _("Waiting")


def _captured(session: GameSession, colour: Colour) -> str:
    return _("{count} captured").format(count=session.position.prisoners(colour))
