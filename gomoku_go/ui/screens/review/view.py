"""A review as the plain values that the board and the panels draw."""

from collections.abc import Sequence
from dataclasses import replace

from gomoku_go.games.vocabulary import Colour, Game, Point
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.tree import Shape
from gomoku_go.session.review.markup import LONGEST_LABEL
from gomoku_go.session.review.mistakes import MistakeKind, TurningPoint
from gomoku_go.session.review.review import Review
from gomoku_go.storage.settings import Settings
from gomoku_go.support.i18n import _
from gomoku_go.ui import descriptions, wording
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.panels.player_card import PlayerCard, captured, waiting_status

_VERDICTS = {
    MistakeKind.SLIP: Mark.SLIP,
    MistakeKind.MISTAKE: Mark.MISTAKE,
    MistakeKind.BLUNDER: Mark.BLUNDER,
    MistakeKind.MISSED_WIN: Mark.MISSED_WIN,
}


def verdict(turning_point: TurningPoint) -> Mark:
    return _VERDICTS[turning_point.kind]


def cost_tip() -> str:
    return _("How much worse the move was than the engine's best, after a search of each.")


def board_state(review: Review, settings: Settings, target: Point | None) -> BoardState:
    """The position, with the record's own marks."""
    cursor, position = review.cursor, review.cursor.position
    state = BoardState.of(position)
    if settings.shows_ownership:
        state = state.with_ownership(review.analysis)
    labels = {point: _label(sign) for point, sign in cursor.node.markup if sign}
    if target and not position.refusal(target):
        state = state.with_ghost(position.to_move, target)
    return replace(state, labels=labels)


def _label(sign: Shape | str) -> str:
    return sign if isinstance(sign, Shape) else sign.strip()[:LONGEST_LABEL]


def engine_board(
    review: Review, settings: Settings, target: Point | None, line: Sequence[Point | None]
) -> BoardState:
    """With the candidates, or else with the line of one that is pointed at."""
    state = board_state(review, settings, target)
    if review.analysis:
        state = state.with_candidates(review.analysis.ranked, review.analysis.choice)
    if line := line or state.line_at(target):
        return replace(
            BoardState.after_line(review.cursor.position, line), ownership=state.ownership
        )
    return state


def player_card(cursor: Cursor, colour: Colour) -> PlayerCard:
    position = cursor.position
    to_move = position.to_move is colour and not position.outcome
    prisoners = captured(position, colour) if position.rules.game is Game.GO else ""
    status = wording.joined(_("To play") if to_move else "", prisoners)
    names = descriptions.seat_names(cursor.tree.seats, colour)
    return PlayerCard(colour, names, [status or waiting_status(position, colour)], to_move)
