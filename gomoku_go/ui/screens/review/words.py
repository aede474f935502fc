"""What a review says of variations and of the result."""

from string import ascii_uppercase

from gomoku_go.games.vocabulary import Colour, Outcome
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.result import parse_result
from gomoku_go.session.review.review import Review
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording


def variation_letter(index: int) -> str:
    """
    >>> [variation_letter(index) for index in (0, 25, 26)]
    ['A', 'Z', '27']
    """
    return ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1)


def result(cursor: Cursor) -> str:
    """How the game ended, wherever the cursor is. One that we have no word for is quoted."""
    if outcome := _outcome(cursor):
        cause = wording.cause(outcome, cursor.main.last_position)
        return wording.joined(wording.verdict(outcome), cause)
    text = cursor.tree.result
    return _("Result: {result}").format(result=text) if text.strip() else ""


def headlines(cursor: Cursor) -> list[str]:
    """For the story, the longest first."""
    outcome, people = _outcome(cursor), cursor.tree.people
    if outcome is None:
        return [_("The game so far")]
    verdict = wording.verdict(outcome)
    if outcome.winner and len(people) == 1:
        verdict = _("You won") if outcome.winner in people else _("You lost")
    return [wording.joined(verdict, wording.cause(outcome, cursor.main.last_position)), verdict]


def loser(review: Review) -> Colour | None:
    return review.story.loser(_outcome(review.cursor))


def _outcome(cursor: Cursor) -> Outcome | None:
    tree = cursor.tree
    return cursor.main.last_position.outcome or parse_result(tree.result, tree.rules.game)
