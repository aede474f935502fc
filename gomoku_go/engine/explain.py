"""Says what a move does, where the board shows it for certain. Silence beats a false reason."""

from gomoku_go.engine import go_reasons, gomoku_reasons
from gomoku_go.engine.snapshot import Candidate
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Point
from gomoku_go.support.i18n import ngettext


def explain(
    position: Position, point: Point | None, candidate: Candidate | None = None
) -> str | None:
    """A sentence or two in the player's language, such as "Blocks an open three."

    `candidate` is what a search made of the move, which may be a proof that it wins.
    """
    if point is None or position.refusal(point):
        return None
    reasons = go_reasons if position.rules.game is Game.GO else gomoku_reasons
    sentences = [reasons.reason_for(position, point)]
    moves = candidate.wins_in if candidate and candidate.point == point else None
    if moves and moves > 1:
        text = ngettext("Wins in {moves} move.", "Wins in {moves} moves.", moves)
        sentences.append(text.format(moves=moves))
    return " ".join(filter(None, sentences)) or None
